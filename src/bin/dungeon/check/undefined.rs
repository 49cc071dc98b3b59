//! Holding a diagnosis against the sanitizers. Wrong answers prove nothing about the search if they
//! come from corrupted memory; and a bad access may be only the symptom of something else.

use super::corrections::MISSING_RETURN;
use super::report::{Failure, Note, Report};
use super::sanitizer::{Sanitized, is_unfinished};
use super::sanitizer_report::{Culprit, SanitizerReport, Violation};
use super::warnings::Warning;
use crate::diagnose::{Cause, Evidence, Strength, Witness};
use crate::error::Result;
use crate::mistakes::Mistake;
use crate::run::{Forgiven, Run, Trial};

const MEMORY_ERROR: Mistake = Mistake::named("memory-error");
const ROWS_COLS_SWAPPED: Mistake = Mistake::named("rows-cols-swapped");
/// What never ends has to show its fault within this share of the time, or not at all.
const BRIEFLY: f64 = 0.25;

/// Whether the sanitizers could change the report. A stray access can lose routes or garble the
/// rules, but it cannot make a search follow these mistakes to the letter on every dungeon.
pub fn may_matter(witnesses: &[Witness]) -> bool {
    const TOO_EXACT: [&str; 5] =
        ["swap-after-seen", "late-meeting", "no-swap", "limit-too-high", "no-limit"];
    let is_settled = |it: &Witness| {
        it.run.trouble.is_none()
            && it.mistake().is_some_and(|it| TOO_EXACT.contains(&it.record().id))
    };
    witnesses.is_empty() || !witnesses.iter().all(is_settled)
}

pub fn examine(report: &mut Report, sanitized: &Sanitized) -> Result<()> {
    let mut is_changed = Vec::new();
    for failure in &mut report.failures {
        let run = rerun(failure, sanitized)?;
        let real = &failure.witness.run;
        if failure.sanitizer_report.is_none()
            && !is_unfinished(real)
            && run.as_ref().is_some_and(is_unfinished)
        {
            report.notes.push(Note::SanitizersHung);
        }
        is_changed.push(
            real.trouble.is_some()
                || run.is_some_and(|run| {
                    run.reply(Forgiven::Nothing) != real.reply(Forgiven::Nothing)
                }),
        );
    }
    report.notes.dedup();

    let has_other_cause = report
        .failures
        .iter()
        .any(|it| it.witness.cause.is_none() && it.sanitizer_report.is_none());
    // Misread input sends a search anywhere.
    let may_be_symptom = has_other_cause || report.fails_everything;
    for (failure, is_changed) in report.failures.iter_mut().zip(is_changed) {
        blame(failure, is_changed, may_be_symptom);
        // What changes nothing must not seem to be the place of the failure.
        let is_beside_the_point = !is_changed
            && failure.witness.cause.is_some_and(|it| !matches!(it.evidence, Evidence::Sanitizer));
        if let Some(sanitizer_report) =
            failure.sanitizer_report.take_if(|_| is_beside_the_point).map(Warning::from)
        {
            failure.place = None;
            if report.warnings.iter().all(|known| known.risk.id() != sanitizer_report.risk.id()) {
                report.warnings.push(sanitizer_report);
            }
        }
    }
    if report.mistakes().contains(&MEMORY_ERROR) {
        // A few odd answers may be the same fault's, on inputs where the sanitizers miss it.
        let stands = |cause: Cause| cause.evidence.strength() == Strength::Strong;
        report.failures.retain(|it| it.witness.cause.is_none_or(stands));
        report.uncertain.clear();
    }
    Ok(())
}

/// Gives the failure the sanitizers' report. Slips of input and output have their cause already.
fn rerun(failure: &mut Failure, sanitized: &Sanitized) -> Result<Option<Run>> {
    let witness = &failure.witness;
    let never_ends = is_unfinished(&witness.run);
    if witness.is_slip() || never_ends && witness.cause.is_some() {
        return Ok(None);
    }
    let time_limits = if never_ends { BRIEFLY } else { 1.0 };
    let (run, sanitizer_report) = sanitized.run(Trial { time_limits, ..witness.trial() })?;
    if let Some(sanitizer_report) = sanitizer_report {
        failure.place = sanitizer_report.place.clone().or(failure.place.take());
        failure.sanitizer_report = Some(sanitizer_report);
    }
    Ok(Some(run))
}

/// `is_changed`: the real program crashes here, or the padded copy answers differently.
fn blame(failure: &mut Failure, is_changed: bool, may_be_symptom: bool) {
    let named = |mistake| Some(Cause { mistake, evidence: Evidence::Sanitizer });
    let Some(SanitizerReport { kind, .. }) = failure.sanitizer_report else { return };
    let is_trivial = failure.witness.is_trivial();
    let cause = &mut failure.witness.cause;
    let culprit = match kind {
        Violation::MissingReturn if is_changed || cause.is_none() => {
            *cause = named(MISSING_RETURN);
            return;
        }
        Violation::BadAccess(culprit) => culprit,
        _ => return,
    };
    let keeps_its_name = cause.is_some_and(|cause| match cause.evidence {
        // An index past the end of a row lands in the next, and so two states share a key.
        Evidence::Pruning => culprit == Culprit::Magnet && !is_changed,
        // The named mistake is what makes it crash, as when marking late fills the queue.
        _ if failure.witness.run.trouble.is_some() => true,
        // Its evidence is that square maps pass, and a bad access is its usual symptom.
        _ if cause.mistake == ROWS_COLS_SWAPPED => true,
        evidence => !is_changed && evidence.strength() == Strength::Strong,
    });
    if !keeps_its_name {
        let is_the_cause = match culprit {
            Culprit::Magnet => is_changed,
            Culprit::Position | Culprit::Unknown => !may_be_symptom,
            Culprit::Sides | Culprit::Key | Culprit::Queue => !is_trivial,
        };
        *cause = named(MEMORY_ERROR).filter(|_| is_the_cause);
    }
}
