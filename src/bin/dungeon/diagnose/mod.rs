//! Finding out whether a program is wrong, where, and why, from nothing but its answers.

mod cases;
mod choose;
mod diagnosis;
mod effort;
mod experiments;
mod fit;
mod interview;
mod keys;
mod multi;
mod progress;
mod shrink;
mod subject;
#[cfg(test)]
mod tests;
mod witness;

use itertools::Itertools;

use crate::error::Result;
use crate::mistakes::{Mistake, Model};
use interview::{Interview, Observation};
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
    progress.begin(Stage::Testing);
    interview.ask_all(cases::first_round(plan))?;

    let (mut witnesses, mut uncertain) = (Vec::new(), Vec::new());
    if interview.observations().iter().any(|it| it.is_wrong()) {
        progress.begin(Stage::Diagnosing);
        let mut model = Model::RIGHT;
        if let Some(diagnosis) = experiments::confirmed_diagnosis(&interview, plan.seed)? {
            witnesses = choose::for_mistakes(&interview, &diagnosis)?;
            model = diagnosis
                .model
                .keeping(|mistake, _| witnesses.iter().any(|it| it.mistake() == Some(mistake)));
            uncertain =
                if diagnosis.rivals.is_empty() { Vec::new() } else { diagnosis.candidates() };
        }
        progress.begin(Stage::Shrinking);
        witnesses.extend(beyond_the_model(&interview, &model, plan.seed)?);
    }
    if plan.multi {
        progress.begin(Stage::SeveralInOneInput);
        witnesses.extend(multi::test(&interview)?);
    }
    witnesses.sort_by_key(Witness::rank);

    let observations = interview.observations();
    let wrong = observations.iter().filter(|it| it.is_wrong()).count();
    Ok(Findings { witnesses, dungeons: observations.len(), wrong, uncertain })
}

/// Witnesses for the failures that the model does not explain, named where an experiment can.
fn beyond_the_model(interview: &Interview, model: &Model, seed: u64) -> Result<Vec<Witness>> {
    let is_left = |it: &Observation| it.is_wrong() && !it.fits(model);
    let left = interview.observations().into_iter().filter(|it| is_left(it));
    let (answered, unanswered): (Vec<_>, Vec<_>) = left.partition(|it| it.is_answered());
    let for_answered = keys::examine(interview, model, &answered)?;
    let for_unanswered = effort::examine(interview, model, &unanswered, seed)?;
    let is_named = |it: &Observation| {
        if it.is_answered() { for_answered.is_some() } else { for_unanswered.is_some() }
    };
    let rest = choose::for_the_rest(interview, |it| is_left(it) && !is_named(it))?;
    Ok([for_answered, for_unanswered].into_iter().flatten().chain(rest).collect_vec())
}
