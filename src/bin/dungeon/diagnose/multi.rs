//! Several dungeons in one input. Only those that the program gets right alone are used, so any
//! failure comes from what was read before.

use std::cmp::Reverse;
use std::time::Duration;

use itertools::Itertools;

use super::budget::Budget;
use super::tester::{Observation, Tester};
use super::witness::{Cause, Evidence, Witness};
use crate::error::Result;
use crate::judge::verdict::Verdict;
use crate::mistakes::Mistake;
use crate::order::Order;
use crate::run::Forgiven;

const STALE_STATE: Mistake = Mistake::named("stale-state");
const BATCH: usize = 60;
/// This is more than a byte can count, to catch a program that stamps its seen set with the
/// dungeon's number and never clears it.
const LONG_BATCH: usize = 300;

type Batch<'a> = Vec<&'a Observation>;

pub fn test(tester: &Tester) -> Result<Option<Witness>> {
    let observations = tester.observations();
    let right = observations
        .iter()
        .map(AsRef::as_ref)
        .filter(|observed| !observed.is_wrong())
        .collect_vec();
    let mut has_answered_two = false;
    for batch in batches(&right).into_iter().filter(|batch| batch.len() > 1) {
        let failure = attempt(tester, &batch)?;
        if !has_failed(&failure) {
            has_answered_two = true;
            continue;
        }
        let mut failure = shortest(tester, batch, failure)?;
        let is_stale = match failure.verdict() {
            Verdict::WrongAnswer => only_later_answers_are_wrong(&failure),
            Verdict::RuntimeError => has_answered_two,
            _ => false,
        };
        failure.cause =
            is_stale.then_some(Cause { mistake: STALE_STATE, evidence: Evidence::RightAlone });
        return Ok(Some(failure));
    }
    Ok(None)
}

/// Inputs of several dungeons each. The dungeons in `right` are sorted by size.
fn batches<'a>(right: &[&'a Observation]) -> [Batch<'a>; 5] {
    let (solvable, impossible): (Batch, Batch) =
        right.iter().partition(|observed| observed.reply.steps().is_some());
    let mixed = solvable.iter().interleave(&impossible).copied().collect_vec();
    // A repeated dungeon runs into every mark that its first search left behind, and a long route
    // leaves the most.
    let twice = |batch: Batch<'a>| {
        batch.into_iter().take(BATCH / 2).flat_map(|observed| [observed, observed]).collect()
    };
    let far_reaching = solvable.iter().copied().ordered_by(|observed| {
        Reverse(observed.states * observed.reply.steps().unwrap_or(0) as usize)
    });
    [
        mixed.iter().copied().take(2).collect(),
        twice(mixed.clone()),
        // After a large map, a small one may still be surrounded by the large one's cells.
        mixed.iter().rev().step_by(mixed.len() / BATCH + 1).copied().collect(),
        twice(far_reaching.collect()),
        mixed.iter().take(BATCH).cycle().take(LONG_BATCH).copied().collect(),
    ]
}

fn attempt(tester: &Tester, batch: &[&Observation]) -> Result<Witness> {
    let dungeons = batch.iter().map(|alone| alone.dungeon.clone()).collect_vec();
    let extra_time = 2 * batch.iter().map(|alone| alone.took).sum::<Duration>();
    let run = tester.adapter.run(&dungeons, 1.0, extra_time)?;
    Ok(Witness::through(&tester.adapter, dungeons, run, None))
}

fn has_failed(attempt: &Witness) -> bool {
    attempt.run.verdict(&attempt.expected, Forgiven::ExitCode) != Verdict::Accepted
}

/// Drops dungeons, from the end and ever fewer at a time, while the verdict stays.
fn shortest(tester: &Tester, mut batch: Batch, mut failure: Witness) -> Result<Witness> {
    let mut budget = Budget::new();
    let mut dropped = batch.len() - 2;
    while dropped > 0 {
        let mut end = batch.len();
        while end >= dropped && batch.len() >= dropped + 2 && !budget.is_spent() {
            let fewer = [&batch[..end - dropped], &batch[end..]].concat();
            let smaller = attempt(tester, &fewer)?;
            budget.charge(&smaller.run, 0);
            if has_failed(&smaller) && smaller.verdict() == failure.verdict() {
                (batch, failure) = (fewer, smaller);
            }
            end -= dropped;
        }
        dropped /= 2;
    }
    Ok(failure)
}

fn only_later_answers_are_wrong(failure: &Witness) -> bool {
    let words = failure.run.words();
    let [said, right] = [&words, &failure.expected].map(|text| text.split(' ').collect_vec());
    said.len() == right.len() && said[0] == right[0]
}
