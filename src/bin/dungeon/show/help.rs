//! A command's help, laid out by display width.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::ink::{BOLD, padded, paint, paragraph, wrap};
use crate::text::locale::Locale;
use crate::words::Heading;

const INDENT: &str = "  ";
/// With less room than this beside the terms, each meaning goes under its term.
const NARROWEST_MEANING: usize = 30;

pub struct Help {
    /// The paragraphs that describe the command.
    pub about: Vec<String>,
    pub usage: Vec<String>,
    pub sections: Vec<(Heading, Vec<Row>)>,
    pub shows_format: bool,
}

pub struct Row {
    pub term: String,
    pub meaning: String,
}

impl Help {
    pub fn render(&self, locale: Locale, width: usize) -> String {
        let section =
            |heading, body: String| format!("{}\n{body}", paint(BOLD, locale.heading(heading)));
        let usage = self
            .usage
            .iter()
            .map(|line| format!("{INDENT}{}\n", locale.usage_line(line)))
            .collect();
        let tables = self.sections.iter().filter(|(_, rows)| !rows.is_empty());
        (self.about.iter().map(|text| paragraph(text, width)))
            .chain([section(Heading::Usage, usage)])
            .chain(tables.map(|(heading, rows)| section(*heading, table(rows, width))))
            .chain(self.shows_format.then(|| locale.input_format()))
            .join("\n")
    }
}

fn table(rows: &[Row], width: usize) -> String {
    let widest = rows.iter().map(|row| row.term.width()).max().unwrap_or(0);
    let beside = widest + 2 * INDENT.len();
    let is_beside = beside + NARROWEST_MEANING <= width;
    let margin = if is_beside { beside } else { 4 * INDENT.len() };
    let row = |Row { term, meaning }: &Row| {
        let term = format!("{INDENT}{term}");
        let start = if is_beside {
            padded(&term, margin)
        } else {
            format!("{term}\n{}", padded("", margin))
        };
        start + &wrap(meaning, width - margin).join(&format!("\n{}", padded("", margin))) + "\n"
    };
    rows.iter().map(row).collect()
}
