//! Whether two states share a key in the seen set, whatever the formula for keys may be.
//!
//! The sign is a route that the program follows when nothing else is there, and loses when other
//! states are reached first. A wrong rule or bound would lose it both times. Two other causes could
//! look like that: a queue that overflows, and a slip in the inner loop. Neither depends on where
//! in the map things are, a slip shows on small maps too, and a queue is refuted by a harder search.

use std::sync::Arc;

use dungeon_escape::{Dungeon, Position};
use itertools::{Itertools, iproduct};

use super::choose::shrunk;
use super::interview::{Interview, Observation};
use super::witness::{Cause, Evidence, Witness};
use crate::error::Result;
use crate::generate::survey::Survey;
use crate::generate::with_answer::pruned;
use crate::judge::{self, MAX_SIDE, MAX_STEPS};
use crate::mistakes::{Mistake, Model, SearchEnd};
use crate::sketch::Sketch;

const KEY_COLLISION: Mistake = Mistake::named("key-collision");
/// So many lost routes are examined.
const MOST_EXAMINED: usize = 12;
/// Nobody writes a queue that wraps around after fewer states than this.
const SHORTEST_RING: usize = 64;
/// With so many bottlenecks, a search that drops states does not get through by luck.
const MANY_BOTTLENECKS: usize = 30;

/// `misfits` are the answers that the model does not explain.
pub fn examine(
    interview: &Interview,
    model: &Model,
    misfits: &[Arc<Observation>],
) -> Result<Option<Witness>> {
    if !misfits.iter().all(|it| loses_a_route(it, model)) {
        return Ok(None);
    }
    let shows_on_small_maps = misfits.iter().any(|it| it.is_small());
    let lightest = misfits.iter().sorted_by_cached_key(|it| judge::states(&it.dungeon));
    for lost in lightest.take(MOST_EXAMINED) {
        let is_key = finds_when_pruned(interview, model, &lost.dungeon)?
            && (!shows_on_small_maps && handles_more_than(interview, model, &lost.dungeon)
                || changes_when_moved(interview, lost)?);
        if is_key {
            let shown = shrunk(interview, lost, |it| !it.fits(model))?;
            let cause = Cause { mistake: KEY_COLLISION, evidence: Evidence::Pruning };
            return Ok(Some(interview.witness(&shown, Some(cause))));
        }
    }
    Ok(None)
}

/// It says more steps than there are, or gives up.
fn loses_a_route(observed: &Observation, model: &Model) -> bool {
    let SearchEnd::Steps(fewest) = model.search(&observed.dungeon) else { return false };
    observed.reply.steps().is_some_and(|said| said > fewest)
        || model.allows(SearchEnd::Never, &observed.reply)
}

fn finds_when_pruned(interview: &Interview, model: &Model, dungeon: &Dungeon) -> Result<bool> {
    match pruned(dungeon).filter(|pruned| model.search(pruned) == model.search(dungeon)) {
        Some(pruned) => Ok(interview.ask(&pruned)?.fits(model)),
        None => Ok(false),
    }
}

/// The same search, in the same order, in another part of a larger map.
fn changes_when_moved(interview: &Interview, lost: &Observation) -> Result<bool> {
    let (rows, cols) = (lost.dungeon.rows(), lost.dungeon.cols());
    let offsets = |side: usize| {
        [0, 1, 3, MAX_SIDE - side].into_iter().filter(move |it| side + it <= MAX_SIDE)
    };
    for (row, col) in iproduct!(offsets(rows), offsets(cols)).unique() {
        let Some(moved) =
            Sketch::placed(&lost.dungeon, Position::new(row, col), MAX_SIDE, MAX_SIDE).build()
        else {
            continue;
        };
        let observed = interview.ask(&moved)?;
        if observed.is_answered() && observed.reply != lost.reply {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether it has answered a dungeon that needs a longer queue, and a wider one.
fn handles_more_than(interview: &Interview, model: &Model, dungeon: &Dungeon) -> bool {
    let lost = Survey::of(dungeon, MAX_STEPS);
    // A search has pushed about one level more than it has finished.
    let pushed = lost.states() + lost.widest_level();
    let (mut is_longer, mut is_wider) = (false, lost.widest_level() < SHORTEST_RING);
    let observations = interview.observations();
    observations
        .iter()
        .rev()
        .filter(|it| it.reply.steps().is_some() && !it.is_wrong() && it.fits(model))
        .any(|it| {
            let solved = Survey::of(&it.dungeon, MAX_STEPS);
            is_longer |= solved.states() - solved.widest_level() > pushed;
            is_wider |= solved.widest_level() * 5 > lost.widest_level() * 6
                && solved.bottlenecks().len() >= MANY_BOTTLENECKS;
            is_longer && is_wider
        })
}
