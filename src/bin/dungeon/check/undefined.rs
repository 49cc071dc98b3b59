//! Holding a diagnosis against the sanitizers. Wrong answers prove nothing about the search if they
//! come from corrupted memory; and a bad access may be only the symptom of something else.

use itertools::Itertools;

use super::corrections::MISSING_RETURN;
use super::report::{Failure, Note};
use super::sanitizer::{Sanitized, is_unfinished};
use super::sanitizer_report::{Culprit, Violation};
use super::warnings::Warning;
use super::watching::without_repeats;
use crate::diagnose::{Cause, Evidence};
use crate::error::Result;
use crate::mistakes::Mistake;
use crate::run::{Forgiven, Trial};

const MEMORY_ERROR: Mistake = Mistake::named("memory-error");
const ROWS_COLS_SWAPPED: Mistake = Mistake::named("rows-cols-swapped");
/// A run that never ends gets this share of the time limit to show its fault.
const BRIEFLY: f64 = 0.25;

/// Whether the sanitizers could change the report. A stray access can lose routes or garble the
/// rules, but it cannot make a search follow these mistakes to the letter on every dungeon.
pub fn may_matter(failures: &[Failure]) -> bool {
    const TOO_EXACT: [&str; 5] =
        ["swap-after-seen", "late-meeting", "no-swap", "limit-too-high", "no-limit"];
    let is_settled = |Failure { witness, .. }: &Failure| {
        witness.run.trouble.is_none()
            && witness.mistake().is_some_and(|mistake| TOO_EXACT.contains(&mistake.record().id))
    };
    failures.is_empty() || !failures.iter().all(is_settled)
}

/// The failures as they stand once the sanitizers have seen them.
#[derive(Default)]
pub struct Review {
    pub failures: Vec<Failure>,
    pub warnings: Vec<Warning>,
    pub notes: Vec<Note>,
}

impl Review {
    /// `were_wanted` says that the program is in C or C++, and its compiler has no sanitizers.
    pub fn without_sanitizers(failures: Vec<Failure>, were_wanted: bool) -> Self {
        let is_a_loss = were_wanted && !failures.iter().all(Failure::is_explained);
        Self {
            failures,
            warnings: Vec::new(),
            notes: Vec::from_iter(is_a_loss.then_some(Note::NoSanitizers)),
        }
    }
}

/// A failure, run again with the sanitizers.
struct Rerun {
    failure: Failure,
    /// The real program crashes here, or the padded copy answers differently.
    is_changed: bool,
    has_hung: bool,
}

/// `may_misread` says that the program may not have read its input, which sends a search anywhere.
pub fn review(failures: Vec<Failure>, sanitized: &Sanitized, may_misread: bool) -> Result<Review> {
    let reruns: Vec<_> =
        failures.into_iter().map(|failure| rerun(failure, sanitized)).try_collect()?;
    let is_unexplained =
        |failure: &Failure| !failure.is_explained() && failure.sanitizer_report.is_none();
    let may_be_symptom = may_misread || reruns.iter().any(|rerun| is_unexplained(&rerun.failure));
    let note = reruns.iter().any(|rerun| rerun.has_hung).then_some(Note::SanitizersHung);

    let (mut failures, mut warnings) = (Vec::new(), Vec::new());
    for Rerun { mut failure, is_changed, .. } in reruns {
        failure.witness.cause = cause_of(&failure, is_changed, may_be_symptom);
        // A fault that changes nothing must not seem to be the place of the failure.
        let is_beside_the_point = !is_changed
            && failure
                .witness
                .cause
                .is_some_and(|cause| !matches!(cause.evidence, Evidence::Sanitizer));
        if let Some(harmless) = failure.sanitizer_report.take_if(|_| is_beside_the_point) {
            failure.place = None;
            warnings.push(Warning::from(harmless));
        }
        failures.push(failure);
    }
    if has_memory_error(&failures) {
        // A few odd answers may come from the same fault, on inputs where the sanitizers miss it.
        let stands = |cause: Cause| cause.evidence.is_strong();
        failures.retain(|failure| failure.witness.cause.is_none_or(stands));
    }
    let warnings = warnings.into_iter().unique_by(|warning| warning.risk.id()).collect();
    let is_a_mystery = !failures.iter().all(Failure::is_explained);
    let leads = sanitized
        .compiler_warnings
        .iter()
        .filter(|_| is_a_mystery)
        .cloned()
        .map(Note::CompilerWarns);
    Ok(Review { failures: without_repeats(failures), warnings, notes: leads.chain(note).collect() })
}

pub fn has_memory_error(failures: &[Failure]) -> bool {
    failures.iter().any(|failure| failure.witness.mistake() == Some(MEMORY_ERROR))
}

/// Slips of input and output have their cause already, and a bad access on an input that we have
/// altered may be our own doing. Neither is run again.
fn rerun(mut failure: Failure, sanitized: &Sanitized) -> Result<Rerun> {
    let witness = &failure.witness;
    let (has_crashed, never_ends) = (witness.run.trouble.is_some(), is_unfinished(&witness.run));
    if witness.is_slip()
        || failure.pitfall.is_some()
        || witness.has_altered_layout()
        || never_ends && witness.cause.is_some()
    {
        return Ok(Rerun { failure, is_changed: has_crashed, has_hung: false });
    }
    let time_limits = if never_ends { BRIEFLY } else { 1.0 };
    let (run, report) = sanitized.run(Trial { time_limits, ..witness.trial() })?;
    let is_changed =
        has_crashed || run.reply(Forgiven::Nothing) != witness.run.reply(Forgiven::Nothing);
    let has_hung = report.is_none() && !never_ends && is_unfinished(&run);
    failure.place = report.as_ref().and_then(|report| report.place.clone()).or(failure.place);
    failure.sanitizer_report = report;
    Ok(Rerun { failure, is_changed, has_hung })
}

/// The cause of a failure, given what the sanitizers have reported.
fn cause_of(failure: &Failure, is_changed: bool, may_be_symptom: bool) -> Option<Cause> {
    let Failure { witness, sanitizer_report, .. } = failure;
    let observed = |mistake| Some(Cause { mistake, evidence: Evidence::Sanitizer });
    let culprit = match sanitizer_report.as_ref().map(|report| report.kind) {
        Some(Violation::MissingReturn) if is_changed || witness.cause.is_none() => {
            return observed(MISSING_RETURN);
        }
        Some(Violation::BadAccess(culprit)) => culprit,
        _ => return witness.cause,
    };
    let keeps_its_name = witness.cause.is_some_and(|cause| match cause.evidence {
        // An index past the end of a row lands in the next, and so two states share a key.
        Evidence::Pruning { .. } => culprit == Culprit::Magnet && !is_changed,
        // The named mistake is what makes it crash, as when marking late fills the queue.
        _ if witness.run.trouble.is_some() => true,
        // Its evidence is that square maps pass, and a bad access is its usual symptom.
        _ if cause.mistake == ROWS_COLS_SWAPPED => true,
        evidence => !is_changed && evidence.is_strong(),
    });
    let is_the_cause = match culprit {
        Culprit::Magnet => is_changed,
        Culprit::Position | Culprit::Dangling | Culprit::Overrun | Culprit::Unknown => {
            !may_be_symptom
        }
        Culprit::Sides | Culprit::Key | Culprit::Queue => !witness.is_trivial(),
    };
    if keeps_its_name { witness.cause } else { observed(MEMORY_ERROR).filter(|_| is_the_cause) }
}
