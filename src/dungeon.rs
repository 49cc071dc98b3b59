//! A dungeon, which is valid from the moment that it exists.

use std::fmt;

use crate::{Direction, Magnet};

/// What a square of the map is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// `.`: anyone may stand here.
    Floor,
    /// `#`: Paris cannot enter, and Helen stays where she is.
    Rock,
    /// `!`: no step may take either of them here.
    Lava,
}

impl Cell {
    /// The character that stands for this cell in a map.
    ///
    /// ```
    /// assert_eq!(dungeon_escape::Cell::Lava.symbol(), '!');
    /// ```
    pub const fn symbol(self) -> char {
        match self {
            Self::Floor => '.',
            Self::Rock => '#',
            Self::Lava => '!',
        }
    }
}

pub(crate) const ROCK: u8 = Cell::Rock.symbol() as u8;
pub(crate) const LAVA: u8 = Cell::Lava.symbol() as u8;

/// Whether a byte of a map is rock or lava.
pub(crate) fn is_wall(byte: u8) -> bool {
    (byte == ROCK) | (byte == LAVA)
}

/// Whether a byte may stand in a map. It has no branches, so that loops over it vectorize.
pub(crate) fn is_map_byte(byte: u8) -> bool {
    is_wall(byte) | (byte == b'.') | (byte == b'P') | (byte == b'H')
}

/// A square of the map. The fields count from 0; for people, it is displayed counting from 1.
///
/// ```
/// assert_eq!(dungeon_escape::Position::new(0, 2).to_string(), "(1,3)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// The number of rows above it.
    pub row: usize,
    /// The number of columns to its left.
    pub col: usize,
}

impl Position {
    /// The square at `row` and `col`, counting from 0.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The next square in `direction`. Past the top or left edge, that is one outside every map.
    #[inline]
    pub fn toward(self, direction: Direction) -> Self {
        let (down, right) = direction.delta();
        Self::new(self.row.wrapping_add_signed(down), self.col.wrapping_add_signed(right))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("({},{})", self.row.wrapping_add(1), self.col.wrapping_add(1)))
    }
}

/// Where the two stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// Paris, who walks.
    pub paris: Position,
    /// Helen, who is pulled.
    pub helen: Position,
}

/// A closed map, where the two start, and the magnet.
///
/// Parse one from text, or build one with [`new`](Self::new) or [`from_rows`](Self::from_rows).
/// It is displayed in the judge's format, with a final line break.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Dungeon {
    /// The map as the judge writes it, with a `\n` after each row: clean input is read by copying.
    map: Box<[u8]>,
    rows: usize,
    cols: usize,
    start: State,
    magnet: Magnet,
}

impl Dungeon {
    /// The fewest rows or columns.
    pub const MIN_SIDE: usize = 3;
    /// The most rows or columns. The judge stops at 20.
    pub const MAX_SIDE: usize = 256;

    /// Builds a dungeon, asking `cell_at` for each square, row by row.
    ///
    /// ```
    /// use dungeon_escape::{Cell, Dungeon, Position, State};
    ///
    /// let start = State { paris: Position::new(1, 1), helen: Position::new(1, 2) };
    /// let dungeon = Dungeon::new(3, 4, start, "NSWE".parse()?, |at| {
    ///     if at == start.paris || at == start.helen { Cell::Floor } else { Cell::Lava }
    /// })?;
    /// assert_eq!(dungeon.to_string(), "3 4\n!!!!\n!PH!\n!!!!\nNSWE\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(
        rows: usize,
        cols: usize,
        start: State,
        magnet: Magnet,
        mut cell_at: impl FnMut(Position) -> Cell,
    ) -> Result<Self, DungeonError> {
        check_size(rows, cols)?;
        let mut map = Vec::with_capacity(rows * (cols + 1));
        for row in 0..rows {
            map.extend((0..cols).map(|col| cell_at(Position::new(row, col)).symbol() as u8));
            map.push(b'\n');
        }
        for (letter, at) in [(b'P', start.paris), (b'H', start.helen)] {
            if at.row >= rows || at.col >= cols || map[at.row * (cols + 1) + at.col] != b'.' {
                return Err(DungeonError::StartNotFree(at));
            }
            map[at.row * (cols + 1) + at.col] = letter;
        }
        Self::from_map(map, rows, cols, magnet)
    }

    /// Builds a dungeon from rows of exactly the characters `.`, `#`, `!`, `P` and `H`.
    ///
    /// ```
    /// use dungeon_escape::{Dungeon, DungeonError};
    ///
    /// let magnet = "NSWE".parse()?;
    /// assert_eq!(Dungeon::from_rows(&["####", "#PH#", "####"], magnet)?.cols(), 4);
    /// assert_eq!(Dungeon::from_rows(&["###", "#P#", "###"], magnet), Err(DungeonError::NoHelen));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_rows(rows: &[impl AsRef<str>], magnet: Magnet) -> Result<Self, DungeonError> {
        let cols = rows.first().map_or(0, |first| first.as_ref().chars().count());
        check_size(rows.len(), cols)?;
        let mut map = Vec::with_capacity(rows.len() * (cols + 1));
        for (row, text) in rows.iter().map(AsRef::as_ref).enumerate() {
            let is_unknown = |symbol: char| !u8::try_from(symbol).is_ok_and(is_map_byte);
            if let Some((col, symbol)) = text.char_indices().find(|&(_, c)| is_unknown(c)) {
                return Err(DungeonError::UnknownCell(symbol, Position::new(row, col)));
            }
            if text.len() != cols {
                return Err(DungeonError::RowLength { row, found: text.len(), expected: cols });
            }
            map.extend(text.bytes().chain([b'\n']));
        }
        Self::from_map(map, rows.len(), cols, magnet)
    }

    /// Checks the border and the two people of a map whose size and characters are right.
    pub(crate) fn from_map(
        map: Vec<u8>,
        rows: usize,
        cols: usize,
        magnet: Magnet,
    ) -> Result<Self, DungeonError> {
        let stride = cols + 1;
        let position = |index: usize| Position::new(index / stride, index % stride);
        for (row, cells) in map.chunks_exact(stride).enumerate() {
            let is_open = |&col: &usize| !is_wall(cells[col]);
            let gap = if row == 0 || row == rows - 1 {
                (0..cols).find(is_open)
            } else {
                [0, cols - 1].into_iter().find(is_open)
            };
            if let Some(col) = gap {
                return Err(DungeonError::OpenBorder(Position::new(row, col)));
            }
        }
        let only = |letter, none, second: fn(Position) -> DungeonError| {
            let mut places = memchr::memchr_iter(letter, &map).map(position);
            let first = places.next().ok_or(none)?;
            places.next().map_or(Ok(first), |at| Err(second(at)))
        };
        let paris = only(b'P', DungeonError::NoParis, DungeonError::SecondParis);
        let helen = only(b'H', DungeonError::NoHelen, DungeonError::SecondHelen);
        let start = State { paris: paris?, helen: helen? };
        Ok(Self { map: map.into(), rows, cols, start, magnet })
    }

    /// The number of rows, the border included.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns, the border included.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Where the two start: on different floor cells.
    pub fn start(&self) -> State {
        self.start
    }

    /// The magnet.
    pub fn magnet(&self) -> Magnet {
        self.magnet
    }

    /// The cell at a position. Everything outside the map is rock.
    #[inline]
    pub fn cell(&self, at: Position) -> Cell {
        if at.row >= self.rows || at.col >= self.cols {
            return Cell::Rock;
        }
        match self.map[at.row * (self.cols + 1) + at.col] {
            ROCK => Cell::Rock,
            LAVA => Cell::Lava,
            _ => Cell::Floor,
        }
    }

    pub(crate) fn longer_side(&self) -> usize {
        self.rows.max(self.cols)
    }

    /// The map's bytes. Rows are `cols + 1` apart.
    pub(crate) fn map(&self) -> &[u8] {
        &self.map
    }
}

pub(crate) fn check_size(rows: usize, cols: usize) -> Result<(), DungeonError> {
    let sides = Dungeon::MIN_SIDE..=Dungeon::MAX_SIDE;
    if sides.contains(&rows) && sides.contains(&cols) {
        Ok(())
    } else {
        Err(DungeonError::Size { rows, cols })
    }
}

impl fmt::Display for Dungeon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let map = String::from_utf8_lossy(&self.map);
        writeln!(f, "{} {}\n{map}{}", self.rows, self.cols, self.magnet)
    }
}

impl fmt::Debug for Dungeon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Dungeon({})", self.to_string().trim_end().replace('\n', " "))
    }
}

/// Why a map is not a [`Dungeon`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DungeonError {
    /// A side is outside 3 to 256.
    #[error(
        "the map is too {}: each side must be {} to {}",
        if *.rows.max(.cols) > Dungeon::MAX_SIDE { "large" } else { "small" },
        Dungeon::MIN_SIDE,
        Dungeon::MAX_SIDE,
    )]
    Size {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        cols: usize,
    },
    /// A row is too short or too long.
    #[error(
        "row {} is too {}: its length is {found}, not {expected}",
        .row + 1,
        if .found < .expected { "short" } else { "long" },
    )]
    RowLength {
        /// The row, counting from 0.
        row: usize,
        /// Its length.
        found: usize,
        /// The length that rows should have.
        expected: usize,
    },
    /// A character that stands for no cell.
    #[error("unknown cell {0:?} at {1}")]
    UnknownCell(char, Position),
    /// A border cell that is neither rock nor lava.
    #[error("the border is open at {0}")]
    OpenBorder(Position),
    /// The map has no `P`.
    #[error("the map has no Paris (P)")]
    NoParis,
    /// The map has no `H`.
    #[error("the map has no Helen (H)")]
    NoHelen,
    /// The map has another `P`.
    #[error("the map has two Paris (P): the second is at {0}")]
    SecondParis(Position),
    /// The map has another `H`.
    #[error("the map has two Helens (H): the second is at {0}")]
    SecondHelen(Position),
    /// Someone would start off the floor, or both on one cell.
    #[error("the start {0} is not a free floor cell")]
    StartNotFree(Position),
}
