//! Searching for the edits that make a program pass. `docs/locating.md` has the method.

mod patch;
mod proof;
mod search;

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::check::Settings;
use crate::check::report::Report;
use crate::diagnose::{CheckWatcher, Stage};
use crate::error::{Error, Result};
use crate::process::{Scratch, Supervisor};
use crate::program::{Language, Source};
use crate::run::{Builder, may_alter};
pub use patch::{Change, Patch};
use proof::Prover;
use search::Search;

pub enum Repair {
    Found(Patch),
    NoneOfOurEdits,
    OutOfTime(Duration),
    NotForThisLanguage,
    /// This system confines nothing, and an edited copy of the program might do harm.
    NotSafe,
}

impl Repair {
    pub fn patch(&self) -> Option<&Patch> {
        if let Self::Found(patch) = self { Some(patch) } else { None }
    }
}

/// Why no search can be made for this program, if none can.
fn obstacle(source: &Source, supervisor: &Supervisor) -> Option<Repair> {
    match source.language {
        Language::Rust | Language::Pascal => Some(Repair::NotForThisLanguage),
        _ => (!may_alter(source, supervisor)).then_some(Repair::NotSafe),
    }
}

/// Searches for a patch to a program that compiles and fails.
pub fn repair(
    source: &Source,
    report: &Report,
    supervisor: &Arc<Supervisor>,
    settings: &Settings,
    budget: Duration,
    progress: &dyn CheckWatcher,
) -> Result<Repair> {
    if let Some(obstacle) = obstacle(source, supervisor) {
        return Ok(obstacle);
    }
    progress.begin(Stage::Repairing);
    let scratch = Scratch::new(supervisor, Some(source.home()))?.until(Instant::now() + budget);
    let Some(builder) = Builder::new(source, &scratch, &settings.conditions, report.recipe.clone())
    else {
        return Ok(Repair::NotSafe);
    };
    let mut search = Search::new(source, report, Prover::new(source, report, builder, settings));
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
