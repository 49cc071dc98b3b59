//! What the teacher has decided, read back from the workbook of the last marking.
//!
//! She types over a score or a file, or adds a comment. A hidden sheet has a [`Record`] of what we
//! wrote in each row, so whatever differs from that is hers. `docs/marks-folder.md` has the format.

mod first_format;
mod sheet;

use std::collections::HashMap;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::layout;
use super::roster::Person;
use crate::error::{Error, Result, WorkbookError};
use crate::text::printable::{path_name, printable};
use sheet::Cells;
pub use sheet::{Column, RECORD_SHEET};

pub const FORMAT: u32 = 2;

/// What the teacher has set for one student.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    pub score: Option<f64>,
    pub file: Option<String>,
    /// It is read from its own cell each time, and may be too long for the record's.
    #[serde(skip)]
    pub comment: String,
    /// The digest of the student's work as it was when she decided.
    pub digest: String,
}

impl Decision {
    pub fn is_empty(&self) -> bool {
        self.file.is_none() && !self.is_worth_keeping()
    }

    /// Whether it still says something when there is no work to mark.
    pub(super) fn is_worth_keeping(&self) -> bool {
        self.score.is_some() || !self.comment.is_empty()
    }
}

/// A decision, and the row of the workbook that it was found in.
pub struct Decided {
    pub number: String,
    pub name: String,
    pub decision: Decision,
    pub(super) seen: Seen,
}

/// How we know which work the teacher had before her.
pub(super) enum Seen {
    ByDigest,
    /// The first format has only the text of the program that was marked, if one was.
    Program(Option<String>),
    /// Its pages are gone too, so the work is taken to be what it is now.
    Unknown,
}

impl Decided {
    /// The first format had a row for each upload, and all but the edited one only name a file.
    pub(super) fn outweighs(&self, other: &Self) -> bool {
        let only_names_a_file =
            !other.decision.is_worth_keeping() && !matches!(other.seen, Seen::ByDigest);
        self.decision.is_worth_keeping() && only_names_a_file
    }
}

impl Seen {
    /// A program's text in the form in which it is compared.
    pub fn text_of(listing: &str) -> String {
        listing.split_whitespace().collect()
    }
}

/// One row of the hidden sheet.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Line {
    Format(u32),
    /// Somebody on the school's list.
    Person(Person),
    Row(Record),
}

/// What we wrote in a row.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Record {
    pub number: String,
    pub name: String,
    /// The sum of the subtasks.
    pub tested: Option<f64>,
    pub file: String,
    pub remark: String,
    /// The start of the comment.
    pub comment: String,
    pub digest: String,
    pub decision: Decision,
}

/// What an earlier marking has left in its folder.
#[derive(Default)]
pub struct Earlier {
    pub roster: Option<Vec<Person>>,
    pub decisions: Vec<Decided>,
    /// The workbook as it was read.
    pub bytes: Option<Vec<u8>>,
}

impl Earlier {
    pub fn read(folder: &Path) -> Result<Self> {
        let path = folder.join(layout::WORKBOOK);
        let bytes = match fs::read(&path) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return Ok(Self::default());
            }
            bytes => bytes.map_err(Error::reading(&path))?,
        };
        let earlier = match sheet::read(&bytes) {
            Some((rows, lines)) if lines.is_empty() => first_format::read(rows, folder),
            Some((rows, lines)) => with_records(rows, lines),
            // Without the rest of a marking beside it, it is just some file that is in the way.
            None if !folder.join(layout::INDEX).exists() => Ok(Self::default()),
            None => Err(WorkbookError::Unreadable),
        };
        let earlier = earlier.map_err(|why| Error::Workbook(path_name(&path), why))?;
        Ok(Self { bytes: Some(bytes), ..earlier })
    }
}

fn with_records(rows: Vec<Cells>, lines: Vec<Line>) -> Result<Earlier, WorkbookError> {
    let (mut roster, mut records) = (Vec::new(), Vec::new());
    for line in lines {
        match line {
            Line::Format(format) if format > FORMAT => return Err(WorkbookError::TooNew),
            Line::Format(_) => {}
            Line::Person(person) => roster.push(person),
            Line::Row(record) => records.push(record),
        }
    }
    // She may sort the rows, and correct a name beside a number.
    let key = |number: &str, name: &str| {
        let is_own = number.contains(|c: char| c.is_ascii_alphanumeric());
        (
            number.trim_start_matches('0').to_owned(),
            if is_own { String::new() } else { name.to_owned() },
        )
    };
    let mut records: HashMap<_, _> =
        records.into_iter().rev().into_group_map_by(|it| key(&it.number, &it.name));
    let mut decisions = Vec::new();
    for cells in rows {
        let record = records.get_mut(&key(&cells.number, &cells.name)).and_then(Vec::pop);
        let Some(record) = record.or_else(|| cells.as_written()) else { continue };
        let decision = decision(&cells, &record)?;
        let Record { number, name, .. } = record;
        decisions.extend((!decision.is_empty()).then_some(Decided {
            number,
            name,
            decision,
            seen: Seen::ByDigest,
        }));
    }
    Ok(Earlier { roster: (!roster.is_empty()).then_some(roster), decisions, bytes: None })
}

/// The decision that stands after the teacher's edits to a row. An empty cell, or the value that we
/// would give, hands the matter back to us.
fn decision(cells: &Cells, record: &Record) -> Result<Decision, WorkbookError> {
    let Record { tested, decision: before, .. } = record;
    let bad_score = |text: &str| WorkbookError::BadScore {
        name: printable(&cells.name),
        text: printable(text),
    };
    let typed = cells.score.clone().map_err(|text| bad_score(&text))?;
    let score = match (typed, cells.subtasks) {
        _ if typed != before.score.or(*tested) => typed,
        (_, Some(sum)) if Some(sum) != *tested => Some(sum),
        _ => before.score,
    };
    if let Some(score) = score.filter(|score| !(0.0..=100.0).contains(score)) {
        return Err(bad_score(&score.to_string()));
    }
    let file = match &*cells.file {
        file if file == record.file => before.file.clone(),
        file => Some(file.to_owned()).filter(|file| !file.is_empty()),
    };
    let added_remark = cells.remark.replacen(record.remark.trim(), "", 1);
    let mut comments =
        [cells.comment.trim(), added_remark.trim()].into_iter().filter(|it| !it.is_empty());
    let after = Decision {
        score: score.filter(|&score| Some(score) != *tested || Some(score) == before.score),
        file,
        comment: comments.join(" "),
        digest: before.digest.clone(),
    };
    let is_new = (after.score, &after.file) != (before.score, &before.file)
        || Record::start_of(&after.comment) != record.comment;
    Ok(if is_new { Decision { digest: record.digest.clone(), ..after } } else { after })
}

impl Record {
    /// A cell holds 32,767 characters, and the whole record has to fit into one.
    pub fn start_of(text: &str) -> String {
        text.chars().take(1000).collect()
    }
}
