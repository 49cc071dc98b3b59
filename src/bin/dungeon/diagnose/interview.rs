//! Asks the program about dungeons, each once, and keeps what it said.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use dungeon_escape::Dungeon;
use itertools::Itertools;
use rayon::prelude::*;

use super::adapter::Adapter;
use super::progress::CheckWatcher;
use super::shrink::clutter;
use super::subject::Run;
use super::witness::{Cause, Witness};
use crate::error::Result;
use crate::judge;
use crate::mistakes::{Model, Reply, Work};
use crate::sketch::area;
use crate::verdict::Verdict;

/// Each slow failure costs a time limit. After so many, harder dungeons than those are not tried.
const SLOW_FAILURES_BEFORE_CAUTION: usize = 2;
/// After so many none is, so that a program that never ends is reported in seconds.
const MOST_SLOW_FAILURES: usize = 6;
/// A model searches a map of so many cells in microseconds.
const SMALL_AREA: usize = 49;

pub struct Observation {
    pub dungeon: Dungeon,
    pub expected: String,
    pub run: Run,
    pub reply: Reply,
    pub took: Duration,
}

impl Observation {
    pub fn verdict(&self) -> Verdict {
        match (&self.reply, self.run.trouble) {
            (Reply::Fails, Some(trouble)) => trouble.verdict(),
            _ if self.is_wrong() => Verdict::WrongAnswer,
            _ => Verdict::Accepted,
        }
    }

    pub fn is_wrong(&self) -> bool {
        !self.reply.is(&self.expected)
    }

    pub fn is_answered(&self) -> bool {
        self.reply != Reply::Fails
    }

    pub fn is_square(&self) -> bool {
        self.dungeon.rows() == self.dungeon.cols()
    }

    pub fn is_small(&self) -> bool {
        area(&self.dungeon) <= SMALL_AREA
    }

    pub fn fits(&self, model: &Model) -> bool {
        model.allows(model.search(&self.dungeon), &self.reply)
    }
}

#[derive(Default)]
struct Log {
    observations: HashMap<Dungeon, Arc<Observation>>,
    slow_failures: Vec<Work>,
}

pub struct Interview<'a> {
    pub adapter: Adapter<'a>,
    progress: &'a dyn CheckWatcher,
    log: Mutex<Log>,
}

impl<'a> Interview<'a> {
    pub fn new(adapter: Adapter<'a>, progress: &'a dyn CheckWatcher) -> Self {
        Self { adapter, progress, log: Mutex::default() }
    }

    fn log(&self) -> MutexGuard<'_, Log> {
        self.log.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Asks, however slow the program has been.
    pub fn ask(&self, dungeon: &Dungeon) -> Result<Arc<Observation>> {
        if let Some(known) = self.log().observations.get(dungeon) {
            return Ok(known.clone());
        }
        let observed = Arc::new(self.ask_aside(dungeon, 1.0)?);
        let slow = observed.run.failed_slowly.then(|| Work::of(dungeon, &Model::RIGHT));
        let mut log = self.log();
        log.slow_failures.extend(slow);
        Ok(log.observations.entry(dungeon.clone()).or_insert(observed).clone())
    }

    /// Asks with another time limit. The answer is not kept, since a judge would not have got it.
    pub fn ask_aside(&self, dungeon: &Dungeon, time_limits: f64) -> Result<Observation> {
        let started = Instant::now();
        let run = self.adapter.run(std::slice::from_ref(dungeon), time_limits, Duration::ZERO)?;
        let (took, expected, reply) =
            (started.elapsed(), judge::answer(dungeon), self.adapter.reply(&run));
        Ok(Observation { dungeon: dungeon.clone(), expected, run, reply, took })
    }

    /// Asks in parallel, the least work first, as far as time allows.
    pub fn ask_all(&self, mut dungeons: Vec<Dungeon>) -> Result<()> {
        dungeons.sort_by_cached_key(|dungeon| (judge::states(dungeon), clutter(dungeon)));
        self.progress.plan(dungeons.len());
        dungeons.iter().par_bridge().try_for_each(|dungeon| {
            if self.has_time_for(dungeon) {
                self.ask(dungeon)?;
            }
            self.progress.advance();
            Ok(())
        })
    }

    fn has_time_for(&self, dungeon: &Dungeon) -> bool {
        let log = self.log();
        let too_hard = match log.slow_failures.len() {
            0 => return true,
            MOST_SLOW_FAILURES.. => return false,
            _ if !log.observations.values().any(|it| it.is_answered()) => return false,
            1..SLOW_FAILURES_BEFORE_CAUTION => return true,
            _ => log.slow_failures.clone(),
        };
        drop(log);
        let work = Work::of(dungeon, &Model::RIGHT);
        // Some programs never end where there is no answer, however small the map.
        let is_easy = work.walks < Work::EASY && judge::steps(dungeon).is_some();
        is_easy || !too_hard.into_iter().any(|failed| work.is_at_least(failed))
    }

    /// An exit code that came with an answer is a mistake of its own, and is left out here.
    pub fn witness(&self, observed: &Observation, cause: Option<Cause>) -> Witness {
        let trouble = observed.run.trouble.filter(|_| !observed.is_answered());
        Witness::through(
            &self.adapter,
            vec![observed.dungeon.clone()],
            Run { trouble, ..observed.run.clone() },
            cause,
        )
    }

    /// All so far, the smallest first, in an order that does not depend on the threads.
    pub fn observations(&self) -> Vec<Arc<Observation>> {
        let all = self.log().observations.values().cloned().collect_vec();
        all.into_iter()
            .sorted_by_cached_key(|it| (clutter(&it.dungeon), it.dungeon.to_string()))
            .collect()
    }

    /// When to stop shrinking: after so many of this program's usual runs, within reason. A busy
    /// machine thus gets about as far as an idle one.
    pub fn deadline(&self) -> Instant {
        const RUNS: u32 = 1000;
        let log = self.log();
        let answered = log.observations.values().filter(|it| it.is_answered());
        let times = answered.map(|it| it.took).sorted().collect_vec();
        let usual = times.get(times.len() / 2).copied().unwrap_or_default();
        Instant::now() + (usual * RUNS).clamp(Duration::from_millis(1500), Duration::from_secs(8))
    }
}
