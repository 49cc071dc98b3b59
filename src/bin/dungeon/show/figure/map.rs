//! The map with both trails, and the numbers of their steps.

use dungeon_escape::Position;
use itertools::Itertools;

use crate::show::shapes::{self, Person};
use crate::show::svg::{FAINT_INK, INK, Point, placed, text};
use crate::trace::Trace;

fn badge_width(label: &str, size: f64) -> f64 {
    size * (0.9 + 0.56 * label.chars().count() as f64)
}

/// Step numbers in a pill, which is rounder for Paris.
pub fn badge(person: Person, (x, y): Point, size: f64, label: &str) -> String {
    let (width, height, colour) = (badge_width(label, size), size * 1.46, person.colour());
    let radius = if person == Person::Paris { height / 2.0 } else { 2.0 };
    let style =
        format!(r#"font-size="{size}" font-weight="700" text-anchor="middle" fill="{colour}""#);
    format!(
        r##"<rect x="{:.1}" y="{:.1}" width="{width:.1}" height="{height:.1}" rx="{radius:.1}" fill="#fff" stroke="{colour}" stroke-width="1.5"/>{}"##,
        x - width / 2.0,
        y - height / 2.0,
        text((x, y + size * 0.36), &style, label),
    )
}

/// A ring of radius 1 around the meeting.
pub fn ring(stroke: f64) -> String {
    format!(
        r##"<circle r="1" fill="#ffe14d" fill-opacity=".55" stroke="{INK}" stroke-width="{stroke:.3}"/>"##
    )
}

/// The smallest of 1, 2, 5, 10, 20, … that is at least `least`.
fn round_interval(least: f64) -> usize {
    let candidates = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
    candidates.into_iter().find(|&interval| interval as f64 >= least).unwrap_or(usize::MAX)
}

pub struct Map<'a> {
    pub trace: &'a Trace,
    /// The side of a cell.
    pub cell: f64,
}

impl Map<'_> {
    pub fn draw(&self) -> String {
        let trail_width = (self.cell / 14.0).clamp(2.2, 4.0) / self.cell;
        let trails =
            Person::BOTH.map(|person| person.trail(self.trace, trail_width) + "\n").concat();
        let tokens = Person::BOTH
            .map(|person| placed(self.start(person), self.token_radius(), &person.token()));
        [
            self.rulers(),
            placed((0.0, 0.0), self.cell, &shapes::map(&self.trace.dungeon)),
            self.meeting().unwrap_or_default(),
            placed((0.0, 0.0), self.cell, &trails),
            self.step_numbers(),
            tokens.concat(),
        ]
        .concat()
    }

    fn point(&self, person: Person, at: Position) -> Point {
        let (x, y) = person.lane(at);
        (x * self.cell, y * self.cell)
    }

    fn start(&self, person: Person) -> Point {
        self.point(person, person.at(self.trace.dungeon.start()))
    }

    fn token_radius(&self) -> f64 {
        (self.cell / 3.0).clamp(10.0, 16.0)
    }

    fn rulers(&self) -> String {
        let every = round_interval(28.0 / self.cell);
        let marks = |side: usize| {
            (every..=side).step_by(every).map(|n| (n.to_string(), (n as f64 - 0.5) * self.cell))
        };
        let style = |anchor| format!(r#"font-size="12" text-anchor="{anchor}" fill="{FAINT_INK}""#);
        let dungeon = &self.trace.dungeon;
        let top = marks(dungeon.cols()).map(|(n, x)| text((x, -7.0), &style("middle"), &n));
        let left = marks(dungeon.rows()).map(|(n, y)| text((-7.0, y + 4.0), &style("end"), &n));
        top.chain(left).collect()
    }

    fn meeting(&self) -> Option<String> {
        self.trace.meeting_at(self.trace.moves.len())?;
        let (paris, helen) = (self.trace.end().paris, self.trace.end().helen);
        let between = |a: usize, b: usize| (a + b + 1) as f64 / 2.0 * self.cell;
        let centre = (between(paris.col, helen.col), between(paris.row, helen.row));
        let radius = (self.cell * 0.47).max(11.0);
        Some(placed(centre, radius, &ring(1.5 / radius)))
    }

    /// A short route has all its steps numbered, and a long one some, where there is room.
    fn step_numbers(&self) -> String {
        let size = (self.cell / 3.5).clamp(10.0, 14.0).round();
        let steps = self.trace.moves.len() as f64;
        let every = round_interval((steps / 20.0).max(size * 2.4 / self.cell));
        let mut taken =
            Person::BOTH.map(|person| (self.start(person), self.token_radius() * 2.0)).to_vec();
        let mut badges = String::new();
        for person in Person::BOTH {
            let numbered = self.trace.states().enumerate().step_by(every).skip(1);
            let visits = numbered.map(|(step, state)| (person.at(state), step)).sorted();
            for (at, steps) in &visits.chunk_by(|&(at, _)| at) {
                let label = steps.map(|(_, step)| step).join(",");
                let ((x, y), width) = (self.point(person, at), badge_width(&label, size));
                let is_free = |&(x, y): &Point| {
                    taken.iter().all(|&((u, v), other)| {
                        (x - u).abs() > (width + other) / 2.0 || (y - v).abs() > size * 1.7
                    })
                };
                // A badge may move up or down within its cell, to make way for the other's.
                let inward = if person == Person::Paris { self.cell } else { -self.cell };
                let first = if self.cell < 56.0 { -0.1 } else { 0.0 };
                let spots = [first, 0.38, 0.58].map(|shift| (x, y + shift * inward));
                if let Some(point) = spots.into_iter().find(is_free) {
                    badges += &badge(person, point, size, &label);
                    taken.push((point, width));
                }
            }
        }
        badges
    }
}
