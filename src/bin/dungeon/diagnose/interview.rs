//! Asks the program about dungeons, each once, and keeps what it said.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::error::Result;
use dungeon_escape::Dungeon;
use itertools::Itertools;
use rayon::prelude::*;

use super::progress::Progress;
use super::shrink::clutter;
use super::subject::{Run, Subject, Trial};
use crate::judge;
use crate::mistakes::{Model, Reply};
use crate::verdict::Verdict;

/// Each slow failure costs a time limit. After the first number of them only easy dungeons are
/// tried, and after the second none, so a program that never ends is reported in seconds.
const SLOW_FAILURES: (usize, usize) = (3, 6);

pub struct Observation {
    pub dungeon: Dungeon,
    pub expected: String,
    pub run: Run,
    pub reply: Reply,
    pub took: Duration,
}

impl Observation {
    pub fn verdict(&self) -> Verdict {
        self.run.verdict(&self.expected)
    }

    pub fn is_wrong(&self) -> bool {
        !self.reply.is(&self.expected)
    }

    pub fn is_square(&self) -> bool {
        self.dungeon.rows() == self.dungeon.cols()
    }

    pub fn fits(&self, model: &Model) -> bool {
        model.allows(&self.dungeon, &self.reply)
    }
}

pub struct Interview<'a> {
    pub subject: &'a dyn Subject,
    progress: &'a dyn Progress,
    log: Mutex<HashMap<Dungeon, Arc<Observation>>>,
    slow_failures: AtomicUsize,
}

impl<'a> Interview<'a> {
    pub fn new(subject: &'a dyn Subject, progress: &'a dyn Progress) -> Self {
        Self { subject, progress, log: Mutex::default(), slow_failures: AtomicUsize::new(0) }
    }

    fn log(&self) -> MutexGuard<'_, HashMap<Dungeon, Arc<Observation>>> {
        self.log.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn ask(&self, dungeon: &Dungeon) -> Result<Arc<Observation>> {
        if let Some(known) = self.log().get(dungeon) {
            return Ok(known.clone());
        }
        let started = Instant::now();
        let run = self.subject.run(Trial::of(&dungeon.to_string()))?;
        self.slow_failures.fetch_add(run.failed_slowly.into(), Ordering::Relaxed);
        let (took, expected, reply) = (started.elapsed(), judge::answer(dungeon), run.reply());
        let seen = Observation { dungeon: dungeon.clone(), expected, run, reply, took };
        Ok(self.log().entry(dungeon.clone()).or_insert(Arc::new(seen)).clone())
    }

    /// Asks in parallel, the smallest first, as far as time allows.
    pub fn ask_all(&self, mut dungeons: Vec<Dungeon>) -> Result<()> {
        dungeons.sort_by_cached_key(clutter);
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
        match self.slow_failures.load(Ordering::Relaxed) {
            0 => true,
            _ if self.log().values().all(|seen| seen.reply == Reply::Fails) => false,
            slow if slow < SLOW_FAILURES.0 => true,
            slow => slow < SLOW_FAILURES.1 && Model::RIGHT.finds_easy(dungeon),
        }
    }

    /// All so far, the smallest first, in an order that does not depend on the threads.
    pub fn observations(&self) -> Vec<Arc<Observation>> {
        let all = self.log().values().cloned().collect_vec();
        all.into_iter()
            .sorted_by_cached_key(|seen| (clutter(&seen.dungeon), seen.dungeon.to_string()))
            .collect()
    }

    /// When to stop shrinking: after a few hundred of this program's quickest runs, within reason.
    pub fn deadline(&self) -> Instant {
        let answered = self.observations().into_iter().filter(|seen| !seen.run.failed_slowly);
        let quickest = answered.map(|seen| seen.took).min().unwrap_or_default();
        Instant::now() + (quickest * 200).clamp(Duration::from_millis(1500), Duration::from_secs(8))
    }
}
