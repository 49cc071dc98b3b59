//! The search for the longest shortest route.
//!
//! A lone annealer ends anywhere within a factor of two, and its fate is sealed early. So many
//! start and cool together, and every so often the worse half drops out.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use dungeon_escape::{Dungeon, Solver};
use rayon::prelude::*;

use super::anneal::Annealer;
use super::with_answer::length;
use super::{Random, Recipe, random};

const ANNEALERS_PER_THREAD: usize = 16;
/// The time is divided into this many stages, each of which ends with a selection.
const STAGES: f64 = 12.0;
const FIRST_HEAT: f64 = 12.0;
const LAST_HEAT: f64 = 2.0;
/// How long the runners anneal between two progress reports.
const ROUND: Duration = Duration::from_millis(100);

pub struct Hunt<'a> {
    pub recipe: Recipe,
    pub seed: u64,
    pub duration: Duration,
    pub stop: &'a AtomicBool,
}

struct Runner {
    annealer: Annealer,
    best: Annealer,
    random: Random,
}

impl Runner {
    fn anneal(&mut self, solver: &mut Solver, heat: u32, duration: Duration) {
        let until = Instant::now() + duration;
        while Instant::now() < until {
            self.annealer.step(&mut self.random, heat, |dungeon| length(solver, dungeon));
            if self.annealer.score > self.best.score {
                self.best = self.annealer.clone();
            }
        }
    }
}

impl Hunt<'_> {
    /// The best dungeon found, and its steps. `report` is told the time spent and the best so far.
    pub fn run(&self, report: impl Fn(Duration, u32)) -> Option<(Dungeon, u32)> {
        let (threads, started) = (rayon::current_num_threads(), Instant::now());
        let runner = |index| {
            let mut random = random(self.seed, index as u64);
            let annealer = Annealer::toward_long_routes(self.recipe.room(), &mut random);
            Runner { best: annealer.clone(), annealer, random }
        };
        let mut runners: Vec<Runner> = (0..threads * ANNEALERS_PER_THREAD).map(runner).collect();
        let mut stage = 0.0;
        loop {
            let progress = started.elapsed().div_duration_f64(self.duration).min(1.0);
            let heat = (FIRST_HEAT + (LAST_HEAT - FIRST_HEAT) * progress).round() as u32;
            let turn = ROUND.min(self.duration) * threads as u32 / runners.len() as u32;
            let solver = || Solver::new().max_steps(None);
            runners
                .par_iter_mut()
                .for_each_init(solver, |solver, runner| runner.anneal(solver, heat, turn));
            runners.sort_by_key(|runner| Reverse(runner.best.score));
            report(started.elapsed(), runners[0].best.score);
            if started.elapsed() >= self.duration || self.stop.load(Ordering::Relaxed) {
                let Runner { best, random, .. } = &mut runners[0];
                return (best.score > 0)
                    .then(|| (self.recipe.around(&best.dungeon, random), best.score));
            }
            if progress * STAGES >= stage + 1.0 {
                stage += 1.0;
                select(&mut runners, threads);
            }
        }
    }
}

/// Keeps the better half of the runners. Once there is only one for each thread, the worse half
/// restarts from the leader.
fn select(ranked: &mut Vec<Runner>, threads: usize) {
    if ranked.len() > threads {
        ranked.truncate(ranked.len() / 2);
    } else {
        let leader = ranked[0].best.clone();
        ranked[threads / 2..].iter_mut().for_each(|runner| runner.annealer = leader.clone());
    }
}
