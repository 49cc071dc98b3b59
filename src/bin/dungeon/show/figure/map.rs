//! The map with both trails, and the numbers of their steps.

use itertools::Itertools;

use crate::explain::replay::Replay;
use crate::show::arrows;
use crate::show::board::{Board, round_interval};
use crate::show::shapes::Person;
use crate::show::svg::{Font, Picture, Point};

const LONGEST_SIDE: f64 = 760.0;
const LARGEST_CELL: f64 = 84.0;

pub fn draw(replay: &Replay) -> Picture {
    draw_within(replay, LONGEST_SIDE)
}

/// A smaller map has smaller cells and fewer numbers, but its text stays readable.
pub fn draw_within(replay: &Replay, longest_side: f64) -> Picture {
    let dungeon = &replay.dungeon;
    let cell = (longest_side / dungeon.rows().max(dungeon.cols()) as f64).round().min(LARGEST_CELL);
    let board = Board { dungeon, cell };
    let trail_width = (cell / 14.0).clamp(2.2, 4.0) / cell;
    let trails = Person::BOTH.map(|person| person.trail(replay, trail_width) + "\n").concat();
    let refused = replay.refused().map(|&tried| arrows::of_move(tried));
    let meeting = replay.meeting_at(replay.moves.len()).map(|_| board.meeting(replay.end()));
    let token_radius = (cell / 3.0).clamp(10.0, 16.0);
    let layers = [
        meeting.unwrap_or_default(),
        board.in_cells(&(trails + &refused.unwrap_or_default())),
        step_numbers(replay, &board, token_radius),
        board.tokens(dungeon.start(), token_radius),
    ];
    board.with(&layers.concat())
}

fn badge_width(label: &str, size: f64) -> f64 {
    size * (0.9 + 0.56 * label.chars().count() as f64)
}

/// Step numbers in a pill, which is rounder for Paris.
pub fn badge(person: Person, (x, y): Point, size: f64, label: &str) -> String {
    let (width, height, colour) = (badge_width(label, size), size * 1.46, person.colour());
    let radius = if person == Person::Paris { height / 2.0 } else { 2.0 };
    format!(
        r##"<rect class="badge {}" x="{:.1}" y="{:.1}" width="{width:.1}" height="{height:.1}" rx="{radius:.1}" fill="#fff" stroke="{}" stroke-width="1.5"/>{}"##,
        colour.class,
        x - width / 2.0,
        y - height / 2.0,
        colour.hex,
        Font::new(size, colour).bold().anchored("middle").text((x, y + size * 0.36), label),
    )
}

/// A short route has all its steps numbered, and a long one some, where there is room.
fn step_numbers(replay: &Replay, board: &Board, token_radius: f64) -> String {
    let size = (board.cell / 3.5).clamp(10.0, 14.0).round();
    let steps = replay.moves.len() as f64;
    let every = round_interval((steps / 20.0).max(size * 2.4 / board.cell));
    let mut taken = Person::BOTH
        .map(|person| (board.point(person, person.at(replay.dungeon.start())), token_radius * 2.0))
        .to_vec();
    let mut badges = String::new();
    for person in Person::BOTH {
        let numbered = replay.states().enumerate().step_by(every).skip(1);
        let visits = numbered.map(|(step, state)| (person.at(state), step)).sorted();
        for (at, steps) in &visits.chunk_by(|&(at, _)| at) {
            let label = steps.map(|(_, step)| step).join(",");
            let ((x, y), width) = (board.point(person, at), badge_width(&label, size));
            let is_free = |&(x, y): &Point| {
                taken.iter().all(|&((u, v), other)| {
                    (x - u).abs() > (width + other) / 2.0 || (y - v).abs() > size * 1.7
                })
            };
            // A badge may move up or down within its cell, to make way for the other's.
            let inward = if person == Person::Paris { board.cell } else { -board.cell };
            let first = if board.cell < 56.0 { -0.1 } else { 0.0 };
            let spots = [first, 0.38, 0.58].map(|shift| (x, y + shift * inward));
            if let Some(point) = spots.into_iter().find(is_free) {
                badges += &badge(person, point, size, &label);
                taken.push((point, width));
            }
        }
    }
    badges
}
