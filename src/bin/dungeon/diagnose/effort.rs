//! Why a program that answers correctly elsewhere does not finish on some dungeons.
//!
//! A time-out or a crash shows no mistake by itself. It does on a dungeon that is made so that
//! only that mistake can make it hard, beside *controls* that differ in nothing else.

use std::sync::Arc;

use dungeon_escape::{Dungeon, Solver};
use itertools::Itertools;
use rayon::prelude::*;

use super::cases;
use super::experiments::with_any_magnet;
use super::interview::{Interview, Observation};
use super::witness::{Cause, Evidence, Witness};
use crate::error::Result;
use crate::generate::with_answer::{pruned, shortened};
use crate::judge;
use crate::mistakes::{Mistake, Model, SearchEnd, Work};
use crate::sketch::images;
use crate::verdict::{Crash, Trouble, Verdict};

/// Mistakes that search the same states again and again, and the measure of work that each makes
/// explode. The first also fails whatever the second does.
const REPEATERS: [(Mistake, Measure); 2] = [
    (Mistake::named("no-seen"), |work| work.walks),
    (Mistake::named("mark-on-pop"), |work| work.shortest_ways),
];
type Measure = fn(Work) -> u64;

/// So many hopeless dungeons have to fail.
const PROBES: usize = 2;
/// A route this short is no work for any search.
const FEW_STEPS: u32 = 3;

const DEPTH_FIRST: Mistake = Mistake::named("depth-first");
/// So many dungeons with a near meeting are tried, since a search may head the right way by luck.
const NEAR_MEETINGS: usize = 8;

const TOO_SLOW: Mistake = Mistake::named("too-slow");
/// A slow program gets so many time limits for the lightest dungeon that it did not finish.
const PATIENCE: f64 = 6.0;

/// `model` explains what the program does answer.
pub fn examine(
    interview: &Interview,
    model: &Model,
    unanswered: &[Arc<Observation>],
    seed: u64,
) -> Result<Option<Witness>> {
    let named = |failed: &Observation, mistake, evidence| {
        Some(interview.witness(failed, Some(Cause { mistake, evidence })))
    };
    if unanswered.is_empty() {
        return Ok(None);
    }
    if let Some(failed) = strays(interview, model, seed)? {
        return Ok(named(&failed, DEPTH_FIRST, Evidence::Controlled));
    }
    for (mistake, measure) in REPEATERS {
        if let Some(failed) = repeats(interview, model, mistake, measure)? {
            return Ok(named(&failed, mistake, Evidence::Controlled));
        }
    }
    let time_outs = unanswered.iter().filter(|it| it.verdict() == Verdict::TimeLimit);
    match time_outs.min_by_key(|it| judge::states(&it.dungeon)) {
        Some(lightest) if interview.ask_aside(&lightest.dungeon, PATIENCE)?.fits(model) => {
            Ok(named(lightest, TOO_SLOW, Evidence::MoreTime))
        }
        _ => Ok(None),
    }
}

/// A dungeon on which the program gets lost although the meeting is a few steps away, which no
/// breadth-first search can. With only the route's floor left, it finds the meeting.
fn strays(interview: &Interview, model: &Model, seed: u64) -> Result<Option<Arc<Observation>>> {
    let is_near = |it: &Dungeon| matches!(model.search(it), SearchEnd::Steps(2..=FEW_STEPS));
    for dungeon in cases::roomy(seed).filter(is_near).take(NEAR_MEETINGS) {
        let Some(control) = pruned(&dungeon).filter(is_near) else { continue };
        if !interview.ask(&control)?.fits(model) {
            break;
        }
        let observed = interview.ask(&dungeon)?;
        if let Some(Trouble::Time(_) | Trouble::Memory(_) | Trouble::Crash(Crash::StackOverflow)) =
            observed.run.trouble
        {
            return Ok(Some(observed));
        }
    }
    Ok(None)
}

/// A failure on the mistake's own witness, which has few states and is hopeless by its measure.
fn repeats(
    interview: &Interview,
    model: &Model,
    mistake: Mistake,
    measure: Measure,
) -> Result<Option<Arc<Observation>>> {
    let work = |dungeon: &Dungeon| Work::of(dungeon, model);
    let is_hopeless = |it: &Dungeon| {
        matches!(model.search(it), SearchEnd::Steps(_)) && measure(work(it)) == Work::HOPELESS
    };
    let variants = mistake.witnesses().flat_map(|it| images(&it));
    let probes =
        variants.filter_map(|it| with_any_magnet(&it).find(is_hopeless)).take(PROBES).collect_vec();
    let Some(probe) = probes.first() else { return Ok(None) };

    // It is not the number of states, nor this map, nor the length of the route.
    let states = work(probe).states;
    let observations = interview.observations();
    if !observations.iter().rev().any(|it| it.is_answered() && work(&it.dungeon).states >= states) {
        return Ok(None);
    }
    let controls = [shortened(&mut Solver::new(), probe, FEW_STEPS), pruned(probe)];
    for control in controls.iter().flatten().filter(|it| measure(work(it)) < Work::EASY) {
        if !interview.ask(control)?.fits(model) {
            return Ok(None);
        }
    }
    let asked: Vec<_> =
        probes.par_iter().map(|probe| interview.ask(probe)).collect::<Result<_>>()?;
    Ok(asked.iter().all(|it| !it.is_answered()).then(|| asked[0].clone()))
}
