//! The expect command, the benchmark, and what all the commands have in common.

use crate::run_all::project::{assert_run, Project};
use crate::support::{
    assert_refused, assert_says, command, example, example_path, root, run, scratch, write,
};
use kit::{cubes, jelly};
use std::fs::{self, File};
use std::process::{Command, Stdio};

fn bench() -> Command {
    let mut cargo = command(env!("CARGO"));
    cargo.args(["test", "--quiet", "--bench", "race", "--", "--bench"]);
    cargo
}

#[test]
fn every_command_gives_help_and_refuses_an_unknown_flag() {
    for name in ["expect", "generate", "route", "stress"] {
        let usage = format!("usage: cargo run --example {} ", name);
        assert_says(&run(example(name).arg("--help")), 0, &[&usage]);
        assert_says(&run(example(name).arg("--fast")), 2, &[&usage]);
        assert_says(&run(&mut example(name)), 2, &[&usage]);
    }
    assert_says(&run(bench().arg("--help")), 0, &["usage: cargo bench "]);
}

#[test]
fn the_help_of_generate_names_every_shape() {
    let help = run(example("generate").arg("--help")).stdout;
    let table: Vec<&str> = help.lines().filter_map(|line| line.strip_prefix("    ")).collect();
    for shape in jelly::generate::all_shapes().into_iter().chain(cubes::generate::SHAPES) {
        let names =
            |row: &&str| row.split("  ").next().unwrap().split(", ").any(|name| name == shape);
        assert!(table.iter().any(names), "{}", shape);
    }
}

#[test]
fn a_closed_pipe_is_no_fault_and_a_full_disk_is_explained() {
    let folder = scratch("unwritable");
    write(&folder.join("inputs/jelly/a.in"), "1 1 1\nJ\n");
    let project = Project::with_time_limit("unwritable");
    let uses = || {
        let [expect, generate, route] = ["expect", "generate", "route"].map(|name| {
            let mut tool = example(name);
            tool.arg("inputs/jelly/a.in").current_dir(&folder);
            tool
        });
        let mut stress = project.stress();
        stress.args(["jelly", "/bin/true"]);
        [(expect, 0), (generate, 0), (route, 0), (stress, 1), (bench(), 0)]
    };
    for (mut tool, status) in uses() {
        // Once the reader has ended, its input is a closed pipe.
        let mut reader = Command::new("true").stdin(Stdio::piped()).spawn().unwrap();
        tool.stdout(reader.stdin.take().unwrap());
        reader.wait().unwrap();
        let outcome = run(&mut tool);
        assert_says(&outcome, status, &[]);
        assert_eq!(outcome.stderr, "");
    }
    for (mut tool, _) in uses() {
        assert_says(&run(tool.stdout(File::create("/dev/full").unwrap())), 1, &["cannot write"]);
    }
}

#[test]
fn an_expected_file_is_written_only_for_a_good_input() {
    let folder = scratch("expect");
    for (file, contents, output) in [
        ("jelly/plain.v2.in", "1 1 1\nJ\n", Some("0\n")),
        ("jelly/untidy.in", "1\u{a0}1 2\nj1\nthe end", Some("0\n")),
        ("jelly/recipe.gen", "nines x=9 y=7 z=8 seed=1\n", Some("27\n")),
        ("jelly/no-julie.in", "1 1 1\n1\n", None),
        ("jelly/no-such-shape.gen", "tens x=9 y=7 z=8 seed=1\n", None),
        ("cubes/half-bad.in", "1; \n1;x\n", None),
        ("cubes/empty.in", "", None),
    ] {
        let input = folder.join("inputs").join(file);
        write(&input, contents);
        assert_says(&run(example("expect").arg(input)), i32::from(output.is_none()), &[]);
        let written = fs::read_to_string(folder.join("expected").join(file).with_extension("out"));
        assert_eq!(written.ok().as_deref(), output, "{}", file);
    }
}

#[test]
fn expect_keeps_each_answer_that_differs_and_the_script_passes_over_it() {
    let project = Project::new("old answers");
    let expect_over = |old: &str| {
        project.case("jelly/a.v2", "1 1 1\nJ\n", old);
        let outcome = run(example("expect").arg(project.folder.join("inputs/jelly/a.v2.in")));
        assert_says(&outcome, 0, &["wrote "]);
        assert_eq!(project.read("expected/jelly/a.v2.out"), "0\n");
        outcome.stderr
    };
    project.file("expected/jelly/a.v2.out.2.bak", "2\n");
    assert_eq!(expect_over("\u{feff}0\u{a0}\r\n"), "");
    assert!(expect_over("1\n").ends_with("/expected/jelly/a.v2.out.1.bak\n"));
    assert!(expect_over("3\n").ends_with("/expected/jelly/a.v2.out.3.bak\n"));
    for number in 1..=3 {
        let kept = project.read(&format!("expected/jelly/a.v2.out.{}.bak", number));
        assert_eq!(kept, format!("{}\n", number));
    }

    project.script("src/zero", "echo 0");
    assert_run(&project.judge(&["--jelly", "zero"]), 1, 0, &[]);
}

#[test]
fn a_large_file_that_is_no_input_is_refused_in_few_words_and_little_memory() {
    let folder = scratch("large-files");
    for (file, start, repeated, words) in [
        ("jelly/a.in", "", "1\n", "the header is not X Y Z"),
        ("jelly/a.in", "", "1 ", "the header is not X Y Z"),
        ("jelly/a.in", "500 500 500\n", "1\n", "expected 250000 rows"),
        ("cubes/a.in", "1;*\n", "1\n", "case 2: no semicolon"),
        ("cubes/a.in", "", "\0;", "is not a size"),
        ("jelly/a.gen", "", "\0", "\"...\nshapes: "),
        ("jelly/a.gen", "ones ", "\0", "\"... is not NAME=NUMBER"),
        ("cubes/a.gen", "open ", "n=5 ", "give each of these once"),
    ] {
        let path = folder.join("inputs").join(file);
        write(&path, start.to_string() + &repeated.repeat(20_000_000 / repeated.len()));
        for tool in ["expect", "route"] {
            let mut shell = command("sh");
            shell.args(["-c", "ulimit -v 120000; exec \"$@\"", "sh"]).arg(example_path(tool));
            let outcome = run(shell.arg(&path));
            assert!(outcome.stderr.len() < 1000, "{} on {}", tool, file);
            assert_says(&outcome, 1, &[words]);
        }
    }
}

#[test]
fn a_long_wait_for_the_reference_solver_is_announced() {
    let path = scratch("announced").join("inputs/jelly/a.gen");
    write(&path, "nines x=500 y=500 z=41 seed=1");
    for tool in ["expect", "route"] {
        assert_says(&run(example(tool).arg(&path)), 0, &["solving 10 million cells"]);
    }
}

#[test]
fn expect_finds_the_folders_however_the_path_is_written() {
    for path in ["../a.in", "../../jelly/a.in", "../../../inputs/./jelly/b/../a.in"] {
        let folder = scratch("expect-paths");
        write(&folder.join("inputs/jelly/a.in"), "1 1 1\nJ\n");
        write(&folder.join("inputs/jelly/b/c"), "");
        let outcome = run(example("expect").arg(path).current_dir(folder.join("inputs/jelly/b")));
        assert_says(&outcome, 0, &["wrote "]);
        assert_eq!(fs::read_to_string(folder.join("expected/jelly/a.out")).unwrap(), "0\n");
    }
}

#[test]
fn a_file_in_the_wrong_place_is_no_case() {
    for path in ["inputs/a.in", "inputs/jam/a.in", "cases/jelly/a.in", "inputs/jelly/a.txt"] {
        assert_refused(&run(example("expect").arg(path)), "a case is NAME.in or NAME.gen");
    }
}

#[test]
fn a_rival_with_a_deep_stack_that_takes_no_zeros_is_raced_on_its_own_problem_beside_a_copy_of_ours()
{
    // The variant, with a frame of 50 MB and an answer that is oddly laid out.
    let deep = r#"fn main() {
        let frame = [1u8; 50 << 20];
        print!("\u{2003}\n{}", &format!("{:p}", &frame)[..0]);"#;
    let source = include_str!("../variants/jelly_bricks.rs").replace("fn main() {", deep);
    let rival = scratch("rival").join("jelly_bricks.rs");
    write(&rival, source);
    let outcome = run(bench().arg(rival));
    let phrases = ["copy ÷ ours | bricks ÷ ours | jelly_bricks.rs ÷ ours", "| tunnels"];
    assert_says(&outcome, 0, &phrases);
    assert!(!["sponge", "Cubes", "heap"].iter().any(|word| outcome.stdout.contains(word)));
}

/// The answer to the example is 6, so the second is only too large.
#[test]
fn a_rival_that_is_wrong_or_holds_over_1_gb_is_not_raced() {
    let greedy = r#"let memory = vec![1u8; 2 << 30]; eprint!("{:p}", &memory[0]); println!("6")"#;
    for body in [r#"println!("0")"#, greedy] {
        let rival = scratch("unfit-rival").join("unfit.rs");
        write(&rival, format!("fn main() {{ {} }}", body));
        assert_says(&run(bench().arg(rival)), 1, &["unfit.rs passes neither"]);
    }
}

#[test]
fn a_rival_that_is_no_rust_file_is_refused_in_one_line() {
    let outcome = run(bench().arg("/bin/true"));
    assert_says(&outcome, 1, &[]);
    let before_cargo_speaks = outcome.stdout + outcome.stderr.split("error: ").next().unwrap();
    assert_eq!(before_cargo_speaks, "the benchmark takes a .rs file, not \"/bin/true\"\n");
}

#[test]
fn stress_works_in_a_copy_of_the_project_and_leaves_only_its_case_there() {
    let copy = scratch("copied project");
    let script = "mkdir -p target/debug/examples && cp -R \"$0/src\" \"$0/run_all.sh\" . &&
        cp \"$1\" target/debug/examples && cd / && \"$OLDPWD\"/target/debug/examples/stress jelly /bin/true";
    let mut shell = command("sh");
    shell.args(["-c", script]).arg(root()).arg(example_path("stress"));
    let outcome = run(shell.current_dir(&copy).env_remove("CARGO_MANIFEST_DIR"));
    assert_says(&outcome, 1, &["copied project/target/stress/inputs/jelly/"]);
    assert_eq!(run(command("ls").arg(copy.join("target/stress"))).stdout, "expected\ninputs\n");
}
