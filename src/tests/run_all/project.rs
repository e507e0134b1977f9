//! A copy of the project whose solutions are planted.rs.

use crate::process::End::Status;
use crate::process::Outcome;
use crate::support::{
    assert_says, command, example, root, run, scratch, target, write, write_script,
};
use std::fs;
use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Once;

pub struct Project {
    pub folder: PathBuf,
}

impl Project {
    /// With the time limit lifted, so that no test races the clock on a busy machine.
    pub fn new(name: &str) -> Project {
        Project::with_seconds(name, "600.0")
    }

    /// With another time limit written into the script.
    pub fn with_seconds(name: &str, seconds: &str) -> Project {
        let project = Project::with_time_limit(name);
        let set = r#"sed "s/^TIME_LIMIT=1.8$/TIME_LIMIT=$1/" "$0/run_all.sh" >run_all.sh"#;
        assert_eq!(run(project.shell(set).arg(root()).arg(seconds)).end, Status(0));
        assert!(project.read("run_all.sh").contains(&format!("TIME_LIMIT={}", seconds)));
        project
    }

    /// It shares the real project's helpers, and has planted.rs ready built as `src/planted`.
    pub fn with_time_limit(name: &str) -> Project {
        let project = Project { folder: scratch(&format!("run all/{}", name)) };
        let copy = r#"mkdir -p src/bin target "$0/target/helpers" && cp "$0/run_all.sh" . &&
            cp -R "$0/src/kit" "$0/src/tools" "$0/src/meter.rs" "$0/src/helper.sh" src &&
            ln -s "$0/target/helpers" target"#;
        assert_eq!(run(project.shell(copy).arg(root())).end, Status(0));
        project.file("src/bin/cubes.rs", include_str!("../planted.rs"));
        project.file("src/bin/jelly.rs", include_str!("../planted.rs"));
        symlink(built_planted(), project.folder.join("src/planted")).unwrap();
        project
    }

    /// With one case, whose answer is 1, and a script named `attempt` beside run_all.sh.
    pub fn with_attempt(name: &str, body: &str) -> Project {
        let project = Project::new(name);
        project.case("jelly/a", "", "1\n");
        project.script("attempt", body);
        project
    }

    pub fn file(&self, path: &str, contents: &str) {
        write(&self.folder.join(path), contents);
    }

    pub fn script(&self, path: &str, body: &str) {
        fs::create_dir_all(self.folder.join(path).parent().unwrap()).unwrap();
        write_script(&self.folder.join(path), body);
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.folder.join(path)).unwrap()
    }

    pub fn case(&self, name: &str, input: &str, expected: &str) {
        self.file(&format!("inputs/{}.in", name), input);
        self.file(&format!("expected/{}.out", name), expected);
    }

    pub fn shell(&self, script: &str) -> Command {
        let mut shell = command("sh");
        shell.args(["-c", script]).current_dir(&self.folder);
        shell
    }

    /// Runs it from src/.
    pub fn judge(&self, arguments: &[&str]) -> Outcome {
        let mut judge = command(self.folder.join("run_all.sh"));
        run(judge.args(arguments).current_dir(self.folder.join("src")).env("CARGO_TARGET_DIR", "x"))
    }

    /// The same, with the built program for both problems, which saves compiling it.
    pub fn judge_planted(&self, arguments: &[&str]) -> Outcome {
        self.judge(&[&["--cubes", "planted", "--jelly", "planted"], arguments].concat())
    }

    /// The stress command, run from src/. It saves its failures in this copy.
    pub fn stress(&self) -> Command {
        let mut stress = example("stress");
        stress.current_dir(self.folder.join("src")).env("CARGO_MANIFEST_DIR", &self.folder);
        stress
    }
}

pub fn built_planted() -> PathBuf {
    static BUILD: Once = Once::new();
    let program = target().join("tmp/planted");
    BUILD.call_once(|| {
        let source = root().join("src/tests/planted.rs");
        assert_says(&run(command("rustc").args(["-O", "-o"]).arg(&program).arg(source)), 0, &[]);
    });
    program
}

#[track_caller]
pub fn assert_run(outcome: &Outcome, passed: usize, failed: usize, phrases: &[&str]) {
    assert_says(outcome, i32::from(failed > 0), phrases);
    let shown = format!("{}{}", outcome.stdout, outcome.stderr);
    assert!(shown.ends_with(&format!("\n{} passed, {} failed\n", passed, failed)), "{}", shown);
    assert!(!shown.contains('\x1b'), "colour in a pipe: {}", shown);
}
