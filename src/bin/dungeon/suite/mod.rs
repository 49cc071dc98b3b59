//! The dungeons that `check` starts with and `package` exports. `docs/suite.md` has the method.

pub mod audit;
pub mod own;
pub mod subtasks;
pub mod twins;

use dungeon_escape::{Dungeon, Solver};
use itertools::Itertools;

use crate::files::NamedFile;
use crate::generate::with_answer::shortened;
use crate::judge;
use crate::judge::Edition;
use crate::mistakes::{Mistake, Model};

/// Some judges accept no more tests than this.
pub const MOST_FOR_JUDGES: usize = 49;

const SIMPLEST: [(&str, &str); 4] = [
    ("sample", judge::SAMPLE),
    ("smallest-helen-blocked", "3 4 #### #PH# #### NSWE"),
    ("smallest-helen-would-burn", "3 4 !!!! !PH! !!!! NSWE"),
    ("smallest-exchange-in-lava", "4 3 !!! !H! !P! !!! SNEW"),
];

#[derive(Clone)]
pub struct Test {
    /// The name says what the test is for.
    pub name: String,
    pub dungeon: Dungeon,
}

/// The sample first, and the rest in the order of how much they add.
pub fn all(edition: Edition) -> impl Iterator<Item = Test> {
    usual().chain(at_another_limit(edition))
}

pub fn for_judges(edition: Edition) -> Vec<Test> {
    usual().take(MOST_FOR_JUDGES).chain(at_another_limit(edition)).collect()
}

fn usual() -> impl Iterator<Item = Test> {
    fixed().chain(parse(include_str!("chosen.txt")).expect("the suite is valid"))
}

/// The longest route that we know on a map of the judge's size.
pub fn longest() -> Dungeon {
    include_str!("../../../../examples/record.in").parse().expect("it is valid")
}

/// Extra tests for an edition with another step limit: long routes, shortened to end at the limit
/// or just past it. An edition with no limit gets the longest route that we know.
fn at_another_limit(edition: Edition) -> Vec<Test> {
    const EACH_SIDE: usize = 6;
    let (limit, mut solver) = (edition.step_limit(), Solver::new().max_steps(None));
    if limit == judge::MAX_STEPS {
        return Vec::new();
    }
    let mut is_long = |dungeon: &Dungeon| {
        solver.steps(dungeon).is_ok_and(|steps| steps >= Some(judge::MAX_STEPS))
    };
    let long = usual()
        .map(|test| test.dungeon)
        .filter(|dungeon| is_long(dungeon))
        .chain([longest()])
        .collect_vec();
    let ending_at = |steps| {
        long.iter()
            .filter_map(|dungeon| shortened(&mut solver, dungeon, steps))
            .take(EACH_SIDE)
            .collect_vec()
    };
    let dungeons =
        [limit.max(1), limit + 1].into_iter().flat_map(ending_at).chain([longest()]).unique();
    (1..)
        .zip(dungeons)
        .map(|(nth, dungeon)| Test { name: format!("own-limit-{nth}"), dungeon })
        .collect()
}

/// The tests that are not chosen by mutation: the simplest dungeons, and the catalog's witnesses.
pub fn fixed() -> impl Iterator<Item = Test> {
    let simplest = SIMPLEST.map(|(name, text)| Test {
        name: name.to_owned(),
        dungeon: text.parse().expect("it is valid"),
    });
    let witnesses = Mistake::all().flat_map(|mistake| {
        let name =
            move |nth| if nth == 1 { mistake.to_string() } else { format!("{mistake}-{nth}") };
        (1..).zip(mistake.witnesses()).map(move |(nth, dungeon)| Test { name: name(nth), dungeon })
    });
    simplest.into_iter().chain(witnesses).unique_by(|test| test.dungeon.clone())
}

/// Dungeons with a name above each, and a blank line between them.
pub fn parse(text: &str) -> Result<Vec<Test>, dungeon_escape::ParseError> {
    let test = |block: &str| {
        let (name, dungeon) = block.split_once('\n').unwrap_or((block, ""));
        Ok(Test { name: name.to_owned(), dungeon: dungeon.parse()? })
    };
    text.trim().split("\n\n").map(test).collect()
}

impl Test {
    pub fn answer(&self, edition: Edition) -> String {
        edition.answer(&self.dungeon)
    }

    /// Its input and its answer, each with its name.
    pub fn files(&self, stem: &str, ending: &str, edition: Edition) -> [NamedFile; 2] {
        [
            (format!("{stem}.in"), self.dungeon.to_string()),
            (format!("{stem}.{ending}"), self.answer(edition) + "\n"),
        ]
    }

    pub fn fails(&self, model: &Model) -> bool {
        model.fails(&self.dungeon)
    }

    /// Whether it fails a form of the mistake, whatever the program's habits.
    pub fn catches(&self, mistake: Mistake, edition: Edition) -> bool {
        Model::forms_of(mistake, edition)
            .any(|form| form.with_any_habits().all(|model| self.fails(&model)))
    }
}

#[cfg(test)]
mod tests {
    use dungeon_escape::{Magnet, Meeting};

    use super::*;
    use crate::generate::survey::Survey;
    use crate::judge::MAX_STEPS;
    use crate::mistakes::SearchEnd;

    #[test]
    fn a_mistakes_first_witness_shows_its_usual_form_whatever_the_habits() {
        for mistake in Mistake::all().filter(|mistake| mistake.is_testable()) {
            let test = Test { name: String::new(), dungeon: mistake.witnesses().next().unwrap() };
            let usual = Model::forms_of(mistake, Edition::ORIGINAL).next().unwrap();
            assert!(usual.with_any_habits().all(|model| test.fails(&model)), "{mistake}");
        }
    }

    #[test]
    fn judges_get_tests_that_fail_every_form_with_any_habits_and_no_right_program() {
        let tests = for_judges(Edition::ORIGINAL);
        for model in Mistake::all()
            .flat_map(|mistake| Model::forms_of(mistake, Edition::ORIGINAL))
            .flat_map(Model::with_any_habits)
        {
            assert!(tests.iter().any(|test| test.fails(&model)), "{model:?}");
        }
        assert!(all(Edition::ORIGINAL).all(|test| !test.fails(&Model::right(Edition::ORIGINAL))));
    }

    #[test]
    fn the_extremes_are_there_and_nothing_is_there_twice() {
        assert!(
            all(Edition::ORIGINAL).map(|test| test.dungeon).all_unique()
                && all(Edition::ORIGINAL).map(|test| test.name).all_unique()
        );
        let dungeons =
            for_judges(Edition::ORIGINAL).into_iter().map(|test| test.dungeon).collect_vec();
        assert_eq!(dungeons.len(), MOST_FOR_JUDGES);
        assert!(
            Magnet::all().all(|magnet| dungeons.iter().any(|dungeon| dungeon.magnet() == magnet))
        );
        for size in [(3, 4), (4, 3), (20, 20), (3, 20), (20, 3)] {
            assert!(
                dungeons.iter().any(|dungeon| (dungeon.rows(), dungeon.cols()) == size),
                "{size:?}"
            );
        }
    }

    /// The answer there must not depend on when a meeting is noticed, or one mistake could hide
    /// another.
    #[test]
    fn each_side_of_the_limit_has_a_route_that_ends_only_in_each_kind_of_meeting() {
        let [swap, late] = ["swap-after-seen", "late-meeting"]
            .map(|id| Model::forms_of(Mistake::named(id), Edition::ORIGINAL).next().unwrap());
        let careless = swap.joined(&late).unwrap();
        for (steps, meeting) in [MAX_STEPS, MAX_STEPS + 1]
            .into_iter()
            .cartesian_product([Meeting::SameCell, Meeting::Exchange])
        {
            let ends_so = |test: &Test| {
                let survey = Survey::of(&test.dungeon, steps);
                let is_found = |model: Model| {
                    [SearchEnd::Steps(steps), SearchEnd::Unknown]
                        .contains(&model.search(&test.dungeon))
                };
                (survey.steps(), survey.only_meeting()) == (Some(steps), Some(meeting))
                    && careless.clone().with_any_habits().all(is_found)
            };
            assert!(for_judges(Edition::ORIGINAL).iter().any(ends_so), "{steps} {meeting:?}");
        }
    }
}
