//! A patch for people: each changed line among its neighbours.

use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use similar::{ChangeTag, TextDiff};

use super::ink::{paint, paragraph};
use crate::repair::{Patch, Repair};
use crate::text::locale::Locale;
use crate::text::printable::printable_lines;

const CONTEXT: usize = 2;

pub struct Hunk {
    pub heading: String,
    pub lines: Vec<Line>,
}

pub struct Line {
    /// The line's number in the original file. An added line has none.
    pub number: Option<usize>,
    pub tag: ChangeTag,
    pub code: String,
}

pub fn hunks(patch: &Patch, locale: Locale) -> Vec<Hunk> {
    let (diff, changed) =
        (TextDiff::from_lines(&patch.original.text, &patch.patched), patch.lines());
    let hunk = |operations: Vec<_>| {
        let lines =
            operations.iter().flat_map(|operation| diff.iter_changes(operation)).map(|change| {
                Line {
                    number: change.old_index().map(|index| index + 1),
                    tag: change.tag(),
                    code: printable_lines(change.value().as_bytes()),
                }
            });
        let lines = lines.collect_vec();
        let own = lines
            .iter()
            .filter_map(|line| line.number)
            .filter(|number| changed.contains(number))
            .collect_vec();
        let mends =
            patch.mends.iter().filter(|(_, lines)| own.iter().any(|number| lines.contains(number)));
        let heading = locale.change(
            own.first().copied().unwrap_or(1),
            &mends.map(|&(mistake, _)| mistake).unique().collect_vec(),
        );
        Hunk { heading, lines }
    };
    diff.grouped_ops(CONTEXT).into_iter().map(hunk).collect()
}

pub fn render(repair: &Repair, locale: Locale, width: usize) -> String {
    let mut text = format!("\n{}", paragraph(&locale.repair(repair), width));
    let Repair::Found(patch) = repair else { return text };
    for Hunk { heading, lines } in hunks(patch, locale) {
        text += &paragraph(&heading, width);
        for Line { number, tag, code } in lines {
            let style = match tag {
                ChangeTag::Equal => Style::new(),
                ChangeTag::Delete => AnsiColor::Red.on_default(),
                ChangeTag::Insert => AnsiColor::Green.on_default(),
            };
            let number = number.map(|number| number.to_string()).unwrap_or_default();
            text += &paint(style, format!("{number:>5} {tag} {code}").trim_end());
            text += "\n";
        }
    }
    text
}
