//! The values that could hold the state which is being expanded.

use std::cmp::Reverse;
use std::collections::HashSet;

use dungeon_escape::{Position, State};
use itertools::{Itertools, iproduct};
use rayon::prelude::*;

use super::Observation;
use super::reader::{CellReader, Coding, StateReader};
use crate::order::Order;
use crate::watch::Recording;
use crate::watch::instrument::Instrumented;
use crate::watch::log::Channel;

/// A row and its column are logged at most this many values apart.
const PAIR_GAP: usize = 8;
const MOST_CANDIDATES: usize = 8;

pub struct Candidates {
    /// The likeliest first.
    pub readers: Vec<StateReader>,
    /// The ways in which the program writes Paris's cell, and Helen's.
    pub codings: [Vec<Coding>; 2],
}

/// What a reader sees in each run.
struct Series {
    reader: StateReader,
    runs: Vec<Vec<Observation>>,
}

impl Candidates {
    pub fn find(recordings: &[&Recording], copy: &Instrumented) -> Self {
        let people: [fn(State) -> Position; 2] = [|state| state.paris, |state| state.helen];
        let [mut paris, helen] =
            people.map(|person| readers_of_the_start(recordings, person, copy));
        // A bug may keep Helen in her place, but Paris has to move.
        paris.retain(|reader| reader.channels.iter().any(|&channel| changes(channel, recordings)));
        let codings = [&paris, &helen]
            .map(|readers| readers.iter().map(|reader| reader.coding).unique().collect());

        let readers = iproduct!(paris, helen)
            .map(|(paris, helen)| StateReader { paris, helen })
            .collect_vec();
        let all: Vec<_> =
            readers.into_par_iter().filter_map(|reader| Series::of(reader, recordings)).collect();
        let alike = all.iter().into_group_map_by(|series| series.states());
        let ranked = alike.into_values().filter_map(as_states_are_taken).ordered_by(|series| {
            let is_compact = series.reader.is_compact(&recordings[0].log);
            (!is_compact, Reverse(series.likeness(recordings)), series.reader.channels())
        });
        Self {
            readers: ranked.take(MOST_CANDIDATES).map(|series| series.reader).collect(),
            codings,
        }
    }
}

impl Series {
    fn of(reader: StateReader, recordings: &[&Recording]) -> Option<Self> {
        // Values that each hold the start at some time may not do so together.
        let starts_rightly = |recording: &&Recording| {
            let start = recording.dungeon.start();
            observations(reader, recording)
                .filter(|seen| seen.first().is_none_or(|it| it.state == start))
        };
        let runs = recordings.iter().map(starts_rightly);
        Some(Self { reader, runs: runs.collect::<Option<_>>()? })
    }

    fn states(&self) -> Vec<State> {
        self.runs.iter().flatten().map(|observation| observation.state).collect()
    }

    fn start(&self) -> Option<usize> {
        Some(self.runs.first()?.first()?.moment)
    }

    /// Whether it ever sees a state before the other has come to the previous one.
    fn runs_ahead_of(&self, other: &Self) -> bool {
        self.runs.iter().zip(&other.runs).any(|(own, other)| {
            own.iter().skip(1).zip(other).any(|(next, previous)| next.moment <= previous.moment)
        })
    }

    /// The Jaccard index of its states and the right ones, in thousandths, summed over the runs.
    fn likeness(&self, recordings: &[&Recording]) -> usize {
        let in_run = |(observations, recording): (&Vec<Observation>, &&Recording)| {
            let right = &recording.right.depths;
            let states: HashSet<_> =
                observations.iter().map(|observation| observation.state).collect();
            let shared = states.iter().filter(|state| right.contains_key(state)).count();
            1000 * shared / (observations.len() + right.len() - shared)
        };
        self.runs.iter().zip(recordings).map(in_run).sum()
    }
}

/// Of several readers that see the same states, the first that sees them leave the queue. A queue
/// gives out what it is given, so others see them enter it, and those run ahead.
fn as_states_are_taken(mut alike: Vec<&Series>) -> Option<&Series> {
    alike.sort_by_key(|series| series.start());
    let last = *alike.last()?;
    alike.into_iter().find(|series| !series.runs_ahead_of(last))
}

fn changes(channel: Channel, recordings: &[&Recording]) -> bool {
    recordings.iter().any(|Recording { log, .. }| {
        !log.uses(channel).iter().map(|&index| log.values[index].number).all_equal()
    })
}

/// The readers whose first value is this person's start in every log.
fn readers_of_the_start(
    recordings: &[&Recording],
    person: fn(State) -> Position,
    copy: &Instrumented,
) -> Vec<CellReader> {
    let Some(first) = recordings.first() else { return Vec::new() };
    // `x + dx[0]` may equal the start, but is no part of it.
    let is_no_sum = |channel: &Channel| !copy.expressions[channel.expression].uses("+");
    let channels = first.log.channels().filter(is_no_sum).sorted().collect_vec();
    let holding = |coding: Coding, axis: usize| {
        let holds_the_start = |&channel: &Channel| {
            recordings.iter().all(|Recording { log, dungeon, .. }| {
                let start = coding.encode(person(dungeon.start()), dungeon)[axis];
                log.uses(channel).first().is_some_and(|&index| log.values[index].number == start)
            })
        };
        channels.iter().copied().filter(holds_the_start).collect_vec()
    };
    let is_a_pair = |coding: Coding, row: Channel, col: Channel| {
        let [row_at, col_at] = [row, col].map(|it| first.log.uses(it)[0]);
        // A helper that is called between the two may log any number of values.
        let [one, other] = [row, col].map(|it| copy.expressions[it.expression]);
        let stand_together = one.kind() == other.kind() && one.line().abs_diff(other.line()) <= 1;
        match coding.width {
            Some(_) => row == col,
            None => row_at.abs_diff(col_at) <= PAIR_GAP || stand_together,
        }
    };
    let readers = Coding::all().flat_map(|coding| {
        let pairs = iproduct!(holding(coding, 0), holding(coding, 1));
        pairs
            .filter(move |&(row, col)| is_a_pair(coding, row, col))
            .map(move |(row, col)| CellReader { channels: [row, col], coding })
    });
    readers.collect()
}

/// Returns `None` unless the reader's four channels are logged in step.
pub fn observations(
    reader: StateReader,
    Recording { log, dungeon, .. }: &Recording,
) -> Option<Vec<Observation>> {
    let (mut observations, mut previous) = (Vec::<Observation>::new(), None);
    for &index in reader.complete_uses(log) {
        if reader.channels().iter().any(|&channel| log.latest(channel, index + 1) <= previous) {
            return None;
        }
        previous = Some(index);
        let Some(state) = reader.read(log, index + 1, dungeon) else { break };
        if observations.last().is_none_or(|latest| latest.state != state) {
            observations.push(Observation { state, moment: log.values[index].moment, reader });
        }
    }
    Some(observations)
}

/// The moment at which the search comes to a state that is far off the map, if it does. It cannot be
/// followed from there.
pub fn horizon(reader: StateReader, Recording { log, dungeon, .. }: &Recording) -> usize {
    let is_lost = |&&index: &&usize| reader.read(log, index + 1, dungeon).is_none();
    let lost = reader.complete_uses(log).iter().find(is_lost);
    lost.map_or(usize::MAX, |&index| log.values[index].moment)
}
