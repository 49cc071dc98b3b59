//! Holding each failure against the program's own search.

use std::collections::HashMap;

use itertools::Itertools;

use super::report::Failure;
use crate::diagnose::{Adapter, Cause, Evidence};
use crate::error::Result;
use crate::locate::Effort;
use crate::mistakes::{Mistake, Symptom};
use crate::order::Order;
use crate::watch::{self, Divergence, FaultGroup, Watched, WatchedCopy};

/// `copy` gives a copy of the program that the adapter runs. With `is_required` it is watched even if
/// no failure calls for that.
pub fn watch<'c>(
    failures: &[Failure],
    adapter: &Adapter,
    is_required: bool,
    effort: Effort,
    copy: impl FnOnce() -> Result<Option<WatchedCopy<'c>>>,
) -> Result<Watched> {
    let watched = failures.iter().filter(|failure| may_show_in_the_search(failure));
    let witnesses = watched.map(|failure| &failure.witness).collect_vec();
    let copy = if is_required || !witnesses.is_empty() { copy()? } else { None };
    let watched = copy.map(|copy| watch::watch(copy, adapter, &witnesses, effort != Effort::None));
    Ok(watched.transpose()?.unwrap_or_default())
}

/// Holds each name against what was seen of its mechanism. A name that is refuted goes, and one
/// that could not be tested is marked as inferred.
pub fn with_tested_names(failures: Vec<Failure>, seen: &HashMap<Mistake, bool>) -> Vec<Failure> {
    let tested = |mut failure: Failure| {
        let Some(Cause { mistake, evidence }) = failure.witness.cause else { return failure };
        match (mistake.record().mechanism, seen.get(&mistake)) {
            (None, _) | (_, Some(true)) => {}
            (_, None) if evidence.can_stand_alone() => failure.is_inferred = true,
            (_, outcome) => {
                log::info!("watch: {mistake} is dropped; its mechanism is seen: {outcome:?}");
                failure.witness.cause = None;
            }
        }
        failure
    };
    without_repeats(failures.into_iter().map(tested).collect())
}

/// One witness is enough for each mistake, and one for all the failures that have no name.
pub fn without_repeats(failures: Vec<Failure>) -> Vec<Failure> {
    failures.into_iter().unique_by(|failure| failure.witness.mistake()).collect()
}

pub fn symptoms(failure: &Failure) -> Vec<Symptom> {
    failure.witness.mistake().map(|mistake| mistake.symptoms()).unwrap_or_default()
}

/// With corrupted memory, a log would show whatever the copy's own layout makes of it.
fn may_show_in_the_search(failure: &Failure) -> bool {
    let is_beyond_the_search =
        |symptom: &Symptom| matches!(symptom, Symptom::WrongLimit | Symptom::WrongWord);
    match failure.witness.cause.map(|cause| cause.evidence) {
        None => failure.pitfall.is_none(),
        Some(Evidence::Adapter(_) | Evidence::Sanitizer) => false,
        Some(Evidence::RightAlone) => true,
        Some(_) => !symptoms(failure).iter().all(is_beyond_the_search),
    }
}

/// The groups that may be behind a failure, the likeliest first. Illegal and lost steps lead to
/// the other faults. A named mistake takes only one that it would cause, in its own witness, since
/// any other may come from a second mistake.
pub fn groups_for<'f>(
    failure: &Failure,
    all: &[Failure],
    groups: &'f [FaultGroup],
) -> Vec<&'f FaultGroup> {
    let witness = &failure.witness;
    let is_named_by = |failure: &Failure, group: &FaultGroup| {
        symptoms(failure).contains(&group.symptom()) && in_witness(group, failure).is_some()
    };
    let fits = |group: &&FaultGroup| {
        let is_expected = match group.symptom() {
            _ if !symptoms(failure).is_empty() => is_named_by(failure, group),
            Symptom::Repetition => witness.run.trouble.is_some(),
            _ => {
                in_witness(group, failure).is_some()
                    || !all.iter().any(|other| is_named_by(other, group))
            }
        };
        is_expected
            && may_show_in_the_search(failure)
            && group.examples[0].follows_another == (witness.dungeons.len() > 1)
    };
    let rank = |group: &&FaultGroup| {
        let symptom = group.symptom();
        (
            symptom != Symptom::IllegalStep,
            symptom != Symptom::LostStep,
            in_witness(group, failure).is_none(),
        )
    };
    groups.iter().filter(fits).ordered_by(rank).collect()
}

/// The group's example in the failure's own dungeon.
pub fn in_witness<'f>(group: &'f FaultGroup, failure: &Failure) -> Option<&'f Divergence> {
    group.examples.iter().find(|example| failure.witness.dungeons.last() == Some(&example.dungeon))
}
