//! Choosing the failures to show: one for each mistake, and one for each kind that is left over.

use std::cmp::Ordering;
use std::sync::Arc;
use std::time::Instant;

use crate::error::Result;
use dungeon_escape::Dungeon;
use itertools::Itertools;
use rayon::prelude::*;

use super::diagnosis::Diagnosis;
use super::interview::{Interview, Observation};
use super::shrink::shrink;
use super::witness::{Cause, Evidence, Witness};
use crate::judge::{self, IMPOSSIBLE};
use crate::mistakes::{Mistake, Model, Reply};
use crate::verdict::Verdict;

/// More kinds than this are most likely faces of the same fault.
const MOST_UNEXPLAINED: usize = 4;

/// Whether the reply is wrong because of this mistake, and would be right without it.
pub fn blames_only(model: &Model, mistake: Mistake, dungeon: &Dungeon, reply: &Reply) -> bool {
    let (right, mended) = (Reply::Says(judge::answer(dungeon)), model.without(mistake));
    *reply != right && mended.predict(dungeon) == Some(right) && model.allows(dungeon, reply)
}

/// Whatever the named mistakes do not account for gets a witness too, so a program that has failed
/// always has one, even if the diagnosis can single out nothing.
pub fn for_all(interview: &Interview, diagnosis: Option<&Diagnosis>) -> Result<Vec<Witness>> {
    let Some(diagnosis) = diagnosis else { return for_the_unexplained(interview, &Model::RIGHT) };
    let mut failures = for_mistakes(interview, diagnosis)?;
    let named = failures.iter().filter_map(Witness::mistake).collect_vec();
    let accounted_for = diagnosis.model.keeping(|flaw| named.contains(&flaw.mistake()));
    failures.extend(for_the_unexplained(interview, &accounted_for)?);
    Ok(failures)
}

fn for_mistakes(interview: &Interview, diagnosis: &Diagnosis) -> Result<Vec<Witness>> {
    let (model, observations, deadline) =
        (&diagnosis.model, interview.observations(), interview.deadline());
    let witness = |mistake: Mistake| {
        let mended = model.without(mistake);
        let telling = observations
            .iter()
            .filter(|seen| !seen.fits(&mended) && seen.fits(model))
            .collect_vec();
        let is_clear = |seen: &Observation| blames_only(model, mistake, &seen.dungeon, &seen.reply);
        // Where mistakes always show together, the witness has to show them together.
        let clear = telling.iter().find(|seen| is_clear(seen));
        let &first = clear.or(telling.iter().find(|seen| seen.is_wrong()))?;
        let is_foreseen = model.predict(&first.dungeon).as_ref() == Some(&first.reply);
        // What the model foresees has been shrunk on the model, which is much quicker.
        let seen = match is_foreseen && clear.is_some() || first.run.failed_slowly {
            true => Ok(first.clone()),
            false => shrunk(interview, first, deadline, |seen| {
                seen.verdict() == first.verdict()
                    && (is_clear(seen)
                        || clear.is_none() && !seen.fits(&mended) && seen.fits(model))
            }),
        };
        let cause = Cause { mistake, evidence: Evidence::Answers(telling.len()) };
        Some(seen.map(|seen| Witness::of(&seen, Some(cause))))
    };
    diagnosis.certain().into_par_iter().filter_map(witness).collect()
}

fn for_the_unexplained(interview: &Interview, explained_by: &Model) -> Result<Vec<Witness>> {
    let is_left = |seen: &Observation| seen.is_wrong() && !seen.fits(explained_by);
    let left = interview.observations().into_iter().filter(|seen| is_left(seen));
    let firsts = left.unique_by(|seen| kind(seen)).take(MOST_UNEXPLAINED).collect_vec();
    let deadline = interview.deadline();
    let witness = |first: &Arc<Observation>| {
        let seen =
            shrunk(interview, first, deadline, |seen| kind(seen) == kind(first) && is_left(seen))?;
        Ok(Witness::of(&seen, None))
    };
    firsts.par_iter().map(witness).collect()
}

/// Two failures are alike if they have one verdict and, for wrong answers, err the same way.
fn kind(seen: &Observation) -> (Verdict, Option<(bool, bool, Ordering)>) {
    let steps =
        |answer: &str| if answer == IMPOSSIBLE { Some(u64::MAX) } else { answer.parse().ok() };
    let error = steps(&seen.run.words()).zip(steps(&seen.expected));
    let error = error.map(|(said, right)| (said == u64::MAX, right == u64::MAX, said.cmp(&right)));
    (seen.verdict(), error.filter(|_| seen.verdict() == Verdict::WrongAnswer))
}

/// Shrinks by asking the real program, until the deadline.
fn shrunk(
    interview: &Interview,
    first: &Observation,
    deadline: Instant,
    is_alike: impl Fn(&Observation) -> bool,
) -> Result<Arc<Observation>> {
    let still_fails =
        |edited: &Dungeon| Ok(Instant::now() < deadline && is_alike(&*interview.ask(edited)?));
    interview.ask(&shrink(first.dungeon.clone(), still_fails)?)
}
