//! What counts as the same output.

use crate::text::decode;

/// As run_all.sh has it: word by word within each line, and blank lines don't count.
pub fn same_lines(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|text| decode(text.as_bytes()));
    lines(&one) == lines(&other)
}

/// More forgiving: the words alone, however they are laid out.
pub fn words(text: &str) -> Vec<String> {
    decode(text.as_bytes()).split_whitespace().map(String::from).collect()
}

fn lines(text: &str) -> Vec<Vec<&str>> {
    let words = |line| str::split(line, &[' ', '\t', '\x0b', '\x0c'][..]);
    let lines = text.split(&['\n', '\r'][..]).map(words);
    let lines = lines.map(|words| words.filter(|word| !word.is_empty()).collect::<Vec<_>>());
    lines.filter(|words| !words.is_empty()).collect()
}
