//! A trace as text. Every mark is ASCII and has its own character, so colour only adds.

use anstyle::{AnsiColor, Style};
use dungeon_escape::{Cell, Direction};
use itertools::Itertools;

use super::{frames, overview, wrap};
use crate::explain::Explanation;
use crate::trace::Trace;

pub const BOLD: Style = Style::new().bold();
pub(super) const PARIS: Style = AnsiColor::Cyan.on_default().bold();
pub(super) const HELEN: Style = AnsiColor::Magenta.on_default().bold();
pub(super) const BOTH: Style = AnsiColor::Yellow.on_default().bold();

pub fn paint(style: Style, text: impl std::fmt::Display) -> String {
    format!("{style}{text}{style:#}")
}

pub(super) fn terrain(cell: Cell) -> String {
    let style = match cell {
        Cell::Floor => Style::new(),
        Cell::Rock => Style::new().dimmed(),
        Cell::Lava => AnsiColor::Red.on_default(),
    };
    paint(style, cell.symbol())
}

pub fn summary(explanation: &Explanation, width: usize) -> String {
    let headline = wrap(&explanation.headline, width).into_iter().map(|line| paint(BOLD, line));
    headline.chain(wrap(&explanation.detail, width)).map(|line| line + "\n").collect()
}

pub fn explanation(explanation: &Explanation, width: usize) -> String {
    let magnet = explanation.trace.dungeon.magnet();
    let pulls = Direction::ALL.map(|walk| magnet.pull(walk)).iter().join(", ");
    let legend = format!("Magnet {magnet}: when Paris goes N, S, W, E, Helen is pulled {pulls}.");
    let legend = wrap(&legend, width).join("\n");
    format!("{}{legend}\n\n{}", summary(explanation, width), route(&explanation.trace, width))
}

/// A frame for each step if they fit a screen or two, and otherwise an overview and a table.
pub fn route(trace: &Trace, width: usize) -> String {
    frames::draw(trace, width).unwrap_or_else(|| overview::draw(trace, width))
}
