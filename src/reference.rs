//! The definition of the answer, as a plain breadth-first search.
//!
//! [`Solver`](crate::Solver) returns the same routes, much faster and within a memory limit.

use std::collections::{HashSet, VecDeque};

use crate::{Direction, Dungeon, Route};

/// The shortest route of at most `max_steps` that comes first in the order N < S < W < E.
///
/// ```
/// let dungeon = "4 4 #### #P.# #.H# #### SNWE".parse()?;
/// assert_eq!(dungeon_escape::reference::route(&dungeon, None).unwrap().steps(), 2);
/// assert_eq!(dungeon_escape::reference::route(&dungeon, Some(1)), None);
/// # Ok::<(), dungeon_escape::ParseError>(())
/// ```
pub fn route(dungeon: &Dungeon, max_steps: Option<u32>) -> Option<Route> {
    let mut seen = HashSet::from([dungeon.start()]);
    let mut queue = VecDeque::from([(dungeon.start(), Vec::new())]);
    while let Some((state, walked)) = queue.pop_front() {
        if max_steps == Some(walked.len() as u32) {
            break;
        }
        for direction in Direction::ALL {
            let Ok(step) = dungeon.step(state, direction) else { continue };
            let directions = || [&walked[..], &[direction]].concat();
            // An exchange belongs to the step, so it counts even if it ends in a seen state.
            if let Some(meeting) = step.meeting {
                return Some(Route { directions: directions(), meeting });
            }
            if seen.insert(step.to) {
                queue.push_back((step.to, directions()));
            }
        }
    }
    None
}
