//! The wrapper for Java, taken from --help and run.

use super::project::{assert_run, Project};
use crate::support::{assert_says, lacks, run};

pub fn lacks_java() -> bool {
    lacks("javac -version", "the wrapper for Java, which needs a JDK")
}

/// Saves it as `wrapper`, beside run_all.sh.
pub fn write_wrapper(project: &Project) {
    let help = project.judge(&["--help"]).stdout;
    project.script("wrapper", help.lines().find(|line| line.contains("exec java ")).unwrap());
}

/// It takes an array of so many MB, and passes some 500 MB of garbage through a queue.
const HUNGRY: &str = "public class Main {
    public static void main(String[] arguments) {
        int[] best = new int[new java.util.Scanner(System.in).nextInt() << 18];
        java.util.ArrayDeque<int[]> queue = new java.util.ArrayDeque<>();
        for (int step = 0; step < 2000000; step++) {
            queue.add(new int[60]);
            if (queue.size() > 1000) best[step] = queue.remove().length;
        }
        System.out.println(best[1000]);
    }
}";

#[test]
fn the_heap_holds_an_array_of_160_mb_and_garbage_stays_within_the_limit() {
    if lacks_java() {
        return;
    }
    let project = Project::new("java heap");
    project.case("jelly/fits", "160", "60\n");
    project.case("jelly/vast", "300", "60\n");
    project.file("Main.java", HUNGRY);
    assert_says(&run(&mut project.shell("javac Main.java")), 0, &[]);
    write_wrapper(&project);
    let phrases = ["AC   jelly/fits ", "RE   jelly/vast ", "OutOfMemoryError"];
    assert_run(&project.judge(&["--jelly", "../wrapper"]), 1, 1, &phrases);
}
