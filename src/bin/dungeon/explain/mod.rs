//! Why the answer is what it is, or how a route of the user's own fares.

pub mod replay;

use dungeon_escape::{Direction, Dungeon, Forbidden, Route, SolveError, Solver, State};

use crate::generate::sketch::{gap, restarted};
use replay::{Ending, Replay};

pub struct Explanation {
    pub conclusion: Conclusion,
    pub replay: Replay,
}

pub enum Conclusion {
    Shortest(Route),
    TooLong {
        steps: u32,
        limit: u32,
    },
    /// Floor connects them, yet in none of the states that they can reach do they meet.
    KeptApart {
        states: u64,
        closest: State,
    },
    Disconnected,

    // This variant and those below it are about a route that the user gave.
    Breaks(Direction, Forbidden),
    GoesOnAfterMeeting,
    Meets {
        shorter: Option<Route>,
        exceeded_limit: Option<u32>,
    },
    StopsShort {
        rest: Option<Route>,
    },
}

/// Its solver must have no step limit, since a route that is over the limit is part of the
/// explanation.
pub struct Explainer {
    pub solver: Solver,
    pub max_steps: Option<u32>,
}

impl Explainer {
    pub fn answer(&mut self, dungeon: &Dungeon) -> Result<Explanation, SolveError> {
        let route = self.solver.route(dungeon)?;
        let replay = Replay::new(dungeon, route.as_ref().map_or(&[], Route::directions));
        let conclusion = match route {
            Some(route) => match self.exceeded_limit(route.steps()) {
                None => Conclusion::Shortest(route),
                Some(limit) => Conclusion::TooLong { steps: route.steps(), limit },
            },
            None if self.solver.is_connected(dungeon) => self.kept_apart(dungeon)?,
            None => Conclusion::Disconnected,
        };
        Ok(Explanation { conclusion, replay })
    }

    pub fn attempt(
        &mut self,
        dungeon: &Dungeon,
        directions: &[Direction],
    ) -> Result<Explanation, SolveError> {
        let replay = Replay::new(dungeon, directions);
        let taken = replay.moves.len();
        let conclusion = match replay.ending {
            Ending::Refused(tried, rule) => Conclusion::Breaks(tried.walk, rule),
            Ending::Met(_) if taken < directions.len() => Conclusion::GoesOnAfterMeeting,
            Ending::Met(_) => Conclusion::Meets {
                shorter: self
                    .solver
                    .route(dungeon)?
                    .filter(|route| route.directions().len() < taken),
                exceeded_limit: self.exceeded_limit(taken as u32),
            },
            Ending::Apart => {
                let rest = restarted(dungeon, replay.end()).map(|rest| self.solver.route(&rest));
                Conclusion::StopsShort { rest: rest.transpose()?.flatten() }
            }
        };
        Ok(Explanation { conclusion, replay })
    }

    fn exceeded_limit(&self, steps: u32) -> Option<u32> {
        self.max_steps.filter(|&limit| steps > limit)
    }

    fn kept_apart(&mut self, dungeon: &Dungeon) -> Result<Conclusion, SolveError> {
        let (mut states, mut closest) = (0, dungeon.start());
        self.solver.explore(dungeon, |state| {
            states += 1;
            closest = std::cmp::min_by_key(closest, state, |&state| gap(state));
        })?;
        Ok(Conclusion::KeptApart { states, closest })
    }
}
