//! Making dungeons: at random, or by a search for some property.

pub mod anneal;
pub mod hardest;
mod recipe;
pub mod sketch;
pub mod survey;
pub mod with_answer;

use rand::SeedableRng;

pub use recipe::Recipe;

/// A named generator, so that a seed means the same on every machine.
pub type Random = rand_chacha::ChaCha8Rng;

/// The random numbers for the `index`th dungeon of a seed, whichever thread makes it.
pub fn random(seed: u64, index: u64) -> Random {
    let mut random = Random::seed_from_u64(seed);
    random.set_stream(index);
    random
}
