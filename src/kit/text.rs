//! What the two input formats have in common. The solutions read by the same rules, but by hand.

pub const BLANKS: &[char] = &[' ', '\t'];

/// The lines that aren't blank, without the byte-order mark, line ends and leading blanks, and with
/// plain spaces for no-break ones. Each is made on demand, so that a bad file is refused early.
pub fn lines(input: &[u8]) -> Result<impl Iterator<Item = String> + '_, String> {
    if matches!(input, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
        return Err("UTF-16 text; save it as UTF-8".to_string());
    }
    let text = input.strip_prefix(b"\xef\xbb\xbf").unwrap_or(input);
    Ok(text.split(|&byte| byte == b'\n').filter_map(tidy))
}

/// `None` for a blank line.
fn tidy(line: &[u8]) -> Option<String> {
    let line = String::from_utf8_lossy(line);
    let line = line.trim_end_matches('\r').trim_start_matches(&[' ', '\t', '\u{a0}'][..]);
    (!line.is_empty()).then(|| line.replace('\u{a0}', " "))
}

pub fn side(word: &str) -> Result<usize, String> {
    match word.parse() {
        Ok(side @ 1..=500) if !word.starts_with('+') => Ok(side),
        _ => Err(format!("{} is not a size from 1 to 500", quote(word))),
    }
}

/// The start of a word from a user's file, escaped so that every character can be seen.
pub fn quote(word: &str) -> String {
    let shown = format!("{:.32}", word);
    format!("{:?}{}", shown, if shown == word { "" } else { "..." })
}
