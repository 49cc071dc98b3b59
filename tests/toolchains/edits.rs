//! One right C++ program, to be edited into wrong ones.

use std::fs;

use serde_json::Value;

use crate::command::{check, dungeon_in};

pub const SOLUTION: &str = include_str!("../../src/bin/dungeon/package/assets/solution.cpp");

pub fn edited(from: &str, to: &str) -> String {
    with_edits(SOLUTION, &[(from, to)])
}

pub fn with_edits(source: &str, edits: &[(&str, &str)]) -> String {
    edits.iter().fold(source.to_owned(), |source, (from, to)| {
        assert!(source.contains(from), "{from}");
        source.replace(from, to)
    })
}

pub fn check_cpp(source: &str) -> Value {
    check(&[("solution.cpp", source.as_bytes())], &["solution.cpp", "--multi"])
}

/// The report for people, on one line.
pub fn text_report(source: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.cpp"), source).unwrap();
    dungeon_in(folder.path(), &["check", "a.cpp", "--all", "--quick"], "").stdout.replace('\n', " ")
}

/// The number of the first line that holds this text.
pub fn line_of(source: &str, text: &str) -> usize {
    1 + source.lines().position(|line| line.contains(text)).unwrap()
}
