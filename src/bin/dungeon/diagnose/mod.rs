//! Finding out whether a program is wrong, where, and why, from nothing but its answers.

mod adapter;
mod budget;
mod cases;
mod choose;
mod diagnosis;
mod effort;
mod experiments;
mod fit;
mod keys;
mod multi;
mod prediction;
mod progress;
mod shrink;
mod slips;
mod tester;
#[cfg(test)]
mod tests;
mod witness;

use std::time::Duration;

use dungeon_escape::Dungeon;
use itertools::{Either, Itertools};

use crate::error::Result;
use crate::judge;
use crate::judge::Edition;
use crate::judge::tally::Tally;
use crate::mistakes::{Mistake, Model};
use crate::run::{OutputMode, Subject};
use adapter::EXIT_CODE;
pub use adapter::{Adapter, Correction};
pub use cases::small as small_dungeons;
use diagnosis::Diagnosis;
pub use progress::{CheckWatcher, Stage};
pub use shrink::{clutter, shrink};
pub use slips::{LEAST_MENDED, SHORT_TIME, probes};
use tester::{Observation, Tester};
pub use witness::{Cause, Evidence, Witness};

pub struct Examination<'a> {
    /// How the dungeons were put to the program.
    pub adapter: Adapter<'a>,
    pub witnesses: Vec<Witness>,
    pub tally: Tally,
    /// The dungeons that it has failed, and those that it has passed, the smallest first.
    pub failed: Vec<Dungeon>,
    pub passed: Vec<Dungeon>,
    /// Sets of mistakes that explain the answers equally well, if there are several.
    pub uncertain: Vec<Vec<Mistake>>,
    pub fails_everything: bool,
    /// It gets several dungeons with different answers right, so it can read some maps.
    pub reads_the_map: bool,
    /// The slips of input and output that were worked around while the dungeons were tried.
    pub slips: Vec<Mistake>,
    /// How long a run takes that has next to nothing to do, if any run has ended.
    pub start_up: Option<Duration>,
}

impl Examination<'_> {
    pub fn has_more_than_slips(&self) -> bool {
        self.witnesses.iter().any(|witness| witness.despite == self.slips)
    }
}

#[derive(Clone, Copy, Hash)]
pub struct Plan {
    pub edition: Edition,
    pub seed: u64,
    /// How many random dungeons follow the suite.
    pub cases: usize,
    /// Whether the program should read dungeons until the input ends.
    pub multi: bool,
}

pub fn examine<'a>(
    subject: &'a dyn Subject,
    corrections: &'a [Correction<'a>],
    plan: &Plan,
    progress: &'a dyn CheckWatcher,
) -> Result<Examination<'a>> {
    progress.begin(Stage::Testing);
    let slips::Slips { adapter, mut witnesses, mut fails_everything } =
        slips::find(subject, corrections, plan.edition)?;
    let tester = Tester::new(adapter, progress);
    if adapter.layout.keeps_the_magnet() {
        tester.ask_all(cases::first_round(plan))?;
    }
    witnesses.extend(wrong_exit_code(&tester));
    let sample = judge::SAMPLE.parse().expect("the sample is valid");
    if fails_everything && adapter.slips().is_empty() {
        fails_everything = tester.ask(&sample)?.is_wrong();
    }

    let mut uncertain = Vec::new();
    if tester.observations().iter().any(|observed| observed.is_wrong()) {
        progress.begin(Stage::Diagnosing);
        let diagnosis = experiments::confirmed_diagnosis(&tester, plan.seed)?;
        let (diagnosis, confirmed) = diagnosis.unwrap_or((
            Diagnosis { model: Model::right(plan.edition), rivals: Vec::new() },
            Vec::new(),
        ));
        witnesses.extend(choose::for_mistakes(&tester, &diagnosis.model, confirmed)?);
        uncertain = diagnosis.tied_sets();
        let named = witnesses.iter().filter_map(Witness::mistake).collect_vec();
        let model = diagnosis.model.keeping(|mistake, _| named.contains(&mistake));

        progress.begin(Stage::Shrinking);
        if fails_everything && witnesses.is_empty() {
            // The student knows the example, and nothing smaller would say more.
            witnesses.push(tester.witness(&*tester.ask(&sample)?, None));
        } else {
            witnesses.extend(beyond_the_model(&tester, &model, plan.seed)?);
        }
    }
    if plan.multi && adapter.output_mode() == OutputMode::AsAJudge {
        progress.begin(Stage::SeveralInOneInput);
        witnesses.extend(multi::test(&tester)?);
    }
    witnesses.sort_by_key(Witness::rank);

    let (failed, passed) = tester.observations().into_iter().partition_map(|observed| {
        (if observed.is_wrong() { Either::Left } else { Either::Right })(observed.dungeon.clone())
    });
    Ok(Examination {
        adapter,
        failed,
        passed,
        witnesses,
        tally: tester.tally(),
        uncertain,
        fails_everything,
        reads_the_map: reads_the_map(&tester),
        slips: adapter.slips(),
        start_up: start_up(&tester),
    })
}

/// The lower quartile, since the very quickest run has had the machine to itself.
fn start_up(tester: &Tester) -> Option<Duration> {
    let ended = tester.observations().into_iter().filter(|observed| !observed.run.failed_slowly);
    let times = ended.map(|observed| observed.took).sorted().collect_vec();
    times.get(times.len() / 4).copied()
}

fn reads_the_map(tester: &Tester) -> bool {
    const DIFFERENT_ANSWERS: usize = 3;
    let right = tester.observations().into_iter().filter(|observed| !observed.is_wrong());
    right.filter_map(|observed| observed.reply.steps()).unique().count() >= DIFFERENT_ANSWERS
}

/// A run that prints the right answer, and then exits with a code other than 0.
fn wrong_exit_code(tester: &Tester) -> Option<Witness> {
    let spoilt = tester
        .observations()
        .into_iter()
        .filter(|observed| !observed.is_wrong() && observed.run.trouble.is_some())
        .collect_vec();
    let shown = spoilt
        .iter()
        .find(|observed| observed.dungeon.to_string() == judge::SAMPLE)
        .or(spoilt.first())?;
    let cause = Cause { mistake: EXIT_CODE, evidence: Evidence::Adapter(spoilt.len()) };
    Some(Witness::through(
        &tester.adapter,
        vec![shown.dungeon.clone()],
        shown.run.clone(),
        Some(cause),
    ))
}

/// Witnesses for the failures that the model does not explain, named where an experiment can.
fn beyond_the_model(tester: &Tester, model: &Model, seed: u64) -> Result<Vec<Witness>> {
    let is_left = |observed: &Observation| observed.is_wrong() && !observed.fits(model);
    let left = tester.observations().into_iter().filter(|observed| is_left(observed));
    let (answered, unanswered): (Vec<_>, Vec<_>) =
        left.partition(|observed| observed.is_answered());
    let for_answered = keys::examine(tester, model, &answered)?;
    let for_unanswered = effort::examine(tester, model, &unanswered, seed)?;
    let is_named = |observed: &Observation| {
        if observed.is_answered() { for_answered.is_some() } else { for_unanswered.is_some() }
    };
    let rest = choose::for_the_rest(tester, |observed| is_left(observed) && !is_named(observed))?;
    Ok([for_answered, for_unanswered].into_iter().flatten().chain(rest).collect_vec())
}
