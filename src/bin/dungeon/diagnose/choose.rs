//! Choosing the witnesses to show.

use std::cmp::Ordering;
use std::sync::Arc;

use dungeon_escape::Dungeon;
use itertools::Itertools;
use rayon::prelude::*;

use super::budget::Budget;
use super::shrink::shrink;
use super::tester::{Observation, Tester};
use super::witness::{Cause, Evidence, Witness};
use crate::error::Result;
use crate::judge::{IMPOSSIBLE, Reply};
use crate::mistakes::{Mistake, Model};

/// One answer could be chance, so a mistake is named only if at least this many answers need it.
const LEAST_TELLING: usize = 2;

/// Whether the reply is wrong because of this mistake, and would be right without it.
pub fn blames_only(model: &Model, mistake: Mistake, dungeon: &Dungeon, reply: &Reply) -> bool {
    let right = Reply::Says(model.edition.answer(dungeon));
    *reply != right
        && model.without(mistake).predict(dungeon) == Some(right)
        && model.allows(model.search(dungeon), reply)
}

/// Whether a program with this one mistake, and none of the model's others, could fail here.
/// Only then do the catalog's words about a witness agree with the picture of the right route.
pub fn shows_alone(model: &Model, mistake: Mistake, dungeon: &Dungeon) -> bool {
    !model
        .with_only(mistake)
        .predict(dungeon)
        .is_some_and(|reply| reply.is(&model.edition.answer(dungeon)))
}

/// A witness for each of these mistakes of the model.
pub fn for_mistakes(
    tester: &Tester,
    model: &Model,
    mistakes: Vec<Mistake>,
) -> Result<Vec<Witness>> {
    // Each starts from the same answers, whatever the others ask in the meantime.
    let known = tester.observations();
    let witness = |mistake| for_mistake(tester, &known, model, mistake).transpose();
    mistakes.into_par_iter().filter_map(witness).collect()
}

fn for_mistake(
    tester: &Tester,
    known: &[Arc<Observation>],
    model: &Model,
    mistake: Mistake,
) -> Result<Option<Witness>> {
    let telling = known.iter().filter(|observed| observed.needs(model, mistake)).collect_vec();
    // It is best if the mistake is enough to cause the failure, and next best if no other adds to it.
    let merits = |observed: &Observation| {
        let Observation { dungeon, reply, .. } = observed;
        (shows_alone(model, mistake, dungeon), blames_only(model, mistake, dungeon, reply))
    };
    // The smallest comes first, and of equals `max_by_key` takes the last.
    let best = telling
        .iter()
        .rev()
        .filter(|observed| observed.is_wrong())
        .max_by_key(|observed| merits(observed));
    let Some(&best) = best.filter(|_| telling.len() >= LEAST_TELLING) else { return Ok(None) };

    let (is_alone, is_clear) = merits(best);
    // What the model foresees has been shrunk on the model, which is much quicker.
    let shown = if is_clear && model.predict(&best.dungeon).as_ref() == Some(&best.reply) {
        best.clone()
    } else {
        shrunk(tester, best, |observed| {
            Ok(observed.needs(model, mistake) && merits(observed) >= (is_alone, is_clear))
        })?
    };
    let evidence = Evidence::Answers { telling: telling.len(), is_alone };
    Ok(Some(tester.witness(&shown, Some(Cause { mistake, evidence }))))
}

/// Makes an unnamed witness for each verdict among the remaining failures, so that a failing
/// program always gets one.
pub fn for_the_rest(
    tester: &Tester,
    is_left: impl Fn(&Observation) -> bool + Sync,
) -> Result<Vec<Witness>> {
    let left = tester
        .observations()
        .into_iter()
        .filter(|observed| observed.is_wrong() && is_left(observed));
    let firsts = left.unique_by(|observed| observed.verdict).collect_vec();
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
        budget.charge(&observed.run, observed.states);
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
