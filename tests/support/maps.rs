//! Seeded random dungeons, for the tests and the benchmark.

use dungeon_escape::{Cell, Dungeon, Magnet, Position, State};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

pub fn seeded(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// Scattered rock (up to 35%) and lava (up to 15%). Half of the borders hold lava too.
pub fn cave(rng: &mut ChaCha8Rng, rows: usize, cols: usize) -> Dungeon {
    let (rock, lava) = (rng.random_range(0.0..0.35), rng.random_range(0.0..0.15));
    let border_lava = if rng.random() { rng.random() } else { 0.0 };
    let inside = |at: Position| (1..rows - 1).contains(&at.row) && (1..cols - 1).contains(&at.col);
    let spots = (0..rows * cols).map(|cell| Position::new(cell / cols, cell % cols));
    let (start, magnet) = cast(rng, &spots.filter(|&at| inside(at)).collect::<Vec<_>>());
    let cell_at = |at| match rng.random::<f64>() {
        _ if at == start.paris || at == start.helen => Cell::Floor,
        roll if !inside(at) && roll < border_lava => Cell::Lava,
        roll if !inside(at) || roll < rock => Cell::Rock,
        roll if roll < rock + lava => Cell::Lava,
        _ => Cell::Floor,
    };
    Dungeon::new(rows, cols, start, magnet, cell_at).unwrap()
}

/// Winding one-cell corridors with no loops. `side` is odd.
pub fn maze(rng: &mut ChaCha8Rng, side: usize) -> Dungeon {
    let mut cells = vec![vec![Cell::Rock; side]; side];
    let mut rooms = vec![Position::new(1, 1)];
    let mut trail = rooms.clone();
    cells[1][1] = Cell::Floor;
    while let Some(&room) = trail.last() {
        let exits = dungeon_escape::Direction::ALL
            .map(|direction| (room.toward(direction), room.toward(direction).toward(direction)))
            .into_iter()
            .filter(|(_, to)| {
                to.row < side && to.col < side && cells[to.row][to.col] == Cell::Rock
            });
        if let Some((door, to)) = exits.choose(rng) {
            (cells[door.row][door.col], cells[to.row][to.col]) = (Cell::Floor, Cell::Floor);
            rooms.push(to);
            trail.push(to);
        } else {
            trail.pop();
        }
    }
    let (start, magnet) = cast(rng, &rooms);
    Dungeon::new(side, side, start, magnet, |at| cells[at.row][at.col]).unwrap()
}

fn cast(rng: &mut ChaCha8Rng, spots: &[Position]) -> (State, Magnet) {
    let [paris, helen] = spots.sample_array(rng).unwrap();
    (State { paris, helen }, Magnet::all().choose(rng).unwrap())
}
