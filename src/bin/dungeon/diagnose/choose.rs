//! Choosing the witnesses to show.

use std::cmp::Ordering;
use std::sync::Arc;

use dungeon_escape::Dungeon;
use itertools::Itertools;
use rayon::prelude::*;

use super::budget::Budget;
use super::diagnosis::Diagnosis;
use super::shrink::shrink;
use super::tester::{Observation, Tester};
use super::witness::{Cause, Evidence, Witness};
use crate::error::Result;
use crate::judge;
use crate::judge::IMPOSSIBLE;
use crate::mistakes::{Mistake, Model, Reply};

/// One answer could be chance, so a mistake is named only if so many need it.
const LEAST_TELLING: usize = 2;

/// Whether the reply is wrong because of this mistake, and would be right without it.
pub fn blames_only(model: &Model, mistake: Mistake, dungeon: &Dungeon, reply: &Reply) -> bool {
    let right = Reply::Says(judge::answer(dungeon));
    *reply != right
        && model.without(mistake).predict(dungeon) == Some(right)
        && model.allows(model.search(dungeon), reply)
}

/// A witness for each mistake that is certain.
pub fn for_mistakes(tester: &Tester, diagnosis: &Diagnosis) -> Result<Vec<Witness>> {
    // Each starts from the same answers, whatever the others ask in the meantime.
    let known = tester.observations();
    let witness = |mistake| for_mistake(tester, &known, &diagnosis.model, mistake).transpose();
    diagnosis.certain().into_par_iter().filter_map(witness).collect()
}

fn for_mistake(
    tester: &Tester,
    known: &[Arc<Observation>],
    model: &Model,
    mistake: Mistake,
) -> Result<Option<Witness>> {
    // A *telling* answer cannot be explained without the mistake. A *clear* one is wrong through it
    // alone.
    let mended = model.without(mistake);
    let is_telling =
        |it: &Observation| !it.run.failed_slowly && !it.fits(&mended) && it.fits(model);
    let is_clear =
        |it: &Observation| is_telling(it) && blames_only(model, mistake, &it.dungeon, &it.reply);
    let telling = known.iter().filter(|it| is_telling(it)).collect_vec();
    if telling.len() < LEAST_TELLING {
        return Ok(None);
    }
    let shown = match telling.iter().find(|it| is_clear(it)) {
        // What the model foresees has been shrunk on the model, which is much quicker.
        Some(clear) if model.predict(&clear.dungeon).as_ref() == Some(&clear.reply) => {
            Arc::clone(clear)
        }
        Some(clear) => shrunk(tester, clear, |observed| Ok(is_clear(observed)))?,
        // Where mistakes always show together, the witness has to show them together.
        None => match telling.iter().find(|it| it.is_wrong()) {
            Some(wrong) => shrunk(tester, wrong, |observed| Ok(is_telling(observed)))?,
            None => return Ok(None),
        },
    };
    Ok(Some(
        tester.witness(&shown, Some(Cause { mistake, evidence: Evidence::Answers(telling.len()) })),
    ))
}

/// A witness without a name for each verdict that is left over, so that a program that has failed
/// always has one.
pub fn for_the_rest(
    tester: &Tester,
    is_left: impl Fn(&Observation) -> bool + Sync,
) -> Result<Vec<Witness>> {
    let left = tester.observations().into_iter().filter(|it| it.is_wrong() && is_left(it));
    let firsts = left.unique_by(|it| it.verdict).collect_vec();
    firsts
        .par_iter()
        .map(|first| {
            Ok(tester.witness(&*shrunk(tester, first, |observed| Ok(is_left(observed)))?, None))
        })
        .collect()
}

/// Shrinks by asking the real program, within a budget. The failure stays of one kind.
pub fn shrunk(
    tester: &Tester,
    first: &Observation,
    is_alike: impl Fn(&Observation) -> Result<bool>,
) -> Result<Arc<Observation>> {
    let mut budget = Budget::new();
    let still_fails = |edited: &Dungeon| {
        if budget.is_spent() {
            return Ok(false);
        }
        let observed = tester.ask(edited)?;
        budget.charge(&observed.run);
        let fails_alike = observed.is_wrong()
            && observed.verdict == first.verdict
            && error(&observed) == error(first);
        Ok(fails_alike && is_alike(&observed)?)
    };
    tester.ask(&shrink(first.dungeon.clone(), still_fails)?)
}

/// Whether the answer is too short or too long, with "Impossible" as the longest of all.
fn error(observed: &Observation) -> Option<Ordering> {
    let said = if observed.reply.is(IMPOSSIBLE) { u32::MAX } else { observed.reply.steps()? };
    Some(said.cmp(&observed.expected.parse().unwrap_or(u32::MAX)))
}
