//! Whether two states share a key in the seen set, whatever the formula for keys may be.
//!
//! The sign is a route that the program follows when nothing else is there, and loses when other
//! states are reached first. A wrong rule or bound would lose it both times. Two other causes could
//! look like that: a queue that overflows, and a slip in the inner loop. Neither depends on where
//! in the map things are, a slip shows on small maps too, and a queue is refuted by a harder
//! search. Where they cannot be ruled out, the name stands only if watching confirms it.

use std::cmp::Reverse;
use std::sync::Arc;

use dungeon_escape::{Dungeon, Position};
use itertools::{Itertools, iproduct};
use rayon::prelude::*;

use super::choose::shrunk;
use super::tester::{Observation, Tester};
use super::witness::{Cause, Evidence, Witness};
use crate::error::Result;
use crate::generate::sketch::Sketch;
use crate::generate::survey::Survey;
use crate::generate::with_answer::pruned;
use crate::judge::MAX_SIDE;
use crate::mistakes::{Mistake, Model, SearchEnd};
use crate::order::Order;

const KEY_COLLISION: Mistake = Mistake::named("key-collision");
/// The most lost routes that are examined.
const MOST_EXAMINED: usize = 60;
/// A bug in the inner loop already shows on maps with sides up to this, where few keys collide.
const SMALL_SIDE: usize = 7;
/// If a route has this many bottlenecks, a search that drops states cannot find it by luck.
const MANY_BOTTLENECKS: usize = 30;

/// `misfits` are the answers that the model does not explain.
pub fn examine(
    tester: &Tester,
    model: &Model,
    misfits: &[Arc<Observation>],
) -> Result<Option<Witness>> {
    let rules = model.keeping(|_, flaw| !flaw.depends_on_habits());
    let lightest_first = |all: Vec<Arc<Observation>>| {
        all.into_iter().ordered_by(|observed| observed.states).collect_vec()
    };
    let lightest = lightest_first(misfits.to_vec()).into_iter().next();
    let Some(lightest) =
        lightest.filter(|_| misfits.iter().all(|observed| loses_a_route(observed, &rules)))
    else {
        return Ok(None);
    };

    // Shrinking produces more failures, and the easiest of them are the best evidence against a
    // full queue.
    let is_lost = |observed: &Observation| !observed.fits(model) && loses_a_route(observed, &rules);
    let smallest = shrunk(tester, &lightest, |observed| Ok(is_lost(observed)))?;
    // A model takes milliseconds on a large map, so of many failures only a spread is looked at.
    let wrong = tester.observations().into_iter().filter(|observed| observed.is_wrong());
    let (small, large): (Vec<_>, Vec<_>) =
        lightest_first(wrong.collect()).into_iter().partition(|observed| observed.is_small());
    let every = large.len().div_ceil(2 * MOST_EXAMINED).max(1);
    let spread = small.into_iter().chain(large.into_iter().step_by(every)).collect_vec();
    let lost = lightest_first(spread.into_par_iter().filter(|it| is_lost(it)).collect());
    let examined = lost.iter().step_by(lost.len().div_ceil(MOST_EXAMINED).max(1)).collect_vec();

    // Lost routes make the program's habits uncertain, so a small map counts as explained if any
    // habits explain it.
    let is_small = |observed: &&Arc<Observation>| {
        observed.dungeon.rows().max(observed.dungeon.cols()) <= SMALL_SIDE
    };
    let shows_on_small_maps = (misfits.iter().chain(&lost).filter(is_small))
        .any(|observed| !model.clone().with_any_habits().any(|other| observed.fits(&other)));
    let narrowest = lost.iter().min_by_key(|observed| {
        Survey::of(&observed.dungeon, model.edition.step_limit()).widest_level()
    });
    let easiest = lost.first().into_iter().chain(narrowest).filter(|_| !shows_on_small_maps);
    let room = easiest.map(|observed| room_beyond(tester, model, &observed.dungeon)).max();
    let is_nothing_else = room == Some(Room::LongerAndWider);
    let (mut proof, mut suspect) = (None, None);
    for lost in examined {
        if finds_when_pruned(tester, model, &lost.dungeon)? {
            suspect.get_or_insert(lost.clone());
            if is_nothing_else || changes_when_moved(tester, lost)? {
                proof = Some(lost.clone());
                break;
            }
        }
    }
    if proof.is_none() {
        proof = lost_in_the_far_corner(tester, model)?;
    }
    let evidence = Evidence::Pruning { rules_out_others: proof.is_some() };
    let Some(proof) = proof.or(suspect.filter(|_| room >= Some(Room::Longer))) else {
        return Ok(None);
    };

    // Another mistake may lose routes too, so the witness has to pass the experiment itself.
    let shows_it = |observed: &Observation| {
        Ok(is_lost(observed) && finds_when_pruned(tester, model, &observed.dungeon)?)
    };
    let shown = if shows_it(&smallest)? { smallest } else { shrunk(tester, &proof, shows_it)? };
    Ok(Some(tester.witness(&shown, Some(Cause { mistake: KEY_COLLISION, evidence }))))
}

/// Keys that are packed into too few bits collide all along a route, so pruning does not help. To
/// get a single collision, we move a small dungeon that passes to the corner where coordinates are
/// largest.
fn lost_in_the_far_corner(tester: &Tester, model: &Model) -> Result<Option<Arc<Observation>>> {
    let passed = tester.observations().into_iter().filter(|observed| {
        observed.is_small() && observed.reply.steps().is_some() && observed.fits(model)
    });
    for small in passed.ordered_by(|observed| Reverse(observed.states)).take(MOST_EXAMINED) {
        let corner =
            Position::new(MAX_SIDE - small.dungeon.rows(), MAX_SIDE - small.dungeon.cols());
        let Some(moved) = Sketch::placed(&small.dungeon, corner, MAX_SIDE, MAX_SIDE).build() else {
            continue;
        };
        let observed = tester.ask(&moved)?;
        if !observed.is_answered() {
            break;
        }
        if !observed.fits(model)
            && loses_a_route(&observed, model)
            && finds_when_pruned(tester, model, &moved)?
        {
            return Ok(Some(observed));
        }
    }
    Ok(None)
}

/// Whether the program prints more steps than its own rules need, or gives up.
fn loses_a_route(observed: &Observation, rules: &Model) -> bool {
    let SearchEnd::Steps(fewest) = rules.search(&observed.dungeon) else { return false };
    observed.reply.steps().is_some_and(|said| said >= fewest)
        || rules.allows(SearchEnd::Never, &observed.reply)
}

fn finds_when_pruned(tester: &Tester, model: &Model, dungeon: &Dungeon) -> Result<bool> {
    match pruned(dungeon, model.edition)
        .filter(|pruned| model.search(pruned) == model.search(dungeon))
    {
        Some(pruned) => Ok(tester.ask(&pruned)?.fits(model)),
        None => Ok(false),
    }
}

/// Whether the answer changes when the dungeon is placed elsewhere in a larger map. The search is
/// the same there, so only the keys differ.
fn changes_when_moved(tester: &Tester, lost: &Observation) -> Result<bool> {
    let (rows, cols) = (lost.dungeon.rows(), lost.dungeon.cols());
    let offsets = |side: usize| {
        [0, 1, 3, MAX_SIDE - side].into_iter().filter(move |offset| side + offset <= MAX_SIDE)
    };
    for (row, col) in iproduct!(offsets(rows), offsets(cols)).unique() {
        let Some(moved) =
            Sketch::placed(&lost.dungeon, Position::new(row, col), MAX_SIDE, MAX_SIDE).build()
        else {
            continue;
        };
        let observed = tester.ask(&moved)?;
        if observed.is_answered() && observed.reply != lost.reply {
            return Ok(true);
        }
    }
    Ok(false)
}

/// How the queues that a program has managed compare with one that it may not have.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Room {
    NoMore,
    /// So it does not stop at some number of states.
    Longer,
    /// Nor is its queue a small ring.
    LongerAndWider,
}

fn room_beyond(tester: &Tester, model: &Model, dungeon: &Dungeon) -> Room {
    let limit = model.edition.step_limit();
    let lost = Survey::of(dungeon, limit);
    // A search has pushed about one level more than it has finished.
    let pushed = lost.states() + lost.widest_level();
    let (mut is_longer, mut is_wider) = (false, false);
    for observed in tester.observations().iter().rev() {
        if observed.reply.steps().is_some() && !observed.is_wrong() && observed.fits(model) {
            let solved = Survey::of(&observed.dungeon, limit);
            is_longer |= solved.states() - solved.widest_level() > pushed;
            is_wider |= solved.widest_level() > 2 * lost.widest_level()
                && solved.bottlenecks().len() >= MANY_BOTTLENECKS;
        }
        if is_longer && is_wider {
            return Room::LongerAndWider;
        }
    }
    if is_longer { Room::Longer } else { Room::NoMore }
}
