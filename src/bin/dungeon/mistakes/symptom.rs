//! How a mistake looks to someone who watches the search.

use itertools::Itertools;

use super::{Flaw, Mistake};
use crate::judge::Edition;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symptom {
    IllegalStep,
    LostStep,
    Repetition,
    MissedMeeting,
    FalseMeeting,
    WrongCount,
    WrongOrder,
    /// The seen set is at fault, though perhaps only in searches that are too large to watch.
    FaultySeenSet,
    /// The search is right, and only the limit on its answer is not.
    WrongLimit,
    /// The search is right, and only its word for "no route" is not.
    WrongWord,
}

/// What a mistake's name claims about the inside of a program. Answers can only suggest that, since
/// another fault may have the same effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mechanism {
    /// A state is expanded before one that is nearer to the start.
    StatesOutOfOrder,
    StatesRepeated,
    /// A state that was never reached before is refused.
    NewStateTakenForSeen,
    /// The same, where one of the two comes back to a cell.
    KnownCellTakenForSeen,
    /// A state in which the two share a cell waits in the queue.
    SharedCellQueued,
    /// An exchange that ends in a known state goes unnoticed.
    ExchangeIntoSeenMissed,
}

impl Mistake {
    /// A mistake of input, output or memory has none.
    pub fn symptoms(self) -> Vec<Symptom> {
        let forms = self.forms(Edition::ORIGINAL);
        forms.iter().flat_map(Flaw::symptoms).copied().unique().collect()
    }
}

impl Flaw {
    fn symptoms(&self) -> &'static [Symptom] {
        use Symptom::*;
        match self {
            Self::LavaAsRock
            | Self::LavaIgnored(_)
            | Self::MagnetInverted
            | Self::MagnetOrder(_)
            | Self::NorthSouthFlipped(_)
            | Self::AxesSwapped(_) => &[IllegalStep],
            Self::StartCells(_) | Self::Sides(_) => &[IllegalStep, LostStep],
            Self::RockCancelsStep | Self::ShortQueue(_) => &[LostStep],
            Self::Marks(_) => &[LostStep, FaultySeenSet],
            Self::SwapAfterSeen | Self::LateMeeting | Self::NoSwap => &[MissedMeeting],
            Self::OneSidedSwap(_) => &[FalseMeeting],
            Self::TestsEarly(_) => &[FalseMeeting, MissedMeeting],
            Self::OffByOne { .. } | Self::Counter(_) => &[WrongCount],
            Self::DepthFirst(_) => &[WrongOrder],
            Self::NoSeen | Self::MarksOnPop => &[Repetition, FaultySeenSet],
            Self::SeenList => &[FaultySeenSet],
            Self::Limit(_) => &[WrongLimit],
            Self::Words(_) => &[WrongWord],
        }
    }
}
