//! The four directions, and the magnet that scrambles them.

use std::fmt::{self, Write};
use std::str::FromStr;

const LETTERS: [char; 4] = ['N', 'S', 'W', 'E'];

/// A direction on the map. The order, N < S < W < E, is the one that ranks routes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Up: row − 1.
    North,
    /// Down: row + 1.
    South,
    /// Left: column − 1.
    West,
    /// Right: column + 1.
    East,
}

impl Direction {
    /// All four, in order.
    pub const ALL: [Self; 4] = [Self::North, Self::South, Self::West, Self::East];

    /// The direction that `N`, `S`, `W` or `E` stands for, in either case.
    ///
    /// ```
    /// # use dungeon_escape::Direction;
    /// assert_eq!(Direction::from_letter('w'), Some(Direction::West));
    /// assert_eq!(Direction::from_letter('U'), None);
    /// ```
    pub fn from_letter(letter: char) -> Option<Self> {
        let index = LETTERS.iter().position(|&known| known == letter.to_ascii_uppercase())?;
        Some(Self::ALL[index])
    }

    /// What one step adds to the row and to the column.
    ///
    /// ```
    /// assert_eq!(dungeon_escape::Direction::North.delta(), (-1, 0));
    /// ```
    pub fn delta(self) -> (isize, isize) {
        [(-1, 0), (1, 0), (0, -1), (0, 1)][self as usize]
    }
}

/// The direction's letter.
impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(LETTERS[*self as usize])
    }
}

/// Where Helen is pulled when Paris goes north, south, west and east: a permutation of the four.
///
/// ```
/// use dungeon_escape::{Direction, Magnet};
///
/// let magnet: Magnet = "WNSE".parse()?;
/// assert_eq!(magnet.pull(Direction::North), Direction::West);
/// assert!("WNSS".parse::<Magnet>().is_err());
/// assert_eq!(Magnet::all().count(), 24);
/// # Ok::<(), dungeon_escape::MagnetError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Magnet([Direction; 4]);

impl Magnet {
    /// The magnet with these pulls for north, south, west and east. Fails if one repeats.
    pub fn new(pulls: [Direction; 4]) -> Result<Self, MagnetError> {
        if pulls.iter().fold(0, |used, &pull| used | 1 << pull as u8) == 0b1111 {
            return Ok(Self(pulls));
        }
        let uses = |direction: &Direction| pulls.iter().filter(|&pull| pull == direction).count();
        let mut by_uses = Direction::ALL;
        by_uses.sort_by_key(uses);
        Err(MagnetError::Repeats { repeated: by_uses[3], missing: by_uses[0] })
    }

    /// All 24 magnets, in order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let pulls = |code: usize| [6, 4, 2, 0].map(|shift| Direction::ALL[code >> shift & 3]);
        (0..256).filter_map(move |code| Self::new(pulls(code)).ok())
    }

    /// Where Helen is pulled when Paris goes in `direction`.
    pub fn pull(self, direction: Direction) -> Direction {
        self.0[direction as usize]
    }

    /// Its place in [`Self::all`].
    pub(crate) fn rank(self) -> usize {
        let [a, b, c, d] = self.0;
        let smaller_after_b = usize::from(c < b) + usize::from(d < b);
        6 * a as usize + 2 * smaller_after_b + usize::from(d < c)
    }
}

impl FromStr for Magnet {
    type Err = MagnetError;

    fn from_str(letters: &str) -> Result<Self, MagnetError> {
        let pulls: Vec<Direction> = letters
            .chars()
            .map(|letter| Direction::from_letter(letter).ok_or(MagnetError::UnknownLetter(letter)))
            .collect::<Result<_, _>>()?;
        let length = pulls.len();
        Self::new(pulls.try_into().map_err(|_| MagnetError::Length(length))?)
    }
}

impl fmt::Display for Magnet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|pull| pull.fmt(f))
    }
}

/// Why some letters are not a [`Magnet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MagnetError {
    /// A letter other than N, S, W and E.
    #[error("the magnet has {0:?}, which is not one of N, S, W, E")]
    UnknownLetter(char),
    /// This many letters instead of four.
    #[error("the magnet needs 4 letters, and has {0}")]
    Length(usize),
    /// One direction stands in the place of another.
    #[error("the magnet repeats {repeated} and lacks {missing}")]
    Repeats {
        /// A direction that occurs more than once.
        repeated: Direction,
        /// A direction that does not occur.
        missing: Direction,
    },
}
