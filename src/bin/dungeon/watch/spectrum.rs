//! The lines that run in wrong steps, and seldom in right ones. Every line of a search runs in every
//! run, but not in every step: one of four pasted blocks does not, nor does the body of an `if`.

use std::collections::HashSet;

use itertools::Itertools;

use super::blame::Blame;
use super::instrument::Instrumented;
use super::probes::share;
use super::search::{Search, TracedStep};

const LEAST_STEPS: usize = 6;
/// Such a line runs in at least this share of the wrong steps, and in at most that of the steps which
/// were rightly kept.
const LEAST_OF_THE_WRONG: f64 = 0.9;
const MOST_OF_THE_RIGHT: f64 = 0.3;

pub fn lines(blames: &[&Blame], searches: &[Search], copy: &Instrumented) -> Vec<usize> {
    let statements_of = |search: &Search, step: &TracedStep| -> HashSet<usize> {
        search.recording.log.moments[step.moments.clone()].iter().map(|it| it.statement).collect()
    };
    let wrong =
        blames.iter().filter_map(|it| Some(statements_of(it.search, it.step?))).collect_vec();
    let right = searches.iter().flat_map(|search| {
        let kept = search.steps.iter().filter(|it| it.handling.is_right() && it.kept.is_some());
        kept.map(|step| statements_of(search, step))
    });
    let right = right.collect_vec();
    let parts_them = |statement: &usize| {
        let share_of =
            |steps: &[HashSet<usize>]| share(steps.iter().map(|it| it.contains(statement)));
        wrong.len().min(right.len()) >= LEAST_STEPS
            && share_of(&wrong) >= LEAST_OF_THE_WRONG
            && share_of(&right) <= MOST_OF_THE_RIGHT
    };
    let peculiar = wrong.iter().flatten().copied().unique().filter(parts_them);
    peculiar.map(|statement| copy.statements[statement].node.line()).sorted().dedup().collect()
}
