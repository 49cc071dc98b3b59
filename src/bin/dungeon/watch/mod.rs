//! A program's own search, state by state, against the right one. `docs/watching.md` tells how.

mod blame;
mod clues;
mod divergence;
mod dungeons;
mod history;
mod instrument;
mod log;
mod mechanisms;
mod misread;
pub mod oddities;
mod pattern;
mod probes;
mod recorder;
mod rhythm;
mod search;
pub mod signs;
mod slice;
pub mod statement;
pub mod suspects;

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use dungeon_escape::Dungeon;
use itertools::Itertools;

use crate::diagnose::{Adapter, Witness, clutter};
use crate::error::Result;
use crate::mistakes::Mistake;
use crate::program::Source;
use crate::run::Program;
use blame::Blame;
pub use divergence::{Circumstance, Deed, Divergence, Expanded, Fault, Pattern};
use instrument::Instrumented;
use probes::Probes;
pub use recorder::{CopyBuilder, HEADER, RUNTIME};
use recorder::{Recorder, Recording};
use rhythm::Rhythm;
use search::Search;
use suspects::Suspicion;

/// The probes are chosen on this many runs, and confirmed on the others.
const CALIBRATION_RUNS: usize = 8;

#[derive(Default)]
pub struct Watched {
    /// Faults that may cause others come first.
    pub findings: Vec<Finding>,
    /// Whether the mechanism that a witness's name claims is at work, for those where that showed.
    pub mechanisms: HashMap<Mistake, bool>,
    pub seen_set: Suspicion,
    pub summary: Summary,
}

/// How a search compares with the right one as a whole.
#[derive(Clone, Copy, Default)]
pub struct Summary {
    /// The share of the watched steps that are wrong, if the state was found.
    pub wrong_steps: Option<f64>,
    /// Whether it goes on from states that no legal route reaches, even if its answers are right.
    pub goes_astray: bool,
}

/// One kind of fault in a search: its clearest example, and the lines that may cause it.
pub struct Finding {
    pub divergence: Divergence,
    pub suspicion: Suspicion,
    /// The dungeons in which it shows.
    pub spoilt: HashSet<Dungeon>,
}

/// A copy of a program that logs what it does.
pub struct WatchedCopy<'a> {
    copy: Instrumented<'a>,
    program: Program<'a>,
}

impl<'a> WatchedCopy<'a> {
    /// Returns `None` if the source cannot be instrumented.
    pub fn build(source: &'a Source, builder: &impl CopyBuilder<'a>) -> Result<Option<Self>> {
        let Some(code) = source.code().filter(|code| code.is_modest()) else { return Ok(None) };
        let built = recorder::build(source, code, builder)?;
        if built.is_none() {
            ::log::info!("watch: the copy does not compile");
        }
        Ok(built.map(|(copy, program)| Self { copy, program }))
    }
}

/// Watches a copy of the program that the adapter runs, on the witnesses and on dungeons of our own.
pub fn watch(
    WatchedCopy { copy, program }: WatchedCopy,
    adapter: &Adapter,
    witnesses: &[&Witness],
) -> Result<Watched> {
    let recordings = Recorder::new(&copy, &program, adapter).record_all(witnesses)?;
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
    let rhythm = Rhythm::find(&survey, &probes, &copy);
    let searches =
        recordings.iter().map(|recording| Search::new(recording, &probes, &rhythm)).collect_vec();
    let blames = blame::all(&searches, &rhythm);
    let kind_of =
        |blame: &Blame| (blame.fault.id(), blame.search.recording.follows_another.is_some());
    let kinds = blames.iter().map(kind_of).unique();
    let finding = |kind| {
        let alike = blames.iter().filter(|blame| kind_of(blame) == kind).collect_vec();
        let spoilt = alike.iter().map(|blame| blame.search.recording.dungeon.clone());
        Some(Finding {
            divergence: divergence(&alike, &searches, witnesses)?,
            suspicion: clues::for_blames(&alike, &searches, &rhythm, &copy),
            spoilt: spoilt.collect(),
        })
    };
    let findings = kinds.filter_map(finding).collect_vec();
    let seen_set = clues::for_the_seen_set(&searches, &rhythm, &copy);
    let summary = Summary {
        wrong_steps: share_of_wrong_steps(&searches),
        goes_astray: !blame::illegal_steps(&searches).is_empty(),
    };
    let tested = |witness: &&Witness| {
        let (mistake, dungeon) = (witness.mistake()?, witness.dungeons.last()?);
        let mechanism = mistake.record().mechanism?;
        Some((mistake, mechanisms::is_at_work(mechanism, dungeon, &searches, &rhythm)?))
    };
    let mechanisms = witnesses.iter().filter_map(tested).collect();
    Ok(Watched { findings, mechanisms, seen_set, summary })
}

fn share_of_wrong_steps(searches: &[Search]) -> Option<f64> {
    let survey = searches.iter().filter(|search| search.recording.is_of_the_survey);
    let outcomes = survey.flat_map(|search| &search.steps).map(|step| step.outcome);
    let known = outcomes.filter(|&outcome| outcome != search::Outcome::Unknown).collect_vec();
    let wrong = known.iter().filter(|outcome| !outcome.is_right()).count();
    (!known.is_empty()).then(|| wrong as f64 / known.len() as f64)
}

/// A search that finds no meeting expands every state that it keeps, so such runs choose the
/// probes. On the other runs, too, the states that are expanded must be those that were kept.
fn confirmed_probes(recordings: &[Recording], copy: &Instrumented) -> Option<Probes> {
    let survey = recordings.iter().filter(|recording| recording.is_of_the_survey);
    let survey = survey
        .sorted_by_key(|recording| {
            (
                recording.has_crashed,
                recording.printed.is_some(),
                Reverse(recording.log.moments.len()),
            )
        })
        .collect_vec();
    let (calibration, fresh) = survey.split_at_checked(CALIBRATION_RUNS)?;
    let probes = misread::with_true_meaning(Probes::find(calibration, copy)?, calibration);
    probes.are_borne_out(fresh).then_some(probes)
}

/// The example that is easiest to follow: in a witness, or else near the start of a small map.
fn divergence(alike: &[&Blame], searches: &[Search], witnesses: &[&Witness]) -> Option<Divergence> {
    let blame = alike.iter().min_by_key(|blame| {
        let search = blame.search;
        let is_first = search
            .steps
            .iter()
            .find(|step| step.outcome.is_illegal())
            .zip(blame.step)
            .is_none_or(|(first, step)| std::ptr::eq(first, step));
        let is_shown = witnesses
            .iter()
            .any(|witness| witness.dungeons.last() == Some(&search.recording.dungeon));
        (
            !is_first,
            blame.step.is_none(),
            !is_shown,
            !search.recording.is_wrong,
            search.expansions[blame.expansion].depth,
            clutter(&search.recording.dungeon),
        )
    })?;
    let (route, from) = blame.place();
    let is_about_the_step = !matches!(blame.fault, Fault::StopsEarly);
    let outcome = blame
        .step
        .map(|step| step.outcome)
        .filter(|&outcome| !outcome.is_right() && outcome != search::Outcome::Unknown);
    Some(Divergence {
        dungeon: blame.search.recording.dungeon.clone(),
        follows_another: blame.search.recording.follows_another.is_some(),
        route,
        from,
        walk: blame.step.filter(|_| is_about_the_step).map(|step| step.walk),
        fault: blame.fault,
        history: history::before(blame),
        pattern: outcome.and_then(|outcome| pattern::of(outcome, &searches.iter().collect_vec())),
    })
}
