//! The tuned search against the reference, and both against the oracle.

use std::sync::mpsc::channel;

use dungeon_escape::{
    Cell, Dungeon, Magnet, Position, Route, SolveError, Solver, State, reference,
};
use rand::prelude::*;

use crate::maps::{cave, maze, seeded};
use crate::oracle::Puzzle;

/// Compares steps and routes without a limit, and at the limits around the answer.
fn assert_agreement(mut solver: Solver, dungeon: &Dungeon) -> Solver {
    let expected = reference::route(dungeon, None);
    let steps = expected.as_ref().map(Route::steps);
    let text = dungeon.to_string();
    assert_eq!(Puzzle::read_all(&text).next().unwrap().fewest_steps(), steps, "{dungeon:?}");
    for limit in [None, steps, steps.map(|steps| steps - 1), Some(3), Some(255)] {
        let within = expected.clone().filter(|route| limit.is_none_or(|n| route.steps() <= n));
        solver = solver.max_steps(limit);
        assert_eq!(solver.steps(dungeon), Ok(within.as_ref().map(Route::steps)), "{dungeon:?}");
        assert_eq!(solver.route(dungeon), Ok(within), "{dungeon:?} within {limit:?}");
    }
    solver
}

fn assert_all_agree(dungeons: impl Iterator<Item = Dungeon>) -> usize {
    let check = |(solver, count), dungeon| (assert_agreement(solver, &dungeon), count + 1);
    dungeons.fold((Solver::new(), 0), check).1
}

fn every_dungeon(rows: usize, cols: usize, border: Cell) -> impl Iterator<Item = Dungeon> {
    let width = cols - 2;
    let cells = (rows - 2) * width;
    let place = move |cell: usize| Position::new(cell / width + 1, cell % width + 1);
    let pairs = (0..cells * cells).map(move |n| (n / cells, n % cells)).filter(|(p, h)| p != h);
    let starts = pairs.map(move |(p, h)| State { paris: place(p), helen: place(h) });
    let fillings = 0..3usize.pow(cells.saturating_sub(2) as u32);
    let maps = starts.flat_map(move |start| fillings.clone().map(move |digits| (start, digits)));
    maps.flat_map(move |(start, filling)| {
        Magnet::all().map(move |magnet| {
            let mut digits = filling;
            let cell_at = |at: Position| {
                if [0, rows - 1].contains(&at.row) || [0, cols - 1].contains(&at.col) {
                    return border;
                } else if at == start.paris || at == start.helen {
                    return Cell::Floor;
                }
                let cell = [Cell::Floor, Cell::Rock, Cell::Lava][digits % 3];
                digits /= 3;
                cell
            };
            Dungeon::new(rows, cols, start, magnet, cell_at).unwrap()
        })
    })
}

#[test]
fn every_dungeon_up_to_4_by_5_and_5_by_4() {
    let sizes = [(3, 4), (4, 3), (3, 5), (5, 3), (4, 4), (4, 5), (5, 4)].into_iter();
    let dungeons = sizes.flat_map(|(rows, cols)| {
        every_dungeon(rows, cols, Cell::Rock).chain(every_dungeon(rows, cols, Cell::Lava))
    });
    assert_eq!(assert_all_agree(dungeons), 2 * 24 * (2 * 2 + 2 * 18 + 108 + 2 * 2430));
}

#[test]
fn caves_of_the_judges_sizes() {
    let mut rng = seeded(1);
    assert_all_agree((0..1500).map(|_| {
        let (rows, cols) = (rng.random_range(4..=20), rng.random_range(3..=20));
        cave(&mut rng, rows, cols)
    }));
}

#[test]
fn caves_on_both_sides_of_each_table_size() {
    let mut rng = seeded(2);
    let sizes = [31, 32, 33, 64, 65, 128, 129, 255, 256].map(|long| [(long, 5), (4, long)]);
    let sizes = sizes.as_flattened().iter().chain(&[(32, 32), (33, 33), (40, 37), (66, 18)]);
    assert_all_agree(sizes.cycle().take(150).map(|&(rows, cols)| cave(&mut rng, rows, cols)));
}

#[test]
fn opposite_corners_of_the_largest_maps() {
    for side in [32, 256] {
        let start = State { paris: Position::new(side - 2, 1), helen: Position::new(1, side - 2) };
        let on_ring = |n: usize| n == 1 || n == side - 2;
        let ring = |at: Position| match at {
            Position { row, col } if row % (side - 1) == 0 || col % (side - 1) == 0 => Cell::Rock,
            Position { row, col } if on_ring(row) || on_ring(col) => Cell::Floor,
            _ => Cell::Rock,
        };
        let magnets = ["SNEW", "WESN"].map(|letters| letters.parse().unwrap()).into_iter();
        assert_all_agree(magnets.map(|m| Dungeon::new(side, side, start, m, ring).unwrap()));
    }
}

#[test]
fn mazes_and_long_routes_where_the_bound_is_weak() {
    let mut rng = seeded(3);
    assert_all_agree((0..40).map(|n| maze(&mut rng, [11, 19, 25, 35][n % 4])));
    let hard = include_bytes!("../../benches/compare/hard-20.in");
    assert_eq!(assert_all_agree(dungeon_escape::Reader::new(&hard[..]).map(Result::unwrap)), 6);
}

#[test]
fn large_mazes_where_landmarks_prune() {
    let mut rng = seeded(5);
    assert_all_agree((0..6).map(|_| maze(&mut rng, 65)));
    // With some magnets Helen keeps away from Paris, so that the route is longer than the first search allows.
    const SIDE: usize = 65;
    let winding = |Position { row, col }: Position| {
        let is_inside = (1..SIDE - 1).contains(&row) && (1..SIDE - 1).contains(&col);
        let is_a_turn = col == if row % 4 == 2 { SIDE - 2 } else { 1 };
        if is_inside && (row % 2 == 1 || is_a_turn) { Cell::Floor } else { Cell::Rock }
    };
    let start = State { paris: Position::new(1, 1), helen: Position::new(13, 30) };
    assert_all_agree(
        Magnet::all().map(|magnet| Dungeon::new(SIDE, SIDE, start, magnet, winding).unwrap()),
    );
}

#[test]
fn a_search_without_memory_fails_and_leaves_the_solver_usable() {
    let dungeon = maze(&mut seeded(4), 101);
    let mut solver = Solver::new().max_steps(None).max_memory(20_000);
    assert_eq!(solver.steps(&dungeon), Err(SolveError::OutOfMemory));
    assert_eq!(solver.route(&dungeon), Err(SolveError::OutOfMemory));
    assert_eq!(solver.steps(&crate::SAMPLE.parse().unwrap()), Ok(Some(5)));
    assert!(solver.max_memory(1 << 30).steps(&dungeon).unwrap().is_some());
}

#[test]
fn a_long_search_reports_progress() {
    let (sender, reports) = channel();
    let solver =
        Solver::new().max_steps(None).on_progress(move |so_far| sender.send(so_far).unwrap());
    let map = maze(&mut seeded(1), 151);
    let corners = State { paris: Position::new(1, 1), helen: Position::new(149, 149) };
    let dungeon = Dungeon::new(151, 151, corners, map.magnet(), |at| map.cell(at)).unwrap();
    let steps = { solver }.steps(&dungeon).unwrap().unwrap();
    let reports: Vec<_> = reports.iter().collect();
    assert!(!reports.is_empty());
    assert!(reports.is_sorted_by_key(|so_far| so_far.states));
    assert!(reports.iter().all(|so_far| so_far.steps < steps));
}

#[test]
fn exploring_an_impossible_dungeon_visits_what_the_oracle_reaches() {
    let (mut rng, mut solver) = (seeded(5), Solver::new().max_steps(None));
    let mut compared = 0;
    for cols in (5..45).cycle().take(200) {
        let dungeon = cave(&mut rng, 6, cols);
        if solver.steps(&dungeon) == Ok(None) {
            let (text, mut visited) = (dungeon.to_string(), Vec::new());
            let puzzle = Puzzle::read_all(&text).next().unwrap();
            let cell = |at: Position| (at.row * cols + at.col) as u32;
            solver.explore(&dungeon, |at| visited.push((cell(at.paris), cell(at.helen)))).unwrap();
            let next = |&pair: &(u32, u32)| puzzle.successors(pair).flatten();
            assert!(pathfinding::prelude::bfs_reach(puzzle.start(), next).eq(visited));
            compared += 1;
        }
    }
    assert!(compared > 20);
}
