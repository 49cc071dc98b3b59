//! A dungeon that can be edited, and may be invalid meanwhile.

use std::ops::{Index, IndexMut};

use dungeon_escape::{Cell, Direction, Dungeon, Magnet, Position, State};

#[derive(Clone)]
pub struct Sketch {
    pub rows: usize,
    pub cols: usize,
    pub start: State,
    pub magnet: Magnet,
    cells: Vec<Cell>,
}

/// All positions of a map, row by row.
pub fn positions(rows: usize, cols: usize) -> impl Iterator<Item = Position> + Clone {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Position::new(row, col)))
}

pub fn area(dungeon: &Dungeon) -> usize {
    dungeon.rows() * dungeon.cols()
}

/// How far apart the two are, in rows plus columns.
pub fn gap(State { paris, helen }: State) -> usize {
    paris.row.abs_diff(helen.row) + paris.col.abs_diff(helen.col)
}

pub fn is_border(at: Position, rows: usize, cols: usize) -> bool {
    at.row == 0 || at.col == 0 || at.row == rows - 1 || at.col == cols - 1
}

/// The same map and magnet, from a state that the two can be in before they meet.
pub fn restarted(dungeon: &Dungeon, start: State) -> Option<Dungeon> {
    Sketch { start, ..Sketch::of(dungeon) }.build()
}

/// The dungeon padded with rock until it is square.
pub fn squared(dungeon: &Dungeon) -> Option<Dungeon> {
    let side = dungeon.rows().max(dungeon.cols());
    Sketch::resized(dungeon, side, side).build()
}

/// The dungeon turned and mirrored in all eight ways, itself first. All have the same answer.
pub fn images(dungeon: &Dungeon) -> Vec<Dungeon> {
    let mut sketch = Sketch::of(dungeon);
    // A transposition and a flip make a quarter turn.
    let reflections = [Sketch::transposed, Sketch::upside_down].into_iter().cycle().take(8);
    let image = |reflect: fn(&Sketch) -> Sketch| {
        let image = sketch.build();
        sketch = reflect(&sketch);
        image
    };
    reflections.filter_map(image).collect()
}

impl Sketch {
    pub fn of(dungeon: &Dungeon) -> Self {
        Self::resized(dungeon, dungeon.rows(), dungeon.cols())
    }

    /// The dungeon in the top left corner of a map that is otherwise rock.
    pub fn resized(dungeon: &Dungeon, rows: usize, cols: usize) -> Self {
        Self::placed(dungeon, Position::new(0, 0), rows, cols)
    }

    /// The same, with the dungeon's top left corner somewhere else.
    pub fn placed(dungeon: &Dungeon, corner: Position, rows: usize, cols: usize) -> Self {
        // Above or left of the corner this wraps around, to where a dungeon has only rock.
        let back = |at: Position| {
            Position::new(at.row.wrapping_sub(corner.row), at.col.wrapping_sub(corner.col))
        };
        let moved = |at: Position| Position::new(at.row + corner.row, at.col + corner.col);
        let start =
            State { paris: moved(dungeon.start().paris), helen: moved(dungeon.start().helen) };
        let cells = positions(rows, cols).map(|at| dungeon.cell(back(at))).collect();
        Self { rows, cols, start, magnet: dungeon.magnet(), cells }
    }

    /// Puts floor under the two. Fails if they stand together or the border is open.
    pub fn build(&self) -> Option<Dungeon> {
        let State { paris, helen } = self.start;
        let cell_at = |at| if at == paris || at == helen { Cell::Floor } else { self[at] };
        Dungeon::new(self.rows, self.cols, self.start, self.magnet, cell_at).ok()
    }

    pub fn with_magnet(self, magnet: Magnet) -> Self {
        Self { magnet, ..self }
    }

    fn transposed(&self) -> Self {
        use Direction::{East, North, South, West};
        let mirror = |at: Position| Position::new(at.col, at.row);
        self.reflected((self.cols, self.rows), mirror, [West, East, North, South])
    }

    fn upside_down(&self) -> Self {
        use Direction::{East, North, South, West};
        let mirror = |at: Position| Position::new(self.rows - 1 - at.row, at.col);
        self.reflected((self.rows, self.cols), mirror, [South, North, West, East])
    }

    /// `mirror` and `turned` take positions and directions to their images, and back again.
    fn reflected(
        &self,
        (rows, cols): (usize, usize),
        mirror: impl Fn(Position) -> Position,
        turned: [Direction; 4],
    ) -> Self {
        let pulls = turned.map(|walk| turned[self.magnet.pull(walk) as usize]);
        Self {
            rows,
            cols,
            start: State { paris: mirror(self.start.paris), helen: mirror(self.start.helen) },
            magnet: Magnet::new(pulls).expect("a mirror keeps directions apart"),
            cells: positions(rows, cols).map(|at| self[mirror(at)]).collect(),
        }
    }

    /// Anyone who stood in that row moves to the next row that is inside the border.
    pub fn without_row(mut self, row: usize) -> Self {
        self.cells.drain(row * self.cols..(row + 1) * self.cols);
        self.rows -= 1;
        for at in [&mut self.start.paris, &mut self.start.helen] {
            at.row = (at.row - usize::from(at.row > row)).min(self.rows - 2);
        }
        self
    }

    pub fn without_col(mut self, col: usize) -> Self {
        let mut all = positions(self.rows, self.cols);
        self.cells.retain(|_| all.next().is_some_and(|at| at.col != col));
        self.cols -= 1;
        for at in [&mut self.start.paris, &mut self.start.helen] {
            at.col = (at.col - usize::from(at.col > col)).min(self.cols - 2);
        }
        self
    }
}

impl Index<Position> for Sketch {
    type Output = Cell;

    fn index(&self, at: Position) -> &Cell {
        &self.cells[at.row * self.cols + at.col]
    }
}

impl IndexMut<Position> for Sketch {
    fn index_mut(&mut self, at: Position) -> &mut Cell {
        &mut self.cells[at.row * self.cols + at.col]
    }
}

#[cfg(test)]
mod tests {
    use dungeon_escape::Solver;
    use itertools::Itertools;

    use super::*;

    #[test]
    fn the_eight_images_differ_and_have_one_answer() {
        let dungeon = "5 6 ###### #H..## #.!.## #.#P.# ###### WNSE".parse().unwrap();
        let images = images(&dungeon);
        assert_eq!((images.iter().unique().count(), &images[0]), (8, &dungeon));
        assert!(images.iter().all(|image| Solver::new().steps(image) == Ok(Some(5))));
    }
}
