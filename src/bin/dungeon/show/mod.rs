//! Facts as terminal text, SVG, HTML and JSON.

mod arrows;
mod board;
pub mod class;
pub mod figure;
mod frames;
mod grid;
pub mod help;
mod html;
pub mod ink;
pub mod lesson;
mod overview;
pub mod page;
pub mod patch;
pub mod report;
pub mod report_json;
mod shapes;
mod svg;
pub mod terminal;

use std::ops::Range;

use crate::trace::Trace;

/// The rows and columns that the two visit, and `margin` more on each side.
fn route_window(trace: &Trace, margin: usize) -> (Range<usize>, Range<usize>) {
    let visited = trace.states().flat_map(|state| [state.paris, state.helen]);
    let span = |values: &mut dyn Iterator<Item = usize>, side: usize| {
        let (least, most) = values.fold((side, 0), |(least, most), n| (n.min(least), n.max(most)));
        least.saturating_sub(margin)..side.min(most + margin + 1)
    };
    (
        span(&mut visited.clone().map(|at| at.row), trace.dungeon.rows()),
        span(&mut visited.map(|at| at.col), trace.dungeon.cols()),
    )
}
