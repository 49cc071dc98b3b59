//! Text to dungeons, forgiving in form and strict in content.
//!
//! ```text
//! bytes ──▶ source ──▶ clean ───────────────────────────▶ Dungeon
//!              └─────▶ line ──▶ grammar ──▶ draft ──────▶ Dungeon or ParseError
//! ```
//!
//! `clean` takes a dungeon that is written exactly as a judge writes it. Whatever it declines,
//! every error included, goes through the grammar.

mod clean;
mod draft;
mod error;
mod grammar;
mod line;
mod markup;
mod source;
mod title;

use std::fmt;
use std::io::Read;
use std::str::FromStr;

pub use error::{Fault, ParseError, ReadError};

use crate::Dungeon;
use grammar::Grammar;
use source::Source;

/// Reads dungeons one after another, in constant memory. It does its own buffering.
///
/// It accepts text as people paste and save it: UTF-8, UTF-16 or GBK, any line ends and spacing,
/// full-width and lower-case characters, HTML, spreadsheet cells, and titles between dungeons. It
/// ends after its first error, and an input without any dungeon is an error.
///
/// ```
/// use dungeon_escape::{Reader, Solver};
///
/// let input = "Sample\n3 4\n####\n#ph#\n####\nnswe\n3 4 !!!! !PH! !!!! NSWE";
/// let mut solver = Solver::new();
/// let mut answers = Vec::new();
/// for dungeon in Reader::new(input.as_bytes()) {
///     answers.push(solver.steps(&dungeon?)?);
/// }
/// assert_eq!(answers, [Some(1), None]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Reader<R> {
    source: Source<R>,
    grammar: Grammar,
    found_any: bool,
    finished: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of `input`.
    pub fn new(input: R) -> Self {
        let (source, grammar) = (Source::new(input), Grammar::default());
        Self { source, grammar, found_any: false, finished: false }
    }

    /// Calls `note` with the number and the text of each title line that is skipped.
    #[must_use]
    pub fn on_skip(mut self, note: impl FnMut(u64, &str) + Send + 'static) -> Self {
        self.grammar.on_skip = Some(Box::new(note));
        self
    }

    /// Like [`next`](Iterator::next), but returns `None` rather than wait for more input.
    ///
    /// It lets a caller gather a batch without holding back answers from someone who is typing.
    pub fn next_buffered(&mut self) -> Option<Result<Dungeon, ReadError>> {
        if self.finished {
            return None;
        }
        let parsed = self.parse_buffered().transpose()?;
        self.found_any |= parsed.is_ok();
        self.finished = parsed.is_err();
        Some(parsed.map_err(ReadError::Parse))
    }

    fn parse_buffered(&mut self) -> Result<Option<Dungeon>, ParseError> {
        loop {
            if let Some(dungeon) = self.grammar.advance()? {
                return Ok(Some(dungeon));
            }
            if self.grammar.is_between_dungeons()
                && !self.grammar.has_enough
                && let Some((dungeon, length)) = clean::parse(self.source.whole_lines())
            {
                self.grammar.expects_answers = false;
                self.source.skip(length, dungeon.rows() + 2);
                return Ok(Some(dungeon));
            }
            match self.source.next_line() {
                Some(line) => self.grammar.feed(line),
                None if self.source.is_exhausted() => return self.grammar.finish(self.found_any),
                None => return Ok(None),
            }
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Dungeon, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let item = self.next_buffered();
            if item.is_some() || self.finished || self.source.is_exhausted() {
                return item;
            }
            if let Err(error) = self.source.refill() {
                self.finished = true;
                return Some(Err(error.into()));
            }
        }
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}

/// Parses exactly one dungeon, as forgivingly as [`Reader`].
impl FromStr for Dungeon {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut reader = Reader::new(text.as_bytes());
        let first = reader.next().expect("an input yields a dungeon or an error");
        reader.grammar.has_enough = true;
        match reader.next().unwrap_or(first) {
            Ok(dungeon) => Ok(dungeon),
            Err(ReadError::Parse(error)) => Err(error),
            Err(ReadError::Io(_)) => unreachable!("reading a slice cannot fail"),
        }
    }
}
