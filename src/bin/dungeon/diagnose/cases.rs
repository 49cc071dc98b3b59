//! The dungeons that a check tries.

use dungeon_escape::{Dungeon, Magnet};
use rand::prelude::*;

use super::{Plan, slips};
use crate::generate::{Recipe, random};
use crate::judge::MAX_SIDE;
use crate::suite;

pub fn first_round(plan: &Plan) -> Vec<Dungeon> {
    let random = sized_up_to(plan.seed, 0, [6, 9, MAX_SIDE]).take(plan.cases);
    suite::all(plan.edition).map(|test| test.dungeon).chain(slips::probes()).chain(random).collect()
}

/// Fresh small dungeons, to choose experiments from.
pub fn small(seed: u64, round: u64) -> impl Iterator<Item = Dungeon> {
    sized_up_to(seed, round + 1, [4, 5, 7])
}

/// Nearly empty rooms, with thousands of states to get lost in.
pub fn roomy(seed: u64) -> impl Iterator<Item = Dungeon> {
    const SIDE: usize = 12;
    const TRIES: usize = 1000;
    let recipe = Recipe { rock: Some(0.08), lava: Some(0.0), ..Recipe::of_size(SIDE, SIDE) };
    let mut random = random(seed, u64::MAX);
    (0..TRIES).map(move |_| recipe.dungeon(&mut random))
}

/// Endless random dungeons that go through all magnets in turn. Half of them are square, since
/// on those a mix-up of rows and columns cannot hide other mistakes.
fn sized_up_to(seed: u64, stream: u64, longest: [usize; 3]) -> impl Iterator<Item = Dungeon> {
    let mut random = random(seed, stream);
    Magnet::all().cycle().map(move |magnet| {
        let longest = longest[random.random_range(0..longest.len())];
        let side = random.random_range(4..=longest);
        let other = random.random_range(3..=longest);
        let sizes = [(side, side), (side, side), (side, other), (other, side)];
        let (rows, cols) = sizes[random.random_range(0..sizes.len())];
        Recipe { magnet: Some(magnet), ..Recipe::of_size(rows, cols) }.dungeon(&mut random)
    })
}
