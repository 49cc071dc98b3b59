//! Wrong steps that would be right with another start, another magnet or another map.

use dungeon_escape::{Cell, Direction, Dungeon, Magnet, Position, State};
use itertools::Itertools;

use super::Recording;
use super::blame::Blame;
use super::divergence::Fault;
use super::probes::reader::{CellReader, Coding, StateReader};
use super::probes::{Probes, is_legal, share};
use super::search::{Search, TracedStep};
use crate::generate::sketch::Sketch;

/// Steps make sense if there are this many, and this share of them is legal. A second fault may spoil
/// the rest.
const LEAST_STEPS: usize = 20;
const MOSTLY_LEGAL: f64 = 0.8;

/// The probes take whatever first holds Paris's row for Paris's row. If the steps make sense only
/// when those values mean something else, it is the start that is wrong.
pub fn with_true_meaning(probes: Probes, recordings: &[&Recording]) -> Probes {
    let legal_share = |probes: &Probes| {
        let in_each = recordings.iter().flat_map(|recording| {
            let dungeon = &recording.dungeon;
            // A wrong start may be in rock or off the map, where the rules say nothing.
            let is_on_floor = |(from, _): &(State, State)| {
                [from.paris, from.helen].iter().all(|&at| dungeon.cell(at) == Cell::Floor)
            };
            let edges = probes.edges(recording).into_iter().unique().filter(is_on_floor);
            edges.map(|(from, to)| is_legal(dungeon, from, to)).collect_vec()
        });
        let steps = in_each.collect_vec();
        if steps.len() >= LEAST_STEPS { share(steps) } else { 0.0 }
    };
    if legal_share(&probes) > MOSTLY_LEGAL {
        return probes;
    }
    let meanings = MEANINGS.iter().map(|meaning| Probes {
        expanded: meaning(probes.expanded),
        kept: probes.kept.iter().map(|&(statement, reader)| (statement, meaning(reader))).collect(),
        ..probes
    });
    let fitting =
        meanings.map(|it| (legal_share(&it), it)).filter(|&(share, _)| share > MOSTLY_LEGAL);
    fitting.min_by(|(one, _), (other, _)| other.total_cmp(one)).map_or(probes, |(_, it)| it)
}

const MEANINGS: [fn(StateReader) -> StateReader; 8] = [
    |StateReader { paris, helen }| StateReader { paris: helen, helen: paris },
    |reader| StateReader { paris: transposed(reader.paris), ..reader },
    |reader| StateReader { helen: transposed(reader.helen), ..reader },
    |reader| both(reader, transposed),
    |reader| both(reader, |cell| with_other_origin(cell, [1, 0])),
    |reader| both(reader, |cell| with_other_origin(cell, [0, 1])),
    |reader| both(reader, |cell| with_other_origin(cell, [1, 1])),
    |reader| StateReader {
        helen: CellReader { coding: reader.paris.coding, ..reader.helen },
        ..reader
    },
];

fn both(reader: StateReader, change: impl Fn(CellReader) -> CellReader) -> StateReader {
    StateReader { paris: change(reader.paris), helen: change(reader.helen) }
}

fn transposed(reader: CellReader) -> CellReader {
    let [row, col] = reader.channels;
    CellReader { channels: [col, row], ..reader }
}

/// Counts from 1 in place of 0, or the reverse, on each axis that is marked with a 1.
fn with_other_origin(reader: CellReader, axes: [i32; 2]) -> CellReader {
    let origin = [0, 1].map(|axis| reader.coding.origin[axis] ^ axes[axis]);
    CellReader { coding: Coding { origin, ..reader.coding }, ..reader }
}

/// Puts a misreading in place of the faults that it causes, if it accounts for nearly all of them.
pub fn refined(blames: Vec<Blame>) -> Vec<Blame> {
    let is_a_move = |blame: &Blame| {
        matches!(blame.fault, Fault::WrongPlace(_) | Fault::ForbiddenKept(..) | Fault::Dropped)
    };
    let moves = blames.iter().filter(|blame| is_a_move(blame)).collect_vec();
    let illegal = moves.iter().copied().filter(|blame| blame.fault != Fault::Dropped).collect_vec();
    for (suspects, explain) in
        [(&moves, misread_map as fn(&Blame) -> Option<Fault>), (&illegal, misread_magnet)]
    {
        let explained = suspects
            .iter()
            .filter_map(|&blame| Some(Blame { fault: explain(blame)?, ..blame.clone() }))
            .collect_vec();
        if !explained.is_empty() && 10 * explained.len() >= 9 * suspects.len() {
            return explained
                .into_iter()
                .chain(blames.iter().filter(|blame| !is_a_move(blame)).cloned())
                .collect();
        }
    }
    blames
}

fn misread_magnet(Blame { search, fault, .. }: &Blame) -> Option<Fault> {
    let dungeon = &search.recording.dungeon;
    let kept = search
        .expansions
        .iter()
        .filter_map(|to| Some((search.expansions[to.parent?].seen.state, to.seen.state)));
    let edges = kept
        .chain(search.steps.iter().filter_map(|step| Some((step.from, step.kept?.state))))
        .collect_vec();
    let fits = |other: &Dungeon| edges.iter().all(|&(from, to)| is_legal(other, from, to));
    let others = Magnet::all().filter_map(|magnet| Sketch::of(dungeon).with_magnet(magnet).build());
    let likeness = |other: &Dungeon| {
        Direction::ALL
            .iter()
            .filter(|&&walk| other.magnet().pull(walk) == dungeon.magnet().pull(walk))
            .count()
    };
    Some(Fault::MagnetMisread {
        as_if: others.filter(fits).max_by_key(likeness)?.magnet(),
        actual: fault.actual()?,
    })
}

fn misread_map(Blame { search, step, .. }: &Blame) -> Option<Fault> {
    let step = (*step)?;
    let State { paris, helen } = search.aimed(step);
    [paris, helen].into_iter().find_map(|at| {
        let as_if = found_at(at, search, step)
            .filter(|&found| found != search.recording.dungeon.cell(at))?;
        Some(Fault::MapMisread { at, as_if, actual: step.kept.map(|kept| kept.state) })
    })
}

/// What the program finds in a cell: `map[row][col]` logs the row, the column and then the symbol.
fn found_at(at: Position, search: &Search, step: &TracedStep) -> Option<Cell> {
    let index = &search.numbers_for(at);
    let numbers = search.recording.log.numbers_during(step.moments.clone());
    let symbols = numbers
        .windows(index.len() + 1)
        .filter(|numbers| numbers.starts_with(index))
        .map(|numbers| numbers[index.len()]);
    let cell_of = |symbol| {
        [Cell::Floor, Cell::Rock, Cell::Lava]
            .into_iter()
            .find(|cell| cell.symbol() as i32 == symbol)
    };
    symbols.filter_map(cell_of).all_equal_value().ok()
}
