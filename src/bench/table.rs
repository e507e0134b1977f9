//! Lays out the results of a race as a Markdown table.

use std::time::Duration;

const NAME_WIDTH: usize = 14;
const LEAST_WIDTH: usize = 6;

/// The results on one input.
pub struct Row {
    name: String,
    /// Each entrant's time in milliseconds, or `None` if it took no part.
    times: Vec<Option<f64>>,
}

impl Row {
    /// Of each entrant's runs, the fastest counts.
    pub fn new(name: &str, runs: &[Vec<Duration>]) -> Row {
        let mut times = Vec::new();
        for own_runs in runs {
            times.push(own_runs.iter().min().map(|fastest| fastest.as_secs_f64() * 1000.0));
        }
        Row { name: name.to_string(), times }
    }
}

/// One entrant's time divided by another's. Each is given by its column.
struct Ratio {
    above: usize,
    below: usize,
}

/// Each entrant's times, and then their ratios to those of the entrant in column `ours`.
pub fn table(title: &str, names: &[&str], ours: usize, rows: &[Row]) -> String {
    let ratios = ratios(names.len(), ours);
    let mut heads: Vec<String> = names.iter().map(|name| name.to_string()).collect();
    for ratio in &ratios {
        heads.push(format!("{} ÷ {}", names[ratio.above], names[ratio.below]));
    }

    let mean = Row {
        name: "geometric mean".to_string(),
        times: (0..names.len()).map(|column| geometric_mean(rows, column)).collect(),
    };

    let mut text = line(title, &heads, &heads);
    text += &line("---", &vec!["--:".to_string(); heads.len()], &heads);
    for row in rows.iter().chain([&mean]) {
        text += &line(&row.name, &figures(&row.times, &ratios), &heads);
    }
    text
}

/// One for each column but ours, with the later of the two columns above the earlier.
fn ratios(columns: usize, ours: usize) -> Vec<Ratio> {
    let before = (0..ours).map(|other| Ratio { above: ours, below: other });
    let after = (ours + 1..columns).map(|other| Ratio { above: other, below: ours });
    before.chain(after).collect()
}

/// `None` if the column has a gap.
fn geometric_mean(rows: &[Row], column: usize) -> Option<f64> {
    let mut mean = 1.0;
    for row in rows {
        mean *= row.times[column]?.powf(1.0 / rows.len() as f64);
    }
    Some(mean)
}

fn figures(times: &[Option<f64>], ratios: &[Ratio]) -> Vec<String> {
    let mut figures: Vec<String> = times.iter().copied().map(figure).collect();
    for ratio in ratios {
        let pair = times[ratio.above].zip(times[ratio.below]);
        figures.push(figure(pair.map(|(above, below)| above / below)));
    }
    figures
}

fn figure(number: Option<f64>) -> String {
    match number {
        Some(number) => format!("{:.2}", number),
        None => "-".to_string(),
    }
}

/// Makes each cell as wide as the head of its column.
fn line(name: &str, cells: &[String], heads: &[String]) -> String {
    let mut line = format!("| {:1$} |", name, NAME_WIDTH);
    for (cell, head) in cells.iter().zip(heads) {
        let width = head.chars().count().max(LEAST_WIDTH);
        line += &format!(" {:>1$} |", cell, width);
    }
    line + "\n"
}
