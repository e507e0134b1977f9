//! The route command.

use crate::mazes;
use crate::process::Outcome;
use crate::support::{assert_refused, assert_says, example, root, run, scratch, trials, write};
use kit::grid::{Grid, Point};
use kit::jelly;
use kit::problem::Problem::{self, Cubes, Jelly};
use std::fs;

fn route(name: &str, contents: impl AsRef<[u8]>) -> Outcome {
    let path = scratch(&format!("route/{}", name)).join(name);
    write(&path, contents);
    run(example("route").arg(path))
}

/// The answer and the points that the command prints.
fn printed_way(problem: Problem, grid: &Grid) -> (usize, Vec<Point>) {
    let text = route(problem.name(), problem.write(std::slice::from_ref(grid))).stdout;
    let numbers = |text: &str| -> Vec<usize> {
        text.split(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse).collect()
    };
    let [answer, points] =
        ["answer:", "route:"].map(|key| numbers(text.split_once(key).unwrap().1));
    (answer[0], points.chunks(3).map(|at| [at[0] - 1, at[1] - 1, at[2] - 1]).collect())
}

fn are_adjacent(step: &[Point]) -> bool {
    (0..3).map(|axis| (step[0][axis] as isize - step[1][axis] as isize).abs()).sum::<isize>() == 1
}

#[test]
fn a_route_through_a_maze_is_legal_and_as_long_as_the_answer() {
    let mut descents = 0;
    for (turn, mut trial) in trials("maze-routes", 400, 13).enumerate() {
        let choices =
            [mazes::any(&mut trial.random, trial.largest), Cubes.random_input(turn).remove(0)];
        let maze = &choices[turn % 2];
        let ((answer, route), last) = (printed_way(Cubes, maze), maze.size[0] - 1);
        assert_eq!(route.len(), answer);
        for ([x, y, z], level) in
            route.first().zip(Some(0)).into_iter().chain(route.last().zip(Some(last)))
        {
            assert!(*z == level && [x, y].iter().any(|&&at| at == 0 || at == last), "{:?}", route);
        }
        assert!(route.iter().all(|&cell| maze.at(cell) != b'*'), "{:?}", route);
        for step in route.windows(2) {
            let upper = if step[0][2] > step[1][2] { step[0] } else { step[1] };
            assert!(are_adjacent(step) && (step[0][2] == step[1][2] || maze.at(upper) == b'o'));
            descents += usize::from(step[0][2] > step[1][2]);
        }
    }
    assert!(descents > 0);
}

#[test]
fn a_route_out_of_a_jelly_is_legal_and_costs_the_answer() {
    for mut trial in trials("jelly-routes", 400, 30) {
        let jelly = jelly::vary::any(&mut trial.random, trial.largest);
        let (answer, route) = printed_way(Jelly, &jelly);
        let end = route[route.len() - 1];
        assert!(jelly.at(route[0]) == b'J' && route.windows(2).all(are_adjacent), "{:?}", route);
        assert!((0..3).any(|axis| end[axis] == 0 || end[axis] == jelly.size[axis] - 1));
        let eaten = route[1..].iter().map(|&block| usize::from(jelly.at(block) - b'0'));
        assert_eq!(eaten.sum::<usize>(), answer);
    }
}

#[test]
fn the_drawing_and_the_jelly_in_the_readme_are_real() {
    let readme = fs::read_to_string(root().join("README.md")).unwrap();
    let drawing = run(example("route").args(["inputs/cubes/sample.in", "1"])).stdout;
    assert!(drawing.contains("route: (") && readme.contains(&drawing), "{}", drawing);
    let (answer, rest) = readme.split_once("Its answer is ").unwrap().1.split_at(1);
    let jelly = rest.split("```").nth(1).unwrap().trim_start_matches("text");
    assert_eq!(Jelly.reference(jelly.as_bytes()), Ok(format!("{}\n", answer)));
    let case = fs::read_to_string(root().join("inputs/jelly/example.in")).unwrap();
    assert_eq!(jelly.trim_start(), case);
}

#[test]
fn a_jelly_is_drawn_with_the_eaten_blocks_in_brackets() {
    let jelly = "4 3 3\n9999\n9999\n9999\n9999\n5J12\n9999\n9999\n9999\n9999\n";
    let drawing = "\
answer: 3
 layer 1       layer 2       layer 3
 9  9  9  9    9  9  9  9    9  9  9  9
 9  9  9  9    5  J [1][2]   9  9  9  9
 9  9  9  9    9  9  9  9    9  9  9  9
route: (2, 2, 2) (3, 2, 2) (4, 2, 2)
";
    assert_eq!(route("brackets.in", jelly).stdout, drawing);
}

#[test]
fn layers_that_do_not_fit_on_the_page_go_on_below() {
    let drawing = route("bands.gen", "ones x=12 y=1 z=5 seed=1").stdout;
    let headings: Vec<String> = drawing
        .lines()
        .filter(|line| line.starts_with(" layer"))
        .map(|line| line.replace(' ', ""))
        .collect();
    assert_eq!(headings, ["layer1layer2", "layer3layer4", "layer5"]);
}

#[test]
fn what_the_solution_would_warn_of_is_said() {
    let outcome = route("warning.in", "1 1 1\nJ\nthe end\n");
    assert_says(&outcome, 0, &["answer: 0\n", "warning: ignored text after the last row\n"]);
}

#[test]
fn a_recipe_is_known_by_its_shape_and_a_large_grid_gets_only_points() {
    let large = route("a.gen", "nines x=40 y=3 z=3 seed=1");
    assert_says(&large, 0, &["answer: 9\n(40 x 3 x 3 is too large to draw)\nroute: (21, 2, 2) ("]);
    assert_says(&route("b.gen", "open n=5"), 0, &["answer: 5\n level 1 "]);
}

#[test]
fn a_maze_with_no_way_and_a_bad_input_say_so() {
    assert_says(&route("none.txt", "\u{feff}\n1;*"), 0, &["answer: 0\n", "there is no way"]);
    assert_refused(&route("bad.txt", "2 1 1\n11\n"), "bad.txt: expected one J, found 0");
}

#[test]
fn a_number_picks_one_maze_and_one_that_the_file_lacks_is_refused() {
    let pick = |file: &str, number: &str| run(example("route").args([file, number]));
    let sample = "inputs/cubes/sample.in";
    let all = run(example("route").arg(sample)).stdout;
    let each = ["1", "2", "3"].map(|number| pick(sample, number).stdout);
    assert!(each[1].starts_with("maze 2, answer: 0\n") && each.join("\n") == all, "{:?}", each);
    assert_refused(&pick(sample, "4"), "sample.in: there is no maze 4: the file has 3");
    assert_refused(&pick(sample, "0"), "there is no maze 0: the file has 3");
    assert_says(&pick(sample, "two"), 2, &["usage: "]);
    assert_says(&pick("inputs/jelly/example.in", "1"), 0, &["answer: 6"]);
    assert_refused(&pick("inputs/jelly/example.in", "2"), "there is no jelly 2: the file has 1");
}
