//! Giving each failure its line, and the wrong step that goes with that line.

use std::cmp::Reverse;
use std::time::Duration;

use dungeon_escape::Dungeon;
use itertools::Itertools;

use super::report::Failure;
use super::watching::{groups_for, in_witness, symptoms};
use crate::diagnose::{Adapter, Witness, clutter};
use crate::error::Result;
use crate::judge::verdict::Verdict;
use crate::lints::Sort;
use crate::locate::{Clue, Effort, Experiment, Locator, Proof, Suspect, typical};
use crate::mistakes::Symptom;
use crate::order::Order;
use crate::watch::{Divergence, FaultGroup};

/// Returns the failures in the order in which they should be mended, and the edits that help.
pub fn located(
    mut failures: Vec<Failure>,
    locator: &Locator,
) -> Result<(Vec<Failure>, Vec<Experiment>)> {
    let groups = &locator.watched.faults;
    let (suspects, experiments) = suspects(&failures, groups, locator)?;
    let mut likelihoods = vec![0.0; failures.len()];
    for suspect in suspects {
        let mut index = suspect.clue;
        // The dungeon that is shown has to be one that this line spoils.
        if let Some(Proof::Edit { mended, .. }) = &suspect.proof
            && index.is_none_or(|it| {
                !failures[it].is_explained() && !mended.contains(&failures[it].witness.dungeons)
            })
            && let Some(witness) = smallest_failure(mended, &locator.examination.adapter)?
        {
            index = Some(failures.len());
            failures.push(Failure::new(witness, Some(locator.source)));
            likelihoods.push(0.0);
        }
        let Some(index) = index else { continue };
        likelihoods[index] = suspect.likelihood;
        failures[index].suspect = Some(suspect);
    }
    let steps =
        failures.iter().map(|it| wrong_step(it, &groups_for(it, &failures, groups))).collect_vec();
    let failures = failures
        .into_iter()
        .zip(steps)
        .map(|(failure, divergence)| Failure { divergence, ..failure });
    let ordered = failures.zip(likelihoods).sorted_by(|(_, one), (_, other)| other.total_cmp(one));
    Ok((ordered.map(|(failure, _)| failure).collect(), experiments))
}

/// A slip of input or output spoils everything, so nothing else is looked for while there is one.
fn suspects(
    failures: &[Failure],
    groups: &[FaultGroup],
    locator: &Locator,
) -> Result<(Vec<Suspect>, Vec<Experiment>)> {
    let Some(first) = failures.first() else { return Ok(Default::default()) };
    let slip = first.witness.mistake().filter(|_| first.witness.is_slip());
    let of_the_slip = locator.findings.iter().find(|it| Some(it.lint.sort) == slip.map(Sort::Slip));
    let known = of_the_slip.map(|it| (0, it)).or_else(|| {
        failures
            .iter()
            .enumerate()
            .find_map(|(index, failure)| Some((index, failure.pitfall.as_ref()?)))
    });
    let known = known.map(|(index, finding)| Suspect::of_a_correction(index, finding.clone()));
    if known.is_some() && locator.effort != Effort::Thorough {
        return Ok((Vec::from_iter(known), Vec::new()));
    }
    let clue = |failure| clue(failure, &groups_for(failure, failures, groups), locator);
    let mut clues = failures.iter().map(clue).collect_vec();
    // A search that repeats itself overruns an array of any size.
    if clues.iter().any(|clue| clue.symptoms.contains(&Symptom::Repetition)) {
        clues.iter_mut().for_each(|clue| clue.too_small = None);
    }
    let adapter = locator.examination.adapter;
    let located = match slip {
        Some(slip) => locator.locate(&clues[..1], adapter.without(slip))?,
        None => locator.locate(&clues, adapter)?,
    };
    Ok((known.map_or(located.suspects, |known| vec![known]), located.experiments))
}

fn clue<'a>(failure: &'a Failure, groups: &[&FaultGroup], locator: &Locator) -> Clue<'a> {
    let seen = groups.iter().map(|group| group.symptom());
    let mut symptoms = symptoms(failure).into_iter().chain(seen).unique().collect_vec();
    // A search that is right on every small dungeon, and too slow on a large one, does its work again.
    if symptoms.is_empty() && failure.witness.run.failed_slowly && !failure.witness.is_trivial() {
        symptoms = vec![Symptom::FaultySeenSet, Symptom::WrongOrder];
    }
    let peculiar = groups.iter().flat_map(|group| group.peculiar.clone()).collect_vec();
    let typical = locator.source.code().map(|code| {
        typical::lines(
            failure.witness.mistake(),
            &symptoms,
            locator.watched.keeping_line,
            &peculiar,
            code,
        )
    });
    let fault = groups.first().map(|group| &group.examples[0].fault);
    let reading = locator.source.code().zip(fault).map(|(code, it)| typical::reading(it, code));
    Clue {
        witness: &failure.witness,
        symptoms,
        typical: typical.unwrap_or_default(),
        reading: reading.unwrap_or_default(),
        crash: failure.place.as_ref().map(|place| place.line),
        too_small: failure
            .sanitizer_report
            .as_ref()
            .and_then(|report| report.size.as_ref())
            .map(|place| place.line),
        origin: groups.iter().flat_map(|group| group.origin.clone()).collect(),
        peculiar,
        forced: groups.first().map(|group| group.forced.clone()).unwrap_or_default(),
    }
}

fn smallest_failure(inputs: &[Vec<Dungeon>], adapter: &Adapter) -> Result<Option<Witness>> {
    let size = |dungeons: &&Vec<Dungeon>| dungeons.iter().map(clutter).collect_vec();
    let Some(dungeons) = inputs.iter().min_by_key(size) else { return Ok(None) };
    let run = adapter.run(dungeons, 1.0, Duration::ZERO)?;
    let witness = Witness::through(adapter, dungeons.clone(), run, None);
    Ok(Some(witness).filter(|it| adapter.verdict(&it.run, &it.expected) != Verdict::Accepted))
}

/// Where an edit has proved a line, the step is taken from a dungeon that the edit mends.
fn wrong_step(failure: &Failure, groups: &[&FaultGroup]) -> Option<Divergence> {
    let proof = failure.suspect.as_ref().and_then(|suspect| suspect.proof.as_ref());
    let is_mended = |example: &&Divergence| match proof {
        Some(Proof::Edit { mended, .. } | Proof::Search { righted: mended }) => {
            mended.iter().any(|it| it.last() == Some(&example.dungeon))
        }
        _ => true,
    };
    let best_first = groups.iter().ordered_by(|group| match proof {
        Some(Proof::Edit { .. } | Proof::Search { .. }) => {
            let harmful = group.examples.iter().filter(|it| it.spoils_the_answer);
            Reverse(4 * harmful.clone().filter(is_mended).count() > harmful.count())
        }
        _ => Reverse(true),
    });
    let example = |group: &&FaultGroup| {
        let own = in_witness(group, failure).filter(|it| failure.is_explained() || is_mended(it));
        own.or_else(|| group.examples.iter().find(is_mended)).cloned()
    };
    best_first.into_iter().find_map(example)
}
