//! A dungeon that shows a mistake and little else.

use std::convert::Infallible;

use dungeon_escape::{Cell, Dungeon};
use itertools::Itertools;
use rayon::prelude::*;

use crate::diagnose::{clutter, shrink, small_dungeons};
use crate::generate::sketch::{Sketch, positions};
use crate::judge::Edition;
use crate::mistakes::Model;
use crate::order::Order;
use crate::suite;

const RANDOM_DUNGEONS: usize = 2000;
/// Shrinking can get stuck, so it starts from this many dungeons.
const FINALISTS: usize = 8;
/// A dungeon that needs this many states to show a mistake shrinks slowly, and not by much.
const TOO_MANY_STATES_TO_SHRINK: usize = 10_000;

/// Lava is one more rule to keep in mind, so it is there only if no dungeon will do without.
pub fn witness_of(model: &Model) -> Option<Dungeon> {
    let tests = suite::all(model.edition).map(|test| test.dungeon);
    let all = tests.chain(small_dungeons(0, 0).take(RANDOM_DUNGEONS)).collect_vec();
    let is_plain_witness =
        |dungeon: &Dungeon| without_lava(dungeon).as_ref() == Some(dungeon) && model.fails(dungeon);
    smallest(all.iter().filter_map(without_lava), model.edition, is_plain_witness)
        .or_else(|| smallest(all.into_iter(), model.edition, |dungeon| model.fails(dungeon)))
}

fn smallest(
    dungeons: impl Iterator<Item = Dungeon>,
    edition: Edition,
    will_do: impl Fn(&Dungeon) -> bool + Sync,
) -> Option<Dungeon> {
    let shrunk = |dungeon: Dungeon| {
        if edition.states(&dungeon) >= TOO_MANY_STATES_TO_SHRINK {
            return dungeon;
        }
        let Ok(shrunk) = shrink(dungeon, |edited| Ok::<_, Infallible>(will_do(edited)));
        shrunk
    };
    let finalists = dungeons.ordered_by(clutter).filter(&will_do).take(FINALISTS);
    finalists.collect_vec().into_par_iter().map(shrunk).min_by_key(clutter)
}

fn without_lava(dungeon: &Dungeon) -> Option<Dungeon> {
    let mut map = Sketch::of(dungeon);
    for at in positions(map.rows, map.cols).filter(|&at| dungeon.cell(at) == Cell::Lava) {
        map[at] = Cell::Rock;
    }
    map.build()
}
