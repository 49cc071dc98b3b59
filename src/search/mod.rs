//! The tuned search. `docs/search.md` explains it as a whole.
//!
//! - `board` turns the map into move sets, so that a step has no branches;
//! - `guide` bounds the steps that remain, from the magnet alone, and `landmarks` from the map;
//! - `wave` steps a batch of states at once, and keeps the successors that `seen` has not met;
//! - `best_first` (A*) and `breadth_first` are two orders in which to send waves;
//! - `trail` keeps what a route needs;
//! - `workspace` chooses between them, and `memory` keeps them within a limit.

mod best_first;
mod board;
mod breadth_first;
mod guide;
mod landmarks;
mod memory;
mod seen;
mod trail;
mod wave;
mod workspace;

use std::fmt;

use crate::{Dungeon, Route, State};
use seen::{Dense, Flat, Seen, Tiled};
use workspace::{Request, Workspace};

/// Why a search stopped without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The search needs more than [`Solver::max_memory`], or more than the system will give.
    #[error("the search needs more memory than it may use")]
    OutOfMemory,
}

/// How far a long search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The length of the routes that are being tried.
    pub steps: u32,
    /// The states visited so far.
    pub states: u64,
}

/// Finds shortest routes. Keep one for many dungeons: it reuses its tables.
///
/// For a map of *n* floor cells, time and memory follow the states visited, at most *n*².
///
/// ```
/// use dungeon_escape::{Dungeon, Solver};
///
/// let dungeon: Dungeon = "5 5 ##### #H..# #.!.# #.#P# ##### WNSE".parse()?;
/// assert_eq!(Solver::new().steps(&dungeon)?, Some(5));
/// assert_eq!(Solver::new().max_steps(Some(4)).steps(&dungeon)?, None);
/// assert_eq!(Solver::new().max_steps(None).steps(&dungeon)?, Some(5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    max_steps: Option<u32>,
    max_memory: usize,
    report: Box<dyn FnMut(Progress) + Send>,
    small: Workspace<Dense>,
    medium: Workspace<Flat>,
    large: Workspace<Tiled>,
}

/// Calls a method on the workspace that suits the dungeon's size.
macro_rules! in_workspace {
    ($solver:ident, $dungeon:ident, |$workspace:ident, $request:ident| $call:expr) => {{
        let $request = Request {
            dungeon: $dungeon,
            max_steps: $solver.max_steps.unwrap_or(u32::MAX),
            max_memory: $solver.max_memory,
            report: &mut $solver.report,
        };
        if $dungeon.longer_side() <= Dense::SIDE {
            let $workspace = &mut $solver.small;
            $call
        } else if $dungeon.longer_side() <= Flat::SIDE {
            let $workspace = &mut $solver.medium;
            $call
        } else {
            let $workspace = &mut $solver.large;
            $call
        }
    }};
}

impl Solver {
    /// The judge's step limit: 255 is an answer, 256 is not.
    pub const DEFAULT_MAX_STEPS: u32 = 255;
    /// 2 GiB.
    pub const DEFAULT_MAX_MEMORY: usize = 2 << 30;

    /// A solver with the default limits.
    pub fn new() -> Self {
        Self {
            max_steps: Some(Self::DEFAULT_MAX_STEPS),
            max_memory: Self::DEFAULT_MAX_MEMORY,
            report: Box::new(|_| {}),
            small: Workspace::default(),
            medium: Workspace::default(),
            large: Workspace::default(),
        }
    }

    /// Sets the longest route that counts as an answer. `None` lifts the limit.
    #[must_use]
    pub fn max_steps(self, max_steps: Option<u32>) -> Self {
        Self { max_steps, ..self }
    }

    /// Sets the bytes that a search may use, on top of tables whose size is fixed.
    #[must_use]
    pub fn max_memory(self, bytes: usize) -> Self {
        Self { max_memory: bytes, ..self }
    }

    /// Calls `report` now and then during a search that visits millions of states.
    #[must_use]
    pub fn on_progress(self, report: impl FnMut(Progress) + Send + 'static) -> Self {
        Self { report: Box::new(report), ..self }
    }

    /// The fewest steps to a meeting, or `None` for "Impossible".
    ///
    /// This takes less time and memory than [`route`](Self::route).
    pub fn steps(&mut self, dungeon: &Dungeon) -> Result<Option<u32>, SolveError> {
        in_workspace!(self, dungeon, |workspace, request| workspace.steps(request))
    }

    /// The shortest route that comes first in the order N < S < W < E, or `None` for "Impossible".
    pub fn route(&mut self, dungeon: &Dungeon) -> Result<Option<Route>, SolveError> {
        in_workspace!(self, dungeon, |workspace, request| workspace.route(request))
    }

    /// Shows `visit` each state that the two can reach, once, in order of distance from the start.
    ///
    /// It stops at the step limit, or at the first state from which they can meet in one step.
    ///
    /// ```
    /// let dungeon = "3 6 !!!!!! !P.H.! !!!!!! NSWE".parse()?;
    /// let mut states = 0;
    /// dungeon_escape::Solver::new().explore(&dungeon, |_| states += 1)?;
    /// assert_eq!(states, 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explore(
        &mut self,
        dungeon: &Dungeon,
        mut visit: impl FnMut(State),
    ) -> Result<(), SolveError> {
        in_workspace!(self, dungeon, |workspace, request| workspace.explore(request, &mut visit))
    }

    /// Whether floor leads from Paris to Helen. If not, they can never meet.
    ///
    /// ```
    /// let walled = "3 5 ##### #P#H# ##### NSWE".parse()?;
    /// assert!(!dungeon_escape::Solver::new().is_connected(&walled));
    /// # Ok::<(), dungeon_escape::ParseError>(())
    /// ```
    pub fn is_connected(&mut self, dungeon: &Dungeon) -> bool {
        in_workspace!(self, dungeon, |workspace, request| workspace.is_connected(request.dungeon))
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("max_steps", &self.max_steps)
            .field("max_memory", &self.max_memory)
            .finish_non_exhaustive()
    }
}
