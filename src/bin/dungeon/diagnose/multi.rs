//! Several dungeons in one input.

use std::time::Instant;

use crate::error::Result;
use dungeon_escape::Dungeon;
use itertools::Itertools;

use super::Trial;
use super::interview::Interview;
use super::witness::{Cause, Evidence, Witness};
use crate::judge::{self, IMPOSSIBLE};
use crate::mistakes::Mistake;
use crate::verdict::Verdict;

const BATCH: usize = 60;

/// Uses only dungeons that the program gets right alone, so any failure comes from their company.
pub fn test(interview: &Interview) -> Result<Option<Witness>> {
    let right = interview.observations().into_iter().filter(|seen| !seen.is_wrong()).collect_vec();
    let median = right.iter().map(|seen| seen.took).sorted().nth(right.len() / 2);
    let quick = right.into_iter().filter(|seen| Some(seen.took / 4) <= median);
    let (impossible, solvable): (Vec<_>, Vec<_>) =
        quick.partition(|seen| seen.expected == IMPOSSIBLE);
    let small =
        solvable.iter().interleave(&impossible).map(|seen| seen.dungeon.clone()).collect_vec();
    // Each twice, since a repeat runs into whatever the first left behind; then large before small.
    let repeats =
        small.iter().take(BATCH / 2).flat_map(|dungeon| [dungeon.clone(), dungeon.clone()]);
    let descending = small.iter().rev().step_by(small.len() / BATCH + 1).cloned();
    for batch in [repeats.collect_vec(), descending.collect_vec()] {
        if let Some(failure) = attempt(interview, batch)? {
            return Ok(Some(with_cause(shortest(interview, failure)?)));
        }
    }
    Ok(None)
}

fn attempt(interview: &Interview, dungeons: Vec<Dungeon>) -> Result<Option<Witness>> {
    if dungeons.len() < 2 {
        return Ok(None);
    }
    let (run, expected) = (
        interview.subject.run(Trial::of(&dungeons.iter().join("")))?,
        dungeons.iter().map(judge::answer).join(" "),
    );
    let failure = Witness { dungeons, expected, run, cause: None };
    Ok((failure.verdict() != Verdict::Accepted).then_some(failure))
}

/// Drops dungeons, from the end and in ever smaller runs, while the verdict stays.
fn shortest(interview: &Interview, mut failure: Witness) -> Result<Witness> {
    let deadline = interview.deadline();
    let mut run = failure.dungeons.len() - 2;
    while run > 0 {
        let mut end = failure.dungeons.len();
        while end >= run && Instant::now() < deadline {
            let mut fewer = failure.dungeons.clone();
            fewer.drain(end - run..end);
            let smaller =
                attempt(interview, fewer)?.filter(|smaller| smaller.verdict() == failure.verdict());
            failure = smaller.unwrap_or(failure);
            end -= run;
        }
        run /= 2;
    }
    Ok(failure)
}

/// Leftovers show as an answer for each dungeon, of which only later ones are wrong.
fn with_cause(mut failure: Witness) -> Witness {
    let words = failure.run.words();
    let [said, right] = [&words, &failure.expected].map(|text| text.split(' ').collect_vec());
    if failure.verdict() == Verdict::WrongAnswer && said.len() == right.len() && said[0] == right[0]
    {
        failure.cause =
            Some(Cause { mistake: Mistake::StaleState, evidence: Evidence::RightAlone });
    }
    failure
}
