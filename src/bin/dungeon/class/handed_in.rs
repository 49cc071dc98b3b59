//! A file that a student handed in, and what its name and contents say about it.

use crate::files::tree::{Entry, Stamp, Unread};
use crate::program::Language;
use crate::text::printable::printable;

/// Of several programs, the one that has such a name is meant. The better names come first.
pub const USUAL_NAMES: [&str; 4] = ["escape", "脱离地牢", "1215", "main"];

pub struct HandedIn {
    /// Its path in the download, safe to show.
    pub shown: String,
    /// Its path as the student named it, without what a platform has added.
    pub path: Vec<String>,
    pub contents: Result<Vec<u8>, Unread>,
    pub stamp: Stamp,
    /// It is `None` for anything that is not source code.
    pub language: Option<Language>,
}

/// A file, with what its place in the download says about it.
pub struct Filed {
    pub owner: Owner,
    pub problem: Option<String>,
    /// Of one student's attempts, the latest sorts last.
    pub attempt: Option<String>,
    pub file: HandedIn,
}

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Owner {
    pub name: String,
    /// A class, a room or a platform's id, which keeps apart students of the same name.
    pub qualifier: String,
    /// The name is only a platform's id, so it says nothing about who this is.
    pub is_anonymous: bool,
    /// The id of the student's account on the platform, which the school's list may have too.
    pub account: Option<String>,
}

impl HandedIn {
    pub fn new(entry: Entry) -> Self {
        let path = entry.path.clone();
        Self::renamed(entry, path)
    }

    pub fn renamed(entry: Entry, path: Vec<String>) -> Self {
        let name = path.last().map_or("", String::as_str);
        // VS Code's Code Runner leaves the last selection that was run in this file.
        let is_leftover = stem(name) == "tempCodeRunnerFile";
        let text = entry.contents.as_ref().ok().filter(|_| !is_leftover);
        let guessed = |text| ends_with(name, ".txt").then(|| language_of_text(text))?;
        let language = text.and_then(|text| ending_language(name).or_else(|| guessed(text)));
        Self {
            shown: printable(entry.path.join("/")),
            path,
            contents: entry.contents,
            stamp: entry.stamp,
            language,
        }
    }

    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    pub fn folder(&self) -> &[String] {
        self.path.split_last().map_or(&[], |(_, folder)| folder)
    }

    /// Whether its language comes from its contents, and not from its name.
    pub fn is_language_guessed(&self) -> bool {
        ending_language(self.name()).is_none()
    }

    /// Whether it is neither source code nor what a judge leaves beside that, such as `result.xml`.
    pub fn may_hold_a_program(&self) -> bool {
        const LEFT_BY_JUDGES: [&str; 5] = [".xml", ".in", ".out", ".ans", ".exe"];
        self.language.is_none()
            && self.contents != Err(Unread::EmptyFolder)
            && !LEFT_BY_JUDGES.iter().any(|ending| ends_with(self.name(), ending))
    }

    /// Whether it has the word or the letters that any solution of our problem needs. This is only
    /// a sign: other problems print "Impossible" too.
    pub fn resembles_our_problem(&self) -> bool {
        let text = self.contents.as_deref().unwrap_or_default().to_ascii_lowercase();
        let has_letter =
            |letter| holds(&text, &format!("'{letter}'")) || holds(&text, &format!("\"{letter}\""));
        self.language.is_some()
            && (holds(&text, "impossible") || has_letter('p') && has_letter('h'))
    }
}

/// Judges save every program as `.txt`. C is taken for C++ here, and tried as C if that fails.
fn language_of_text(text: &[u8]) -> Option<Language> {
    // `print (x)` is as good as `print(x)`.
    let mut text = text.to_ascii_lowercase();
    text.retain(|&byte| byte != b' ');
    let has_any = |signs: &[&str]| signs.iter().any(|sign| holds(&text, sign));
    let signs: [(Language, &[&str], &[&str]); 4] = [
        (Language::Cpp, &["#include"], &["main", "return"]),
        (Language::Java, &["voidmain"], &["system.", "string", "io.print"]),
        (Language::Pascal, &["begin"], &["writeln", "readln"]),
        (Language::Python, &["input(", "stdin", "open("], &["print(", ".write("]),
    ];
    signs
        .into_iter()
        .find(|(_, first, second)| has_any(first) && has_any(second))
        .map(|(language, ..)| language)
}

fn holds(text: &[u8], sign: &str) -> bool {
    memchr::memmem::find(text, sign.as_bytes()).is_some()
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
            || word == "ipynb"
    };
    let name = name.strip_suffix(".gz").filter(|rest| rest.ends_with(".tar")).unwrap_or(name);
    let name = if ending_language(name).is_some() { without_txt(name) } else { name };
    name.rsplit_once('.').filter(|(_, ending)| is_ending(ending)).map_or(name, |(stem, _)| stem)
}

pub(super) fn ends_with(name: &str, ending: &str) -> bool {
    name.to_ascii_lowercase().ends_with(ending)
}

/// A short name that any system can give a file. Other characters become `_`.
pub fn plain_name(name: &str) -> String {
    const LONGEST: usize = 40;
    let plain = |(at, c): (usize, char)| {
        if c.is_alphanumeric() || at > 0 && ".-".contains(c) { c } else { '_' }
    };
    name.chars().take(LONGEST).enumerate().map(plain).collect()
}
