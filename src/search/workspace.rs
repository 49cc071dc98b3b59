//! The tables and lists that searches reuse, and the choice of search.

use std::mem;

use super::best_first::{BestFirst, Outcome};
use super::board::{Board, Moves};
use super::breadth_first::BreadthFirst;
use super::guide::Guide;
use super::landmarks::Landmarks;
use super::memory::Budget;
use super::seen::Seen;
use super::wave::Waves;
use super::{Progress, SolveError};
use crate::{Dungeon, Route, State};

/// After a search that needed more, the memory goes back to the system.
const MAX_KEPT_BYTES: usize = 32 << 20;

pub struct Request<'a> {
    pub dungeon: &'a Dungeon,
    pub max_steps: u32,
    pub max_memory: usize,
    pub report: &'a mut dyn FnMut(Progress),
}

#[derive(Default)]
pub struct Workspace<S> {
    board: Board<S>,
    scratch: Scratch<S>,
}

/// Everything that grows with a search.
#[derive(Default)]
struct Scratch<S> {
    budget: Budget,
    seen: S,
    best_first: BestFirst,
    breadth_first: BreadthFirst,
}

impl<S: Seen> Workspace<S> {
    pub fn steps(&mut self, mut request: Request) -> Result<Option<u32>, SolveError> {
        let max_steps = request.max_steps;
        self.run_or_retry(&mut request, |waves, best_first, breadth_first| {
            match best_first.search(waves, max_steps)? {
                Outcome::Answer(steps) => Ok(steps),
                Outcome::BoundTooWeak => {
                    if let Some(landmarks) = Landmarks::of_a_large_maze(waves) {
                        let steps = landmarks.likely_limit().min(max_steps);
                        let found = breadth_first.search(
                            waves,
                            steps,
                            landmarks.moves_within::<S>(steps),
                        )?;
                        if found.is_some() || steps == max_steps {
                            return Ok(found.map(|found| found.steps));
                        }
                    }
                    let found = breadth_first.search(waves, max_steps, |_, _| Moves::MAX)?;
                    Ok(found.map(|found| found.steps))
                }
            }
        })
    }

    pub fn route(&mut self, mut request: Request) -> Result<Option<Route>, SolveError> {
        let max_steps = request.max_steps;
        self.run_or_retry(&mut request, |waves, best_first, breadth_first| {
            match best_first.search(waves, max_steps)? {
                Outcome::Answer(None) => Ok(None),
                // The first shortest route runs through states that can still be on time.
                Outcome::Answer(Some(steps)) => {
                    let on_time = waves.guide.moves_on_time::<S>();
                    breadth_first.route(waves, steps, |state, taken| on_time(state, steps - taken))
                }
                Outcome::BoundTooWeak => {
                    if let Some(landmarks) = Landmarks::of_a_large_maze(waves) {
                        let steps = landmarks.likely_limit().min(max_steps);
                        let route = breadth_first.route(
                            waves,
                            steps,
                            landmarks.moves_within::<S>(steps),
                        )?;
                        if route.is_some() || steps == max_steps {
                            return Ok(route);
                        }
                    }
                    breadth_first.route(waves, max_steps, |_, _| Moves::MAX)
                }
            }
        })
    }

    pub fn explore(
        &mut self,
        mut request: Request,
        visit: &mut dyn FnMut(State),
    ) -> Result<(), SolveError> {
        // States that `visit` has seen cannot be taken back, so there is no second try.
        let seen = if S::GROWS { S::default() } else { mem::take(&mut self.scratch.seen) };
        self.scratch = Scratch { seen, ..Scratch::default() };
        let levels = request.max_steps.saturating_add(1);
        self.run(&mut request, |waves, _, breadth_first| {
            let choose = |state, _| {
                visit(S::unpack(state));
                Moves::MAX
            };
            breadth_first.search(waves, levels, choose).map(drop)
        })
    }

    pub fn is_connected(&mut self, dungeon: &Dungeon) -> bool {
        self.board.load(dungeon);
        self.board.walking_distance(dungeon).is_some()
    }

    /// What earlier searches left behind must not be the reason that this one fails.
    fn run_or_retry<T>(
        &mut self,
        request: &mut Request,
        mut search: impl Search<S, T>,
    ) -> Result<T, SolveError> {
        let mut has_leftovers = self.scratch.budget.used > 0;
        loop {
            let result = self.run(request, &mut search);
            if result.is_ok() || !mem::take(&mut has_leftovers) {
                return result;
            }
        }
    }

    fn run<T>(
        &mut self,
        request: &mut Request,
        mut search: impl Search<S, T>,
    ) -> Result<T, SolveError> {
        let dungeon = request.dungeon;
        self.board.load(dungeon);
        let Scratch { budget, seen, best_first, breadth_first } = &mut self.scratch;
        budget.limit = request.max_memory;
        let mut waves = Waves {
            dungeon,
            board: &mut self.board,
            guide: Guide::shared::<S>(dungeon),
            budget,
            start: S::pack(dungeon.start()),
            visited: 0,
            reported: 0,
            report: request.report,
            seen,
        };
        let result = search(&mut waves, best_first, breadth_first);
        if result.is_err() || budget.used > MAX_KEPT_BYTES {
            self.scratch = Scratch::default();
        }
        result
    }
}

/// A name for the closures that `run` takes.
trait Search<S, T>:
    FnMut(&mut Waves<S>, &mut BestFirst, &mut BreadthFirst) -> Result<T, SolveError>
{
}

impl<S, T, F> Search<S, T> for F where
    F: FnMut(&mut Waves<S>, &mut BestFirst, &mut BreadthFirst) -> Result<T, SolveError>
{
}
