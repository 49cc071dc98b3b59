//! Lines of a source, with a part marked.

use std::ops::Range;

use anstyle::{AnsiColor, Style};
use similar::ChangeTag;
use textwrap::core::display_width;

use super::ink::{BARRED, paint};
use crate::program::Source;
use crate::text::printable::printable_lines;

const TAB: &str = "    ";
/// A line that is too wide keeps this many columns before its mark.
const LEAD: usize = 24;

pub struct Line {
    /// The line's number in the original file. An added line has none.
    pub number: Option<usize>,
    pub tag: ChangeTag,
    pub code: String,
    /// The bytes of `code` that are at fault, or that a patch changes.
    pub changed: Range<usize>,
}

impl Line {
    pub fn new(number: Option<usize>, tag: ChangeTag, code: &str) -> Self {
        Self { number, tag, code: shown(code.trim_end()), changed: 0..0 }
    }

    /// The code before the change, the change, and the rest.
    pub fn parts(&self) -> [&str; 3] {
        let Range { start, end } = self.changed;
        [&self.code[..start], &self.code[start..end], &self.code[end..]]
    }

    /// Where there is no colour, carets still show the mark, unless the line is wrapped.
    pub fn for_a_terminal(&self, width: usize) -> String {
        let (style, mark) = match self.tag {
            ChangeTag::Equal => (Style::new(), BARRED),
            ChangeTag::Delete => {
                (AnsiColor::Red.on_default(), AnsiColor::Red.on_default().invert())
            }
            ChangeTag::Insert => {
                (AnsiColor::Green.on_default(), AnsiColor::Green.on_default().invert())
            }
        };
        let number = self.number.map(|number| number.to_string()).unwrap_or_default();
        let sign = if self.tag == ChangeTag::Equal { "|".into() } else { self.tag.to_string() };
        let margin = format!("{number:>5} {sign} ");
        let [before, changed, after] = self.parts();
        if changed.is_empty() {
            return paint(style, (margin + &self.code).trim_end()) + "\n";
        }
        let start = margin + before;
        let text =
            [paint(style, &start), paint(mark, changed), paint(style, after), "\n".into()].concat();
        let [start, changed, after] = [&start, changed, after].map(display_width);
        match start + changed + after <= width {
            true => format!("{text}{}{}\n", " ".repeat(start), "^".repeat(changed)),
            false => text,
        }
    }

    /// As much of it as fits into the width, with the start of its mark.
    pub fn cut_to(&self, width: usize) -> Self {
        let room = width.saturating_sub("12345 | ".len());
        if display_width(&self.code) <= room {
            return Self { code: self.code.clone(), changed: self.changed.clone(), ..*self };
        }
        let is_far =
            display_width(&self.code[..self.changed.end]) >= room && self.changed.start > LEAD;
        let start =
            if is_far { self.code.floor_char_boundary(self.changed.start - LEAD) } else { 0 };
        let mut code = [if is_far { "…" } else { "" }, &self.code[start..]].concat();
        let shifted = |at: usize| (at + code.len()).saturating_sub(self.code.len());
        let Range { start, end } = shifted(self.changed.start)..shifted(self.changed.end);
        if display_width(&code) > room {
            let mut used = 0;
            let fits = |c: &char| {
                used += display_width(c.encode_utf8(&mut [0; 4]));
                used < room
            };
            code = code.chars().take_while(fits).chain(['…']).collect();
        }
        let changed = code.floor_char_boundary(start)..code.floor_char_boundary(end);
        Self { code, changed, ..*self }
    }
}

/// Removes the indentation that all the lines have.
pub fn dedented(mut lines: Vec<Line>) -> Vec<Line> {
    let indented = lines.iter().map(|line| &line.code).filter(|code| !code.is_empty());
    let shared =
        indented.map(|code| code.len() - code.trim_start_matches(' ').len()).min().unwrap_or(0);
    for line in &mut lines {
        let cut = shared.min(line.code.len());
        line.code.drain(..cut);
        line.changed = line.changed.start.saturating_sub(cut)..line.changed.end.saturating_sub(cut);
    }
    lines
}

fn shown(code: &str) -> String {
    printable_lines(code.replace('\t', TAB).as_bytes())
}

pub fn lines(source: &Source) -> impl Iterator<Item = Line> {
    (1..)
        .zip(source.text.lines())
        .map(|(number, code)| Line::new(Some(number), ChangeTag::Equal, code))
}

/// A line between its neighbours. The mark is on these bytes of the source, or else on all of the line.
pub fn excerpt(source: &Source, number: usize, span: Option<Range<usize>>) -> Vec<Line> {
    let marked = |mut line: Line| {
        if line.number == Some(number) {
            let part =
                span.clone().filter(|span| source.line_at(span.start) == number).map(|span| {
                    let start = source.text[..span.start].rfind('\n').map_or(0, |at| at + 1);
                    let [start, end] =
                        [span.start, span.end].map(|at| shown(&source.text[start..at]).len());
                    line.code.floor_char_boundary(start)..line.code.floor_char_boundary(end)
                });
            line.changed =
                part.unwrap_or(line.code.len() - line.code.trim_start().len()..line.code.len());
        }
        line
    };
    let near = lines(source).skip(number.saturating_sub(2)).take(if number > 1 { 3 } else { 2 });
    dedented(near.map(marked).filter(|line| !line.code.is_empty()).collect())
}

/// The lines on both sides of a place where code is missing.
pub fn gap(source: &Source, after: usize) -> Vec<Line> {
    let mut near = dedented(lines(source).skip(after.saturating_sub(1)).take(2).collect());
    let indent =
        near.iter().map(|line| line.code.len() - line.code.trim_start().len()).max().unwrap_or(0);
    let code = format!("{}???", " ".repeat(indent));
    near.insert(
        near.len().min(1),
        Line { number: None, tag: ChangeTag::Equal, changed: indent..code.len(), code },
    );
    near
}
