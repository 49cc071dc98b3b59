//! Simulated annealing over dungeons, in whole numbers so that it repeats on any machine.

use dungeon_escape::{Cell, Direction, Dungeon, Position};
use rand::prelude::*;

use super::sketch::{Sketch, is_border};
use super::{Random, Recipe};

#[derive(Clone)]
pub struct Annealer {
    recipe: Recipe,
    sketch: Sketch,
    pub dungeon: Dungeon,
    pub score: u32,
}

impl Annealer {
    pub fn new(recipe: Recipe, dungeon: Dungeon, score: u32) -> Self {
        Self { recipe, sketch: Sketch::of(&dungeon), dungeon, score }
    }

    /// Starts annealing toward long routes. Unless the recipe fixes the magnet, it is the identity
    /// or a reflection, since those reach 400 steps in about half the time.
    pub fn toward_long_routes(recipe: Recipe, random: &mut Random) -> Self {
        let magnet = ["NSWE", "NSEW", "SNWE", "WENS", "EWSN"][random.random_range(0..5usize)];
        let recipe = Recipe { magnet: recipe.magnet.or(magnet.parse().ok()), ..recipe };
        Self::new(recipe, recipe.dungeon(random), 0)
    }

    /// Tries one change. A fall to 0 is always refused, and the chance of accepting a loss halves
    /// with each `heat` thousandths of the present score.
    pub fn step(&mut self, random: &mut Random, heat: u32, score: impl FnOnce(&Dungeon) -> u32) {
        let mut sketch = self.sketch.clone();
        self.change(&mut sketch, random);
        let Some(dungeon) = sketch.build() else { return };
        let halvings =
            u64::from(random.next_u32().leading_zeros()) * 1000 + random.random_range(0..1000);
        let allowed_loss = u64::from(self.score.max(40)) * u64::from(heat) * halvings / 1_000_000;
        let score = score(&dungeon);
        if score >= self.score || score > 0 && u64::from(self.score - score) <= allowed_loss {
            (self.sketch, self.dungeon, self.score) = (sketch, dungeon, score);
        }
    }

    fn change(&self, sketch: &mut Sketch, random: &mut Random) {
        let Recipe { rows, cols, .. } = self.recipe;
        let roll = random.random_range(0..100);
        // An open map has no cell to change, so only the starts move.
        match if self.recipe.is_open() { roll % 10 } else { roll } {
            0..2 => sketch.start.paris = self.recipe.inner_position(random),
            2..4 => sketch.start.helen = self.recipe.inner_position(random),
            // A step backwards from the start lengthens the route at no cost.
            4..10 => {
                for at in [&mut sketch.start.paris, &mut sketch.start.helen] {
                    *at = at.toward(Direction::ALL[random.random_range(0..4usize)]);
                }
            }
            _ => loop {
                let at = Position::new(random.random_range(0..rows), random.random_range(0..cols));
                let cell = [Cell::Floor, Cell::Rock, Cell::Lava][random.random_range(0..3usize)];
                let is_allowed = match cell {
                    Cell::Floor => !is_border(at, rows, cols),
                    wall => self.recipe.walls().contains(&wall),
                };
                if is_allowed && cell != sketch[at] {
                    sketch[at] = cell;
                    break;
                }
            },
        }
    }
}
