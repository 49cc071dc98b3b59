//! Finding out whether a program is wrong, where, and why.
//!
//! `build` and `run` turn a source file or a command into a `Subject`. Everything else only asks a
//! `Subject` what it says to a dungeon.

mod cases;
mod diagnosis;
mod experiments;
mod interview;
mod multi;
pub mod report;
mod shrink;
pub mod subject;
#[cfg(test)]
mod tests;
mod witness;

use anyhow::Result;
use indicatif::ProgressBar;

use crate::suite;
use interview::Interview;
use report::{Failure, Report};
pub use subject::{Subject, Verdict};

pub struct Plan {
    pub seed: u64,
    /// How many random dungeons follow the suite.
    pub cases: usize,
    /// Whether the program should read dungeons until the input ends.
    pub multi: bool,
}

pub fn check(subject: &dyn Subject, plan: &Plan, progress: &ProgressBar) -> Result<Report> {
    let interview = Interview::new(subject, progress);
    let suite = suite::tests();
    progress.set_message("testing");
    interview.ask_all(cases::first_round(&suite, plan))?;

    let (mut failures, mut uncertain) = (Vec::new(), Vec::new());
    if interview.observations().iter().any(|seen| seen.is_wrong()) {
        progress.set_message("looking for the cause");
        let diagnosis = experiments::confirmed_diagnosis(&interview, &suite, plan.seed)?;
        progress.set_message("shrinking");
        failures = witness::for_all(&interview, diagnosis.as_ref())?;
        let tie = diagnosis.filter(|diagnosis| !diagnosis.rivals.is_empty());
        uncertain = tie.map_or(Vec::new(), |tie| tie.candidates());
    }
    if plan.multi {
        progress.set_message("testing several dungeons in one input");
        failures.extend(multi::test(&interview)?);
    }
    failures.sort_by_key(Failure::rank);

    let seen = interview.observations();
    let wrong = seen.iter().filter(|seen| seen.is_wrong()).count();
    Ok(Report { failures, dungeons: seen.len(), wrong, uncertain, ..Report::default() })
}
