//! Why the answer is what it is, or how a route of the user's own fares.

use dungeon_escape::{Direction, Dungeon, Forbidden, Route, SolveError, Solver, State};

use crate::sketch::{gap, restarted};
use crate::trace::{Ending, Trace};

pub struct Explanation {
    pub finding: Finding,
    pub trace: Trace,
}

pub enum Finding {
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

    // The rest are about the user's own route.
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

/// Has a solver without a step limit, since a route over the limit is part of the story.
pub struct Explainer {
    pub solver: Solver,
    pub max_steps: Option<u32>,
}

impl Explainer {
    pub fn answer(&mut self, dungeon: &Dungeon) -> Result<Explanation, SolveError> {
        let route = self.solver.route(dungeon)?;
        let trace = Trace::replay(dungeon, route.as_ref().map_or(&[], Route::directions));
        let finding = match route {
            Some(route) => match self.exceeded_limit(route.steps()) {
                None => Finding::Shortest(route),
                Some(limit) => Finding::TooLong { steps: route.steps(), limit },
            },
            None if self.solver.is_connected(dungeon) => self.kept_apart(dungeon)?,
            None => Finding::Disconnected,
        };
        Ok(Explanation { finding, trace })
    }

    pub fn attempt(
        &mut self,
        dungeon: &Dungeon,
        directions: &[Direction],
    ) -> Result<Explanation, SolveError> {
        let trace = Trace::replay(dungeon, directions);
        let taken = trace.moves.len();
        let finding = match trace.ending {
            Ending::Refused(direction, rule) => Finding::Breaks(direction, rule),
            Ending::Met(_) if taken < directions.len() => Finding::GoesOnAfterMeeting,
            Ending::Met(_) => Finding::Meets {
                shorter: self.solver.route(dungeon)?.filter(|it| it.directions().len() < taken),
                exceeded_limit: self.exceeded_limit(taken as u32),
            },
            Ending::Apart => {
                let rest = restarted(dungeon, trace.end()).map(|rest| self.solver.route(&rest));
                Finding::StopsShort { rest: rest.transpose()?.flatten() }
            }
        };
        Ok(Explanation { finding, trace })
    }

    fn exceeded_limit(&self, steps: u32) -> Option<u32> {
        self.max_steps.filter(|&limit| steps > limit)
    }

    fn kept_apart(&mut self, dungeon: &Dungeon) -> Result<Finding, SolveError> {
        let (mut states, mut closest) = (0, dungeon.start());
        self.solver.explore(dungeon, |state| {
            states += 1;
            closest = std::cmp::min_by_key(closest, state, |&state| gap(state));
        })?;
        Ok(Finding::KeptApart { states, closest })
    }
}
