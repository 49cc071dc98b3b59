//! Greedy set cover. A mutant still counts after a test has failed it, though less each time:
//! what fails a mutant in several ways is likelier to fail its unseen relatives too.

use std::cmp::Reverse;

use dungeon_escape::Magnet;
use itertools::Itertools;

use super::Tried;
use crate::suite::Test;

/// A mutant that fails this many tests is worth nothing more.
pub const ENOUGH: usize = 3;
/// The worth of one more failure of a mutant, by how many it already has.
const WORTH: [usize; ENOUGH] = [16, 4, 1];
/// The narrowest maps are always in the package, whatever they catch.
const THIN_SIZES: [(usize, usize); 2] = [(3, 20), (20, 3)];

pub struct Cover<'a> {
    fixed: &'a [Test],
    pool: &'a [Test],
    tried: &'a [Tried],
    pub chosen: Vec<usize>,
}

impl<'a> Cover<'a> {
    pub fn new(fixed: &'a [Test], pool: &'a [Test], tried: &'a [Tried]) -> Self {
        Self { fixed, pool, tried, chosen: Vec::new() }
    }

    /// Chooses the tests for judges, which between them have every magnet.
    pub fn fill(&mut self, count: usize) {
        while self.chosen.len() < count {
            let tests = self.fixed.iter().chain(self.chosen.iter().map(|&index| &self.pool[index]));
            let magnets = tests.map(|test| test.dungeon.magnet()).unique().collect_vec();
            let left = count - self.chosen.len();
            let needs_new_magnet = Magnet::all().count() - magnets.len() + THIN_SIZES.len() >= left;
            let size = THIN_SIZES.get(left - 1);
            let is_allowed = |Test { dungeon, .. }: &Test| match size {
                Some(&size) => (dungeon.rows(), dungeon.cols()) == size,
                None => !needs_new_magnet || !magnets.contains(&dungeon.magnet()),
            };
            let (best, _) = self
                .best(|tried| !tried.mutant.is_kept_out, is_allowed)
                .expect("the pool has every kind");
            self.chosen.push(best);
        }
    }

    /// Keeps choosing tests while the best one fails some of these mutants for the first or second
    /// time.
    pub fn extend(&mut self, counts: impl Fn(&Tried) -> bool) {
        let is_wanted =
            |tried: &Tried, chosen: &[usize]| counts(tried) && tried.failures(chosen) < ENOUGH - 1;
        while let Some((best, 1..)) = self.best(|tried| is_wanted(tried, &self.chosen), |_| true) {
            self.chosen.push(best);
        }
    }

    /// The allowed test that is worth the most, and its worth.
    fn best(
        &self,
        counts: impl Fn(&Tried) -> bool,
        is_allowed: impl Fn(&Test) -> bool,
    ) -> Option<(usize, usize)> {
        let mut worth = vec![0; self.pool.len()];
        for tried in self.tried.iter().filter(|tried| counts(tried)) {
            let each = WORTH.get(tried.failures(&self.chosen)).unwrap_or(&0);
            tried.by_pool.iter().for_each(|&index| worth[index] += each);
        }
        let open = worth
            .into_iter()
            .enumerate()
            .filter(|(index, _)| !self.chosen.contains(index) && is_allowed(&self.pool[*index]));
        open.min_by_key(|&(_, worth)| Reverse(worth))
    }
}
