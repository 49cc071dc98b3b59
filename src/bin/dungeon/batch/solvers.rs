//! A solver for each thread, under one memory limit.

use dungeon_escape::{Dungeon, SolveError, Solver};
use parking_lot::Mutex;

use super::feed::Batch;
use super::limits::Limits;
use super::{Answer, Answers};
use crate::error::Error;

pub struct Solvers {
    solvers: Vec<Mutex<Solver>>,
    limits: Limits,
    answer: Answer,
}

impl Solvers {
    pub fn new(threads: usize, limits: Limits, answer: Answer) -> Self {
        let solvers = (0..threads).map(|_| Mutex::new(limits.solver(threads))).collect();
        Self { solvers, limits, answer }
    }

    pub fn len(&self) -> usize {
        self.solvers.len()
    }

    pub fn answer(&self, worker: usize, batch: Batch) -> Answers {
        let mut answers = Answers { text: Vec::new(), error: batch.error };
        for (index, dungeon) in batch.dungeons.iter().enumerate() {
            if self.answer_one(worker, dungeon, &mut answers.text).is_err() {
                let (file, before) = &batch.origin;
                let place = Some((file.clone(), before + index + 1));
                answers.error = Some(Error::SearchMemory { limit: self.limits.max_memory, place });
                break;
            }
        }
        self.limits.watcher.clear();
        answers
    }

    /// A search that outgrows its thread's share is run again alone, with all of the memory.
    fn answer_one(
        &self,
        worker: usize,
        dungeon: &Dungeon,
        text: &mut Vec<u8>,
    ) -> Result<(), SolveError> {
        let result = (self.answer)(&mut self.solvers[worker].lock(), dungeon, text);
        if result.is_ok() || self.len() == 1 {
            return result;
        }
        let mut idle: Vec<_> = self.solvers.iter().map(Mutex::lock).collect();
        for solver in &mut idle {
            **solver = self.limits.solver(self.len());
        }
        (self.answer)(&mut self.limits.solver(1), dungeon, text)
    }
}
