//! Choosing the reader of the state that a statement keeps. Each execution of the statement votes
//! for every reader that shows a state which is yet to be expanded.

use std::cmp::Reverse;

use dungeon_escape::{Position, State};
use itertools::iproduct;
use rustc_hash::FxHashMap;

use super::reader::{CellReader, Coding, StateReader};
use crate::order::Order;
use crate::watch::Recording;
use crate::watch::log::Value;

/// The state that a statement keeps is looked for among this many of the latest values.
const RECENT: usize = 48;
/// A row and its column are at most this far apart among them.
const PAIR_GAP: usize = 4;

/// A reader that shows some cell, and how many values ago its numbers were logged.
#[derive(Clone, Copy)]
struct Reading {
    reader: CellReader,
    age: usize,
}

type ByCell<T> = FxHashMap<Position, Vec<T>>;

/// One execution of the statement.
pub struct Voter {
    paris: ByCell<Reading>,
    helen: ByCell<Reading>,
    /// For each cell of Paris, Helen's cells in the states that are yet to be expanded.
    partners: ByCell<Position>,
}

/// More votes are better, and then values that were logged more recently.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Votes {
    count: usize,
    total_age: Reverse<usize>,
}

impl Voter {
    pub fn new(
        recording: &Recording,
        moment: usize,
        codings: &[Vec<Coding>; 2],
        states_to_come: impl Iterator<Item = State>,
    ) -> Self {
        let [paris, helen] =
            codings.each_ref().map(|codings| recent_cells(recording, moment, codings));
        let mut partners = ByCell::default();
        for state in states_to_come.filter(|state| helen.contains_key(&state.helen)) {
            partners.entry(state.paris).or_default().push(state.helen);
        }
        Self { paris, helen, partners }
    }
}

/// There are hundreds of readers for each person, so most pairs of them must go uncounted. A pair
/// has no more votes than its reader of Paris has voters. Those readers are taken with the most
/// voters first, until none can reach the best count so far.
pub fn most_voted(voters: &[Voter]) -> Option<StateReader> {
    let mut supporters: FxHashMap<CellReader, Vec<_>> = FxHashMap::default();
    for voter in voters {
        for (cell, partners) in &voter.partners {
            for paris in voter.paris.get(cell).into_iter().flatten() {
                supporters.entry(paris.reader).or_default().push((voter, partners, paris.age));
            }
        }
    }
    let mut best: Option<(Votes, StateReader)> = None;
    for (paris, supporters) in supporters.into_iter().ordered_by(|(_, all)| Reverse(all.len())) {
        if best.is_some_and(|(votes, _)| votes.count > supporters.len()) {
            break;
        }
        let mut votes: FxHashMap<CellReader, Votes> = FxHashMap::default();
        for (voter, partners, paris_age) in supporters {
            for helen in partners.iter().flat_map(|cell| &voter.helen[cell]) {
                let votes = votes.entry(helen.reader).or_default();
                votes.count += 1;
                votes.total_age.0 += paris_age + helen.age;
            }
        }
        let pairs = votes.into_iter().map(|(helen, votes)| (votes, StateReader { paris, helen }));
        best = pairs.chain(best).max_by_key(|&(votes, reader)| (votes, reader.channels()));
    }
    best.map(|(_, reader)| reader)
}

/// The cells that the latest values could stand for.
fn recent_cells(recording: &Recording, moment: usize, codings: &[Coding]) -> ByCell<Reading> {
    let Recording { log, dungeon, .. } = recording;
    let mut recent = Vec::<&Value>::new();
    for value in log.values[..log.end_of_values(moment)].iter().rev().take(RECENT) {
        if recent.iter().all(|newer| newer.channel != value.channel) {
            recent.push(value);
        }
    }
    let mut cells = ByCell::default();
    for (&coding, row) in iproduct!(codings, 0..recent.len()) {
        // A coding with a width has the whole cell in one value.
        let is_one_value = coding.width.is_some();
        let near = row.saturating_sub(PAIR_GAP)..recent.len().min(row + PAIR_GAP + 1);
        for col in near.filter(|&col| (col == row) == is_one_value) {
            let pair = [recent[row], recent[col]];
            let reader = CellReader { channels: pair.map(|value| value.channel), coding };
            if let Some(cell) = coding.decode(pair.map(|value| value.number), dungeon) {
                cells.entry(cell).or_default().push(Reading { reader, age: row + col });
            }
        }
    }
    cells
}
