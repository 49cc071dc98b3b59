//! A line that is shown, and why.

use std::collections::BTreeSet;
use std::ops::Range;

use dungeon_escape::Dungeon;
use itertools::Itertools;

use super::bench::Bench;
use super::ranking::Case;
use super::{Clue, Experiment};
use crate::edits::{Genre, Purpose};
use crate::lints::{Finding, Sort};
use crate::program::Source;

#[derive(Clone)]
pub struct Suspect {
    /// The index of the clue that it explains. It is `None` if a second fault spoils every witness too.
    pub clue: Option<usize>,
    pub line: usize,
    pub likelihood: f64,
    /// The bytes of the source that are at fault, if that is known more closely than the line.
    pub span: Option<Range<usize>>,
    /// If code is missing, the line after which it belongs.
    pub gap: Option<usize>,
    /// It is `None` for a guess.
    pub proof: Option<Proof>,
    /// What is wrong with the code there in itself.
    pub finding: Option<Finding>,
    /// What the edit that proves it is for.
    pub purpose: Option<Purpose>,
}

#[derive(Clone)]
pub enum Proof {
    /// An edit makes the answers to these dungeons right, and `broken` others wrong. Those are not
    /// counted for a program that is right only by luck.
    Edit { mended: Vec<Vec<Dungeon>>, broken: Option<usize> },
    /// An edit keeps the search right for longer in these dungeons, though another fault spoils the answers.
    Search { righted: Vec<Vec<Dungeon>> },
    /// A wrong step comes right when this test is made to go the other way.
    Forced,
    /// A copy without its lint passes easy dungeons that the program fails.
    Corrected,
}

impl Suspect {
    /// A lint that a corrected copy has confirmed.
    pub fn of_a_correction(clue: usize, finding: Finding) -> Self {
        let (line, span) = (finding.line, Some(finding.span.clone()));
        Self {
            clue: Some(clue),
            line,
            likelihood: 1.0,
            span,
            gap: None,
            proof: Some(Proof::Corrected),
            finding: Some(finding),
            purpose: None,
        }
    }

    /// Returns `None` if there is no failure to show beside the line.
    pub(super) fn new(
        case: &Case,
        clues: &[Clue],
        bench: Option<&Bench>,
        experiments: &[Experiment],
        source: &Source,
    ) -> Option<Self> {
        let Case { line, likelihood, experiment, finding, .. } = *case;
        let clue = clue_of(case, clues);
        if clue.is_none() && !experiment.is_some_and(Experiment::mends_answers) {
            return None;
        }
        let proof = match experiment.zip(bench) {
            Some((edit, bench)) => {
                let inputs = |tests: &BTreeSet<usize>| {
                    tests.iter().map(|&test| bench.tests[test].dungeons.clone()).collect()
                };
                Some(match edit.mends_answers() {
                    true => Proof::Edit {
                        mended: inputs(&edit.mended),
                        broken: (!bench.is_lifeless).then_some(edit.broken),
                    },
                    false => Proof::Search { righted: inputs(&edit.righted) },
                })
            }
            None => clues[clue?].forced.contains_key(&line).then_some(Proof::Forced),
        };
        let is_the_cause = |finding: &&Finding| match experiment.map(|it| &it.candidate.purpose) {
            Some(Purpose::Lint(lint, _)) => *lint == finding.lint,
            _ => finding.lint.sort == Sort::Sure,
        };
        let finding = finding.filter(is_the_cause).cloned();
        let span = finding
            .as_ref()
            .map(|it| it.span.clone())
            .or_else(|| agreed_span(experiment?, line, experiments, source));
        let gap = experiment
            .and_then(|it| it.candidate.edit.gap(&source.text))
            .filter(|_| finding.is_none());
        let purpose = experiment.map(|it| it.candidate.purpose.clone());
        Some(Self { clue, line, likelihood, span, gap, proof, finding, purpose })
    }
}

fn clue_of(case: &Case, clues: &[Clue]) -> Option<usize> {
    let unnamed = || clues.iter().position(|clue| clue.witness.cause.is_none());
    let Some(experiment @ Experiment { mended, .. }) = case.experiment else {
        let points_there = |clue: &Clue| {
            clue.forced.contains_key(&case.line)
                || [clue.crash, clue.too_small].contains(&Some(case.line))
                || clue.origin.contains(&case.line)
                || clue.typical.contains(&case.line)
        };
        return clues
            .iter()
            .position(points_there)
            .or_else(unnamed)
            .or((clues.len() == 1).then_some(0));
    };
    let is_cured = |&index: &usize| clues[index].is_cured_by(&experiment.candidate);
    let own = (0..clues.len()).filter(|index| mended.contains(index));
    own.clone()
        .find(is_cured)
        .or(own.clone().next())
        .or_else(|| (0..clues.len()).find(is_cured))
        .or_else(unnamed)
}

/// What the best edit replaces on the line, unless an edit of something else there does as well.
fn agreed_span(
    best: &Experiment,
    line: usize,
    all: &[Experiment],
    source: &Source,
) -> Option<Range<usize>> {
    let span_of = |experiment: &Experiment| {
        let on_the_line =
            experiment.candidate.edit.spans().filter(|it| source.line_at(it.start) == line);
        on_the_line
            .exactly_one()
            .ok()
            .filter(|span| !span.is_empty() && source.line_at(span.end) == line)
    };
    let span = span_of(best).filter(|_| best.candidate.genre != Genre::Wild && best.broken == 0)?;
    let equals =
        all.iter().filter(|other| other.lines.contains(&line) && other.merit() == best.merit());
    equals
        .filter_map(span_of)
        .all(|other| other.start < span.end && span.start < other.end)
        .then_some(span)
}
