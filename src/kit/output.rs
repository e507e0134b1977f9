//! What counts as the same output.

/// As run_all.sh has it: word by word within each line, and blank lines don't count.
pub fn same_lines(one: &str, other: &str) -> bool {
    lines(&plain(one)) == lines(&plain(other))
}

/// More forgiving: the words alone, however they are laid out.
pub fn words(text: &str) -> Vec<String> {
    plain(text).split_whitespace().map(String::from).collect()
}

fn plain(text: &str) -> String {
    text.strip_prefix('\u{feff}').unwrap_or(text).replace('\u{a0}', " ")
}

fn lines(text: &str) -> Vec<Vec<&str>> {
    let words = |line| str::split(line, &[' ', '\t', '\x0b', '\x0c'][..]);
    let lines = text.split(&['\n', '\r'][..]).map(words);
    let lines = lines.map(|words| words.filter(|word| !word.is_empty()).collect::<Vec<_>>());
    lines.filter(|words| !words.is_empty()).collect()
}
