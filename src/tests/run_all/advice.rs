//! The README's commands for C++, taken from it and run.

use super::last_screen::last_screen;
use super::project::{assert_run, Project};
use crate::process::Outcome;
use crate::support::{lacks, root, run};
use std::fs;

pub fn lacks_sanitizers() -> bool {
    let build = "g++ -x c++ -std=c++20 -march=native -fsanitize=address,undefined - -o ./probe$$";
    let probe = format!("echo 'int main() {{}}' | {} && ./probe$$ && rm ./probe$$", build);
    lacks(&probe, "the README's commands for C++, which need g++ with its sanitizers")
}

#[track_caller]
pub fn assert_ends_with(outcome: &Outcome, phrases: &[&str]) {
    let screen = last_screen(&outcome.stdout);
    for phrase in phrases {
        assert!(screen.contains(phrase), "no {:?} on the last screen:\n{}", phrase, screen);
    }
}

/// The README's two lines that have `program` in them. One builds it, and one judges it.
pub fn readme_commands(program: &str) -> [String; 2] {
    let readme = fs::read_to_string(root().join("README.md")).unwrap().replace("\\\n", "");
    let is_wanted = |line: &&str| line.split(' ').any(|word| word == program);
    let commands: Vec<String> = readme.lines().filter(is_wanted).map(String::from).collect();
    commands.try_into().unwrap()
}

/// Runs the README's lines that have `program` in them, on a right Jelly that first does `body`.
/// It must fail with those phrases on its last screen, or pass if there are none.
fn follow_the_readme(name: &str, program: &str, body: &str, phrases: &[&str]) {
    if lacks_sanitizers() {
        return;
    }
    let project = Project::new(name);
    project.case("jelly/a", "", "1\n");
    let main = format!("int main(int one, char **) {{ {} printf(\"%d\", one); }}", body);
    project.file(
        "a.cpp",
        &format!("#include <cstdio>\n#include <string>\n#include <vector>\n{}", main),
    );
    let mut shell = project.shell(&readme_commands(program).join("\n"));
    let outcome = run(shell.env_remove("ASAN_OPTIONS").env_remove("UBSAN_OPTIONS"));
    let failed = usize::from(!phrases.is_empty());
    assert_run(&outcome, 1 - failed, failed, &[]);
    assert_ends_with(&outcome, phrases);
}

#[test]
fn the_plain_build_is_made_as_at_dmoj() {
    // Any x86-64 processor in use has SSE3, but a compiler doesn't assume that.
    let body = "
        #if !ONLINE_JUDGE || !__OPTIMIZE__ || (__x86_64__ && !__SSE3__)
        return 1;
        #endif
    ";
    follow_the_readme("plain build", "./mine", body, &[]);
}

#[test]
fn the_sanitizers_fail_an_overflow_but_not_a_leak_or_memory_that_is_freed() {
    let overflow = "volatile int sum = 2147483647; sum = sum + one;";
    let phrases = ["RE   jelly/a ", "a.cpp:4:", "signed integer overflow"];
    follow_the_readme("overflow", "./checked", overflow, &phrases);

    let leak = "for (int i = 0; i < 9; i++) { int *volatile lost = new int[9]; }";
    let churn =
        "for (int i = 0; i < 400000; i++) { int *volatile row = new int[200](); delete[] row; }";
    follow_the_readme("leak", "./checked", &[leak, churn].concat(), &[]);
}

/// Each program first fills its log. Its bug is on line 5.
#[test]
fn the_checked_build_shows_the_line_of_a_bad_index() {
    let noise = r#"using namespace std; for (int i = 0; i < 30; i++) fputs("noise\n", stderr);"#;
    for (bug, cause) in [
        ("vector<int> v(1); v.reserve(9); v[one + 2] = 1;", "__n < "),
        ("string s = \"ab\"; volatile char c = s[one + 4];", "__pos <= size()"),
        ("vector<vector<int>> g(2, vector<int>(2)); g[one + 1][0] = 1;", "__n < "),
        ("vector<int> v(1); v.at(one) = 1;", "std::out_of_range"),
        ("int *volatile row = nullptr; vector<int> v(row, row + one);", "null pointer"),
    ] {
        let body = format!("{}\n{}", noise, bug);
        let phrases = ["RE   jelly/a ", cause, "your line: a.cpp:5\n"];
        follow_the_readme("bad index", "./checked", &body, &phrases);
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore)]
fn an_endless_recursion_is_called_a_stack_overflow() {
    let body = "volatile int below = main(one, nullptr);";
    let phrases = ["MLE  jelly/a ", "SIGSEGV, likely a stack overflow\n"];
    follow_the_readme("recursion", "./mine", body, &phrases);
}
