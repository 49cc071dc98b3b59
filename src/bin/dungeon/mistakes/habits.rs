//! Choices that are harmless in a right program, but decide where some flaws show.

use dungeon_escape::{Direction, Magnet};
use itertools::iproduct;

use super::flaw::{Descent, Flaw};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habits {
    /// The order in which the directions are tried.
    pub order: [Direction; 4],
    pub marks: MarksWhen,
    /// The seen set is consulted before the test for a shared cell.
    pub skips_seen_first: bool,
}

/// When a state is marked as seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarksWhen {
    Entering,
    EnteringButNotTheStart,
    /// A state that is marked already is then dropped, so none is searched twice.
    Leaving,
    /// This variant and the next are flaws. They change only how long a search takes, so they are
    /// simulated only for a log.
    LeavingWithoutDropping,
    Never,
}

impl MarksWhen {
    pub fn is_on_entering(self) -> bool {
        matches!(self, Self::Entering | Self::EnteringButNotTheStart)
    }
}

impl Habits {
    pub const USUAL: Self =
        Self { order: Direction::ALL, marks: MarksWhen::Entering, skips_seen_first: false };

    /// Every set of habits that could matter to these flaws, the usual one first.
    pub fn all_for<'a>(flaws: impl Iterator<Item = &'a Flaw> + Clone) -> Vec<Self> {
        let any = |test: fn(&Flaw) -> bool| flaws.clone().any(test);
        if !any(Flaw::depends_on_habits) {
            return vec![Self::USUAL];
        }
        let mut marking = vec![MarksWhen::Entering, MarksWhen::EnteringButNotTheStart];
        let recurses = any(|flaw| matches!(flaw, Flaw::DepthFirst(how) if *how != Descent::Stack));
        marking.extend((!recurses).then_some(MarksWhen::Leaving));
        // With a correct seen set, a shared cell ends the search before it can be marked, so this
        // habit cannot matter.
        let skipping: &[bool] =
            if any(|flaw| matches!(flaw, Flaw::Marks(_))) { &[false, true] } else { &[false] };
        // The magnets are all the ways to order the directions.
        let orders = Magnet::all().map(|order| Direction::ALL.map(|nth| order.pull(nth)));
        iproduct!(skipping, marking, orders)
            .map(|(&skips_seen_first, marks, order)| Self { order, marks, skips_seen_first })
            .collect()
    }
}
