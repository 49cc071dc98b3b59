//! What each mistake is called, and what to tell whoever made it.

use std::fmt;

macro_rules! catalog {
    ($($name:ident $id:literal { what: $what:literal, here: $here:literal, fix: $fix:literal, })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Mistake {
            $($name),*
        }

        impl Mistake {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub fn entry(self) -> Entry {
                match self {
                    $(Self::$name => Entry { id: $id, what: $what, here: $here, fix: $fix }),*
                }
            }
        }
    };
}

pub struct Entry {
    /// Programs rely on ids: they never change.
    pub id: &'static str,
    pub what: &'static str,
    /// Why it fails, in words that hold for any of its witnesses.
    pub here: &'static str,
    pub fix: &'static str,
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.entry().id)
    }
}

catalog! {
    SwapAfterSeen "swap-after-seen" {
        what: "A step into a state that was seen before is dropped without being tested for an exchange.",
        here: "The last step here ends in a pair of positions that the search has already reached.",
        fix: "Test every legal step for a meeting first, and only then look at the seen set.",
    }
    LimitTooHigh "limit-too-high" {
        what: "The cut-off comes too late, so an answer above 255 can be printed.",
        here: "These two need more than 255 steps.",
        fix: "Do not step from a state that took 255 steps to reach.",
    }
    NoLimit "no-limit" {
        what: "There is no cut-off at 255 steps.",
        here: "These two can meet, but only after more than 255 steps.",
        fix: "Print Impossible when the fewest steps exceed 255.",
    }
    WrongImpossibleWord "wrong-impossible-word" {
        what: "Something other than Impossible is printed when there is no answer.",
        here: "These two cannot meet within 255 steps.",
        fix: "Print exactly Impossible, both when the queue runs dry and at the step limit.",
    }
    LateMeeting "late-meeting" {
        what: "A shared cell is noticed when its state leaves the queue, but an exchange when it enters.",
        here: "An exchange that takes one step more is found while the real answer waits in the queue.",
        fix: "Test for both kinds of meeting in one place, as each step is made.",
    }
    LimitTooLow "limit-too-low" {
        what: "The cut-off comes too early, so 255 is not accepted as an answer.",
        here: "This route is long, but within the limit.",
        fix: "Give up only on routes of 256 steps or more.",
    }
    NoSwap "no-swap" {
        what: "An exchange of cells is not counted as a meeting.",
        here: "The shortest route here ends with the two passing through each other.",
        fix: "Also stop when each one's new cell is the other's old cell.",
    }
    RowsColsSwapped "rows-cols-swapped" {
        what: "A loop, a bound or an index mixes up rows and columns.",
        here: "This map is not square, and square ones hide the mistake.",
        fix: "The first number counts rows and the second columns: check each use of them.",
    }
    NoSeen "no-seen" {
        what: "There is no seen set, so the same states are searched again and again.",
        here: "This map has few states, but a vast number of walks through them.",
        fix: "Mark each pair of positions as it enters the queue, and never queue it again.",
    }
    MemoryError "memory-error" {
        what: "The program reads or writes memory that is not its own, so its answers can vary with the compiler.",
        here: "The sanitizer saw it happen on this dungeon.",
        fix: "Leave room for a string's final zero (char[5] for the magnet), and for 18⁴ states in the queue.",
    }
    SeenPerPerson "seen-per-person" {
        what: "Marks cells are kept for one person, or for each apart, and not for the pair.",
        here: "The route returns someone to a seen cell while the other stands somewhere new.",
        fix: "Index the seen set by all four coordinates.",
    }
    OneSidedSwap "one-sided-swap" {
        what: "It counts as a meeting when just one of them steps onto the other's old cell.",
        here: "One follows on the other's heels here, which is no meeting.",
        fix: "An exchange needs both: Paris onto Helen's old cell and Helen onto Paris's.",
    }
    RockCancelsStep "rock-cancels-step" {
        what: "A step is forbidden when Helen is pulled into rock.",
        here: "The route needs a step in which rock stops Helen.",
        fix: "Leave Helen where she is, and still move Paris.",
    }
    LavaAsRock "lava-as-rock" {
        what: "Helen stays put before lava, as if it were rock.",
        here: "That allows a step here which would pull her into lava.",
        fix: "Forbid the whole step when Helen's target is lava.",
    }
    LavaIgnored "lava-ignored" {
        what: "Paris or Helen is allowed to walk on lava.",
        here: "That opens a way here which the rules forbid.",
        fix: "Forbid the step when either target is lava.",
    }
    StartCellsBlocked "start-cells-blocked" {
        what: "The cells marked P and H are not treated as floor.",
        here: "A step onto a start cell decides the answer here.",
        fix: "Replace P and H by floor as you read the map.",
    }
    MagnetInverted "magnet-inverted" {
        what: "The magnet is applied backwards, from Helen's direction to Paris's.",
        here: "This magnet differs from its inverse.",
        fix: "When Paris goes in the i-th direction of N, S, W, E, Helen goes where letter i says.",
    }
    MagnetOrder "magnet-order" {
        what: "The magnet's letters are matched with Paris's directions in the wrong order.",
        here: "So Helen is pulled the wrong way here.",
        fix: "The four letters are for Paris going N, S, W, E: order your direction table like that.",
    }
    NorthSouthFlipped "north-south-flipped" {
        what: "North is taken for row + 1, for one of the two or for both.",
        here: "So the two move differently here than the magnet says.",
        fix: "North is row − 1 and south is row + 1.",
    }
    StaleState "stale-state" {
        what: "Something is left over from one dungeon when the next is read.",
        here: "Each of these dungeons is answered correctly when it is alone.",
        fix: "Clear the seen set, the queue and the answer for each dungeon.",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_docs_list_the_catalog_word_for_word() {
        let docs = include_str!("../../../../docs/mistakes.md");
        let row = |mistake: &Mistake| {
            format!("| `{mistake}` | {} | {} |", mistake.entry().what, mistake.entry().fix)
        };
        let rows: Vec<_> = docs.lines().filter(|line| line.starts_with("| `")).collect();
        assert_eq!(rows, Mistake::ALL.iter().map(row).collect::<Vec<_>>());
    }
}
