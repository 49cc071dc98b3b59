//! The files that a source seems to open. A wrong guess costs only an experiment.

use std::ops::Range;

use super::{Place, Source};
use crate::text::printable::printable;

const ENDINGS: [&str; 5] = [".txt", ".in", ".out", ".ans", ".dat"];
/// In a statement, in lower case and without spaces.
const OPENERS: [&str; 6] = ["open(", "fstream", "file(", "filereader(", "filewriter(", "assign("];
const WRITERS: [&str; 7] = [",\"w", ",'w", "stdout", "ofstream", "write", "output", "printstream"];

#[derive(Clone)]
pub struct StrayFile {
    /// Safe to show.
    pub name: String,
    pub is_output: bool,
    pub place: Option<Place>,
    /// Where its name is in the source, inside the quotes.
    pub span: Range<usize>,
}

/// In the order of the source.
pub fn opened_by(source: &Source) -> Vec<StrayFile> {
    let mut files = Vec::new();
    for (number, mut start, line) in source.code_lines() {
        for statement in line.split_inclusive(';') {
            for (span, is_output) in names_in(statement) {
                let name = printable(statement[span.clone()].replace("\\\\", "\\"));
                let span = start + span.start..start + span.end;
                files.push(StrayFile { name, is_output, place: source.place(number), span });
            }
            start += statement.len();
        }
    }
    files
}

/// The quoted texts that look like names of files, and whether each is written.
fn names_in(statement: &str) -> impl Iterator<Item = (Range<usize>, bool)> {
    quoted(statement).enumerate().filter_map(|(nth, span)| {
        let name = statement[span.clone()].to_ascii_lowercase();
        let around = [&statement[..span.start], &statement[span.end..]].concat();
        let around = around.to_ascii_lowercase().replace(' ', "");
        let has = |signs: &[&str]| signs.iter().any(|sign| around.contains(sign));
        if has(&OPENERS) && nth == 0 && !is_a_mode(&name) {
            return Some((span, has(&WRITERS)));
        }
        let base = name.rsplit(['/', '\\']).next()?;
        ENDINGS
            .iter()
            .any(|it| base.ends_with(it))
            .then(|| (span, base.contains("out") || base.contains("ans")))
    })
}

/// In `fopen(name, "r")` the first quoted text is no name.
fn is_a_mode(text: &str) -> bool {
    text.chars().all(|c| "rwabt+".contains(c)) || ["utf-8", "utf8", "gbk"].contains(&text)
}

/// The spans between pairs of quotes of one kind.
fn quoted(code: &str) -> impl Iterator<Item = Range<usize>> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let open = from + code[from..].find(['"', '\''])?;
        let close = open + 1 + code[open + 1..].find(&code[open..=open])?;
        from = close + 1;
        Some(open + 1..close)
    })
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::source::Language;

    #[test]
    fn names_of_files_are_found_with_their_direction() {
        let text = r#"// freopen("old.txt", "r", stdin);
            freopen("D:\\work\\a.txt", "r", stdin); freopen("d", "w", stdout); puts("Impossible");
            const char* OUT = "result.out"; ifstream fin("words");"#;
        let source = Source::decode(Language::Cpp, "a.cpp".into(), text.as_bytes());
        let found = opened_by(&source).into_iter().map(|it| (it.name, it.is_output)).collect_vec();
        let expected =
            [(r"D:\work\a.txt", false), ("d", true), ("result.out", true), ("words", false)];
        assert_eq!(found, expected.map(|(name, is_output)| (name.to_owned(), is_output)));
    }
}
