//! How likely each line is to be at fault. The evidence is a list of named features, and
//! `benches/lines/fit.py` fits their weights by logistic regression.

use std::collections::{BTreeSet, HashMap};
use std::mem;
use std::sync::LazyLock;

use itertools::{Itertools, chain};

use super::{Clue, Experiment};
use crate::edits::Genre;
use crate::lints::{Finding, Sort};

static WEIGHTS: LazyLock<HashMap<&str, f64>> = LazyLock::new(|| {
    let row = |row: &'static str| {
        row.split_once('\t').and_then(|(name, it)| Some((name, it.parse().ok()?)))
    };
    include_str!("weights.tsv").lines().filter_map(row).collect()
});

/// All that is known against one line.
pub struct Case<'a> {
    pub line: usize,
    pub likelihood: f64,
    /// The best edit of this line.
    pub experiment: Option<&'a Experiment>,
    pub finding: Option<&'a Finding>,
    /// Each is between 0 and 1.
    pub features: Vec<(&'static str, f64)>,
}

impl Case<'_> {
    /// Whether it is the less likely of the two, though its edit mends the same fault better.
    fn should_lead(&self, other: &Self) -> bool {
        let is_better = |own: &Experiment| match other.experiment {
            Some(its) => own.covers(its) && own.merit() < its.merit(),
            None => other.finding.is_none() && own.still_failing == 0 && own.for_the_worse() == 0,
        };
        self.likelihood < other.likelihood && self.experiment.is_some_and(is_better)
    }
}

pub struct Evidence<'a> {
    pub clues: &'a [Clue<'a>],
    pub findings: &'a [Finding],
    /// The lines that the compiler warns of.
    pub warned: &'a [usize],
    pub experiments: &'a [Experiment],
}

impl<'a> Evidence<'a> {
    /// The likeliest line first.
    pub fn ranked(&self) -> Vec<Case<'a>> {
        let lines = chain!(
            self.experiments.iter().flat_map(|experiment| experiment.lines.clone()),
            self.clues.iter().flat_map(|clue| chain!(
                clue.forced.keys().copied(),
                clue.origin.clone(),
                clue.crash,
                clue.too_small
            )),
            self.findings.iter().filter(|it| it.lint.sort == Sort::Sure).map(|it| it.line),
            self.warned.iter().copied(),
            self.clues.iter().flat_map(|clue| clue.typical.clone()),
        );
        let mut cases =
            BTreeSet::from_iter(lines).into_iter().map(|line| self.case(line)).collect_vec();
        // The clues cannot tell a line from its neighbour, so the one with the better edit leads.
        for later in 1..cases.len() {
            let [one, next] = &mut cases[later - 1..=later] else { continue };
            if next.line == one.line + 1 && (one.should_lead(next) || next.should_lead(one)) {
                mem::swap(&mut one.likelihood, &mut next.likelihood);
            }
        }
        cases.sort_by(|one, other| other.likelihood.total_cmp(&one.likelihood));
        cases
    }

    fn case(&self, line: usize) -> Case<'a> {
        let own = self.experiments.iter().filter(|experiment| experiment.lines.contains(&line));
        let experiment = own.min_by_key(|experiment| (experiment.order(), experiment.lines.len()));
        let on_the_line = self.findings.iter().filter(|finding| finding.line == line);
        let finding = on_the_line.min_by_key(|finding| finding.lint.sort != Sort::Sure);
        let mut features = self.of_the_place(line, finding);
        features.extend(experiment.map(|it| self.of_the_edit(it, line)).unwrap_or_default());
        let sum: f64 =
            features.iter().map(|(name, value)| WEIGHTS.get(name).unwrap_or(&0.0) * value).sum();
        Case { line, likelihood: 1.0 / (1.0 + (-sum).exp()), experiment, finding, features }
    }

    fn of_the_place(&self, line: usize, finding: Option<&Finding>) -> Vec<(&'static str, f64)> {
        let most = |value: &dyn Fn(&Clue) -> f64| self.clues.iter().map(value).fold(0.0, f64::max);
        let forced = |clue: &Clue| clue.forced.get(&line).copied().unwrap_or(0.0);
        let is_far = |other: &usize| other.abs_diff(line) > 1;
        let best_elsewhere = |clue: &Clue| {
            clue.forced
                .iter()
                .filter(|(other, _)| is_far(other))
                .map(|(_, &it)| it)
                .fold(0.0, f64::max)
        };
        // An edit elsewhere that mends a witness explains its other clues away.
        let is_mended_elsewhere = |nth: usize| {
            let mut elsewhere = self.experiments.iter().filter(|it| it.lines.iter().all(is_far));
            elsewhere.any(|it| it.mended.contains(&nth) && it.is_nearly_harmless())
        };
        let has_a_clue = |clue: &Clue| {
            forced(clue) > 0.0
                || clue.crash == Some(line)
                || clue.too_small == Some(line)
                || clue.origin.contains(&line)
                || clue.typical.contains(&line)
        };
        let is_explained_away = self.clues.iter().positions(has_a_clue).any(is_mended_elsewhere);
        // Reversing a right test also rescues a step, if the test is given a wrong value.
        let has_an_edit = self.experiments.iter().any(|it| it.lines.contains(&line));
        let forced =
            |clue: &Clue| if is_explained_away && !has_an_edit { 0.0 } else { forced(clue) };
        vec![
            ("any line", 1.0),
            ("forcing it puts the step right", most(&forced)),
            (
                "forcing no other line does",
                most(&|clue| (forced(clue) - best_elsewhere(clue)).max(0.0)),
            ),
            (
                "the wrong coordinate first appears there",
                most(&|clue| clue.origin.contains(&line).into()),
            ),
            ("it runs only in the wrong steps", most(&|clue| clue.peculiar.contains(&line).into())),
            ("it deals with what is misread", most(&|clue| clue.reading.contains(&line).into())),
            ("a sure lint", finding.is_some_and(|it| it.lint.sort == Sort::Sure).into()),
            ("a compiler's warning", self.warned.contains(&line).into()),
            ("the program crashes there", most(&|clue| (clue.crash == Some(line)).into())),
            (
                "it sizes the array that is overrun",
                most(&|clue| (clue.too_small == Some(line)).into()),
            ),
            (
                "typical of the fault",
                most(&|clue| {
                    f64::from(clue.typical.contains(&line)) / clue.typical.len().max(1) as f64
                }),
            ),
            ("an edit elsewhere explains its clue", is_explained_away.into()),
        ]
    }

    fn of_the_edit(&self, edit: &Experiment, line: usize) -> Vec<(&'static str, f64)> {
        let Experiment { candidate, lines, mended, righted, still_failing, right_answers, .. } =
            edit;
        let (better, worse) = (edit.for_the_better(), edit.for_the_worse());
        // An answer that was right by luck is lost when one of two wrong steps is put right.
        let does_harm = edit.misled > 0 || edit.broken > righted.len() / 2;
        let rivals = self
            .experiments
            .iter()
            .filter(|other| other.lines.iter().all(|other| other.abs_diff(line) > 1));
        let rivals = rivals.filter(|other| other.covers(edit)).collect_vec();
        let best_gain = self.experiments.iter().map(Experiment::gain).max().unwrap_or(1);
        let is_a_tie = |other: &&Experiment| other.helpfulness() == edit.helpfulness();
        let is_a_cure = self.clues.iter().any(|clue| clue.is_cured_by(candidate));
        let is_unasked = edit.is_blind() || candidate.genre == Genre::Cure && !is_a_cure;
        // Breaking a part of the search often makes up for a known mistake in some dungeons.
        let has_a_name = self.clues.iter().any(|clue| clue.witness.cause.is_some());
        let share = |part: usize, rest: usize| part as f64 / (part + rest).max(1) as f64;
        let genre = match candidate.genre {
            Genre::LintFix => "the edit mends a lint",
            Genre::Cure => "the edit is a cure",
            Genre::Removal => "the edit is a removal",
            Genre::Widening => "the edit makes room",
            Genre::Typo => "the edit undoes a typo",
            Genre::Structure => "the edit changes the structure",
            Genre::MissingPart => "the edit writes a missing part",
            Genre::Restatement => "the edit restates a condition",
            Genre::Addition => "the edit adds code",
            Genre::Wild => "the edit is wild",
        };
        vec![
            (genre, 1.0),
            ("it only adds code", edit.only_adds().into()),
            ("it is for a named mistake", is_a_cure.into()),
            ("its gain, against the best", f64::from(edit.gain()) / f64::from(best_gain)),
            ("it mends many tests", share(better, 5)),
            ("it puts many searches right", share(righted.len(), 5 + 5 * edit.misled)),
            ("it leaves the wrong steps as they are", edit.unchanged),
            ("the share of the failed tests that it mends", share(mended.len(), *still_failing)),
            ("chance cannot explain its gain", (edit.significance() / 6.0).min(1.0)),
            ("it mends them all", (*still_failing == 0).into()),
            ("it mends a witness", mended.first().is_some_and(|&it| it < self.clues.len()).into()),
            ("it makes the search endless", (edit.runaways > 0).into()),
            ("it breaks no test", (!does_harm).into()),
            ("it is blind and breaks a test", (does_harm && is_unasked).into()),
            ("it does so beside a named mistake", (does_harm && is_unasked && has_a_name).into()),
            ("the share of its changes that are for the worse", share(worse, better)),
            (
                "it gets few different answers right",
                (*right_answers < 4 && righted.is_empty()).into(),
            ),
            (
                "an edit elsewhere does more",
                rivals.iter().any(|other| other.helpfulness() > edit.helpfulness()).into(),
            ),
            (
                "a likelier edit elsewhere does as much",
                rivals
                    .iter()
                    .any(|it| is_a_tie(it) && it.plausibility() < edit.plausibility())
                    .into(),
            ),
            (
                "an edit elsewhere does as much, and fits in better",
                rivals.iter().any(|it| is_a_tie(it) && it.fits_in_better(edit)).into(),
            ),
            ("some edit elsewhere does as much", rivals.iter().any(is_a_tie).into()),
            ("it changes other lines too", 1.0 - 1.0 / lines.len() as f64),
            ("this is its first line", (lines.len() > 1 && lines[0] == line).into()),
        ]
    }
}

#[test]
fn every_weight_is_a_number() {
    assert_eq!(WEIGHTS.len(), include_str!("weights.tsv").lines().count());
}
