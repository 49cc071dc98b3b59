//! Finding out whether a program is wrong, where, and why, from nothing but its answers.

mod cases;
mod choose;
mod diagnosis;
mod experiments;
mod interview;
mod multi;
mod progress;
mod shrink;
mod subject;
#[cfg(test)]
mod tests;
mod witness;

use crate::error::Result;
use crate::mistakes::Mistake;
use crate::suite;
use interview::Interview;
pub use progress::{Progress, Stage};
pub use subject::{Run, Subject, Trial};
pub use witness::{Cause, Evidence, Strength, Witness};

pub struct Findings {
    pub witnesses: Vec<Witness>,
    pub dungeons: usize,
    pub wrong: usize,
    pub uncertain: Vec<Vec<Mistake>>,
}

pub struct Plan {
    pub seed: u64,
    /// How many random dungeons follow the suite.
    pub cases: usize,
    /// Whether the program should read dungeons until the input ends.
    pub multi: bool,
}

pub fn examine(subject: &dyn Subject, plan: &Plan, progress: &dyn Progress) -> Result<Findings> {
    let interview = Interview::new(subject, progress);
    let suite = suite::tests();
    progress.begin(Stage::Testing);
    interview.ask_all(cases::first_round(&suite, plan))?;

    let (mut failures, mut uncertain) = (Vec::new(), Vec::new());
    if interview.observations().iter().any(|seen| seen.is_wrong()) {
        progress.begin(Stage::Diagnosing);
        let diagnosis = experiments::confirmed_diagnosis(&interview, &suite, plan.seed)?;
        progress.begin(Stage::Shrinking);
        failures = choose::for_all(&interview, diagnosis.as_ref())?;
        let tie = diagnosis.filter(|diagnosis| !diagnosis.rivals.is_empty());
        uncertain = tie.map_or(Vec::new(), |tie| tie.candidates());
    }
    if plan.multi {
        progress.begin(Stage::SeveralInOneInput);
        failures.extend(multi::test(&interview)?);
    }
    failures.sort_by_key(Witness::rank);

    let seen = interview.observations();
    let wrong = seen.iter().filter(|seen| seen.is_wrong()).count();
    Ok(Findings { witnesses: failures, dungeons: seen.len(), wrong, uncertain })
}
