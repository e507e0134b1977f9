//! The README's commands for C++, taken from it and run.

use super::project::{assert_run, Project};
use crate::process::Outcome;
use crate::support::{lacks, root, run};
use std::fs;

fn lacks_sanitizers() -> bool {
    let build = "g++ -x c++ -std=c++20 -march=native -fsanitize=address,undefined - -o ./probe$$";
    let probe = format!("echo 'int main() {{}}' | {} && ./probe$$ && rm ./probe$$", build);
    lacks(&probe, "the README's commands for C++, which need g++ with its sanitizers")
}

/// Runs the README's lines that have `program` in them, on a right Jelly that first does `body`.
fn follow_the_readme(program: &str, body: &str) -> Outcome {
    let readme = fs::read_to_string(root().join("README.md")).unwrap().replace("\\\n", "");
    let is_wanted = |line: &&str| line.split(' ').any(|word| word == program);
    let commands: Vec<&str> = readme.lines().filter(is_wanted).collect();
    assert_eq!(commands.len(), 2, "one line builds it, and one judges it: {:?}", commands);

    let project = Project::new(program);
    project.case("jelly/a", "", "1\n");
    let main = format!("int main(int one, char **) {{ {} printf(\"%d\", one); }}", body);
    project.file("a.cpp", &format!("#include <cstdio>\n{}", main));
    run(project.shell(&commands.join("\n")).env_remove("ASAN_OPTIONS"))
}

#[test]
fn the_plain_build_is_made_as_at_dmoj() {
    if lacks_sanitizers() {
        return;
    }
    // Any x86-64 processor in use has SSE3, but a compiler doesn't assume that.
    let body = "
        #if !ONLINE_JUDGE || !__OPTIMIZE__ || (__x86_64__ && !__SSE3__)
        return 1;
        #endif
    ";
    assert_run(&follow_the_readme("./mine", body), 1, 0, &[]);
}

#[test]
fn the_sanitizers_fail_an_overflow_but_not_a_leak_or_memory_that_is_freed() {
    if lacks_sanitizers() {
        return;
    }
    let overflow = "volatile int sum = 2147483647; sum = sum + one;";
    let phrases = ["RE   jelly/a ", "a.cpp:2:", "signed integer overflow"];
    assert_run(&follow_the_readme("./checked", overflow), 0, 1, &phrases);

    let leak = "for (int i = 0; i < 9; i++) { int *volatile lost = new int[9]; }";
    let churn =
        "for (int i = 0; i < 400000; i++) { int *volatile row = new int[200](); delete[] row; }";
    assert_run(&follow_the_readme("./checked", &[leak, churn].concat()), 1, 0, &[]);
}
