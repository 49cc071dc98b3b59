//! Why the answer is what it is, or how a route of the user's own fares.

use dungeon_escape::{Direction, Dungeon, Route, SolveError, Solver};
use indicatif::HumanCount;

use crate::printable::count;
use crate::sketch::{gap, restarted};
use crate::trace::{Ending, Trace, direction_name};

pub struct Explanation {
    pub headline: String,
    pub detail: String,
    pub trace: Trace,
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
        let (headline, detail) = match route {
            Some(route) => match self.exceeded_limit(route.steps()) {
                None => (steps_and_letters(&route), trace.how_it_ends()),
                Some(limit) => (
                    "Impossible: the route is too long".to_owned(),
                    format!(
                        "They can meet, but only in {}, over the limit of {limit}. {}",
                        count(route.steps(), "step"),
                        trace.how_it_ends(),
                    ),
                ),
            },
            None if self.solver.is_connected(dungeon) => {
                ("Impossible: every safe step keeps them apart".to_owned(), self.survey(dungeon)?)
            }
            None => ("Impossible: no floor connects them".to_owned(), trace.sentence(0)),
        };
        Ok(Explanation { headline, detail, trace })
    }

    /// The explanation, and whether `directions` end in a meeting.
    pub fn attempt(
        &mut self,
        dungeon: &Dungeon,
        directions: &[Direction],
    ) -> Result<(Explanation, bool), SolveError> {
        let trace = Trace::replay(dungeon, directions);
        let (taken, ending) = (trace.moves.len(), trace.how_it_ends());
        let steps = count(taken, "step");
        let (headline, detail) = match trace.ending {
            Ending::Refused(direction, rule) => (
                format!("Step {} ({}) is forbidden: {rule}", taken + 1, direction_name(direction)),
                ending,
            ),
            Ending::Met(_) if taken < directions.len() => (
                format!("Step {} is one too many: they have met at step {taken}", taken + 1),
                ending,
            ),
            Ending::Met(_) => {
                let shortest =
                    self.solver.route(dungeon)?.filter(|route| route.directions().len() < taken);
                let mut detail = ending;
                detail.extend(
                    shortest.iter().map(|r| format!(" A shortest takes {}.", steps_and_letters(r))),
                );
                let over = self.exceeded_limit(taken as u32);
                detail
                    .extend(over.map(|limit| format!(" Your route is over the limit of {limit}.")));
                let rank =
                    if shortest.is_none() { "a shortest route" } else { "not a shortest route" };
                (format!("A meeting in {steps}: {rank}"), detail)
            }
            Ending::Apart => {
                let rest = restarted(dungeon, trace.end()).map(|rest| self.solver.route(&rest));
                let outlook = match rest.transpose()?.flatten() {
                    Some(route) => format!("a meeting takes another {}", steps_and_letters(&route)),
                    None => "they cannot meet".to_owned(),
                };
                (format!("No meeting after {steps}"), format!("{ending} From there {outlook}."))
            }
        };
        let meets = matches!(trace.ending, Ending::Met(_)) && taken == directions.len();
        Ok((Explanation { headline, detail, trace }, meets))
    }

    fn exceeded_limit(&self, steps: u32) -> Option<u32> {
        self.max_steps.filter(|&limit| steps > limit)
    }

    fn survey(&mut self, dungeon: &Dungeon) -> Result<String, SolveError> {
        let (mut states, mut closest) = (0, dungeon.start());
        self.solver.explore(dungeon, |state| {
            states += 1;
            closest = std::cmp::min_by_key(closest, state, |&state| gap(state));
        })?;
        Ok(format!(
            "Floor connects them, but they can reach only {} (pairs of positions). \
             The closest they come is {} apart, with Paris at {} and Helen at {}.",
            count(HumanCount(states), "state"),
            count(gap(closest), "cell"),
            closest.paris,
            closest.helen,
        ))
    }
}

/// "5 steps: NNWWS". The letters of a long route are left to its table.
fn steps_and_letters(route: &Route) -> String {
    let steps = count(route.steps(), "step");
    if route.steps() <= 40 { format!("{steps}: {route}") } else { steps }
}
