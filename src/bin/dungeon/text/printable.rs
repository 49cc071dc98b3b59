//! Other people's text, made safe to show.

use std::borrow::Cow;
use std::fmt::Write;
use std::path::Path;

use itertools::Itertools;
use unicode_normalization::char::is_combining_mark;

use super::encoding::encoding_of;

/// Escapes control characters and bytes that are not text.
pub fn printable(bytes: impl AsRef<[u8]>) -> String {
    let decoded = as_text(bytes.as_ref());
    let mut text = String::new();
    for chunk in decoded.as_ref().map_or(bytes.as_ref(), |text| text.as_bytes()).utf8_chunks() {
        for c in chunk.valid().chars() {
            match c {
                '\\' | '\'' | '"' => text.push(c),
                _ if c.is_ascii_control() => text.extend((c as u8).escape_ascii().map(char::from)),
                // At the very start, a mark would join whatever is shown before the text.
                _ if is_combining_mark(c) && !text.is_empty() => text.push(c),
                _ => text.extend(c.escape_debug()),
            }
        }
        let _ = write!(text, "{}", chunk.invalid().escape_ascii());
    }
    text
}

/// On Windows, programs and compilers print in the system's encoding. Elsewhere, bytes that are not
/// UTF-8 are garbage, which an escape shows best.
fn as_text(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let needs_a_guess = cfg!(windows) && str::from_utf8(bytes).is_err();
    let encoding = needs_a_guess.then(|| encoding_of([bytes]))?;
    let text = encoding.decode_without_bom_handling_and_without_replacement(bytes);
    text.filter(|_| !encoding.is_single_byte())
}

pub fn path_name(path: &Path) -> String {
    printable(path.as_os_str().as_encoded_bytes())
}

/// The same for a log or a source, which keeps its lines and its indentation.
pub fn printable_lines(bytes: &[u8]) -> String {
    let lines = bytes
        .trim_ascii_end()
        .split(|&byte| byte == b'\n')
        .skip_while(|line| line.trim_ascii().is_empty());
    lines
        .map(|line| line.trim_ascii_end().split(|&byte| byte == b'\t').map(printable).join("    "))
        .join("\n")
}

/// Cuts the text to `most` characters, and adds an ellipsis if it was longer.
pub fn shortened(text: &str, most: usize) -> String {
    text.chars().take(most).chain(text.chars().nth(most).map(|_| '…')).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_combining_mark_stays_with_its_letter_and_a_change_of_direction_is_escaped() {
        assert_eq!(printable("Fee\u{308}\u{202E}"), "Fee\u{308}\\u{202e}");
    }

    #[test]
    fn a_tab_becomes_spaces_and_a_backslash_and_t_stay() {
        assert_eq!(
            printable_lines(b"\t\"a\\tb\"\r\nC:\\temp\x1b\n"),
            "    \"a\\tb\"\nC:\\temp\\x1b"
        );
    }
}
