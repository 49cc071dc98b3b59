//! A patch for people: each changed line among its neighbours.

use std::ops::Range;

use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use similar::{ChangeTag, TextDiff};
use textwrap::core::display_width;

use super::ink::{paint, paragraph};
use crate::repair::{Change, Patch, Repair};
use crate::text::locale::Locale;
use crate::text::printable::printable_lines;

const CONTEXT: usize = 2;
const TAB: &str = "    ";

pub struct Hunk {
    pub heading: String,
    pub lines: Vec<Line>,
}

pub struct Line {
    /// The line's number in the original file. An added line has none.
    pub number: Option<usize>,
    pub tag: ChangeTag,
    pub code: String,
    /// The bytes of `code` that differ from the line that it replaces, or is replaced by.
    pub changed: Range<usize>,
}

impl Line {
    pub fn new(number: Option<usize>, tag: ChangeTag, code: &str) -> Self {
        let code = printable_lines(code.trim_end().replace('\t', TAB).as_bytes());
        Self { number, tag, code, changed: 0..0 }
    }

    /// The code before the change, the change, and the rest.
    pub fn parts(&self) -> [&str; 3] {
        let Range { start, end } = self.changed;
        [&self.code[..start], &self.code[start..end], &self.code[end..]]
    }
}

/// Removes the indentation that all the lines have.
pub fn dedented(mut lines: Vec<Line>) -> Vec<Line> {
    let indented = lines.iter().map(|line| &line.code).filter(|code| !code.is_empty());
    let shared =
        indented.map(|code| code.len() - code.trim_start_matches(' ').len()).min().unwrap_or(0);
    for line in &mut lines {
        line.code.drain(..shared.min(line.code.len()));
    }
    lines
}

/// Pairs each run of removed lines with the added lines after it, if there are as many.
fn with_changes_marked(mut lines: Vec<Line>) -> Vec<Line> {
    for changed in lines.split_mut(|line| line.tag == ChangeTag::Equal) {
        let removed = changed.partition_point(|line| line.tag == ChangeTag::Delete);
        let (old, new) = changed.split_at_mut(removed);
        if old.len() == new.len() {
            for (old, new) in old.iter_mut().zip(new) {
                [old.changed, new.changed] = differing(&old.code, &new.code);
            }
        }
    }
    lines
}

/// What is left of each text without the start and the end that they share.
fn differing(old: &str, new: &str) -> [Range<usize>; 2] {
    fn shared(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
        one.zip(other)
            .take_while(|(one, other)| one == other)
            .map(|(same, _)| same.len_utf8())
            .sum()
    }
    let start = shared(old.chars(), new.chars());
    let end = shared(old[start..].chars().rev(), new[start..].chars().rev());
    [old, new].map(|text| start..text.len() - end)
}

pub fn hunks(patch: &Patch, locale: Locale) -> Vec<Hunk> {
    let (diff, changed) =
        (TextDiff::from_lines(&patch.original.text, &patch.patched), patch.lines());
    let hunk = |operations: Vec<_>| {
        let changes = operations.iter().flat_map(|operation| diff.iter_changes(operation));
        let lines = changes.map(|change| {
            Line::new(change.old_index().map(|index| index + 1), change.tag(), change.value())
        });
        let lines = with_changes_marked(dedented(lines.collect()));
        let own = lines
            .iter()
            .filter_map(|line| line.number)
            .filter(|number| changed.contains(number))
            .collect_vec();
        let begins_here =
            |change: &&Change| change.lines.first().is_some_and(|first| own.contains(first));
        let beginning = patch.changes.iter().filter(begins_here).collect_vec();
        let heading = locale.hunk_heading(own.first().copied().unwrap_or(1), &beginning);
        Hunk { heading, lines }
    };
    diff.grouped_ops(CONTEXT).into_iter().map(hunk).collect()
}

pub fn render(repair: &Repair, locale: Locale, width: usize) -> String {
    let said =
        locale.sentences([locale.repair(repair)].into_iter().chain(locale.more_time_for(repair)));
    let mut text = format!("\n{}", paragraph(&said, width));
    for Hunk { heading, lines } in repair.patch().into_iter().flat_map(|patch| hunks(patch, locale))
    {
        text += &paragraph(&heading, width);
        text.extend(lines.iter().map(|line| for_a_terminal(line, width)));
    }
    text
}

/// Where there is no colour, carets still show the change, unless the line is wrapped.
fn for_a_terminal(line: &Line, width: usize) -> String {
    let style = match line.tag {
        ChangeTag::Equal => Style::new(),
        ChangeTag::Delete => AnsiColor::Red.on_default(),
        ChangeTag::Insert => AnsiColor::Green.on_default(),
    };
    let number = line.number.map(|number| number.to_string()).unwrap_or_default();
    let margin = format!("{number:>5} {} ", line.tag);
    let [before, changed, after] = line.parts();
    if changed.is_empty() {
        return paint(style, (margin + &line.code).trim_end()) + "\n";
    }
    let start = margin + before;
    let mut text =
        [paint(style, &start), paint(style.invert(), changed), paint(style, after), "\n".into()]
            .concat();
    if display_width(&start) + display_width(changed) + display_width(after) <= width {
        text += &format!(
            "{}{}\n",
            " ".repeat(display_width(&start)),
            "^".repeat(display_width(changed))
        );
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_characters_that_change_are_marked() {
        let lines = [
            (ChangeTag::Delete, "\t\tif (步 > 255) break;"),
            (ChangeTag::Insert, "\t\tif (步 >= 255) break;"),
        ];
        let lines = with_changes_marked(dedented(
            lines.map(|(tag, code)| Line::new(None, tag, code)).into(),
        ));
        assert_eq!(lines[0].parts(), ["if (步 >", "", " 255) break;"]);
        assert_eq!(lines[1].parts(), ["if (步 >", "=", " 255) break;"]);
    }
}
