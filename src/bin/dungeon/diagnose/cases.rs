//! The dungeons that a check tries.

use dungeon_escape::{Dungeon, Magnet};
use rand::prelude::*;

use super::Plan;
use crate::generate::{Recipe, random};
use crate::judge::MAX_SIDE;
use crate::suite::Test;

pub fn first_round(suite: &[Test], plan: &Plan) -> Vec<Dungeon> {
    let random = sized_up_to(plan.seed, 0, [6, 9, MAX_SIDE]).take(plan.cases);
    suite.iter().map(|test| test.dungeon.clone()).chain(random).collect()
}

/// Fresh small dungeons, to choose experiments from.
pub fn small(seed: u64, round: u64) -> impl Iterator<Item = Dungeon> {
    sized_up_to(seed, round + 1, [4, 5, 7])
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
