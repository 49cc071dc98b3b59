//! What is wrong with an input, where, and how to mend it.

use std::{fmt, io};

use unicode_width::UnicodeWidthStr;

use super::line::{Line, is_invisible};
use crate::{DungeonError, MagnetError};

/// Why a [`Reader`](crate::Reader) stopped.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The input could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The text is not a dungeon.
    #[error(transparent)]
    Parse(#[from] ParseError),
}

/// The cause of a [`ParseError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The input is empty, or holds only titles.
    #[error("the input holds no dungeon: it is empty, or has only titles")]
    NoDungeon,
    /// Something else stands where a dungeon should begin.
    #[error("expected the size of a dungeon here")]
    NoSize,
    /// One number stands where the size needs two.
    #[error("the size needs two numbers, and this is one")]
    LoneNumber,
    /// A third number stands before the size.
    #[error("this looks like a case count, which the format does not have")]
    CaseCount,
    /// The map is a rectangle, but not the one that the header gives.
    #[error(
        "{}the header says {} rows of {}, the map is {} rows of {}",
        mismatch(*.header, *.map), .header.0, .header.1, .map.0, .map.1,
    )]
    WrongSize {
        /// The rows and columns in the header.
        header: (usize, usize),
        /// The rows and columns of the map.
        map: (usize, usize),
    },
    /// The dungeon stops in the middle of its map.
    #[error("the dungeon is cut off after {found} of its {expected} rows")]
    CutOff {
        /// The rows that are there.
        found: usize,
        /// The rows in the header.
        expected: usize,
    },
    /// Nothing follows the map.
    #[error("no magnet follows the map")]
    NoMagnet,
    /// A text that should hold one dungeon holds more.
    #[error("expected one dungeon, and a second begins here")]
    SecondDungeon,
    /// The map is invalid.
    #[error(transparent)]
    Map(#[from] DungeonError),
    /// The magnet is invalid.
    #[error(transparent)]
    Magnet(#[from] MagnetError),
    /// Each line starts with its number, as when text is copied from an editor or a blog.
    #[error("the lines are numbered")]
    LineNumbers,
}

fn mismatch(header: (usize, usize), map: (usize, usize)) -> &'static str {
    match map {
        (rows, cols) if (cols, rows) == header => "the size is transposed: ",
        (rows, cols) if cols == header.1 && rows < header.0 => "a row is missing: ",
        _ => "",
    }
}

impl Fault {
    fn help(self) -> Option<String> {
        let help = match self {
            Self::NoDungeon | Self::NoSize => {
                "a dungeon begins with its rows and columns, such as `5 5`"
            }
            Self::LoneNumber => "write rows, then columns; if this is an answer, delete it",
            Self::CaseCount => "delete it: dungeons are read until the input ends",
            Self::LineNumbers => "delete the line numbers, or copy the text without them",
            Self::WrongSize { header, map: (rows @ 3..=256, cols @ 3..=256) } => {
                let or_map = if (cols, rows) == header { "" } else { "mend the map, or " };
                return Some(format!("{or_map}write the header as `{rows} {cols}`"));
            }
            Self::CutOff { .. } => "copy the whole dungeon, down to its magnet",
            Self::NoMagnet | Self::Magnet(_) => {
                "the magnet is N, S, W and E once each, in any order, such as `WNSE`"
            }
            Self::Map(DungeonError::UnknownCell(..)) => {
                "cells are . (floor), # (rock), ! (lava), P (Paris) and H (Helen)"
            }
            Self::Map(DungeonError::OpenBorder(_)) => "every border cell must be # or !",
            Self::Map(DungeonError::Size { .. } | DungeonError::RowLength { .. }) => return None,
            Self::Map(_) => "a map has exactly one P and one H",
            Self::WrongSize { .. } | Self::SecondDungeon => return None,
        };
        Some(help.to_owned())
    }
}

/// A fault in the text, and its place.
///
/// It is displayed on one line. The alternate form, `{:#}`, also shows the line and a likely fix.
///
/// ```
/// use dungeon_escape::{Dungeon, Fault};
///
/// let error = "3 4\n####\n#PH#\n####".parse::<Dungeon>().unwrap_err();
/// assert_eq!((error.fault(), error.line(), error.column()), (Fault::NoMagnet, 4, 5));
/// assert_eq!(error.to_string(), "4:5: no magnet follows the map");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    fault: Fault,
    line: u64,
    column: u64,
    before: String,
    after: String,
}

impl ParseError {
    pub(super) fn new(fault: Fault, line: &Line, index: usize) -> Self {
        const CONTEXT: usize = 50;
        let skipped = index.saturating_sub(CONTEXT);
        let mut text = line.text.chars().skip(skipped);
        let mut before = printable(text.by_ref().take(index - skipped));
        let mut after = printable(text.by_ref().take(CONTEXT));
        if skipped > 0 || line.columns_before > 0 {
            before.insert(0, '…');
        }
        after.extend(text.next().map(|_| '…'));
        let column = line.columns_before + index as u64 + 1;
        Self { fault, line: line.number.max(1), column, before, after }
    }

    /// What is wrong.
    pub fn fault(&self) -> Fault {
        self.fault
    }

    /// The line, counting from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The character in that line, counting from 1.
    pub fn column(&self) -> u64 {
        self.column
    }

    /// The text of the line before the fault, and from it on: both shortened, and safe to print.
    ///
    /// ```
    /// let error = "3 4\n####\n#P?#".parse::<dungeon_escape::Dungeon>().unwrap_err();
    /// assert_eq!(error.excerpt(), ("#P", "?#"));
    /// ```
    pub fn excerpt(&self) -> (&str, &str) {
        (&self.before, &self.after)
    }
}

/// Keeps the input from steering the terminal that shows it.
fn printable(text: impl Iterator<Item = char>) -> String {
    text.filter(|&c| !is_invisible(c))
        .map(|c| match c {
            '\t' => " ".to_owned(),
            _ if c.is_control() => c.escape_debug().to_string(),
            _ => c.to_string(),
        })
        .collect()
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { fault, line, column, before, after } = self;
        write!(f, "{line}:{column}: {fault}")?;
        if !f.alternate() {
            return Ok(());
        }
        let margin = " ".repeat(line.to_string().len());
        write!(f, "\n {line} | {before}{after}\n {margin} | {}^", " ".repeat(before.width()))?;
        fault.help().map_or(Ok(()), |help| write!(f, "\nhelp: {help}"))
    }
}

impl std::error::Error for ParseError {}
