//! The steps that lead to a meeting.

use std::fmt;

use crate::{Direction, Meeting};

/// Paris's steps from the start to a meeting. It is displayed as letters, such as `NNWWS`.
///
/// ```
/// use dungeon_escape::{Direction, Meeting, Solver};
///
/// let route = Solver::new().route(&"3 5 ##### #P.H# ##### NSEW".parse()?)?.unwrap();
/// assert_eq!(route.directions(), [Direction::East]);
/// assert_eq!(route.meeting(), Meeting::SameCell);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    pub(crate) directions: Vec<Direction>,
    pub(crate) meeting: Meeting,
}

impl Route {
    /// The number of steps, which is at least 1.
    pub fn steps(&self) -> u32 {
        // A shortest route repeats no state, and there are fewer than 2³² states.
        self.directions.len() as u32
    }

    /// Where Paris goes at each step.
    pub fn directions(&self) -> &[Direction] {
        &self.directions
    }

    /// How the last step brings them together.
    pub fn meeting(&self) -> Meeting {
        self.meeting
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.directions.iter().try_for_each(|direction| direction.fmt(f))
    }
}
