//! Making a dungeon smaller and plainer while it still shows a failure.

use dungeon_escape::{Cell, Direction, Dungeon};
use itertools::iproduct;

use crate::generate::sketch::{Sketch, area, is_border, positions};

/// Less is better: fewer cells, then less floor to think about, then less lava.
pub fn clutter(dungeon: &Dungeon) -> (usize, usize, usize) {
    let cells = positions(dungeon.rows(), dungeon.cols()).map(|at| dungeon.cell(at));
    let count = |kind| cells.clone().filter(|&cell| cell == kind).count();
    (area(dungeon), count(Cell::Floor), count(Cell::Lava))
}

type Edit = Box<dyn Fn(Sketch) -> Sketch>;

/// Keeps each edit that lessens the clutter and passes `still_fails`, until none does.
pub fn shrink<E>(
    mut dungeon: Dungeon,
    mut still_fails: impl FnMut(&Dungeon) -> Result<bool, E>,
) -> Result<Dungeon, E> {
    loop {
        let before = clutter(&dungeon);
        for edit in edits(&dungeon) {
            let Some(edited) = edit(Sketch::of(&dungeon)).build() else { continue };
            if clutter(&edited) < clutter(&dungeon) && still_fails(&edited)? {
                dungeon = edited;
                // The other edits are for the old size.
                if area(&dungeon) < before.0 {
                    break;
                }
            }
        }
        if clutter(&dungeon) == before {
            return Ok(dungeon);
        }
    }
}

/// The edits to try, those that remove the most first.
fn edits(dungeon: &Dungeon) -> Vec<Edit> {
    let (rows, cols) = (dungeon.rows(), dungeon.cols());
    let removable = |side: usize| if side > Dungeon::MIN_SIDE { 1..side - 1 } else { 0..0 };
    let mut edits: Vec<Edit> = Vec::new();
    edits.extend(removable(rows).map(|row| boxed(move |map| map.without_row(row))));
    edits.extend(removable(cols).map(|col| boxed(move |map| map.without_col(col))));

    // Removing a row and a column together keeps a square map square.
    let corners = iproduct!(removable(rows), removable(cols)).filter(|&(row, col)| {
        rows <= 8 || (row == 1 || row == rows - 2) && (col == 1 || col == cols - 2)
    });
    edits.extend(corners.map(|(row, col)| boxed(move |map| map.without_row(row).without_col(col))));

    // Starting one step further along lets the cell behind be turned to rock.
    for direction in Direction::ALL {
        let Ok(step) = dungeon.step(dungeon.start(), direction) else { continue };
        for left_behind in [dungeon.start().paris, dungeon.start().helen] {
            edits.push(boxed(move |mut map| {
                (map.start, map[left_behind]) = (step.to, Cell::Rock);
                map
            }));
        }
    }
    edits.push(boxed(move |mut map| {
        positions(rows, cols)
            .filter(|&at| is_border(at, rows, cols))
            .for_each(|at| map[at] = Cell::Rock);
        map
    }));
    for (cell, at) in iproduct!([Cell::Rock, Cell::Lava], positions(rows, cols)) {
        edits.push(boxed(move |mut map| {
            map[at] = cell;
            map
        }));
    }
    edits
}

fn boxed(edit: impl Fn(Sketch) -> Sketch + 'static) -> Edit {
    Box::new(edit)
}
