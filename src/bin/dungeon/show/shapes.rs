//! The map and the two on it, in SVG. One unit is one cell.
//!
//! The two differ in shape and line as well as in colour, and lava has waves.

use std::fmt::Write;

use dungeon_escape::{Cell, Direction, Dungeon, Position, State};
use itertools::Itertools;

use super::svg::{Colour, INK};
use crate::explain::replay::Replay;
use crate::generate::sketch::positions;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Person {
    Paris,
    Helen,
}

impl Person {
    pub const BOTH: [Self; 2] = [Self::Paris, Self::Helen];

    pub fn name(self) -> &'static str {
        ["Paris", "Helen"][self as usize]
    }

    pub fn letter(self) -> char {
        ['P', 'H'][self as usize]
    }

    pub fn colour(self) -> Colour {
        Colour { class: self.name(), hex: ["#0b63b8", "#b81d6f"][self as usize] }
    }

    pub fn at(self, state: State) -> Position {
        [state.paris, state.helen][self as usize]
    }

    /// The point at which this person's trail crosses a cell. Each keeps to one side, so that both
    /// trails show.
    pub fn lane(self, at: Position) -> (f64, f64) {
        let side = [0.33, 0.67][self as usize];
        (at.col as f64 + side, at.row as f64 + side)
    }

    /// A lettered disc or diamond of about radius 1, at the origin.
    pub fn token(self) -> String {
        let shape = [r#"circle r="1""#, r#"path d="M0-1.25 1.25 0 0 1.25-1.25 0z""#][self as usize];
        format!(
            r##"<{shape} class="token {}" fill="{}" stroke="#fff" stroke-width=".12"/><text class="letter" transform="scale(.1)" y="4.2" font-size="12" font-weight="700" text-anchor="middle" fill="#fff">{}</text>"##,
            self.name(),
            self.colour().hex,
            self.letter(),
        )
    }

    /// Each stretch is drawn once: going over it again would fill in the dashes.
    pub fn trail(self, replay: &Replay, width: f64) -> String {
        let cells = replay.states().map(|state| self.at(state)).dedup();
        let stretches = cells.tuple_windows().map(|(a, b)| (a.min(b), a.max(b))).unique();
        let mut path = String::new();
        for (from, to) in stretches {
            let ((x, y), way) = (self.lane(from), if from.row == to.row { 'h' } else { 'v' });
            let _ = write!(path, "M{x:.2} {y:.2}{way}1");
        }
        self.line(&path, width)
    }

    pub fn line(self, path: &str, width: f64) -> String {
        let dashes = ["none".to_owned(), format!("{:.3} {:.3}", width, width * 1.8)];
        format!(
            r#"<path class="trail {}" d="{path}" fill="none" stroke="{}" stroke-width="{width:.3}" stroke-linecap="round" stroke-dasharray="{}"/>"#,
            self.name(),
            self.colour().hex,
            dashes[self as usize],
        )
    }
}

const FLOOR: &str = "#fbf9f4";
const ROCK: &str = "#69727d";
const LAVA: &str = "#f9b867";

/// One cell, at the origin.
pub fn tile(cell: Cell) -> String {
    const SQUARE: &str = "M0 0h1v1h-1z";
    area(cell, SQUARE) + &waves((cell == Cell::Lava).then_some(Position::new(0, 0)))
}

fn area(cell: Cell, path: &str) -> String {
    let (class, fill) = match cell {
        Cell::Floor => ("floor", FLOOR),
        Cell::Rock => ("rock", ROCK),
        Cell::Lava => ("lava", LAVA),
    };
    format!("<path class=\"{class}\" d=\"{path}\" fill=\"{fill}\"/>\n")
}

fn waves(cells: impl IntoIterator<Item = Position>) -> String {
    const WAVE: &str = "q.15-.14.3 0t.3 0";
    let pair = |at: Position| format!("M{}.2 {}.38{WAVE}m-.6.26{WAVE}", at.col, at.row);
    format!(
        r##"<path class="waves" d="{}" fill="none" stroke="#c9570f" stroke-width=".05" stroke-linecap="round"/>"##,
        cells.into_iter().map(pair).join("")
    )
}

/// Floor, rock and lava, in plain colours.
pub fn terrain(dungeon: &Dungeon) -> String {
    let (mut rock, mut lava) = (String::new(), String::new());
    for row in 0..dungeon.rows() {
        let cells = (0..dungeon.cols()).map(|col| dungeon.cell(Position::new(row, col)));
        let mut col = 0;
        for (run, cell) in cells.dedup_with_count() {
            let rectangle = format!("M{col} {row}h{run}v1h-{run}z");
            match cell {
                Cell::Floor => {}
                Cell::Rock => rock += &rectangle,
                Cell::Lava => lava += &rectangle,
            }
            col += run;
        }
    }
    [floor(dungeon), area(Cell::Rock, &rock), area(Cell::Lava, &lava)].concat()
}

fn floor(dungeon: &Dungeon) -> String {
    area(Cell::Floor, &format!("M0 0h{}v{}H0z", dungeon.cols(), dungeon.rows()))
}

pub fn grid(dungeon: &Dungeon) -> String {
    let (rows, cols) = (dungeon.rows(), dungeon.cols());
    let across = (1..rows).map(|row| format!("M0 {row}h{cols}"));
    let lines = across.chain((1..cols).map(|col| format!("M{col} 0v{rows}"))).join("");
    format!(
        r##"<path class="grid" d="{lines}" stroke="#000" stroke-opacity=".12" stroke-width=".025"/>"##
    )
}

/// The terrain of a still picture.
pub fn map(dungeon: &Dungeon) -> String {
    /// On a larger map, waves and a grid would be too small to see.
    const LONGEST_DETAILED_SIDE: usize = 64;
    let (rows, cols) = (dungeon.rows(), dungeon.cols());
    if rows.max(cols) <= LONGEST_DETAILED_SIDE {
        let lava = positions(rows, cols).filter(|&at| dungeon.cell(at) == Cell::Lava);
        [terrain(dungeon), waves(lava), grid(dungeon)].concat()
    } else {
        // The terrain is muted, or the trails would be lost in its pattern.
        format!(r#"{}<g class="veil" opacity=".5">{}</g>"#, terrain(dungeon), floor(dungeon))
    }
}

pub const RING_RADIUS: f64 = 0.47;

/// The middle of the cell that the two share, or of the edge that they have both crossed.
pub fn midway(State { paris, helen }: State) -> (f64, f64) {
    let between = |a: usize, b: usize| (a + b + 1) as f64 / 2.0;
    (between(paris.col, helen.col), between(paris.row, helen.row))
}

/// A ring of radius 1 around the meeting.
pub fn ring(stroke: f64) -> String {
    format!(
        r##"<circle class="ring" r="1" fill="#ffe14d" fill-opacity=".55" stroke="{}" stroke-width="{stroke:.3}"/>"##,
        INK.hex
    )
}

pub fn arrow(direction: Direction) -> String {
    format!("{} {direction}", ['↑', '↓', '←', '→'][direction as usize])
}
