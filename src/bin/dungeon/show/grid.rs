//! A map as lines of text, and such blocks of lines side by side.

use dungeon_escape::{Dungeon, Position, State};
use itertools::Itertools;
use textwrap::core::display_width;

use super::ink::{BARRED, BOTH, FAINT, HELEN, PARIS, padded, paint, terrain};
use crate::explain::replay::Scene;

pub const GAP: usize = 3;

pub type Block = Vec<String>;

/// The map with its row and column numbers. An arrow marks a cell
/// that someone has just left, and an X the cell that forbids the step.
pub fn map(dungeon: &Dungeon, scene: Scene) -> Block {
    let (State { paris, helen }, made) = (scene.state(), scene.made());
    let arrow = |direction| ['^', 'v', '<', '>'][direction as usize];
    let mark = |at: Position| match made {
        Some(made) if made.lands == Err(at) => paint(BARRED, 'X'),
        _ if at == paris && at == helen => paint(BOTH, '@'),
        _ if at == paris => paint(PARIS, 'P'),
        _ if at == helen => paint(HELEN, 'H'),
        Some(made) if at == made.from.paris => paint(PARIS, arrow(made.walk)),
        Some(made) if at == made.from.helen => paint(HELEN, arrow(made.pull)),
        _ => terrain(dungeon.cell(at)),
    };
    let (rows, cols) = (dungeon.rows(), dungeon.cols());
    let margin = digits(rows);

    // A column is too narrow for two digits, so its number is written downwards.
    let ruler = |place: usize| {
        let digit = |col: usize| format!("{col:0$}", digits(cols)).remove(place);
        paint(FAINT, format_args!("{:margin$} {}", "", (1..=cols).map(digit).join(" ")))
    };
    let line = |row: usize| {
        let cells = (0..cols).map(|col| mark(Position::new(row, col))).join(" ");
        format!("{} {cells}", paint(FAINT, format_args!("{:margin$}", row + 1)))
    };
    (0..digits(cols)).map(ruler).chain((0..rows).map(line)).collect()
}

fn digits(number: usize) -> usize {
    number.to_string().len()
}

pub fn width(block: &Block) -> usize {
    block.iter().map(|line| display_width(line)).max().unwrap_or(0)
}

/// As many blocks side by side as fit into the width, and the rest below them.
pub fn strips(blocks: &[Block], most_width: usize) -> String {
    let each = blocks.iter().map(width).max().unwrap_or(0);
    let across = ((most_width + GAP) / (each + GAP)).max(1);
    blocks.chunks(across).map(|strip| abreast(strip, each)).join("\n")
}

/// Each block gets `width` columns, and a gap after it.
pub fn abreast(blocks: &[Block], width: usize) -> String {
    let line = |index: usize| {
        let parts = blocks.iter().map(|block| block.get(index).map_or("", String::as_str));
        parts.map(|part| padded(part, width + GAP)).join("").trim_end().to_owned() + "\n"
    };
    (0..blocks.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect()
}
