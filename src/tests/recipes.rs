//! Recipes must give the same bytes on every machine and in every release.

use crate::support::{command, pipe};
use kit::jelly::generate::all_shapes;
use kit::problem::Problem::{self, Cubes, Jelly};

/// Each with the first number that POSIX `cksum` prints for its input. Never change a row.
const PINNED: &[(Problem, &str, u32)] = &[
    (Cubes, "solvable n=149 seed=1", 72379441),
    (Cubes, "judge cases=20 smallest=5 largest=11 seed=1", 1125569688),
    (Cubes, "judge cases=20000 smallest=5 largest=11 seed=2", 470863256),
    (Cubes, "open n=149", 2464648676),
    (Jelly, "checkered x=150 y=150 z=150 seed=1", 797700471),
    (Jelly, "crust x=150 y=150 z=150 seed=1", 1212498788),
    (Jelly, "dense-specks x=150 y=150 z=150 seed=1", 1461880634),
    (Jelly, "dense x=150 y=150 z=150 seed=1", 2366552205),
    (Jelly, "lattice x=150 y=150 z=150 seed=1", 4259871206),
    (Jelly, "lattice x=90 y=50 z=40 seed=1", 4166333386),
    (Jelly, "nines x=150 y=150 z=150 seed=1", 173578637),
    (Jelly, "off-centre x=150 y=150 z=150 seed=1", 1961968125),
    (Jelly, "ones x=150 y=150 z=150 seed=1", 3326924000),
    (Jelly, "random x=150 y=150 z=150 seed=1", 678772711),
    (Jelly, "rough-core x=150 y=150 z=150 seed=1", 2440949788),
    (Jelly, "single-one x=150 y=150 z=150 seed=1", 3562612022),
    (Jelly, "soft-core x=150 y=150 z=150 seed=1", 2066034919),
    (Jelly, "specks x=150 y=150 z=150 seed=1", 2888556598),
    (Jelly, "sponge x=150 y=150 z=150 seed=1", 2028214303),
    (Jelly, "tunnels x=150 y=150 z=150 seed=1", 56573168),
    (Jelly, "two-tone x=150 y=150 z=150 seed=1", 2228980459),
    (Jelly, "soft-core x=150 y=97 z=123 seed=2", 534074708),
    (Cubes, "halls cases=20 n=11", 2910152887),
    (Jelly, "coil x=150 y=150 z=150 seed=1", 3163602298),
    (Jelly, "corner x=150 y=150 z=150 seed=1", 3373793685),
    (Jelly, "hedgehog x=150 y=150 z=150 seed=1", 2489333634),
    (Jelly, "onion x=150 y=150 z=150 seed=1", 2071327084),
    (Jelly, "shaft x=150 y=150 z=150 seed=1", 2348167526),
    (Jelly, "stairs x=150 y=150 z=150 seed=1", 900118335),
    (Jelly, "elbow x=150 y=150 z=150 seed=1", 551441811),
    (Jelly, "nines x=61 y=61 z=61 seed=1", 3717334501),
    (Jelly, "ones x=61 y=61 z=61 seed=1", 2272196922),
    (Jelly, "random x=150 y=150 z=150 seed=3", 3249103092),
];

#[test]
fn every_recipe_keeps_its_bytes() {
    for &(problem, recipe, sum) in PINNED {
        let printed = pipe(&mut command("cksum"), problem.generate(recipe).unwrap()).stdout;
        assert!(printed.starts_with(&format!("{} ", sum)), "{}: {}", recipe, printed);
    }
}

#[test]
fn every_jelly_shape_is_pinned() {
    for shape in all_shapes() {
        assert!(PINNED.iter().any(|row| row.1.split(' ').next() == Some(shape)), "{}", shape);
    }
}

#[test]
fn every_jelly_shape_gives_a_valid_input_at_any_size() {
    for shape in all_shapes() {
        for size in ["x=1 y=1 z=1", "x=2 y=1 z=3", "x=3 y=3 z=3", "x=4 y=40 z=9", "x=30 y=24 z=27"]
        {
            let input = Jelly.generate(&format!("{} {} seed=1", shape, size)).unwrap();
            assert!(Jelly.reference(&input).is_ok(), "{} {}", shape, size);
        }
    }
}

#[test]
fn the_order_of_values_and_the_way_a_recipe_is_saved_make_no_difference() {
    let plain = Jelly.generate("random x=3 y=4 z=5 seed=6").unwrap();
    assert!(plain.starts_with(b"3 4 5\n"));
    assert_eq!(Jelly.generate("\u{feff}random\tseed=6  z=5 x=3 y=4\r\n"), Ok(plain));
}

#[test]
fn seventeen_in_twenty_of_the_judge_shape_have_a_way_through() {
    let input = Cubes.generate("judge cases=200 smallest=5 largest=11 seed=9").unwrap();
    assert_eq!(Cubes.reference(&input).unwrap().lines().filter(|&line| line != "0").count(), 170);
}

#[test]
fn a_bad_recipe_is_explained_and_the_shapes_are_listed() {
    for (problem, recipe, words) in [
        (Jelly, "", "empty"),
        (Jelly, "wobbly x=1 y=1 z=1 seed=1", "no shape is called \"wobbly\""),
        (Jelly, "wobbly", "no shape is called \"wobbly\""),
        (Jelly, "ones x=1 y=1 seed=1", "once: x= y= z= seed="),
        (Jelly, "ones x=1 x=1 y=1 z=1 seed=1", "once"),
        (Jelly, "ones x=1 y=1 z=1 seed=1 w=1", "once"),
        (Jelly, "ones 1 1 1", "\"1\" is not NAME=NUMBER"),
        (Jelly, "ones x=0 y=1 z=1 seed=1", "from 1 to 500"),
        (Jelly, "ones x=1 y=1 z=501 seed=1", "from 1 to 500"),
        (Cubes, "ones x=1 y=1 z=1 seed=1", "no shape is called \"ones\""),
        (Cubes, "halls cases=0 n=11", "cases must be"),
        (Cubes, "solvable n=6 seed=1", "odd"),
        (Cubes, "judge cases=1 smallest=7 largest=5 seed=1", "smallest is above largest"),
        (Cubes, "judge cases=0 smallest=5 largest=5 seed=1", "cases must be"),
        (Cubes, "judge cases=5 smallest=5 largest=499 seed=1", "cases must be from 1 to 4 "),
    ] {
        let fault = problem.generate(recipe).unwrap_err();
        let shape = if problem == Jelly { "soft-core" } else { "solvable" };
        assert!(fault.contains(words) && fault.contains(shape), "{:?}: {}", recipe, fault);
    }
}
