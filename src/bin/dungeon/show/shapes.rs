//! The SVG that the figure and the page share. One unit is one cell.
//!
//! Colours are attributes, which slide programs understand; the page's style sheet overrides them
//! by class. The two differ in shape and line as well as in colour, and lava has waves.

use std::fmt::Write;

use dungeon_escape::{Cell, Direction, Dungeon, Position, State};
use itertools::Itertools;

use crate::trace::Trace;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Person {
    Paris,
    Helen,
}

impl Person {
    pub const BOTH: [Self; 2] = [Self::Paris, Self::Helen];

    pub fn name(self) -> &'static str {
        ["Paris", "Helen"][self as usize]
    }

    pub fn colour(self) -> &'static str {
        ["#0b63b8", "#b81d6f"][self as usize]
    }

    pub fn at(self, state: State) -> Position {
        [state.paris, state.helen][self as usize]
    }

    /// Where a cell is crossed. Each keeps to one side, so that both trails show.
    pub fn lane(self, at: Position) -> (f64, f64) {
        let side = [0.33, 0.67][self as usize];
        (at.col as f64 + side, at.row as f64 + side)
    }

    /// A lettered disc or diamond of about radius 1, at the origin.
    pub fn token(self) -> String {
        let shape = [r#"circle r="1""#, r#"path d="M0-1.25 1.25 0 0 1.25-1.25 0z""#][self as usize];
        format!(
            r##"<{shape} class="token" fill="{}" stroke="#fff" stroke-width=".12"/><text transform="scale(.1)" y="4.2" font-size="12" font-weight="700" text-anchor="middle" fill="#fff">{}</text>"##,
            self.colour(),
            ['P', 'H'][self as usize],
        )
    }

    /// Each stretch is drawn once: going over it again would fill in the dashes.
    pub fn trail(self, trace: &Trace, width: f64) -> String {
        let cells = trace.states().map(|state| self.at(state)).dedup();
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
            self.colour(),
            dashes[self as usize],
        )
    }
}

pub const FLOOR: &str = "#fbf9f4";
pub const ROCK: &str = "#69727d";
pub const LAVA: &str = "#f9b867";

/// The waves on a lava cell.
pub fn waves(at: Position) -> String {
    let wave = "q.15-.14.3 0t.3 0";
    format!("M{}.2 {}.38{wave}m-.6.26{wave}", at.col, at.row)
}

pub fn waves_path(waves: &str) -> String {
    format!(
        r##"<path class="waves" d="{waves}" fill="none" stroke="#c9570f" stroke-width=".05" stroke-linecap="round"/>"##
    )
}

pub fn map(dungeon: &Dungeon) -> String {
    let (rows, cols) = (dungeon.rows(), dungeon.cols());
    // On a large map these would be too small to see.
    let is_detailed = rows.max(cols) <= 64;
    let (mut rock, mut lava, mut ripples) = (String::new(), String::new(), String::new());
    for row in 0..rows {
        let mut col = 0;
        for (run, cell) in
            (0..cols).map(|col| dungeon.cell(Position::new(row, col))).dedup_with_count()
        {
            let rectangle = format!("M{col} {row}h{run}v1h-{run}z");
            match cell {
                Cell::Floor => {}
                Cell::Rock => rock += &rectangle,
                Cell::Lava => lava += &rectangle,
            }
            if cell == Cell::Lava && is_detailed {
                ripples.extend((col..col + run).map(|col| waves(Position::new(row, col))));
            }
            col += run;
        }
    }
    let mut svg = format!(
        r#"<rect class="floor" width="{cols}" height="{rows}" fill="{FLOOR}"/>
<path class="rock" d="{rock}" fill="{ROCK}"/>
<path class="lava" d="{lava}" fill="{LAVA}"/>
"#
    );
    if is_detailed {
        let across = (1..rows).map(|row| format!("M0 {row}h{cols}"));
        let grid: String = across.chain((1..cols).map(|col| format!("M{col} 0v{rows}"))).collect();
        let _ = writeln!(svg, "{}", waves_path(&ripples));
        let _ = writeln!(
            svg,
            r##"<path class="grid" d="{grid}" stroke="#000" stroke-opacity=".12" stroke-width=".025"/>"##
        );
    } else {
        // Muted, or the trails would drown in the speckle.
        let _ = writeln!(
            svg,
            r#"<rect class="floor" width="{cols}" height="{rows}" fill="{FLOOR}" opacity=".5"/>"#
        );
    }
    svg
}

pub fn arrow(direction: Direction) -> String {
    format!("{} {direction}", ['↑', '↓', '←', '→'][direction as usize])
}
