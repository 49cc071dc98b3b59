//! Searches for a dungeon with a given answer. Time decides only when to give up, never what is
//! found.

use std::collections::HashSet;
use std::iter::successors;
use std::time::Instant;

use dungeon_escape::{Cell, Direction, Dungeon, Solver, State};

use super::anneal::Annealer;
use super::recipe::ROOM_CELLS;
use super::sketch::{Sketch, positions, restarted};
use super::{Random, Recipe};
use crate::judge::Edition;

const HEAT: u32 = 4;

/// The answer without a step limit, or 0.
pub fn length(solver: &mut Solver, dungeon: &Dungeon) -> u32 {
    solver.steps(dungeon).ok().flatten().unwrap_or(0)
}

/// The rest of a shortest route is a shortest route, so a dungeon of `steps` or more becomes one
/// of exactly `steps` by starting later.
pub fn shortened(solver: &mut Solver, dungeon: &Dungeon, steps: u32) -> Option<Dungeon> {
    let route = solver.route(dungeon).ok()??;
    let head = &route.directions()[..route.steps().checked_sub(steps)? as usize];
    restarted(dungeon, states_along(dungeon, head).last()?)
}

/// The start, and the state after each step.
fn states_along(dungeon: &Dungeon, route: &[Direction]) -> impl Iterator<Item = State> {
    let mut route = route.iter();
    successors(Some(dungeon.start()), move |&state| {
        Some(dungeon.step(state, *route.next()?).ok()?.to)
    })
}

/// The dungeon with lava on all the floor that its route does not need. That takes steps away and
/// adds none, so the answer stays.
pub fn pruned(dungeon: &Dungeon, edition: Edition) -> Option<Dungeon> {
    let route = edition.route(dungeon)?;
    let trails: HashSet<_> = states_along(dungeon, route.directions())
        .flat_map(|state| [state.paris, state.helen])
        .collect();
    let mut sketch = Sketch::of(dungeon);
    for at in positions(dungeon.rows(), dungeon.cols()) {
        if sketch[at] == Cell::Floor && !trails.contains(&at) {
            sketch[at] = Cell::Lava;
        }
    }
    sketch.build()
}

/// A dungeon whose shortest route has exactly `steps`.
pub fn with_steps(
    recipe: Recipe,
    steps: u32,
    random: &mut Random,
    deadline: Instant,
) -> Option<Dungeon> {
    let (mut solver, room) = (Solver::new().max_steps(None), recipe.room());
    // A route no longer than a side may turn up by chance, in a map that is random throughout.
    let tries = if steps as usize <= recipe.rows.max(recipe.cols) { 10 } else { 0 };
    let mut tries = (0..tries).take_while(|_| Instant::now() < deadline);
    let by_chance = tries.find_map(|_| shortened(&mut solver, &recipe.dungeon(random), steps));
    if by_chance.is_some() {
        return by_chance;
    }
    // Each annealer that stalls is followed by a fresh and more patient one.
    for round in 1.. {
        let mut annealer = Annealer::toward_long_routes(room, random);
        let (mut best, mut stalled) = (0, 0);
        while stalled < 10 * round * room.inner_cells() {
            if Instant::now() > deadline {
                return None;
            }
            annealer.step(random, HEAT, |dungeon| length(&mut solver, dungeon));
            if annealer.score >= steps {
                return shortened(&mut solver, &recipe.around(&annealer.dungeon, random), steps);
            }
            (best, stalled) =
                if annealer.score > best { (annealer.score, 0) } else { (best, stalled + 1) };
        }
    }
    None
}

/// A dungeon where floor connects the two and yet they never meet.
///
/// In most that turn up by chance, Helen is trapped at once. Those with many states lie one change
/// away from a long route, so it anneals toward long routes first, and then toward more states.
pub fn impossible(recipe: Recipe, random: &mut Random, deadline: Instant) -> Option<Dungeon> {
    let (mut solver, room) = (Solver::new().max_steps(None), recipe.room());
    let effort = 3 * room.inner_cells().min(ROOM_CELLS);
    let mut best = Annealer::new(room, room.dungeon(random), 0);
    while best.score == 0 {
        if Instant::now() > deadline {
            return None;
        }
        let mut scout = Annealer::new(room, room.dungeon(random), 0);
        for _ in 0..effort {
            if room.is_open() && Instant::now() > deadline {
                return None;
            }
            scout.step(random, HEAT, |dungeon| {
                let steps = length(&mut solver, dungeon);
                let states = if steps == 0 { states_apart(&mut solver, dungeon) } else { 0 };
                if states > best.score {
                    best = Annealer::new(room, dungeon.clone(), states);
                }
                steps
            });
        }
    }
    for _ in 0..effort {
        best.step(random, 0, |dungeon| states_apart(&mut solver, dungeon));
    }
    Some(recipe.around(&best.dungeon, random))
}

/// The reachable states of a dungeon that is connected and has no meeting; 0 for any other.
fn states_apart(solver: &mut Solver, dungeon: &Dungeon) -> u32 {
    let mut states = 0;
    if solver.is_connected(dungeon) && solver.steps(dungeon) == Ok(None) {
        let _ = solver.explore(dungeon, |_| states += 1);
    }
    states
}
