//! Other people's text, made safe to show.

use std::fmt::{Display, Write};
use std::path::Path;

/// Escapes control characters and bytes that are not UTF-8.
pub fn printable(bytes: impl AsRef<[u8]>) -> String {
    let mut text = String::new();
    for chunk in bytes.as_ref().utf8_chunks() {
        for c in chunk.valid().chars() {
            match c {
                '\\' | '\'' | '"' => text.push(c),
                _ if c.is_ascii_control() => text.extend((c as u8).escape_ascii().map(char::from)),
                _ => text.extend(c.escape_debug()),
            }
        }
        let _ = write!(text, "{}", chunk.invalid().escape_ascii());
    }
    text
}

pub fn path_name(path: &Path) -> String {
    printable(path.as_os_str().as_encoded_bytes())
}

/// "1 step", "2 steps".
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}
