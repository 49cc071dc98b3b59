//! Holding a diagnosis against the sanitizers: wrong answers prove nothing about the search if
//! they come from corrupted memory.

use super::finding::FindingKind;
use super::report::{Failure, Note, Report};
use super::sanitizer::Sanitized;
use crate::diagnose::{Cause, Evidence, Strength, Trial};
use crate::error::Result;
use crate::mistakes::Mistake;
use crate::verdict::Verdict;

const MEMORY_ERROR: Mistake = Mistake::named("memory-error");

pub fn examine(report: &mut Report, sanitized: &Sanitized) -> Result<()> {
    for failure in &mut report.failures {
        let is_unfinished = failure.witness.verdict() != Verdict::WrongAnswer
            && failure.witness.verdict() != Verdict::RuntimeError;
        if is_unfinished && failure.witness.cause.is_some() {
            continue;
        }
        // What never ends has to show its fault early, or not at all.
        let time_limits = if is_unfinished { 0.25 } else { 1.0 };
        let (run, finding) =
            sanitized.run(Trial { time_limits, ..Trial::of(&failure.witness.files().0) })?;
        let Some(finding) = finding else {
            let has_hung = !is_unfinished
                && run.trouble.is_some_and(|it| it.verdict() != Verdict::RuntimeError);
            report.notes.extend(has_hung.then_some(Note::SanitizersHung));
            continue;
        };
        let is_harmless = run.reply() == failure.witness.run.reply();
        if finding.kind == FindingKind::BadAccess && !survives_bad_access(failure, is_harmless) {
            let cause = Cause { mistake: MEMORY_ERROR, evidence: Evidence::Sanitizer };
            failure.witness.cause = Some(cause);
        }
        failure.place.clone_from(&finding.place);
        failure.finding = Some(finding);
    }
    report.notes.dedup();

    if report.mistakes().contains(&MEMORY_ERROR) {
        // A few odd answers may be the same fault's, on inputs where the sanitizers miss it.
        report.failures.retain(|it| {
            it.witness.cause.is_none_or(|it| it.evidence.strength() == Strength::Strong)
        });
        report.uncertain.clear();
    }
    // One witness is enough for one line.
    let mut places = Vec::new();
    report.failures.retain(|failure| {
        if failure.witness.mistake() != Some(MEMORY_ERROR) {
            return true;
        }
        places.push(failure.place.clone());
        !places[..places.len() - 1].contains(&failure.place)
    });
    Ok(())
}

/// Whether a failure keeps its name although its witness makes a bad access. It does if the
/// access changes nothing, or if the named mistake is what makes the program crash.
fn survives_bad_access(failure: &Failure, is_harmless: bool) -> bool {
    failure.witness.cause.is_some_and(|cause| {
        let is_strong = cause.evidence.strength() == Strength::Strong;
        // An index past the end of a row lands in the next, so two states then share a key.
        let could_be_its_effect = matches!(cause.evidence, Evidence::Pruning);
        is_harmless && is_strong && !could_be_its_effect || failure.witness.run.trouble.is_some()
    })
}
