//! The tests in groups, by what they teach. A group's points need all of its tests.

use dungeon_escape::{Dungeon, Meeting, Solver};
use rayon::prelude::*;

use super::Test;
use crate::generate::survey::Survey;
use crate::judge;
use crate::judge::Edition;
use crate::mistakes::{Mistake, Model};

/// A search of more states than this is large.
const MANY_STATES: usize = 300;
/// All tests that catch these mistakes go into one subtask, whatever their size, so that the
/// mistakes cost only that subtask.
const ABOUT_EXCHANGES: [Mistake; 2] =
    [Mistake::named("swap-after-seen"), Mistake::named("late-meeting")];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Subtask {
    Moves,
    Exchanges,
    Impossible,
    Limit,
    Large,
    /// The teacher's own tests.
    Own,
}

impl Subtask {
    pub const BUILT_IN: [Self; 5] =
        [Self::Moves, Self::Exchanges, Self::Impossible, Self::Limit, Self::Large];

    pub fn all(has_own_tests: bool) -> impl Iterator<Item = Self> + Clone {
        Self::BUILT_IN.into_iter().chain(has_own_tests.then_some(Self::Own))
    }

    /// Programs rely on ids: they never change.
    pub fn id(self) -> &'static str {
        ["moves", "exchanges", "impossible", "limit", "large", "own"][self as usize]
    }

    /// Its points, out of 100.
    pub fn points(self, has_own_tests: bool) -> u32 {
        let all = if has_own_tests { [25, 15, 15, 10, 15, 20] } else { [35, 15, 15, 15, 20, 0] };
        all[self as usize]
    }

    pub(super) fn of(dungeon: &Dungeon, edition: Edition) -> Self {
        let steps = Solver::new().max_steps(None).steps(dungeon).ok().flatten();
        let is_large = edition.states(dungeon) > MANY_STATES;
        // To try all habits on every large dungeon would take seconds.
        let habits = |form: Model| match is_large {
            true => form.with_concealing_habits().into_iter().chain([form]).collect(),
            false => form.with_any_habits().collect::<Vec<_>>(),
        };
        let mut careless = ABOUT_EXCHANGES
            .into_iter()
            .flat_map(|mistake| Model::forms_of(mistake, edition))
            .flat_map(habits);
        match steps {
            _ if careless.any(|model| model.fails(dungeon)) => Self::Exchanges,
            None => Self::Impossible,
            Some(steps) if steps >= edition.step_limit().min(judge::MAX_STEPS) => Self::Limit,
            Some(_) if is_large => Self::Large,
            Some(steps) if Survey::of(dungeon, steps).only_meeting() == Some(Meeting::Exchange) => {
                Self::Exchanges
            }
            Some(_) => Self::Moves,
        }
    }
}

/// The subtask of each test.
pub fn of(tests: &[Test], edition: Edition) -> Vec<Subtask> {
    tests.par_iter().map(|test| Subtask::of(&test.dungeon, edition)).collect()
}

/// The numbers of the tests in one subtask, counting from 1.
pub fn numbers_in(subtask: Subtask, of_each: &[Subtask]) -> impl Iterator<Item = usize> {
    (1..).zip(of_each).filter(move |&(_, own)| *own == subtask).map(|(number, _)| number)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::suite;

    #[test]
    fn every_mistake_costs_ten_points_and_a_nearly_right_program_earns_most() {
        let tests = suite::for_judges(Edition::ORIGINAL);
        let subtasks = of(&tests, Edition::ORIGINAL);
        let score = |model: &Model| {
            let failed = tests.iter().zip(&subtasks).filter(|(test, _)| test.fails(model));
            100 - failed
                .map(|(_, &subtask)| subtask as usize)
                .unique()
                .map(|index| Subtask::BUILT_IN[index].points(false))
                .sum::<u32>()
        };
        assert!(Subtask::BUILT_IN.iter().all(|subtask| subtasks.contains(subtask)));
        let scores = |id| {
            Model::forms_of(Mistake::named(id), Edition::ORIGINAL)
                .map(|model| score(&model))
                .collect_vec()
        };
        for mistake in Mistake::all() {
            assert!(scores(mistake.record().id).iter().all(|&score| score <= 90), "{mistake}");
        }
        for id in ["swap-after-seen", "late-meeting", "limit-too-high", "no-limit", "limit-too-low"]
        {
            assert!(scores(id).iter().all(|&score| score >= 70), "{id}: {:?}", scores(id));
        }
        for has_own in [false, true] {
            let all = Subtask::BUILT_IN.into_iter().chain([Subtask::Own]);
            assert_eq!(all.map(|subtask| subtask.points(has_own)).sum::<u32>(), 100);
        }
    }
}
