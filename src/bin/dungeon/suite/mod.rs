//! The dungeons that `check` starts with and `package` exports.

use dungeon_escape::Dungeon;

use crate::judge;
use crate::mistakes::{Mistake, Model};

pub struct Test {
    /// What it is there for.
    pub name: &'static str,
    pub dungeon: Dungeon,
    pub answer: String,
}

/// The sample first.
pub fn tests() -> Vec<Test> {
    let test = |block: &'static str| {
        let (name, text) = block.split_once('\n').expect("a name above each dungeon");
        let dungeon = text.parse().expect("the suite is valid");
        Test { name, answer: judge::answer(&dungeon), dungeon }
    };
    include_str!("suite.txt").split("\n\n").map(test).collect()
}

impl Test {
    pub fn fails(&self, model: &Model) -> bool {
        model.predict(&self.dungeon).is_some_and(|reply| !reply.is(&self.answer))
    }

    /// Whether it fails a form of the mistake, whatever the program's habits.
    pub fn catches(&self, mistake: Mistake) -> bool {
        let mut forms = mistake.flaws().into_iter();
        forms.any(|flaw| Model::all_with(vec![flaw]).all(|model| self.fails(&model)))
    }
}

#[cfg(test)]
mod tests {
    use dungeon_escape::{Meeting, Solver};
    use itertools::Itertools;

    use super::*;
    use crate::mistakes::{Flaw, SearchEnd};

    #[test]
    fn every_form_of_every_mistake_fails_in_all_24_direction_orders() {
        let tests = tests();
        for &mistake in Mistake::ALL.iter().filter(|&&mistake| mistake != Mistake::StaleState) {
            let witnesses =
                tests.iter().filter(|test| test.name.starts_with(mistake.entry().id)).collect_vec();
            assert!(witnesses.iter().any(|test| test.catches(mistake)), "{mistake}");
            for mut model in
                mistake.flaws().into_iter().flat_map(|flaw| Model::all_with(vec![flaw]))
            {
                // `all_with` goes through the orders only where it knows that they matter.
                let orders = if model.flaws[0].depends_on_habits() { 0 } else { 24 };
                assert!(witnesses.iter().any(|test| test.fails(&model)), "{model:?}");
                for order in model.habits.order.into_iter().permutations(4).take(orders) {
                    model.habits.order = order.try_into().unwrap();
                    assert!(witnesses.iter().any(|test| test.fails(&model)), "{model:?}");
                }
            }
        }
    }

    #[test]
    fn a_program_without_flaws_passes() {
        assert!(tests().iter().all(|test| !test.fails(&Model::RIGHT)));
    }

    #[test]
    fn the_extremes_are_there_and_nothing_is_there_twice() {
        let tests = tests();
        let dungeons = || tests.iter().map(|test| &test.dungeon);
        assert!(
            tests.len() <= 49
                && dungeons().all_unique()
                && tests.iter().map(|test| test.name).all_unique()
        );
        assert_eq!(dungeons().map(Dungeon::magnet).unique().count(), 24);
        for size in [(3, 4), (4, 3), (20, 20), (3, 20), (20, 3)] {
            assert!(dungeons().any(|dungeon| (dungeon.rows(), dungeon.cols()) == size));
        }
        let mut solver = Solver::new().max_steps(None);
        let routes = dungeons().filter_map(|dungeon| solver.route(dungeon).unwrap()).collect_vec();
        assert!([254, 257].iter().all(|&steps| routes.iter().any(|route| route.steps() == steps)));
        for ending in
            [255, 256].into_iter().cartesian_product([Meeting::SameCell, Meeting::Exchange])
        {
            assert!(routes.iter().any(|route| (route.steps(), route.meeting()) == ending));
        }
    }

    /// Otherwise a mistake about meetings could hide one about the limit.
    #[test]
    fn routes_at_the_limit_do_not_depend_on_when_a_meeting_is_noticed() {
        for test in tests() {
            if let outcome @ SearchEnd::Steps(254..=257) = Model::RIGHT.outcome(&test.dungeon) {
                let mut models = Model::all_with(vec![Flaw::SwapAfterSeen, Flaw::LateMeeting]);
                assert!(
                    models.all(|model| [outcome, SearchEnd::Unknown]
                        .contains(&model.outcome(&test.dungeon))),
                    "{}",
                    test.name
                );
            }
        }
    }
}
