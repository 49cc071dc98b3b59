//! Reading a state out of the numbers in a log.

use dungeon_escape::{Dungeon, Position, State};
use itertools::{Itertools, iproduct};

use crate::watch::log::{Channel, Log};

/// The widths that programs number their cells by, other than the map's own.
const FIXED_WIDTHS: [i32; 14] = [20, 21, 22, 23, 24, 25, 30, 32, 40, 50, 64, 100, 256, 1000];
/// A coordinate is taken for one only if it is at most this far outside the map.
const MARGIN: i32 = 1;

/// How a program writes a cell as numbers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Coding {
    /// The numbers of the first row and the first column.
    pub origin: [i32; 2],
    /// With a width, the cell is the one number `row * width + column`.
    pub width: Option<Width>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Width {
    /// The map's columns, and this many more.
    Padded(i32),
    Fixed(i32),
}

impl Coding {
    pub fn all() -> impl Iterator<Item = Self> {
        let widths = [0, 1, 2].map(Width::Padded).into_iter().chain(FIXED_WIDTHS.map(Width::Fixed));
        let widths = [None].into_iter().chain(widths.map(Some));
        iproduct!(widths, 0..=1, 0..=1).map(|(width, row, col)| Self { origin: [row, col], width })
    }

    fn width_in(self, dungeon: &Dungeon) -> Option<i32> {
        Some(match self.width? {
            Width::Padded(extra) => dungeon.cols() as i32 + extra,
            Width::Fixed(width) => width,
        })
    }

    /// The row's number and the column's, or the cell's number twice.
    pub fn encode(self, at: Position, dungeon: &Dungeon) -> [i32; 2] {
        let (row, col) = (at.row as i32 + self.origin[0], at.col as i32 + self.origin[1]);
        self.width_in(dungeon).map_or([row, col], |width| [row * width + col; 2])
    }

    pub fn decode(self, numbers: [i32; 2], dungeon: &Dungeon) -> Option<Position> {
        let [row, col] = [0, 1].map(|axis| numbers[axis].saturating_sub(self.origin[axis]));
        let (row, col) = match self.width_in(dungeon) {
            Some(width) => (col.div_euclid(width) - self.origin[0], col.rem_euclid(width)),
            None => (row, col),
        };
        let is_near = |number, side: usize| (-MARGIN..side as i32 + MARGIN).contains(&number);
        (is_near(row, dungeon.rows()) && is_near(col, dungeon.cols()))
            .then(|| Position::new(row as usize, col as usize))
    }
}

/// Where one person's cell is in a log. A coding with a width has the same channel twice.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CellReader {
    pub channels: [Channel; 2],
    pub coding: Coding,
}

impl CellReader {
    /// The cell as it was last logged before the value `end`.
    pub fn read(self, log: &Log, end: usize, dungeon: &Dungeon) -> Option<Position> {
        let [row, col] =
            self.channels.map(|channel| Some(log.values[log.latest(channel, end)?].number));
        self.coding.decode([row?, col?], dungeon)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct StateReader {
    pub paris: CellReader,
    pub helen: CellReader,
}

impl StateReader {
    pub fn read(self, log: &Log, end: usize, dungeon: &Dungeon) -> Option<State> {
        Some(State {
            paris: self.paris.read(log, end, dungeon)?,
            helen: self.helen.read(log, end, dungeon)?,
        })
    }

    /// The indices of the values with which a state has been logged whole: those of its last channel.
    pub fn complete_uses(self, log: &Log) -> &[usize] {
        let uses = self.channels().map(|channel| log.uses(channel));
        uses.into_iter().max_by_key(|uses| uses.first()).unwrap_or_default()
    }

    /// The four parts of a state are logged equally often. A chance mixture of values is not.
    pub fn is_compact(self, log: &Log) -> bool {
        self.channels().iter().map(|&channel| log.uses(channel).len()).all_equal()
    }

    /// The channels of Paris's row and column, and of Helen's.
    pub fn channels(self) -> [Channel; 4] {
        let ([a, b], [c, d]) = (self.paris.channels, self.helen.channels);
        [a, b, c, d]
    }
}

#[test]
fn every_coding_reads_back_the_cell_that_it_has_written() {
    let dungeon: Dungeon = crate::judge::SAMPLE.parse().unwrap();
    for (coding, row, col) in iproduct!(Coding::all().collect_vec(), 1..4, 1..4) {
        let at = Position::new(row, col);
        assert_eq!(coding.decode(coding.encode(at, &dungeon), &dungeon), Some(at));
        assert_eq!(coding.decode([1_000_000; 2], &dungeon), None);
    }
}
