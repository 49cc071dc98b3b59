//! What an edit is for. `words/changes.rs` has a sentence for each.

use crate::lints::Lint;

#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    /// One piece of code in place of another, or two in each other's place.
    Replace,
    /// It mends a lint's finding, which has this subject.
    Lint(&'static Lint, String),
    Meeting,
    MeetingFirst,
    MeetingPassesSeen,
    Limit,
    Word,
    NoAnswer,
    OnlyTheAnswer,
    NoCount,
    NoFiles,
    SkipLineBreaks,
    StopAtTheEnd,
    ReturnValue,
    Enlarge,
    Clear,
    MarkOnPush,
    SeenSet,
    Terrain,
    StartsAreFloor,
    Move,
    NoElse,
    Else,
    BothLoops,
    BestAnswer,
    Brackets,
    SameState,
    Queue,
    Remove,
    BothPeople,
    Stop,
    ShorterWay,
    InvertMagnet,
    MoveIn,
    MoveOut,
    Sibling,
    Reset,
    Forbid,
    Rock,
    DirectionOrder,
}
