//! A dungeon cannot be built invalid.

use dungeon_escape::DungeonError::*;
use dungeon_escape::{Cell, Direction, Dungeon, Forbidden, Position, State};

#[test]
fn invalid_rows_are_refused_with_their_cause() {
    let at = Position::new;
    let cases: [(&[&str], _); 7] = [
        (&[], Size { rows: 0, cols: 0 }),
        (&["####", "#PH", "####"], RowLength { row: 1, found: 3, expected: 4 }),
        (&["####", "#P界#", "####"], UnknownCell('界', at(1, 2))),
        (&["####", "#PH.", "####"], OpenBorder(at(1, 3))),
        (&["####", "#PH#", "#H##"], OpenBorder(at(2, 1))),
        (&["####", "#.H#", "####"], NoParis),
        (&["#####", "#HPH#", "#####"], SecondHelen(at(1, 3))),
    ];
    for (rows, error) in cases {
        assert_eq!(Dungeon::from_rows(rows, "NSWE".parse().unwrap()), Err(error));
    }
}

#[test]
fn the_two_start_on_different_floor_cells_inside_the_map() {
    let paris = Position::new(1, 1);
    for helen in [paris, Position::new(1, 2), Position::new(usize::MAX, 9)] {
        let cell_at = |at| if at == paris { Cell::Floor } else { Cell::Rock };
        let dungeon = Dungeon::new(3, 4, State { paris, helen }, "NSWE".parse().unwrap(), cell_at);
        assert_eq!(dungeon, Err(StartNotFree(helen)));
    }
}

#[test]
fn a_step_from_outside_the_map_is_forbidden() {
    let dungeon: Dungeon = crate::SAMPLE.parse().unwrap();
    let outside = State { paris: Position::new(0, 0), helen: Position::new(usize::MAX, 0) };
    assert_eq!(dungeon.step(outside, Direction::North), Err(Forbidden::ParisIntoRock));
}
