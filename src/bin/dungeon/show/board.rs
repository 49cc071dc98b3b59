//! A map in pixels, with its row and column numbers.

use dungeon_escape::{Dungeon, Position, State};

use super::arrows;
use super::shapes::{self, Person};
use super::svg::{FAINT, Font, Picture, Point, placed};
use crate::explain::replay::Scene;

/// The room for the numbers, above the map and to its left.
pub const RULER: f64 = 26.0;

pub struct Board<'a> {
    pub dungeon: &'a Dungeon,
    /// The side of a cell.
    pub cell: f64,
}

impl<'a> Board<'a> {
    /// As large as fits into this width and height.
    pub fn fitted(dungeon: &'a Dungeon, (width, height): (f64, f64)) -> Self {
        const LARGEST_CELL: f64 = 72.0;
        let fitting = |room: f64, cells: usize| ((room - RULER) / cells as f64).floor();
        let cell = fitting(width, dungeon.cols()).min(fitting(height, dungeon.rows()));
        Self { dungeon, cell: cell.min(LARGEST_CELL) }
    }

    /// The map with the two on it, the step that they have just tried, and a ring if they meet.
    pub fn scene(&self, scene: Scene, meets: bool) -> Picture {
        let layers = [
            meets.then(|| self.meeting(scene.state())),
            scene.made().map(|made| self.in_cells(&arrows::of_move(made))),
            Some(self.tokens(scene.state(), (self.cell * 0.24).max(6.0))),
        ];
        self.with(&layers.into_iter().flatten().collect::<String>())
    }

    /// Draws the numbers and the terrain, and then `over`, whose origin is the corner of the map.
    pub fn with(&self, over: &str) -> Picture {
        let svg = [&self.rulers(), &self.in_cells(&shapes::map(self.dungeon)), over].concat();
        let side = |cells: usize| RULER + cells as f64 * self.cell;
        let (width, height) = (side(self.dungeon.cols()), side(self.dungeon.rows()));
        Picture { width, height, svg: placed((RULER, RULER), 1.0, &svg) }
    }

    pub fn in_cells(&self, shape: &str) -> String {
        placed((0.0, 0.0), self.cell, shape)
    }

    pub fn point(&self, person: Person, at: Position) -> Point {
        let (x, y) = person.lane(at);
        (x * self.cell, y * self.cell)
    }

    pub fn tokens(&self, state: State, radius: f64) -> String {
        let token =
            |person: Person| placed(self.point(person, person.at(state)), radius, &person.token());
        Person::BOTH.map(token).concat()
    }

    pub fn meeting(&self, state: State) -> String {
        let ((x, y), radius) = (shapes::midway(state), (self.cell * shapes::RING_RADIUS).max(11.0));
        placed((x * self.cell, y * self.cell), radius, &shapes::ring(1.5 / radius))
    }

    fn rulers(&self) -> String {
        const LEAST_APART: f64 = 18.0;
        let longest_number = self.dungeon.rows().max(self.dungeon.cols()).to_string().len() as f64;
        let every = round_interval(LEAST_APART.max(12.0 * longest_number) / self.cell);
        let marks = |side: usize| {
            (every.min(side)..=side)
                .step_by(every)
                .map(|n| (n.to_string(), (n as f64 - 0.5) * self.cell))
        };
        let [above, beside] =
            ["middle", "end"].map(|anchor| Font::new(13.0, FAINT).anchored(anchor));
        let top = marks(self.dungeon.cols()).map(|(n, x)| above.text((x, -6.0), &n));
        let left = marks(self.dungeon.rows()).map(|(n, y)| beside.text((-5.0, y + 4.5), &n));
        top.chain(left).collect()
    }
}

/// The smallest of 1, 2, 5, 10, 20, … that is at least `least`.
pub fn round_interval(least: f64) -> usize {
    let candidates = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
    candidates.into_iter().find(|&interval| interval as f64 >= least).unwrap_or(usize::MAX)
}
