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
use crate::program::step::{ObservedStep, owner_of};
use crate::program::syntax::{Code, Kind, Node};

const SAMPLES_PER_RUN: usize = 10;
/// An expression has to have the value in this many samples, and in this share of those that have it.
const LEAST_SAMPLES: usize = 4;
const LEAST_SHARE: f64 = 0.85;
/// A state may also hold a count of steps and the way back. What has more is a list of states.
const MOST_OTHER_FIELDS: usize = 3;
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

/// The terms that hold the old state, or those that hold the new one. The most faithful come first.
struct Holders<'a> {
    whole: &'a [Term<'a>],
    /// For each of its coordinates, or each of its cells.
    parts: Vec<Vec<Term<'a>>>,
}

/// A program may have a variable for each coordinate, for each cell, or both.
pub fn find(searches: &[Search], copy: &Instrumented) -> Vec<ObservedStep> {
    let samples = searches.iter().flat_map(|search| samples(search, copy)).collect_vec();
    let terms = samples.iter().flat_map(|it| it.values.keys().copied());
    let terms = terms.unique().ordered_by(|&term| term).collect_vec();
    let numbers = samples.first().map_or(0, |sample| sample.states[OLD].len());
    let wholes = [OLD, NEW].map(|age| holders(&terms, age, 0..numbers, &samples));
    let mut steps = Vec::new();
    for width in 1..=numbers / 2 {
        let of_parts = |age| {
            let parts = (0..numbers).step_by(width).map(|start| start..start + width);
            parts.map(|part| holders(&terms, age, part, &samples)).collect_vec()
        };
        let [old, new] =
            [OLD, NEW].map(|age| Holders { whole: &wholes[age], parts: of_parts(age) });
        let functions = new.all().map(|term| term.function).unique();
        steps.extend(
            functions.filter_map(|function| step_in(function, [&old, &new], &samples, copy.code)),
        );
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
        let (owner, field) = self.text.split_at(owner_of(self.text).len());
        let is_by_a_variable =
            field.starts_with('[') && !field[1..].starts_with(|it: char| it.is_ascii_digit());
        (!field.is_empty() && !is_by_a_variable).then_some((owner, field))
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
        // A cell may have its column first, and a whole state may have more fields.
        let is_whole = wanted.len() == sample.states[age].len();
        let most = wanted.len() + if is_whole { MOST_OTHER_FIELDS } else { 0 };
        let has_room = (wanted.len()..=most).contains(&own.len());
        Some(has_room && wanted.iter().all(|number| own.contains(number)))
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

impl<'a> Holders<'a> {
    fn all(&self) -> impl Iterator<Item = Term<'a>> {
        self.parts.iter().flatten().chain(self.whole).copied()
    }

    /// How a function can write each part. It may never mention one, such as where Paris was if it
    /// tests for no exchange. That is then a field of the same state, named as it is elsewhere. In a
    /// tuple it has only its place.
    fn texts_in(&self, function: Option<usize>, others: &Self, code: &Code) -> Vec<Option<String>> {
        let is_own = |term: &&Term| term.function == function;
        let owners = self
            .parts
            .iter()
            .flatten()
            .filter(is_own)
            .filter_map(|it| Some(it.owner_and_field()?.0));
        let owner = owners.chain(self.whole.iter().filter(is_own).map(|it| it.text)).next();
        let text = |(place, (holders, others)): (usize, (&Vec<Term>, &Vec<Term>))| {
            // A helper for one person has the fields of a cell, and not those of a state.
            let alike = holders.iter().chain(others).ordered_by(|it| !is_own(it));
            let field = alike.into_iter().find_map(|it| Some(it.owner_and_field()?.1.to_owned()));
            let field = field.or_else(|| code.is_python().then(|| format!("[{place}]")));
            let own = holders.iter().find(is_own).map(|it| it.text.to_owned());
            own.or_else(|| Some([owner?, &field?].concat()))
        };
        self.parts.iter().zip(&others.parts).enumerate().map(text).collect()
    }
}

fn step_in(
    function: Option<usize>,
    [before, after]: [&Holders; 2],
    samples: &[Sample],
    code: &Code,
) -> Option<ObservedStep> {
    let new: Vec<_> = after.texts_in(function, before, code).into_iter().collect::<Option<_>>()?;
    // The old state may be in globals that only the caller mentions.
    let or_elsewhere = |(own, holders): (Option<String>, &Vec<Term>)| {
        own.or_else(|| Some(holders.first()?.text.to_owned()))
    };
    let old =
        before.texts_in(function, after, code).into_iter().zip(&before.parts).map(or_elsewhere);
    let old = old.collect::<Option<Vec<_>>>().filter(|old| old.iter().chain(&new).all_unique())?;

    let is_written =
        |term: &Term| term.function == function && new.iter().any(|it| it.starts_with(term.text));
    let uses = iproduct!(after.all().filter(is_written), samples)
        .filter_map(|(term, it)| it.values.get(&term));
    let uses = uses.map(|&(_, node)| node).collect_vec();
    let has_all = |outer: &Node| {
        matches!(outer.kind(), Kind::Loop | Kind::Function)
            && uses.iter().all(|it| outer.contains(*it))
    };
    let around = uses.first()?.ancestors().find(has_all)?;
    // A helper that decides nothing only works out a key, or fills the queue.
    around.all(Kind::If).next().map(|_| ObservedStep { around: around.span(), new, old })
}
