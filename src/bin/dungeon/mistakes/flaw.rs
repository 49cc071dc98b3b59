//! The exact forms that a mistake takes in a program.

use dungeon_escape::{Cell, Direction, Magnet};
use itertools::iproduct;

use super::Mistake;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Paris,
    Helen,
    Both,
}

impl Who {
    const ALL: [Self; 3] = [Self::Both, Self::Paris, Self::Helen];

    pub fn has_paris(self) -> bool {
        self != Self::Helen
    }

    pub fn has_helen(self) -> bool {
        self != Self::Paris
    }
}

/// How cells that still hold a letter are taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StartCells {
    pub letters: Who,
    pub stop_paris: bool,
    pub for_helen: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sides {
    Swapped,
    RowsForBoth,
    ColsForBoth,
    /// Anything may happen on a map that is not square.
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    SwapAfterSeen,
    LateMeeting,
    NoSwap,
    OneSidedSwap(Who),
    /// A state is skipped if any of these people has been on their cell before.
    SeenIfAny(Who),
    /// A state is skipped if both have been on their cells before, though not together.
    SeenIfEach,
    RockCancelsStep,
    LavaAsRock,
    LavaIgnored(Who),
    StartCells(StartCells),
    MagnetInverted,
    /// The directions of Paris that the four letters are taken to be for.
    MagnetOrder(Magnet),
    NorthSouthFlipped(Who),
    Sides(Sides),
    NoSeen,
    /// The queue has room for so many states.
    ShortQueue(usize),
    /// The longest answer that is printed.
    Limit(u32),
    /// What is printed when there is no answer.
    Words(Vec<String>),
}

impl Flaw {
    pub fn mistake(&self) -> Mistake {
        match self {
            Self::SwapAfterSeen => Mistake::SwapAfterSeen,
            Self::LateMeeting => Mistake::LateMeeting,
            Self::NoSwap => Mistake::NoSwap,
            Self::OneSidedSwap(_) => Mistake::OneSidedSwap,
            Self::SeenIfAny(_) | Self::SeenIfEach => Mistake::SeenPerPerson,
            Self::RockCancelsStep => Mistake::RockCancelsStep,
            Self::LavaAsRock => Mistake::LavaAsRock,
            Self::LavaIgnored(_) => Mistake::LavaIgnored,
            Self::StartCells(_) => Mistake::StartCellsBlocked,
            Self::MagnetInverted => Mistake::MagnetInverted,
            Self::MagnetOrder(_) => Mistake::MagnetOrder,
            Self::NorthSouthFlipped(_) => Mistake::NorthSouthFlipped,
            Self::Sides(_) => Mistake::RowsColsSwapped,
            Self::NoSeen => Mistake::NoSeen,
            Self::ShortQueue(_) => Mistake::MemoryError,
            Self::Limit(u32::MAX) => Mistake::NoLimit,
            Self::Limit(longest) if *longest > crate::judge::MAX_STEPS => Mistake::LimitTooHigh,
            Self::Limit(_) => Mistake::LimitTooLow,
            Self::Words(_) => Mistake::WrongImpossibleWord,
        }
    }

    /// Whether it makes the search miss meetings, in a way that depends on the program's habits.
    pub fn depends_on_habits(&self) -> bool {
        matches!(
            self,
            Self::SwapAfterSeen | Self::LateMeeting | Self::SeenIfAny(_) | Self::SeenIfEach
        )
    }
}

impl Mistake {
    /// Its forms, the usual one first. `stale-state` has none: no single dungeon shows it.
    pub fn flaws(self) -> Vec<Flaw> {
        let for_each_who = |flaw: fn(Who) -> Flaw| Who::ALL.map(flaw).to_vec();
        match self {
            Self::SwapAfterSeen => vec![Flaw::SwapAfterSeen],
            Self::LimitTooHigh => vec![Flaw::Limit(256)],
            Self::NoLimit => vec![Flaw::Limit(u32::MAX)],
            Self::WrongImpossibleWord => vec![Flaw::Words(vec!["-1".to_owned()])],
            Self::LateMeeting => vec![Flaw::LateMeeting],
            Self::LimitTooLow => vec![Flaw::Limit(254)],
            Self::NoSwap => vec![Flaw::NoSwap],
            Self::RowsColsSwapped => {
                [Sides::Swapped, Sides::RowsForBoth, Sides::ColsForBoth].map(Flaw::Sides).to_vec()
            }
            Self::NoSeen => vec![Flaw::NoSeen],
            Self::MemoryError => vec![Flaw::ShortQueue(20_000)],
            Self::SeenPerPerson => [for_each_who(Flaw::SeenIfAny), vec![Flaw::SeenIfEach]].concat(),
            Self::OneSidedSwap => for_each_who(Flaw::OneSidedSwap),
            Self::RockCancelsStep => vec![Flaw::RockCancelsStep],
            Self::LavaAsRock => vec![Flaw::LavaAsRock],
            Self::LavaIgnored => for_each_who(Flaw::LavaIgnored),
            Self::StartCellsBlocked => {
                iproduct!(Who::ALL, [true, false], [Cell::Rock, Cell::Floor, Cell::Lava])
                    .filter(|&(_, stop_paris, for_helen)| stop_paris || for_helen != Cell::Floor)
                    .map(|(letters, stop_paris, for_helen)| StartCells {
                        letters,
                        stop_paris,
                        for_helen,
                    })
                    .map(Flaw::StartCells)
                    .collect()
            }
            Self::MagnetInverted => vec![Flaw::MagnetInverted],
            // NSWE is right, and SNWE behaves just as flipping north and south for Paris does.
            Self::MagnetOrder => Magnet::all()
                .filter(|order| !order.to_string().ends_with("WE"))
                .map(Flaw::MagnetOrder)
                .collect(),
            Self::NorthSouthFlipped => for_each_who(Flaw::NorthSouthFlipped),
            Self::StaleState => Vec::new(),
        }
    }
}

/// Choices that are harmless in a right program, but decide where some flaws show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habits {
    /// The order in which the directions are tried.
    pub order: [Direction; 4],
    pub marks_start: bool,
    /// A state is marked as seen when it leaves the queue, and not when it enters.
    pub marks_late: bool,
    /// The seen set is consulted before the test for a shared cell.
    pub skips_seen_first: bool,
}

impl Habits {
    pub const USUAL: Self = Self {
        order: Direction::ALL,
        marks_start: true,
        marks_late: false,
        skips_seen_first: false,
    };

    /// Every set of habits that could matter to these flaws, the usual one first.
    pub fn all_for(flaws: &[Flaw]) -> impl Iterator<Item = Self> + use<> {
        let orders = Magnet::all().map(|order| Direction::ALL.map(|nth| order.pull(nth)));
        let marking = [(true, false), (false, false), (true, true)];
        let is_per_person = flaws.iter().any(|flaw| flaw.mistake() == Mistake::SeenPerPerson);
        let skipping = [false, true].into_iter().take(1 + usize::from(is_per_person));
        iproduct!(skipping, marking, orders)
            .map(|(skips_seen_first, (marks_start, marks_late), order)| Self {
                order,
                marks_start,
                marks_late,
                skips_seen_first,
            })
            .take(if flaws.iter().any(Flaw::depends_on_habits) { usize::MAX } else { 1 })
    }
}
