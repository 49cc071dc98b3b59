//! Where a program's search parts from the right one, as it is reported.

use dungeon_escape::{Cell, Direction, Dungeon, Forbidden, Magnet, Meeting, Position, State};

use crate::mistakes::Symptom;
use crate::trace::Tree;

#[derive(Clone)]
pub struct Divergence {
    pub dungeon: Dungeon,
    /// Whether it shows only when another dungeon comes first in the input.
    pub follows_another: bool,
    /// A wrong step may also be harmless in one dungeon.
    pub spoils_the_answer: bool,
    /// The program's own way from the start to `from`. It is legal.
    pub route: Vec<Direction>,
    pub from: State,
    /// The direction that Paris takes from there, if one step is at fault.
    pub walk: Option<Direction>,
    pub fault: Fault,
    pub pattern: Option<Pattern>,
    /// The search up to the fault, unless that is at its very start.
    pub search: Option<Tree>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The search begins at this state.
    StartMisread(State),
    /// All its steps in this dungeon are those of another magnet.
    MagnetMisread {
        as_if: Magnet,
        actual: State,
    },
    /// It finds something else in this cell, and so keeps `actual`, or nothing.
    MapMisread {
        at: Position,
        as_if: Cell,
        actual: Option<State>,
    },
    WrongPlace(State),
    ForbiddenKept(Forbidden, State),
    Dropped,
    ExpandedTwice,
    MissedMeeting(Meeting),
    FalseMeeting,
    /// Its route to the meeting has `steps` steps.
    WrongCount {
        steps: u32,
        printed: u32,
    },
    /// It expands `from` while a state waits that is only this many steps from the start.
    OutOfOrder {
        waiting: State,
        steps: u32,
    },
    /// It ends while `from` waits to be expanded.
    StopsEarly,
}

impl Fault {
    /// Programs rely on ids: they never change.
    pub fn id(self) -> &'static str {
        match self {
            Self::StartMisread(_) => "start-misread",
            Self::MagnetMisread { .. } => "magnet-misread",
            Self::MapMisread { .. } => "map-misread",
            Self::WrongPlace(_) => "wrong-place",
            Self::ForbiddenKept(..) => "forbidden-step",
            Self::Dropped => "dropped-step",
            Self::ExpandedTwice => "expanded-twice",
            Self::MissedMeeting(_) => "missed-meeting",
            Self::FalseMeeting => "false-meeting",
            Self::WrongCount { .. } => "wrong-count",
            Self::OutOfOrder { .. } => "out-of-order",
            Self::StopsEarly => "stops-early",
        }
    }

    pub fn symptom(self) -> Symptom {
        match self {
            Self::StartMisread(_)
            | Self::MagnetMisread { .. }
            | Self::MapMisread { .. }
            | Self::WrongPlace(_)
            | Self::ForbiddenKept(..) => Symptom::IllegalStep,
            Self::Dropped | Self::StopsEarly => Symptom::LostStep,
            Self::ExpandedTwice => Symptom::Repetition,
            Self::MissedMeeting(_) => Symptom::MissedMeeting,
            Self::FalseMeeting => Symptom::FalseMeeting,
            Self::WrongCount { .. } => Symptom::WrongCount,
            Self::OutOfOrder { .. } => Symptom::WrongOrder,
        }
    }

    /// The state that the program has in place of the right one.
    pub fn actual(self) -> Option<State> {
        match self {
            Self::StartMisread(actual)
            | Self::MagnetMisread { actual, .. }
            | Self::WrongPlace(actual)
            | Self::ForbiddenKept(_, actual) => Some(actual),
            Self::MapMisread { actual, .. } => actual,
            _ => None,
        }
    }
}

impl Divergence {
    /// What the rules make of the step.
    pub fn by_the_rules(&self) -> Option<Result<dungeon_escape::Step, Forbidden>> {
        Some(self.dungeon.step(self.from, self.walk?))
    }
}

/// What all the steps with the same fault have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub circumstance: Circumstance,
    /// Whether every step in other circumstances was right.
    pub is_the_only_one: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Circumstance {
    /// Paris walks in one of these directions, which may be the same.
    Walk([Direction; 2]),
    Pull([Direction; 2]),
    ParisFaces(Cell),
    HelenFaces(Cell),
    /// One of the two steps onto a cell where one of them started.
    StartCell,
    Oblong,
    Meeting(Meeting),
    /// The step leads to a state that was reached before.
    SeenState,
}
