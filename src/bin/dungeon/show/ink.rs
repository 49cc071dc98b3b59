//! Colour and layout for a terminal. Every mark has its own character, so colour only adds.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use dungeon_escape::Cell;
use textwrap::core::display_width;
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::UnicodeWidthChar;

pub const BOLD: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const BARRED: Style = AnsiColor::Red.on_default().bold();
pub const PARIS: Style = AnsiColor::Cyan.on_default().bold();
pub const HELEN: Style = AnsiColor::Magenta.on_default().bold();
pub const BOTH: Style = AnsiColor::Yellow.on_default().bold();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

pub fn terrain(cell: Cell) -> String {
    let style = match cell {
        Cell::Floor => Style::new(),
        Cell::Rock => FAINT,
        Cell::Lava => AnsiColor::Red.on_default(),
    };
    paint(style, cell.symbol())
}

/// Breaks text into lines of at most `width` columns. Chinese may break between characters, though
/// not before a full stop, and English only at spaces.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let separator = match text.chars().any(|c| c.width() == Some(2)) {
        true => WordSeparator::UnicodeBreakProperties,
        false => WordSeparator::AsciiSpace,
    };
    let options =
        Options::new(width).word_separator(separator).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// The same, with a line break after each line.
pub fn paragraph(text: &str, width: usize) -> String {
    wrap(text, width).join("\n") + "\n"
}

/// Fills text up to `width` columns, of which a Chinese character takes two and colour none.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(display_width(text))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chinese_is_measured_in_columns_and_no_line_starts_with_a_stop() {
        assert_eq!(wrap("两人互换位置。算作相遇", 12), ["两人互换位", "置。算作相遇"]);
        assert_eq!(padded("步数", 6), "步数  ");
    }
}
