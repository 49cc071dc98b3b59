//! Random dungeons.

use dungeon_escape::{Cell, Dungeon, Magnet, Position, State};
use rand::prelude::*;

use super::Random;
use super::sketch::{Sketch, is_border, positions};

/// Searches work in a room of at most this many cells. In a larger map, changing one cell rarely
/// changes the answer, and finding that out takes milliseconds.
pub const ROOM_CELLS: usize = 32 * 32;

/// Whatever a recipe leaves unset is chosen at random for each dungeon. The inside must have two
/// cells or more.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub rows: usize,
    pub cols: usize,
    /// The shares of the inside that are rock and lava. A share of zero also keeps that wall off
    /// the border.
    pub rock: Option<f64>,
    pub lava: Option<f64>,
    pub magnet: Option<Magnet>,
}

impl Recipe {
    pub fn of_size(rows: usize, cols: usize) -> Self {
        Self { rows, cols, rock: None, lava: None, magnet: None }
    }

    pub fn inner_cells(&self) -> usize {
        (self.rows - 2) * (self.cols - 2)
    }

    /// The kinds of wall that may appear.
    pub fn walls(&self) -> &'static [Cell] {
        match (self.rock, self.lava) {
            (_, Some(0.0)) => &[Cell::Rock],
            (Some(0.0), _) => &[Cell::Lava],
            _ => &[Cell::Rock, Cell::Lava],
        }
    }

    /// Whether the recipe forbids all walls inside the border.
    pub fn is_open(&self) -> bool {
        (self.rock, self.lava) == (Some(0.0), Some(0.0))
    }

    pub fn inner_position(&self, random: &mut Random) -> Position {
        Position::new(random.random_range(1..self.rows - 1), random.random_range(1..self.cols - 1))
    }

    pub fn magnet(&self, random: &mut Random) -> Magnet {
        self.magnet.or_else(|| Magnet::all().nth(random.random_range(0..24))).expect("24 magnets")
    }

    pub fn dungeon(&self, random: &mut Random) -> Dungeon {
        let rock =
            self.rock.unwrap_or(random.random::<f64>() * 0.35 * (1.0 - self.lava.unwrap_or(0.0)));
        let lava = self.lava.unwrap_or(random.random::<f64>() * 0.2 * (1.0 - rock));
        let border_lava = match self.walls() {
            [Cell::Rock] => 0.0,
            [Cell::Lava] => 1.0,
            _ => [0.0, 0.0, random.random(), 1.0][random.random_range(0..4usize)],
        };
        let paris = self.inner_position(random);
        let mut helen = paris;
        while helen == paris {
            helen = self.inner_position(random);
        }
        let magnet = self.magnet(random);
        let cell_at = |at| match (is_border(at, self.rows, self.cols), random.random::<f64>()) {
            _ if at == paris || at == helen => Cell::Floor,
            (true, roll) if roll < border_lava => Cell::Lava,
            (true, _) => Cell::Rock,
            (false, roll) if roll < rock => Cell::Rock,
            (false, roll) if roll < rock + lava => Cell::Lava,
            (false, _) => Cell::Floor,
        };
        Dungeon::new(self.rows, self.cols, State { paris, helen }, magnet, cell_at)
            .expect("the border is closed and the two stand on floor")
    }

    /// The part of the map that a search works in. A smaller room would need walls.
    pub fn room(&self) -> Self {
        if self.is_open() {
            return *self;
        }
        let rows = self.rows.min(ROOM_CELLS / self.cols.min(ROOM_CELLS.isqrt()));
        Self { rows, cols: self.cols.min(ROOM_CELLS / rows), ..*self }
    }

    /// Sets a room, walls and all, into the corner of a random map of the full size.
    pub fn around(&self, room: &Dungeon, random: &mut Random) -> Dungeon {
        let mut map = Sketch::of(&self.dungeon(random));
        positions(room.rows(), room.cols()).for_each(|at| map[at] = room.cell(at));
        (map.start, map.magnet) = (room.start(), room.magnet());
        map.build().expect("the room's border and the map's are both closed")
    }
}
