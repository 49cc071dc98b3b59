//! Searching for the smallest edit that makes a program pass. `docs/repairing.md` has the method.
//!
//! `edits` proposes, `builder` and `switch` turn hundreds of proposals into one program, `sifting`
//! runs them on the `test_set`, and `search` holds the survivors to a whole check.

mod builder;
mod clues;
mod edits;
mod names;
mod patch;
mod proof;
mod purpose;
mod search;
mod sifting;
mod switch;
mod test_set;
mod version;

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::check::Settings;
use crate::check::report::Report;
use crate::diagnose::{CheckWatcher, Stage};
use crate::error::{Error, Result};
use crate::process::{Scratch, Supervisor};
use crate::source::{Language, Source};
pub use patch::{Change, Patch};
pub use purpose::Purpose;
use search::Search;

pub enum Repair {
    Found(Patch),
    NoneOfOurEdits,
    OutOfTime(Duration),
    NotForThisLanguage,
}

impl Repair {
    pub fn patch(&self) -> Option<&Patch> {
        if let Self::Found(patch) = self { Some(patch) } else { None }
    }
}

pub fn is_possible(language: Language) -> bool {
    !matches!(language, Language::Rust | Language::Pascal)
}

/// Searches for a patch to a program that compiles and fails. A whole check that has begun is
/// finished, even past the budget.
pub fn repair(
    source: &Source,
    report: &Report,
    supervisor: &Arc<Supervisor>,
    settings: &Settings,
    budget: Duration,
    progress: &dyn CheckWatcher,
) -> Result<Repair> {
    if !is_possible(source.language) {
        return Ok(Repair::NotForThisLanguage);
    }
    progress.begin(Stage::Repairing);
    let scratch = Scratch::new(supervisor, Some(source.home()))?.until(Instant::now() + budget);
    let mut search = Search::new(source, report, &scratch, settings, progress);
    match search.run() {
        Ok(()) | Err(Error::Abandoned) => {}
        Err(error) => return Err(error),
    }
    Ok(match search.patch() {
        Some(patch) => Repair::Found(patch),
        None if scratch.is_abandoned() => Repair::OutOfTime(budget),
        None => Repair::NoneOfOurEdits,
    })
}
