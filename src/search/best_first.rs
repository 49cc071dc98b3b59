//! A*, with four piles for a priority queue.
//!
//! The *layer* of a state is its steps from the start plus its bound, and the answer is the first
//! layer that holds a meeting. A move leads 0 to 3 layers on, by its detour. Layers are emptied in
//! order, so a state is first admitted by a shortest route, and needs no cost stored with it.

use super::SolveError;
use super::guide::MAX_DETOUR;
use super::memory::Pile;
use super::seen::Seen;
use super::wave::{BATCH, Waves};

pub enum Outcome {
    Answer(Option<u32>),
    /// The answer is far beyond the bound, which therefore prunes too little to pay for itself.
    BoundTooWeak,
}

#[derive(Default)]
pub struct BestFirst {
    /// The candidates for the current layer and for the next three.
    layers: [Pile; MAX_DETOUR + 1],
}

impl BestFirst {
    pub fn search<S: Seen>(
        &mut self,
        waves: &mut Waves<S>,
        max_steps: u32,
    ) -> Result<Outcome, SolveError> {
        let (dungeon, guide) = (waves.dungeon, waves.guide);
        let first = guide.bound::<S>(waves.start);
        let by_detour = guide.moves_by_detour::<S>();
        let hopeless = first + (dungeon.rows() + dungeon.cols()) as u32;
        // The flood waits until the search has cost about as much as the flood will.
        let flood_at = (dungeon.rows() * dungeon.cols()) as u64 / 2;
        let mut walk = None;
        let mut fresh = [0; BATCH + 1];
        self.layers.iter_mut().for_each(|layer| layer.len = 0);
        waves.begin(&[waves.start], &mut self.layers[0])?;

        for steps in first..=max_steps {
            while self.layers[0].len > 0 {
                let states = waves.admit(self.layers[0].pop(BATCH), &mut fresh)?;
                if waves.expand(states, &mut self.layers, by_detour)?.is_some() {
                    return Ok(Outcome::Answer(Some(steps)));
                }
            }
            if self.layers.iter().all(|layer| layer.len == 0) {
                break;
            }
            if walk.is_none() && waves.visited >= flood_at {
                walk = waves.board.walking_distance(dungeon);
                if walk.is_none() {
                    break;
                }
            }
            // The two close in by at most 2 cells a step.
            if walk.is_some_and(|walk| steps.max(walk / 2) >= hopeless) {
                return Ok(Outcome::BoundTooWeak);
            }
            waves.report_progress(steps);
            for layer in 0..MAX_DETOUR {
                self.layers.swap(layer, layer + 1);
            }
        }
        Ok(Outcome::Answer(None))
    }
}
