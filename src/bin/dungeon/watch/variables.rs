//! Which of the program's own expressions hold the state before a step, and after it. New code is
//! written with them.
//!
//! Whenever a state is kept, the latest value of each expression is held against the state that is
//! being expanded, and against the new one. Only a coordinate that has changed tells the two apart.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

use dungeon_escape::State;
use itertools::{Itertools, iproduct};

use super::instrument::Instrumented;
use super::log::Channel;
use super::probes::share;
use super::search::Search;
use crate::order::Order;
use crate::program::step::ObservedStep;
use crate::program::syntax::{Kind, Node};

const SAMPLES_PER_RUN: usize = 10;
/// An expression has to have the value in this many samples, and in this share of those that have it.
const LEAST_SAMPLES: usize = 4;
const LEAST_SHARE: f64 = 0.85;
const OLD: usize = 0;
const NEW: usize = 1;

/// An expression, wherever it stands in one function. The function is known by its start.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Term<'a> {
    function: Option<usize>,
    text: &'a str,
}

/// What is known at the moment when one state is kept.
struct Sample<'a> {
    /// The program's numbers for the old state and the new one, Paris's first.
    states: [Vec<i32>; 2],
    /// The latest value of each term in this expansion, and where that was logged.
    values: HashMap<Term<'a>, (Vec<i32>, Node<'a>)>,
}

/// A program may have a variable for each coordinate, for each cell, or both.
pub fn find(searches: &[Search], copy: &Instrumented) -> Vec<ObservedStep> {
    let samples = searches.iter().flat_map(|search| samples(search, copy)).collect_vec();
    let terms = samples.iter().flat_map(|it| it.values.keys().copied());
    let terms = terms.unique().ordered_by(|&term| term).collect_vec();
    let numbers = samples.first().map_or(0, |sample| sample.states[OLD].len());
    let mut steps = Vec::new();
    for width in 1..=numbers / 2 {
        let holders_at = |age| {
            let parts = (0..numbers).step_by(width).map(|start| start..start + width);
            parts.map(|part| holders(&terms, age, part, &samples)).collect_vec()
        };
        let holders = [OLD, NEW].map(holders_at);
        let functions = holders[NEW].iter().flatten().map(|term| term.function).unique();
        steps.extend(functions.filter_map(|function| step_in(function, &holders, &samples)));
    }
    steps
}

fn samples<'a>(search: &Search, copy: &Instrumented<'a>) -> Vec<Sample<'a>> {
    let log = &search.recording.log;
    let numbers =
        |state: State| [state.paris, state.helen].map(|at| search.numbers_for(at)).concat();
    let sample = |moment: usize, new: State| {
        let expansion = &search.expansions[search.expansion_at(moment)?];
        let logged = log.values_during(expansion.moments.start..moment + 1);
        let mut values = HashMap::new();
        for value in log.values[logged.clone()].iter().rev() {
            let (expression, node) =
                (value.channel.expression, copy.expressions[value.channel.expression]);
            let parts =
                (0..).map_while(|part| log.latest(Channel { expression, part }, logged.end));
            if let Some(term) = Term::of(node) {
                let whole = || (parts.map(|index| log.values[index].number).collect(), node);
                values.entry(term).or_insert_with(whole);
            }
        }
        let states = [expansion.seen.state, new].map(numbers);
        expansion.moments.contains(&moment).then_some(Sample { states, values })
    };
    let keeps = search.keeps.iter().take(SAMPLES_PER_RUN);
    keeps.filter_map(|kept| sample(kept.moment, kept.state)).collect()
}

impl<'a> Term<'a> {
    /// Returns `None` unless the expression can be written again elsewhere, with no effect.
    fn of(node: Node<'a>) -> Option<Self> {
        let has_an_effect = |part: Node| {
            part.uses("++ -- =") || part.callee().is_some_and(|it| !["get", "front"].contains(&it))
        };
        let is_a_variable =
            matches!(node.kind(), Kind::Name | Kind::Member | Kind::Index | Kind::Call);
        let function = node.within(Kind::Function).map(|it| it.span().start);
        (is_a_variable && !node.descendants().any(has_an_effect))
            .then(|| Self { function, text: node.text() })
    }

    /// Splits `to.paris.row` into `to` and `.paris.row`, and `state[2]` likewise.
    fn owner_and_field(self) -> Option<(&'a str, &'a str)> {
        let (owner, field) = self.text.split_at(self.text.find(['.', '-', '['])?);
        let is_by_a_variable =
            field.starts_with('[') && !field[1..].starts_with(|it: char| it.is_ascii_digit());
        (!is_by_a_variable).then_some((owner, field))
    }
}

/// The terms that hold this part of the old state or of the new one, the most faithful first.
fn holders<'a>(
    terms: &[Term<'a>],
    age: usize,
    part: Range<usize>,
    samples: &[Sample],
) -> Vec<Term<'a>> {
    let agrees = |term: &Term, sample: &Sample| {
        let (own, wanted) = (&sample.values.get(term)?.0, &sample.states[age][part.clone()]);
        // A cell may have its column first.
        Some(own == wanted || own.iter().eq(wanted.iter().rev()))
    };
    let has_changed = |it: &&Sample| it.states[OLD][part.clone()] != it.states[NEW][part.clone()];
    let holds_it = |term: &&Term| {
        let telling = samples.iter().filter(has_changed).filter_map(|it| agrees(term, it));
        telling.clone().count() >= LEAST_SAMPLES && share(telling) >= LEAST_SHARE
    };
    // The cell that Helen aims at is where she ends in all of those, but not in the others.
    let percent =
        |term: &Term| (100.0 * share(samples.iter().filter_map(|it| agrees(term, it)))) as u32;
    let found = terms.iter().filter(holds_it).copied();
    found.ordered_by(|term| (Reverse(percent(term)), term.text.len())).collect()
}

/// `holders` has the terms for each part of the old state, and of the new one.
fn step_in(
    function: Option<usize>,
    holders: &[Vec<Vec<Term>>; 2],
    samples: &[Sample],
) -> Option<ObservedStep> {
    let own = |age: usize| {
        holders[age].iter().map(move |all| all.iter().copied().find(|it| it.function == function))
    };
    // A function may never mention a part, such as where Paris was if it tests for no exchange. That
    // is then another field of the same state, or a global.
    let unmentioned = |age: usize, part: usize| {
        let owners = own(age).flatten().filter_map(Term::owner_and_field);
        let fields =
            holders.iter().flat_map(|all| &all[part]).filter_map(|it| it.owner_and_field());
        let as_a_field = owners.zip(fields).map(|((owner, _), (_, field))| [owner, field].concat());
        let global = holders[age][part].first().filter(|_| age == OLD).map(|it| it.text.to_owned());
        as_a_field.chain(global).next()
    };
    let [old, new] = [OLD, NEW].map(|age| {
        let text = |(part, own): (usize, Option<Term>)| {
            own.map(|it| it.text.to_owned()).or_else(|| unmentioned(age, part))
        };
        own(age).enumerate().map(text).collect::<Option<Vec<_>>>()
    });
    let (old, new) = old.zip(new).filter(|(old, new)| old.iter().chain(new).all_unique())?;

    let uses = iproduct!(own(NEW).flatten(), samples).filter_map(|(term, it)| it.values.get(&term));
    let uses = uses.map(|&(_, node)| node).collect_vec();
    let has_all = |outer: &Node| {
        matches!(outer.kind(), Kind::Loop | Kind::Function)
            && uses.iter().all(|it| outer.contains(*it))
    };
    let around = uses.first()?.ancestors().find(has_all)?;
    // A helper that decides nothing only works out a key, or fills the queue.
    around.all(Kind::If).next().map(|_| ObservedStep { around: around.span(), new, old })
}
