//! What the name of a file that was handed in says about it.

use crate::files::tree::Entry;
use crate::source::Language;
use crate::text::printable::printable;

/// A file's language, by its name or, for a `.txt` file, by its contents.
pub(super) fn language(entry: &Entry) -> Option<Language> {
    let (name, text) = (file_name(entry), entry.contents.as_ref().ok()?);
    let holds = |sign: &str| memchr::memmem::find(text, sign.as_bytes()).is_some();
    ending_language(name).or(match ends_with(name, ".txt") {
        true if holds("#include") && holds("main") => Some(Language::Cpp),
        true if holds("static void main") => Some(Language::Java),
        _ => None,
    })
}

/// Notepad adds `.txt` to whatever name it is given.
fn without_txt(name: &str) -> &str {
    if ends_with(name, ".txt") { &name[..name.len() - ".txt".len()] } else { name }
}

pub(super) fn ending_language(name: &str) -> Option<Language> {
    Language::of(without_txt(name).as_ref())
}

/// The name without its ending. Only a language's ending counts before `.txt`, since a name such
/// as `zhao.yi` has dots of its own.
pub(super) fn stem(name: &str) -> &str {
    let is_ending = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_alphabetic() || c == '7') && word.len() <= 4
    };
    let name = name.strip_suffix(".gz").filter(|rest| rest.ends_with(".tar")).unwrap_or(name);
    let name = if ending_language(name).is_some() { without_txt(name) } else { name };
    name.rsplit_once('.').filter(|(_, ending)| is_ending(ending)).map_or(name, |(stem, _)| stem)
}

pub(super) fn ends_with(name: &str, ending: &str) -> bool {
    name.to_ascii_lowercase().ends_with(ending)
}

pub(super) fn file_name(entry: &Entry) -> &str {
    entry.path.last().map_or("", String::as_str)
}

pub(super) fn shown(entry: &Entry) -> String {
    printable(entry.path.join("/"))
}

/// A short name that any system can give a file. Other characters become `_`.
pub fn plain_name(name: &str) -> String {
    const LONGEST: usize = 40;
    let plain = |(at, c): (usize, char)| {
        if c.is_alphanumeric() || at > 0 && ".-".contains(c) { c } else { '_' }
    };
    name.chars().take(LONGEST).enumerate().map(plain).collect()
}
