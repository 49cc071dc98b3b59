//! Several dungeons in one input. Only those that the program gets right alone are used, so any
//! failure comes from what was read before.

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::tester::{Observation, Tester};
use super::witness::{Cause, Evidence, Witness};
use crate::error::Result;
use crate::judge::verdict::Verdict;
use crate::mistakes::Mistake;
use crate::run::Forgiven;

const STALE_STATE: Mistake = Mistake::named("stale-state");
const BATCH: usize = 60;
/// More than a byte can count, for a program that numbers its dungeons in place of clearing.
const LONG_BATCH: usize = 300;

type Batch<'a> = Vec<&'a Observation>;

pub fn test(tester: &Tester) -> Result<Option<Witness>> {
    let observations = tester.observations();
    let right = observations.iter().map(AsRef::as_ref).filter(|it| !it.is_wrong()).collect_vec();
    let mut has_answered_two = false;
    for batch in batches(&right) {
        let Some(failure) = attempt(tester, &batch)? else {
            has_answered_two = true;
            continue;
        };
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

/// `right` comes smallest first.
fn batches<'a>(right: &[&'a Observation]) -> [Batch<'a>; 5] {
    let (solvable, impossible): (Batch, Batch) =
        right.iter().partition(|it| it.reply.steps().is_some());
    let mixed = solvable.iter().interleave(&impossible).copied().collect_vec();
    // A repeat runs into whatever the first left behind, and a long route into the most.
    let twice =
        |batch: Batch<'a>| batch.into_iter().take(BATCH / 2).flat_map(|it| [it, it]).collect();
    let far_reaching = solvable
        .iter()
        .copied()
        .sorted_by_cached_key(|it| Reverse(it.states * it.reply.steps().unwrap_or(0) as usize));
    [
        mixed.iter().copied().take(2).collect(),
        twice(mixed.clone()),
        // A small map after a large one may find the large one's cells around it.
        mixed.iter().rev().step_by(mixed.len() / BATCH + 1).copied().collect(),
        twice(far_reaching.collect()),
        mixed.iter().take(BATCH).cycle().take(LONG_BATCH).copied().collect(),
    ]
}

fn attempt(tester: &Tester, batch: &[&Observation]) -> Result<Option<Witness>> {
    if batch.len() < 2 {
        return Ok(None);
    }
    let dungeons = batch.iter().map(|it| it.dungeon.clone()).collect_vec();
    let extra_time = 2 * batch.iter().map(|it| it.took).sum::<Duration>();
    let run = tester.adapter.run(&dungeons, 1.0, extra_time)?;
    let witness = Witness::through(&tester.adapter, dungeons, run, None);
    let verdict = witness.run.verdict(&witness.expected, Forgiven::ExitCode);
    Ok((verdict != Verdict::Accepted).then_some(witness))
}

/// Drops dungeons, from the end and in ever smaller runs, while the verdict stays.
fn shortest(tester: &Tester, mut batch: Batch, mut failure: Witness) -> Result<Witness> {
    let deadline = tester.deadline();
    let mut run = batch.len() - 2;
    while run > 0 {
        let mut end = batch.len();
        while end >= run && Instant::now() < deadline {
            let fewer = [&batch[..end - run], &batch[end..]].concat();
            if let Some(smaller) =
                attempt(tester, &fewer)?.filter(|it| it.verdict() == failure.verdict())
            {
                (batch, failure) = (fewer, smaller);
            }
            end -= run;
        }
        run /= 2;
    }
    Ok(failure)
}

fn only_later_answers_are_wrong(failure: &Witness) -> bool {
    let words = failure.run.words();
    let [said, right] = [&words, &failure.expected].map(|text| text.split(' ').collect_vec());
    said.len() == right.len() && said[0] == right[0]
}
