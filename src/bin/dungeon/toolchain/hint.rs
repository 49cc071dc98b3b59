//! The usual causes of a compile error.

use crate::program::syntax::{Code, Kind};
use crate::program::{Language, Source};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// A header that Visual Studio's projects make for themselves.
    ProjectHeader(&'static str),
    WindowsHeader(&'static str),
    NoAllInOneHeader,
    /// Such as `scanf_s`.
    SafeFunction(String),
    Int64,
    VoidMain,
    MissingHeader {
        name: String,
        header: String,
    },
    MissingNamespace(String),
    NameTaken(String),
    FullWidth(char),
    /// This many lines have a character that looks like a space, or like nothing.
    Invisible {
        character: char,
        line: usize,
        lines: usize,
    },
    /// This line is the ``` of a chat or a Markdown page.
    Fence(usize),
    /// There is no `main`, but there is this function, on this line.
    MisspeltMain {
        name: String,
        line: usize,
    },
    NoMain,
}

pub const WINDOWS_HEADERS: [&str; 2] = ["conio.h", "windows.h"];
/// Punctuation that a Chinese input method types.
const FULL_WIDTH: &str = "；，（）【】｛｝：！“”‘’＝＜＞。\u{3000}";
const INVISIBLE: &str = "\u{A0}\u{2002}\u{2003}\u{2009}\u{200B}\u{202F}\u{2060}\u{FEFF}";

/// Where the names that solutions use are declared, for compilers that do not say so themselves.
const HEADERS: [(&str, &[&str]); 9] = [
    ("cstring", &["memset", "memcpy", "strlen", "strchr", "strcmp", "strcpy"]),
    ("cstdio", &["scanf", "printf", "puts", "getchar", "freopen", "stdin"]),
    ("cstdlib", &["exit", "system", "abs", "malloc"]),
    ("iostream", &["cin", "cout", "endl"]),
    ("queue", &["queue", "priority_queue"]),
    ("vector", &["vector"]),
    ("string", &["string"]),
    ("map", &["map"]),
    ("set", &["set"]),
];

/// Why a program has no `main` to start in.
pub fn missing_main(source: &Source) -> Option<Hint> {
    let code = source.code().filter(|_| !source.may_be_a_program())?;
    let is_near = |name: &str| strsim::damerau_levenshtein(&name.to_lowercase(), "main") <= 1;
    let misspelt = code
        .functions()
        .filter(|&(name, _)| is_near(name) && code.calls(&[name]).next().is_none())
        .last();
    Some(misspelt.map_or(Hint::NoMain, |(name, function)| Hint::MisspeltMain {
        name: name.to_owned(),
        line: function.line(),
    }))
}

/// Works from the first error in `message`, and the line of source that it is about.
pub fn hint(message: &str, source: &Source) -> Option<Hint> {
    if let Some(pasted) = pasted(source) {
        return Some(pasted);
    }
    let message = message.replace(['‘', '’'], "'");
    let error = message.lines().find(|line| {
        line.to_ascii_lowercase().contains("error") || line.contains("undefined reference")
    })?;
    let line = source.lines_named_in(&message).first().copied();
    let in_source =
        source.code().zip(line).and_then(|(code, line)| mark_in_code(code, line, FULL_WIDTH));
    if let Some(mark) = in_source.or_else(|| error.chars().find(|&c| FULL_WIDTH.contains(c))) {
        return Some(Hint::FullWidth(mark));
    }
    let code = source.code().filter(|code| code.language.is_c_or_cpp())?;

    let says = |signs: &[&str]| signs.iter().any(|sign| error.contains(sign));
    let header_among = |headers: &[&'static str]| {
        headers.iter().copied().find(|header| error.to_ascii_lowercase().contains(header))
    };
    let name = quoted_name(error);
    if says(&["No such file", "file not found"]) {
        (header_among(&["stdafx.h", "pch.h", "tchar.h"]).map(Hint::ProjectHeader))
            .or(header_among(&WINDOWS_HEADERS).map(Hint::WindowsHeader))
            .or(says(&["stdc++.h"]).then_some(Hint::NoAllInOneHeader))
    } else if ["`main'", "`WinMain", "\"_main\""].iter().any(|symbol| message.contains(symbol))
        && !source.may_be_a_program()
    {
        missing_main(source)
    } else if says(&["main' must return"]) {
        Some(Hint::VoidMain)
    } else if code.nodes().any(|node| Some(node.line()) == line && node.text() == "__int64") {
        Some(Hint::Int64)
    } else if says(&["is ambiguous", "redeclared as different kind", "as different kind of symbol"])
    {
        // The compiler names the library's declaration in a note, if the name is the library's.
        message
            .lines()
            .any(|line| line.contains("note: ") && source.places_in(line).next().is_none())
            .then(|| Hint::NameTaken(name.to_owned()))
    } else if says(&[
        "not declared",
        "undeclared",
        "not name a",
        "not a member",
        "undefined reference",
        "no member named",
        "no template named",
        "implicit declaration",
    ]) {
        undeclared(name, &message, code)
    } else {
        None
    }
}

/// What comes along when code is copied from a page or a chat.
fn pasted(source: &Source) -> Option<Hint> {
    let lines = || (1..).zip(source.text.lines());
    if let Some((line, _)) = lines().find(|(_, text)| text.trim_start().starts_with("```")) {
        return Some(Hint::Fence(line));
    }
    let suspects = lines().filter(|(_, text)| text.contains(|c| INVISIBLE.contains(c)));
    let mut marked = suspects.filter_map(|(line, text)| match source.code() {
        Some(code) => Some((line, mark_in_code(code, line, INVISIBLE)?)),
        None => Some((
            line,
            text.trim_start_matches([' ', '\t'])
                .chars()
                .next()
                .filter(|&c| INVISIBLE.contains(c))?,
        )),
    });
    let (line, character) = marked.next()?;
    Some(Hint::Invisible { character, line, lines: 1 + marked.count() })
}

fn undeclared(name: &str, message: &str, code: &Code) -> Option<Hint> {
    if name.ends_with("_s") {
        return Some(Hint::SafeFunction(name.to_owned()));
    }
    if message.contains(&format!("did you mean 'std::{name}'")) {
        return Some(Hint::MissingNamespace(name.to_owned()));
    }
    let suggested = message
        .split_once(&format!("{name}' is defined in header '<"))
        .and_then(|(_, rest)| rest.split_once('>'));
    let known = HEADERS
        .iter()
        .find(|(_, names)| names.contains(&name))
        .filter(|_| code.language == Language::Cpp);
    let header = suggested.map(|(header, _)| header).or(known.map(|&(header, _)| header))?;
    let is_there = code
        .includes()
        .any(|name| [header, "bits/stdc++.h"].contains(&name.text().trim_matches(['<', '>', '"'])));
    (!is_there).then(|| Hint::MissingHeader { name: name.to_owned(), header: header.to_owned() })
}

/// The last identifier of the first thing that a message quotes: `y1` in `'int y1 [4]' redeclared`.
fn quoted_name(error: &str) -> &str {
    let quoted = error.split(['\'', '`']).nth(1).unwrap_or_default();
    let declarator = quoted.split(['[', '(']).next().unwrap_or_default();
    declarator
        .trim_end()
        .rsplit(|c: char| !c.is_alphanumeric() && c != '_')
        .next()
        .unwrap_or_default()
}

/// The first of these marks on a line, outside comments and strings.
fn mark_in_code(code: &Code, line: usize, wanted: &str) -> Option<char> {
    let mut lines = code.text.split_inclusive('\n');
    let start: usize = lines.by_ref().take(line.checked_sub(1)?).map(str::len).sum();
    let is_code = |at: usize| {
        let mut around = code.root().covering(at..at + 1).ancestors();
        !around
            .any(|node| node.is(Kind::Text) || node.is_called("comment line_comment block_comment"))
    };
    let mut marks = lines.next()?.char_indices().filter(|&(_, c)| wanted.contains(c));
    marks.find(|&(offset, _)| is_code(start + offset)).map(|(_, mark)| mark)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hint_for(code: &str, error: &str) -> Option<Hint> {
        let source = Source::decode(Language::Cpp, "a.cpp".into(), code.as_bytes());
        hint(&format!("a.cpp:1:1: {error}"), &source)
    }

    /// The tests with real compilers have the rest.
    #[test]
    fn messages_of_compilers_on_other_systems_are_understood() {
        assert_eq!(
            hint_for("", "fatal error: 'bits/stdc++.h' file not found"),
            Some(Hint::NoAllInOneHeader)
        );
        let header = Hint::MissingHeader { name: "memset".into(), header: "cstring".into() };
        assert_eq!(hint_for("", "error: use of undeclared identifier 'memset'"), Some(header));
        assert_eq!(
            hint_for("x = 1；", r"error: stray '\357' in program"),
            Some(Hint::FullWidth('；'))
        );
        assert_eq!(
            hint_for("puts(\"好，\") // 了；", "error: expected ';' before '}' token"),
            None
        );
    }
}
