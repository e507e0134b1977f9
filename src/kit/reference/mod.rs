//! Reference solvers: each follows its statement word for word, and makes no effort to be fast.

pub mod cubes;
pub mod jelly;

const BLANKS: &[char] = &[' ', '\t'];

/// The lines that aren't blank, without their line ends and leading blanks.
fn lines(input: &[u8]) -> Result<Vec<&str>, String> {
    let text = std::str::from_utf8(input).map_err(|_| "the input is not UTF-8")?;
    let lines = text.strip_prefix('\u{feff}').unwrap_or(text).split('\n');
    let trimmed = lines.map(|line| line.trim_end_matches('\r').trim_start_matches(BLANKS));
    Ok(trimmed.filter(|line| !line.is_empty()).collect())
}

fn side(word: &str) -> Result<usize, String> {
    match word.parse() {
        Ok(side @ 1..=500) if !word.starts_with('+') => Ok(side),
        _ => Err(format!("{:?} is not a size from 1 to 500", word)),
    }
}

/// The points one step from `point` along an axis, within a grid of the given size.
fn neighbours(point: [usize; 3], size: [usize; 3]) -> Vec<[usize; 3]> {
    let mut found = Vec::with_capacity(6);
    for axis in 0..3 {
        for moved in [point[axis].wrapping_sub(1), point[axis] + 1] {
            if moved < size[axis] {
                let mut next = point;
                next[axis] = moved;
                found.push(next);
            }
        }
    }
    found
}
