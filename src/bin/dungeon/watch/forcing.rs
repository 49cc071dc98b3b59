//! Reversing one decision of a program, at a wrong step. If that puts the step right, the `if` is
//! where the step goes wrong, and nobody had to guess what it should say instead.

use std::collections::BTreeMap;

use itertools::Itertools;
use rayon::prelude::*;

use super::blame::Blame;
use super::probes::Probes;
use super::recorder::Recorder;
use super::search::{Handling, Search, TracedStep};
use super::segmenter::Segmenter;
use crate::error::Result;
use crate::order::Order;

const MOST_STEPS: usize = 5;
/// With the four directions pasted, a step cannot be told from the others of its state.
const MOST_BRANCHES: usize = 20;

/// For each line, the share of the wrong steps that reversing it puts right.
pub fn lines(
    blames: &[&Blame],
    recorder: &Recorder,
    probes: &Probes,
    segmenter: &Segmenter,
) -> Result<BTreeMap<usize, f64>> {
    let steps = blames.iter().filter_map(|blame| Some((blame.search, blame.step?)));
    let suits = |&(search, step): &(&Search, &TracedStep)| {
        // A wrong step towards a seen state is put right by anything that drops it.
        let leads_back = step.meeting().is_none()
            && step.to().is_some_and(|to| search.was_kept_before(to, step.moments.start));
        !step.handling.is_right()
            && !leads_back
            && search.recording.follows_another.is_none()
            && !search.recording.has_run_out
            && !search.recording.log.is_full
    };
    let steps = steps
        .filter(suits)
        .ordered_by(|(search, step)| (!search.recording.is_of_the_survey, step.moments.start));
    let steps =
        steps.unique_by(|(search, _)| &search.recording.dungeon).take(MOST_STEPS).collect_vec();

    let trials = steps.iter().enumerate().flat_map(|(nth, &(search, step))| {
        branches_of(step, search).map(move |branch| (nth, branch))
    });
    let helps = |(nth, branch): (usize, usize)| {
        let (search, step) = steps[nth];
        let recording = recorder.record_forced(&search.recording.dungeon, branch)?;
        let is_the_same = |again: &&TracedStep| {
            (again.expansion, again.from, again.walk) == (step.expansion, step.from, step.walk)
        };
        let is_right =
            Search::new(&recording, probes, segmenter).steps.iter().find(is_the_same).is_some_and(
                |again| {
                    again.handling.is_right()
                        && (again.handling != Handling::Met || recording.printed.is_some())
                },
            );
        Ok(is_right.then_some((nth, search.recording.log.branches[branch].0)))
    };
    let helped: Vec<_> = trials.collect_vec().into_par_iter().map(helps).collect::<Result<_>>()?;
    let counts = helped.into_iter().flatten().unique().counts_by(|(_, line)| line);
    Ok(counts.into_iter().map(|(line, count)| (line, count as f64 / steps.len() as f64)).collect())
}

/// The decisions during a step. Some programs test for a meeting only when its state leaves the queue.
fn branches_of(step: &TracedStep, search: &Search) -> impl Iterator<Item = usize> {
    let later =
        search.expansions.iter().filter(|_| step.meeting().is_some()).find(|later| {
            later.parent == Some(step.expansion) && Some(later.seen.state) == step.to()
        });
    let is_during = move |&(_, moment): &(usize, usize)| {
        step.moments.contains(&moment) || later.is_some_and(|later| later.moments.contains(&moment))
    };
    search.recording.log.branches.iter().positions(is_during).take(MOST_BRANCHES)
}
