//! The statements that keep a state, given the states that are expanded.

use std::collections::{HashMap, HashSet};

use dungeon_escape::State;
use itertools::Itertools;

use super::reader::{Coding, StateReader};
use super::voting::{Voter, most_voted};
use super::{Observation, edge_to, expanded, is_plausible, share};
use crate::watch::Recording;
use crate::watch::instrument::Instrumented;
use crate::watch::statement::Statement;

/// This many executions in each run choose a statement's reader.
const VOTERS_PER_RUN: usize = 6;
/// A statement has to account for this many states that no better one does.
const LEAST_NEW_STATES: usize = 4;

/// The states that a statement keeps, if the reader is right.
pub fn observations(
    statement: usize,
    reader: StateReader,
    recording: &Recording,
) -> impl Iterator<Item = Observation> {
    let Recording { log, dungeon, .. } = recording;
    log.executions(statement).iter().filter_map(move |&moment| {
        let state = reader.read(log, log.end_of_values(moment), dungeon)?;
        Some(Observation { state, moment, reader })
    })
}

pub struct KeepFinder<'a> {
    runs: Vec<Expansions<'a>>,
    codings: &'a [Vec<Coding>; 2],
}

struct Expansions<'a> {
    recording: &'a Recording,
    in_order: Vec<Observation>,
    /// The moments at which each state is expanded.
    by_state: HashMap<State, Vec<usize>>,
    horizon: usize,
}

impl Expansions<'_> {
    /// The states that are expanded after this moment.
    fn states_after(&self, moment: usize) -> impl Iterator<Item = State> {
        let later = self.by_state.iter().filter(move |(_, moments)| moments.last() > Some(&moment));
        later.map(|(&state, _)| state)
    }
}

/// A statement and a reader, and how well they account for the expansions.
struct Keeper {
    statement: usize,
    reader: StateReader,
    /// The expansions of the states that it keeps, by run, state and moment.
    explained: HashSet<(usize, State, usize)>,
    /// The share of its states that are expanded later.
    precision: f64,
    /// The share of its steps that are plausible. It is low for a statement that takes states out
    /// of the queue, which also sees each one before it is expanded.
    plausibility: f64,
}

impl Keeper {
    /// Precision counts twice, so that each of four pasted pushes beats a test that they share.
    fn merit(&self) -> f64 {
        self.explained.len() as f64 * self.precision.powi(2)
    }
}

impl<'a> KeepFinder<'a> {
    pub fn new(
        recordings: &[&'a Recording],
        expanded: StateReader,
        codings: &'a [Vec<Coding>; 2],
    ) -> Self {
        let run = |&recording: &&'a Recording| {
            let in_order = expanded::observations(expanded, recording).unwrap_or_default();
            let by_state = in_order.iter().map(|seen| (seen.state, seen.moment)).into_group_map();
            let horizon = expanded::horizon(expanded, recording);
            Expansions { recording, in_order, by_state, horizon }
        };
        Self { runs: recordings.iter().map(run).collect(), codings }
    }

    /// The best statement, and any other that keeps states which the better ones do not.
    pub fn statements(&self, copy: &Instrumented) -> Vec<(usize, StateReader)> {
        let stores = copy.statements.iter().positions(Statement::stores);
        let keepers =
            stores.filter_map(|statement| Some(self.keeper(statement, self.reader_at(statement)?)));
        let mut keepers = keepers.filter(|keeper| keeper.plausibility >= 0.6).collect_vec();
        keepers.sort_by(|one, other| one.merit().total_cmp(&other.merit()));
        let least_precision = keepers.last().map_or(0.0, |best| 0.6 * best.precision);

        let (mut chosen, mut explained) = (Vec::new(), HashSet::new());
        for keeper in keepers.iter().rev().filter(|keeper| keeper.precision >= least_precision) {
            let states: HashSet<_> =
                keeper.explained.iter().map(|&(run, state, _)| (run, state)).collect();
            if states.difference(&explained).count() >= LEAST_NEW_STATES {
                chosen.push((keeper.statement, keeper.reader));
                explained.extend(states);
            }
        }
        chosen
    }

    /// The reader that most often shows a state that is yet to be expanded. Of equals, the one that
    /// is logged nearest to the statement.
    fn reader_at(&self, statement: usize) -> Option<StateReader> {
        let voters = self.runs.iter().flat_map(|run| {
            let start = run.in_order.first().map(|first| first.moment);
            let executions = run.recording.log.executions(statement).iter();
            let in_the_search = executions.filter(move |&&moment| Some(moment) > start);
            in_the_search.take(VOTERS_PER_RUN).map(|&moment| {
                Voter::new(run.recording, moment, self.codings, run.states_after(moment))
            })
        });
        most_voted(&voters.collect_vec())
    }

    fn keeper(&self, statement: usize, reader: StateReader) -> Keeper {
        let (mut explained, mut edges, mut executions) = (HashSet::new(), Vec::new(), 0);
        for (index, run) in self.runs.iter().enumerate() {
            executions += run.recording.log.executions(statement).len();
            for kept in observations(statement, reader, run.recording) {
                let expansions = run.by_state.get(&kept.state).into_iter().flatten();
                let later = expansions.filter(|&&moment| moment > kept.moment);
                let unexplained = later
                    .map(|&moment| (index, kept.state, moment))
                    .find(|later| !explained.contains(later));
                explained.extend(unexplained);
                edges.extend(edge_to(kept, &run.in_order).filter(|_| kept.moment < run.horizon));
            }
        }
        let precision = explained.len() as f64 / executions.max(1) as f64;
        let plausibility = share(edges.into_iter().map(|(from, to)| is_plausible(from, to)));
        Keeper { statement, reader, explained, precision, plausibility }
    }
}
