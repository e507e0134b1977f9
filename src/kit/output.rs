//! What counts as the same output.

/// As run_all.sh has it: word by word within each line, and blank lines don't count.
pub fn same_lines(one: &str, other: &str) -> bool {
    lines(one) == lines(other)
}

/// More forgiving: the words alone, however they are laid out.
pub fn words(text: &str) -> Vec<String> {
    plain(text).split_whitespace().map(String::from).collect()
}

/// An expected file is forgiven a byte-order mark and no-break spaces. A program is not.
pub fn plain(text: &str) -> String {
    text.strip_prefix('\u{feff}').unwrap_or(text).replace('\u{a0}', " ")
}

fn lines(text: &str) -> Vec<Vec<&str>> {
    text.split(&['\n', '\r'][..]).map(words_of_line).filter(|words| !words.is_empty()).collect()
}

fn words_of_line(line: &str) -> Vec<&str> {
    line.split(&[' ', '\t', '\x0b', '\x0c'][..]).filter(|word| !word.is_empty()).collect()
}
