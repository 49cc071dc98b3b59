//! Asks the program about dungeons, each once, and keeps what it said.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use dungeon_escape::Dungeon;
use itertools::Itertools;
use parking_lot::Mutex;
use rayon::prelude::*;

use super::adapter::Adapter;
use super::progress::CheckWatcher;
use super::shrink::clutter;
use super::witness::{Cause, Witness};
use crate::error::Result;
use crate::generate::sketch::area;
use crate::judge::tally::{Outcome, Tally};
use crate::judge::verdict::Verdict;
use crate::judge::{Edition, Reply};
use crate::mistakes::{Mistake, Model, Work};
use crate::order::Order;
use crate::run::Run;

/// Each slow failure costs a time limit. After this many, no dungeon is tried that is at least as
/// hard as one of them.
const SLOW_FAILURES_BEFORE_CAUTION: usize = 2;
/// When this many time limits have been lost, no more dungeons are tried. A program that never ends
/// is thus reported in seconds.
const MOST_TIME_LOST: f64 = 6.0;
/// One slow failure settles the verdict, and more add nothing. So a dungeon gets only a brief run
/// if the program has answered a similar one this many times as fast as it failed.
const MUCH_QUICKER: u32 = 100;
const BRIEFLY: f64 = 0.1;
/// A model searches a map of up to this many cells in microseconds.
const SMALL_AREA: usize = 49;

pub struct Observation {
    pub dungeon: Dungeon,
    pub expected: String,
    pub run: Run,
    pub reply: Reply,
    pub verdict: Verdict,
    pub took: Duration,
    /// The number of states that a right search goes through.
    pub states: usize,
}

impl Observation {
    pub fn is_wrong(&self) -> bool {
        self.verdict != Verdict::Accepted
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

    /// Whether the model explains this answer, and could not without the mistake.
    pub fn needs(&self, model: &Model, mistake: Mistake) -> bool {
        !self.run.failed_slowly && !self.fits(&model.without(mistake)) && self.fits(model)
    }
}

#[derive(Default)]
struct Log {
    observations: HashMap<Dungeon, Arc<Observation>>,
    /// The work of each dungeon that failed slowly, or was not finished in a brief run.
    too_hard: Vec<Work>,
    /// The time spent on those dungeons, counted in time limits.
    time_lost: f64,
    left_out: Vec<Dungeon>,
}

pub struct Tester<'a> {
    pub adapter: Adapter<'a>,
    progress: &'a dyn CheckWatcher,
    log: Mutex<Log>,
}

impl<'a> Tester<'a> {
    pub fn new(adapter: Adapter<'a>, progress: &'a dyn CheckWatcher) -> Self {
        Self { adapter, progress, log: Mutex::default() }
    }

    pub fn edition(&self) -> Edition {
        self.adapter.edition
    }

    pub fn known(&self, dungeon: &Dungeon) -> Option<Arc<Observation>> {
        self.log.lock().observations.get(dungeon).cloned()
    }

    /// Runs the program on a dungeon, however slow it has been so far.
    pub fn ask(&self, dungeon: &Dungeon) -> Result<Arc<Observation>> {
        if let Some(known) = self.known(dungeon) {
            return Ok(known);
        }
        Ok(self.keep(self.ask_without_keeping(dungeon, 1.0)?))
    }

    fn keep(&self, observed: Observation) -> Arc<Observation> {
        if observed.is_wrong() {
            self.progress.fail();
        }
        if observed.run.failed_slowly {
            self.give_up_on(&observed.dungeon, 1.0);
        }
        let mut log = self.log.lock();
        log.observations.entry(observed.dungeon.clone()).or_insert(observed.into()).clone()
    }

    fn give_up_on(&self, dungeon: &Dungeon, time_lost: f64) {
        let work = Work::of(dungeon, &Model::right(self.edition()));
        let mut log = self.log.lock();
        log.too_hard.push(work);
        log.time_lost += time_lost;
    }

    /// Runs it with another time limit. The answer is not kept, since a judge would not have
    /// received it.
    pub fn ask_without_keeping(&self, dungeon: &Dungeon, time_limits: f64) -> Result<Observation> {
        let started = Instant::now();
        let run = self.adapter.run(std::slice::from_ref(dungeon), time_limits, Duration::ZERO)?;
        let (took, expected, reply) =
            (started.elapsed(), self.edition().answer(dungeon), self.adapter.reply(&run));
        Ok(Observation {
            dungeon: dungeon.clone(),
            verdict: self.adapter.verdict(&run, &expected),
            expected,
            run,
            reply,
            took,
            states: self.edition().states(dungeon),
        })
    }

    /// Runs the dungeons in parallel, the easiest first, for as long as time allows.
    pub fn ask_all(&self, mut dungeons: Vec<Dungeon>) -> Result<()> {
        dungeons.sort_by_cached_key(|dungeon| (self.edition().states(dungeon), clutter(dungeon)));
        self.progress.plan(dungeons.len());
        dungeons.iter().par_bridge().try_for_each(|dungeon| {
            if self.has_time_for(dungeon) {
                self.ask_in_passing(dungeon)?;
            }
            let mut log = self.log.lock();
            if !log.observations.contains_key(dungeon) {
                log.left_out.push(dungeon.clone());
            }
            drop(log);
            self.progress.advance();
            Ok(())
        })
    }

    /// A dungeon that a brief run does not finish counts as neither passed nor failed.
    fn ask_in_passing(&self, dungeon: &Dungeon) -> Result<()> {
        if !self.deserves_only_a_brief_run(dungeon) {
            self.ask(dungeon)?;
        } else if self.ask_briefly(dungeon)?.is_none() {
            self.give_up_on(dungeon, BRIEFLY);
        }
        Ok(())
    }

    /// Asks even if no time is left for more slow failures, but then only briefly.
    pub fn ask_if_quick(&self, dungeon: &Dungeon) -> Result<Option<Arc<Observation>>> {
        let has_been_slow = !self.log.lock().too_hard.is_empty();
        if has_been_slow { self.ask_briefly(dungeon) } else { self.ask(dungeon).map(Some) }
    }

    fn ask_briefly(&self, dungeon: &Dungeon) -> Result<Option<Arc<Observation>>> {
        let observed = self.ask_without_keeping(dungeon, BRIEFLY)?;
        Ok((observed.verdict != Verdict::TimeLimit).then(|| self.keep(observed)))
    }

    fn deserves_only_a_brief_run(&self, dungeon: &Dungeon) -> bool {
        let log = self.log.lock();
        let slow = log.observations.values().filter(|observed| observed.run.failed_slowly);
        let Some(failed_after) = slow.map(|observed| observed.took).min() else { return false };
        let states = self.edition().states(dungeon);
        let promises_speed = |observed: &Arc<Observation>| {
            observed.is_answered()
                && 2 * observed.states >= states
                && observed.took * MUCH_QUICKER < failed_after
        };
        !log.observations.contains_key(dungeon) && log.observations.values().any(promises_speed)
    }

    fn has_time_for(&self, dungeon: &Dungeon) -> bool {
        let log = self.log.lock();
        let too_hard = match log.too_hard.len() {
            0 => return true,
            _ if log.time_lost >= MOST_TIME_LOST => return false,
            _ if !log.observations.values().any(|observed| observed.is_answered()) => return false,
            1..SLOW_FAILURES_BEFORE_CAUTION => return true,
            _ => log.too_hard.clone(),
        };
        drop(log);
        let work = Work::of(dungeon, &Model::right(self.edition()));
        // Some programs never end where there is no answer, however small the map.
        let is_easy = work.walks < Work::EASY && self.edition().steps(dungeon).is_some();
        is_easy || !too_hard.into_iter().any(|failed| work.is_at_least(failed))
    }

    /// If the run gave an answer, its exit code is left out of the witness. A wrong exit code is
    /// reported as a mistake of its own.
    pub fn witness(&self, observed: &Observation, cause: Option<Cause>) -> Witness {
        let trouble = observed.run.trouble.filter(|_| !observed.is_answered());
        Witness::through(
            &self.adapter,
            vec![observed.dungeon.clone()],
            Run { trouble, ..observed.run.clone() },
            cause,
        )
    }

    /// All the observations so far, the smallest dungeon first. The order does not depend on the
    /// threads.
    pub fn observations(&self) -> Vec<Arc<Observation>> {
        let all = self.log.lock().observations.values().cloned().collect_vec();
        all.into_iter()
            .ordered_by(|observed| (clutter(&observed.dungeon), observed.dungeon.to_string()))
            .collect()
    }

    pub fn tally(&self) -> Tally {
        let log = self.log.lock();
        let left_out = log.left_out.iter().map(|dungeon| (dungeon.to_string(), Outcome::LeftOut));
        let tried = log.observations.values().map(|observed| {
            let has_failed = observed.is_wrong() || observed.run.trouble.is_some();
            (
                observed.dungeon.to_string(),
                if has_failed { Outcome::Failed } else { Outcome::Passed },
            )
        });
        left_out.chain(tried).collect()
    }
}
