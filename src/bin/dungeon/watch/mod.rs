//! A program's own search, state by state, against the right one. `docs/watching.md` tells how.

mod blame;
mod divergence;
mod dungeons;
mod forcing;
mod history;
mod instrument;
mod log;
mod mechanisms;
mod misread;
mod origin;
mod pattern;
mod probes;
mod recorder;
pub mod runtime;
mod search;
mod segmenter;
mod spectrum;
mod statement;
mod tracer;
mod variables;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;

use crate::diagnose::{Adapter, Witness, clutter};
use crate::error::Result;
use crate::mistakes::{Mistake, Symptom};
use crate::order::Order;
use crate::program::Source;
use crate::program::step::ObservedStep;
use crate::run::{Builder, Program};
use blame::Blame;
pub use divergence::{Circumstance, Divergence, Fault, Pattern};
pub use dungeons::{RightSearch, SURVEY};
use instrument::Instrumented;
use probes::Probes;
pub use probes::share;
use recorder::{Recorder, Recording};
use search::Search;
use segmenter::Segmenter;
pub use tracer::Tracer;

/// The probes are chosen on this many runs, and confirmed on the others.
const CALIBRATION_RUNS: usize = 8;

#[derive(Default)]
pub struct Watched {
    /// Faults that may cause others come first.
    pub faults: Vec<FaultGroup>,
    /// Whether the mechanism that a witness's name claims is at work, for those where that showed.
    pub mechanisms: HashMap<Mistake, bool>,
    /// The expressions that hold the state before a step and after it, in each function that has them all.
    pub steps: Vec<ObservedStep>,
    /// The line of the statement that keeps most states.
    pub keeping_line: Option<usize>,
    /// Whether it goes on from states that no legal route reaches, even if its answers are right.
    pub goes_astray: bool,
    /// Whether it keeps the state after a forbidden step, as a right search may that tests it later.
    pub keeps_forbidden: Option<bool>,
    /// There is one if a search that goes level by level takes wrong steps, or loses right ones.
    pub tracer: Option<Tracer>,
}

/// One kind of fault in a search.
pub struct FaultGroup {
    /// One for each dungeon in which it shows, the easiest to follow first. There is always one.
    pub examples: Vec<Divergence>,
    /// For each line, the share of these wrong steps that are put right by reversing its `if`.
    pub forced: BTreeMap<usize, f64>,
    /// The lines on which a coordinate may first go wrong.
    pub origin: Vec<usize>,
    /// The lines that run in these steps, and seldom in right ones.
    pub peculiar: Vec<usize>,
}

impl FaultGroup {
    pub fn symptom(&self) -> Symptom {
        self.examples[0].fault.symptom()
    }
}

/// A copy of a program that logs what it does.
pub struct WatchedCopy<'a> {
    copy: Instrumented<'a>,
    program: Program<'a>,
}

impl<'a> WatchedCopy<'a> {
    /// Returns `None` if the source cannot be instrumented.
    pub fn build(source: &'a Source, builder: &Builder<'a>) -> Result<Option<Self>> {
        let Some(code) = source.code().filter(|code| code.is_modest()) else { return Ok(None) };
        let built = recorder::build(source, code, builder)?;
        if built.is_none() {
            ::log::info!("watch: the copy does not compile");
        }
        Ok(built.map(|(copy, program)| Self { copy, program }))
    }
}

/// Watches a copy of the program that the adapter runs, on the witnesses and on dungeons of our own.
/// The clues that take long to find are left out unless a line `is_sought`.
pub fn watch(
    WatchedCopy { copy, program }: WatchedCopy,
    adapter: &Adapter,
    witnesses: &[&Witness],
    is_sought: bool,
) -> Result<Watched> {
    let recorder = Recorder::new(&copy, &program, adapter);
    let recordings = recorder.record_all(witnesses)?;
    let Some(probes) = confirmed_probes(&recordings, &copy) else {
        ::log::info!("watch: no state found in {} runs", recordings.len());
        return Ok(Watched::default());
    };
    let channels = probes.expanded.channels().map(|channel| copy.expressions[channel.expression]);
    ::log::info!(
        "watch: the state is in {}",
        channels.iter().map(|node| node.key()).dedup().join(", ")
    );

    let survey = recordings.iter().filter(|recording| recording.is_of_the_survey).collect_vec();
    let segmenter = Segmenter::find(&survey, &probes, &copy);
    let searches = recordings
        .iter()
        .map(|recording| Search::new(recording, &probes, &segmenter))
        .collect_vec();
    let blames = blame::all(&searches, &segmenter);
    ::log::info!("watch: the faults are {:?}", blames.iter().counts_by(|blame| blame.fault.id()));
    let kind_of =
        |blame: &Blame| (blame.fault.id(), blame.search.recording.follows_another.is_some());
    let kinds = blames.iter().map(kind_of).unique();
    let group = |kind| {
        let alike = blames.iter().filter(|blame| kind_of(blame) == kind).collect_vec();
        let forced = is_sought.then(|| forcing::lines(&alike, &recorder, &probes, &segmenter));
        Result::Ok(FaultGroup {
            examples: examples(&alike, &searches),
            forced: forced.transpose()?.unwrap_or_default(),
            origin: origin::lines(&alike, &copy).unwrap_or_default(),
            peculiar: spectrum::lines(&alike, &searches, &copy),
        })
    };
    let faults = kinds.map(group).try_collect()?;
    let goes_astray = !blame::illegal_steps(&searches).is_empty();
    let keeps_forbidden = searches.iter().any(Search::keeps_a_forbidden_step);
    let shows = |symptom| blames.iter().any(|blame| blame.fault.symptom() == symptom);
    let has_wrong_steps =
        shows(Symptom::IllegalStep) || shows(Symptom::LostStep) && !keeps_forbidden;
    let is_traced = has_wrong_steps && !segmenter.is_recursive && !shows(Symptom::WrongOrder);
    let sample = survey
        .iter()
        .filter(|_| is_traced)
        .max_by_key(|it| (it.has_ended_well(), it.log.moments.len()));
    let tested = |witness: &&Witness| {
        let (mistake, dungeon) = (witness.mistake()?, witness.dungeons.last()?);
        let mechanism = mistake.record().mechanism?;
        Some((mistake, mechanisms::is_at_work(mechanism, dungeon, &searches, &segmenter)?))
    };
    let mechanisms = witnesses.iter().filter_map(tested).collect();
    let steps = if is_sought { variables::find(&searches, &copy) } else { Vec::new() };
    ::log::info!("watch: a step is in {steps:?}");
    ::log::info!(
        "watch: it goes astray: {goes_astray}; it keeps a forbidden step: {keeps_forbidden}"
    );
    let keeping_line =
        probes.kept.first().map(|&(statement, _)| copy.statements[statement].node.line());
    Ok(Watched {
        keeping_line,
        faults,
        mechanisms,
        steps,
        goes_astray,
        keeps_forbidden: Some(keeps_forbidden),
        tracer: sample.and_then(|sample| Tracer::new(&probes, &copy, sample)),
    })
}

/// A search that finds no meeting expands every state that it keeps, so such runs choose the
/// probes. On the other runs, too, the states that are expanded must be those that were kept.
fn confirmed_probes(recordings: &[Recording], copy: &Instrumented) -> Option<Probes> {
    let survey = recordings.iter().filter(|recording| recording.is_of_the_survey);
    let survey = survey
        .ordered_by(|recording| {
            (
                recording.has_crashed,
                recording.printed.is_some(),
                Reverse(recording.log.moments.len()),
            )
        })
        .collect_vec();
    let (calibration, fresh) = survey.split_at_checked(CALIBRATION_RUNS)?;
    Some(misread::with_true_meaning(Probes::find(calibration, fresh, copy)?, &survey))
}

/// An example is easy to follow if it spoils the answer, and is near the start of a small map.
fn examples(alike: &[&Blame], searches: &[Search]) -> Vec<Divergence> {
    let easiest_first = alike.iter().ordered_by(|Blame { search, step, expansion, .. }| {
        let first = search.steps.iter().find(|step| step.handling.is_illegal());
        let is_first = first.zip(*step).is_none_or(|(first, step)| std::ptr::eq(first, step));
        let (recording, depth) = (search.recording, search.expansions[*expansion].depth);
        (!is_first, step.is_none(), !recording.is_wrong, depth, clutter(&recording.dungeon))
    });
    let mut patterns = HashMap::new();
    let example = |blame: &&Blame| {
        let (route, from) = blame.place();
        let handling = blame.step.map(|step| step.handling);
        let handling = handling.filter(|&it| !it.is_right() && it != search::Handling::Unknown);
        let pattern =
            |handling| *patterns.entry(handling).or_insert_with(|| pattern::of(handling, searches));
        Divergence {
            dungeon: blame.search.recording.dungeon.clone(),
            follows_another: blame.search.recording.follows_another.is_some(),
            spoils_the_answer: blame.search.recording.is_wrong,
            route,
            from,
            walk: blame.step.filter(|_| blame.fault != Fault::StopsEarly).map(|step| step.walk),
            fault: blame.fault,
            search: history::before(blame),
            pattern: handling.and_then(pattern),
        }
    };
    easiest_first.unique_by(|blame| &blame.search.recording.dungeon).map(example).collect()
}
