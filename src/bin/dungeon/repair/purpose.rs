//! What an edit is for. `words/changes.rs` has a sentence for each.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// One piece of code in place of another, or two in each other's place.
    Replace,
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
    Widen,
    Enlarge,
    Clear,
    SharedCell,
    Exchange,
    MarkOnPush,
    SeenSet,
    Terrain,
    Move,
    Break,
    Semicolon,
    Braces,
    NoElse,
    Else,
    BothLoops,
    FixedBound,
}
