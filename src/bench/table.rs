//! Lays out the results of a race as a Markdown table.

use crate::race::{Entrant, Heat};

/// Each entrant's times, and then their ratios to those of `entrants[ours]`.
pub fn table(title: &str, entrants: &[&Entrant], ours: usize, heats: &[Heat]) -> String {
    let others = (0..entrants.len()).filter(|&column| column != ours);
    let pairs: Vec<(usize, usize)> =
        others.map(|other| (other.max(ours), other.min(ours))).collect();
    let mut heads: Vec<String> = entrants.iter().map(|entrant| entrant.name.clone()).collect();
    let ratio = |&(a, b): &(usize, usize)| format!("{} ÷ {}", entrants[a].name, entrants[b].name);
    heads.extend(pairs.iter().map(ratio));
    let row = |name: &str, cells: &[String]| {
        let pad = |(cell, head): (&String, &String)| {
            format!(" {:>1$} |", cell, head.chars().count().max(6))
        };
        format!("| {:14} |{}\n", name, cells.iter().zip(&heads).map(pad).collect::<String>())
    };
    let figures = |name: &str, times: &[Option<f64>]| {
        let ratios = pairs.iter().map(|&(a, b)| Some(times[a]? / times[b]?));
        let cell = |figure: Option<f64>| figure.map_or("-".to_string(), |n| format!("{:.2}", n));
        row(name, &times.iter().copied().chain(ratios).map(cell).collect::<Vec<_>>())
    };
    let root = |time: f64| time.powf(1.0 / heats.len() as f64);
    let mean = |column: usize| heats.iter().map(|heat| heat.fastest[column].map(root)).product();
    let mut text = row(title, &heads) + &row("---", &vec!["--:".to_string(); heads.len()]);
    text.extend(heats.iter().map(|heat| figures(&heat.input.name, &heat.fastest)));
    text + &figures("geometric mean", &(0..entrants.len()).map(mean).collect::<Vec<_>>())
}
