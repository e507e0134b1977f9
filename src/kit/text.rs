//! What the two input formats have in common. The solutions read by the same rules, but by hand.

pub const BLANKS: &[char] = &[' ', '\t'];

/// The text without its byte-order mark, and with plain spaces for no-break ones.
pub fn decode(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    text.strip_prefix('\u{feff}').unwrap_or(&text).replace('\u{a0}', " ")
}

/// The lines that aren't blank, without their line ends and leading blanks.
pub fn lines(input: &[u8]) -> Result<Vec<String>, String> {
    if matches!(input, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
        return Err("UTF-16 text; save it as UTF-8".to_string());
    }
    let text = decode(input);
    let lines = text.split('\n').map(|line| line.trim_end_matches('\r').trim_start_matches(BLANKS));
    Ok(lines.filter(|line| !line.is_empty()).map(String::from).collect())
}

pub fn side(word: &str) -> Result<usize, String> {
    match word.parse() {
        Ok(side @ 1..=500) if !word.starts_with('+') => Ok(side),
        _ => Err(format!("{:?} is not a size from 1 to 500", format!("{:.32}", word))),
    }
}
