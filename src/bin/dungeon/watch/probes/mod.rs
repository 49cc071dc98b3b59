//! Finding the search's state among the values that a program logs. No name is read.
//!
//! The state that is being expanded is in four values that first hold the start, in every dungeon,
//! and then change together. A state is kept at a statement before which the program has handled
//! just the states that it expands later. Neither depends on the steps being right.

mod expanded;
mod kept;
pub mod reader;
mod voting;

use std::cmp::Reverse;

use dungeon_escape::{Direction, Dungeon, State};
use itertools::Itertools;
use rayon::prelude::*;

use super::Recording;
use super::instrument::Instrumented;
use expanded::Candidates;
use kept::KeepFinder;
use reader::StateReader;

use crate::order::Order;

/// The least share of the expanded states that must have been kept.
const LEAST_KEPT: f64 = 0.85;
/// The least share of the steps that must be [plausible](is_plausible).
const LEAST_PLAUSIBLE: f64 = 0.7;

/// A state, and the moment at which it was seen in a log.
#[derive(Clone, Copy)]
pub struct Observation {
    pub state: State,
    pub moment: usize,
    pub reader: StateReader,
}

pub struct Probes {
    /// Reads the state that is being expanded.
    pub expanded: StateReader,
    /// The statements that keep a state, each with the reader of that state.
    pub kept: Vec<(usize, StateReader)>,
    /// Whether a function that keeps states calls itself.
    pub is_recursive: bool,
}

impl Probes {
    /// The `recordings` choose, and the `fresh` ones have to bear the choice out.
    pub fn find(
        recordings: &[&Recording],
        fresh: &[&Recording],
        copy: &Instrumented,
    ) -> Option<Self> {
        let first = recordings.first()?;
        let Candidates { readers, codings } = Candidates::find(recordings, copy);
        let with_keepers = |expanded| {
            let kept = KeepFinder::new(recordings, expanded, &codings).statements(copy);
            let is_recursive =
                kept.iter().any(|&(statement, _)| copy.statements[statement].is_in_a_recursion());
            Self { expanded, kept, is_recursive }
        };
        let candidates = readers.into_par_iter().map(with_keepers);
        // The first reading of a state is the true one, since a bug may change it later. But only
        // a reading inside the loop over directions shows that a recursion has returned, and parts
        // that are logged apart may belong to two states.
        let rank = |probes: &Self| {
            let is_scattered = !probes.expanded.is_compact(&first.log);
            let legal_steps_if =
                |is_needed| Reverse(if is_needed { probes.legal_steps(recordings) } else { 0 });
            let start = probes.expansions(first).first().map(|seen| seen.moment);
            (legal_steps_if(probes.is_recursive), is_scattered, legal_steps_if(is_scattered), start)
        };
        let is_borne_out = |it: &Self| it.are_borne_out(recordings) && it.are_borne_out(fresh);
        let candidates: Vec<_> = candidates.filter(is_borne_out).collect();
        // A reader that misses states would take their steps for those of others.
        let states = |probes: &Self| {
            recordings
                .iter()
                .map(|recording| {
                    probes.expansions(recording).iter().unique_by(|seen| seen.state).count()
                })
                .sum::<usize>()
        };
        let most_states = candidates.iter().map(states).max()?;
        candidates
            .into_iter()
            .filter(|probes| 10 * states(probes) >= 9 * most_states)
            .min_by_key(rank)
    }

    /// Whether the states that are expanded are those that were kept, in plausible steps.
    fn are_borne_out(&self, recordings: &[&Recording]) -> bool {
        let were_kept = recordings.iter().flat_map(|recording| {
            let mut kept = self.edges(recording).into_iter().counts_by(|(_, kept)| kept);
            kept.entry(recording.dungeon.start()).or_default();
            let was_kept = move |seen: Observation| {
                let Some(left) = kept.get_mut(&seen.state) else { return false };
                let was_waiting = *left > 0;
                *left -= usize::from(was_waiting);
                was_waiting || self.is_recursive
            };
            self.expansions(recording).into_iter().skip(1).map(was_kept)
        });
        let edges = recordings.iter().flat_map(|recording| self.edges(recording));
        share(were_kept) >= LEAST_KEPT
            && share(edges.map(|(from, to)| is_plausible(from, to))) >= LEAST_PLAUSIBLE
    }

    /// The first observation of each state that is expanded, and again whenever another came between.
    pub fn expansions(&self, recording: &Recording) -> Vec<Observation> {
        expanded::observations(self.expanded, recording).unwrap_or_default()
    }

    pub fn keeps(&self, recording: &Recording) -> Vec<Observation> {
        let keeps = self
            .kept
            .iter()
            .flat_map(|&(statement, reader)| kept::observations(statement, reader, recording));
        let horizon = expanded::horizon(self.expanded, recording);
        keeps.filter(|kept| kept.moment < horizon).ordered_by(|kept| kept.moment).collect()
    }

    /// Each state that is kept, after the state that was being expanded.
    pub fn edges(&self, recording: &Recording) -> Vec<(State, State)> {
        let expansions = self.expansions(recording);
        self.keeps(recording).into_iter().filter_map(|kept| edge_to(kept, &expansions)).collect()
    }

    /// How many more of the different steps are legal than not.
    fn legal_steps(&self, recordings: &[&Recording]) -> i32 {
        let in_run = |recording: &&Recording| {
            let edges = self.edges(recording).into_iter().unique();
            edges
                .map(|(from, to)| if is_legal(&recording.dungeon, from, to) { 1 } else { -1 })
                .sum::<i32>()
        };
        recordings.iter().map(in_run).sum()
    }
}

fn edge_to(kept: Observation, expansions: &[Observation]) -> Option<(State, State)> {
    let begun = expansions.partition_point(|from| from.moment <= kept.moment);
    Some((expansions[..begun].last()?.state, kept.state))
}

/// Whatever its bug, a search moves one of the two to a neighbouring cell in most steps.
pub fn is_plausible(from: State, to: State) -> bool {
    Direction::ALL
        .iter()
        .any(|&way| from.paris.toward(way) == to.paris || from.helen.toward(way) == to.helen)
}

/// The share of them that are true, or 0 if there are none.
pub fn share(answers: impl IntoIterator<Item = bool>) -> f64 {
    let (yes, all) =
        answers.into_iter().fold((0, 0), |(yes, all), answer| (yes + u32::from(answer), all + 1));
    f64::from(yes) / f64::from(all.max(1))
}

pub fn is_legal(dungeon: &Dungeon, from: State, to: State) -> bool {
    Direction::ALL.iter().any(|&walk| dungeon.step(from, walk).is_ok_and(|step| step.to == to))
}
