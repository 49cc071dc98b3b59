//! The exact forms that mistakes take in a program.

use dungeon_escape::{Cell, Direction, Meeting};
use itertools::iproduct;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    // What a step does: `moves` acts on these.
    RockCancelsStep,
    LavaAsRock,
    LavaIgnored(Who),
    StartCells(StartCells),
    MagnetInverted,
    /// The directions of Paris that the four letters are taken to be for.
    MagnetOrder([Direction; 4]),
    NorthSouthFlipped(Who),
    AxesSwapped(Who),
    Sides(Sides),

    // How the search goes: `simulation` acts on these.
    SwapAfterSeen,
    LateMeeting,
    NoSwap,
    OneSidedSwap(Who),
    TestsEarly(Early),
    /// The count is off for one kind of meeting, or for both.
    OffByOne {
        by: i32,
        only: Option<Meeting>,
        /// It prints the least count of all meetings, and not the count of the first.
        takes_least: bool,
    },
    Marks(Marking),
    DepthFirst(Descent),
    /// The queue has room for this many states.
    ShortQueue(usize),

    // What is printed, if the search gets that far: `prediction` acts on these.
    NoSeen,
    MarksOnPop,
    /// The seen set is a list, and each lookup goes through all of it.
    SeenList,
    /// The longest answer that is printed.
    Limit(u32),
    /// What is printed when there is no answer.
    Words(Vec<String>),
    Counter(Counter),
}

impl Flaw {
    /// Whether the dungeons on which it shows depend on the program's habits. Such a flaw makes the
    /// search miss a meeting or miscount one, but never find one that the rules do not allow.
    pub fn depends_on_habits(&self) -> bool {
        matches!(
            self,
            Self::SwapAfterSeen
                | Self::LateMeeting
                | Self::Marks(_)
                | Self::DepthFirst(_)
                | Self::OffByOne { only: Some(_), .. }
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Paris,
    Helen,
    Both,
}

impl Who {
    pub const ALL: [Self; 3] = [Self::Both, Self::Paris, Self::Helen];

    pub fn includes(self, person: Self) -> bool {
        self == person || self == Self::Both
    }
}

/// What the program takes a cell for while it still holds the letter P or H.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StartCells {
    pub letters: Who,
    pub for_paris: Cell,
    pub for_helen: Cell,
}

impl StartCells {
    pub fn all() -> impl Iterator<Item = Self> {
        iproduct!(Who::ALL, [Cell::Rock, Cell::Floor], [Cell::Rock, Cell::Floor, Cell::Lava])
            .map(|(letters, for_paris, for_helen)| Self { letters, for_paris, for_helen })
            .filter(|cells| [cells.for_paris, cells.for_helen] != [Cell::Floor; 2])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sides {
    Swapped,
    RowsForBoth,
    ColsForBoth,
    /// Anything may happen on a map that is not square.
    Unknown,
}

/// A meeting is tested too early, on the cells that the two aim at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Early {
    BeforeHelenStays,
    /// It is tested even on a step that is forbidden.
    BeforeAnyWall,
}

/// What is kept in place of a seen set of pairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    /// A state counts as seen if one of these people has been on their cell.
    Either(Who),
    /// It counts as seen if both have been on their cells, though not together.
    Each,
    /// The key is the sum of Paris's row and column and Helen's, with these weights.
    Weighted([usize; 4]),
}

/// A depth-first search that never unmarks a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Descent {
    /// It recurses, and prints the first meeting that it finds.
    First,
    /// It is breadth-first search with a stack for the queue.
    Stack,
    /// It recurses to the end, and prints the best meeting that it has found.
    Best {
        /// It backtracks when its steps plus this number reach the best answer so far.
        prunes_at: Option<u32>,
        /// After a meeting it leaves the other directions of that state untried.
        returns_on_meeting: bool,
    },
}

impl Descent {
    pub fn all() -> impl Iterator<Item = Self> {
        let best = iproduct!([None, Some(0), Some(1)], [false, true])
            .map(|(prunes_at, returns_on_meeting)| Self::Best { prunes_at, returns_on_meeting });
        [Self::First, Self::Stack].into_iter().chain(best)
    }
}

/// A count of steps in one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    Unsigned,
    Signed,
}

impl Counter {
    pub fn wrap(self, steps: u32) -> i64 {
        match self {
            Self::Unsigned => (steps as u8).into(),
            Self::Signed => (steps as i8).into(),
        }
    }
}
