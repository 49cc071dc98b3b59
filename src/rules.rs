//! What one step does. Everything else follows from this file or is tested against it.

use crate::{Cell, Direction, Dungeon, State};

/// The result of a legal step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Where the two stand afterwards.
    pub to: State,
    /// How they met, if this step brought them together.
    pub meeting: Option<Meeting>,
}

/// The two ways to meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Meeting {
    /// They stand on one cell.
    SameCell,
    /// Each has just stepped onto the cell that the other left.
    Exchange,
}

/// The rule that a step would break.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Forbidden {
    /// Paris's target is rock.
    #[error("Paris would walk into rock")]
    ParisIntoRock,
    /// Paris's target is lava.
    #[error("Paris would walk into lava")]
    ParisIntoLava,
    /// Helen's target is lava.
    #[error("Helen would be pulled into lava")]
    HelenIntoLava,
}

impl Dungeon {
    /// Moves Paris one cell in `direction`, and Helen one cell where the magnet pulls her.
    ///
    /// Paris must land on floor. Rock stops Helen but not the step; lava in her way forbids it.
    ///
    /// ```
    /// use dungeon_escape::{Direction, Dungeon, Forbidden, Meeting};
    ///
    /// let dungeon: Dungeon = "3 4 #### #PH# #### NSEW".parse()?;
    /// let start = dungeon.start();
    /// assert_eq!(dungeon.step(start, Direction::East)?.meeting, Some(Meeting::Exchange));
    /// assert_eq!(dungeon.step(start, Direction::North), Err(Forbidden::ParisIntoRock));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn step(&self, from: State, direction: Direction) -> Result<Step, Forbidden> {
        let walked = from.paris.toward(direction);
        let paris = match self.cell(walked) {
            Cell::Floor => walked,
            Cell::Rock => return Err(Forbidden::ParisIntoRock),
            Cell::Lava => return Err(Forbidden::ParisIntoLava),
        };
        let pulled = from.helen.toward(self.magnet().pull(direction));
        let helen = match self.cell(pulled) {
            Cell::Floor => pulled,
            Cell::Rock => from.helen,
            Cell::Lava => return Err(Forbidden::HelenIntoLava),
        };
        let meeting = if paris == helen {
            Some(Meeting::SameCell)
        } else if paris == from.helen && helen == from.paris {
            Some(Meeting::Exchange)
        } else {
            None
        };
        Ok(Step { to: State { paris, helen }, meeting })
    }
}
