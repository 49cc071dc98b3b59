//! Giving each failure the wrong step behind it, and the lines to look at.

use std::collections::HashMap;

use itertools::Itertools;

use super::Builder;
use super::report::Failure;
use crate::diagnose::{Adapter, Cause, Evidence};
use crate::error::Result;
use crate::mistakes::{Mistake, Symptom};
use crate::program::Source;
use crate::run::Program;
use crate::toolchain::Built;
use crate::toolchain::warnings::CompilerWarning;
use crate::watch::suspects::Suspicion;
use crate::watch::{self, CopyBuilder, Finding, Summary, Watched, WatchedCopy, oddities, signs};

/// The weight of a compiler's warning, and of the place of a crash that a wrong step leads to.
const HINT: f64 = 0.6;

impl<'a> CopyBuilder<'a> for Builder<'a> {
    fn build_watched(&self, copy: &Source) -> Built<Program<'a>> {
        let mut build = self.prepare(copy)?;
        if copy.language.is_c_or_cpp() {
            build.include(watch::HEADER)?;
            build.link(watch::RUNTIME);
        }
        Ok(self.finish(&build)?.map(Program::watched))
    }
}

pub struct Watching<'a> {
    pub source: &'a Source,
    pub adapter: &'a Adapter<'a>,
    pub compiler_warnings: &'a [CompilerWarning],
    /// Whether the search is watched even if no failure calls for that.
    pub is_required: bool,
}

impl Watching<'_> {
    /// `copy` gives a copy of the program that the adapter runs, whose lines are those of `source`.
    pub fn explain<'c>(
        &self,
        failures: Vec<Failure>,
        copy: impl FnOnce() -> Result<Option<WatchedCopy<'c>>>,
    ) -> Result<(Vec<Failure>, Summary)> {
        let watched = failures.iter().filter(|failure| may_show_in_the_search(failure));
        let witnesses = watched.map(|failure| &failure.witness).collect_vec();
        let copy = if self.is_required || !witnesses.is_empty() { copy()? } else { None };
        let watched = copy.map(|copy| watch::watch(copy, self.adapter, &witnesses)).transpose()?;
        let Watched { mut findings, mechanisms, seen_set, summary } = watched.unwrap_or_default();
        let failures = with_tested_names(failures, &mechanisms);
        // A named mistake says which finding is its own, so those choose first.
        let ordered =
            failures.into_iter().enumerate().sorted_by_key(|(_, failure)| !failure.is_explained());
        let explained = ordered.map(|(index, failure)| {
            let finding = own_finding(&failure, &findings).map(|own| findings.remove(own));
            let suspicion = self.suspicion(&failure, finding.as_ref(), &seen_set);
            let suspects =
                suspicion.lines().into_iter().filter_map(|line| self.source.place(line)).collect();
            (
                index,
                Failure {
                    suspects,
                    suspicion,
                    divergence: finding.map(|finding| finding.divergence),
                    ..failure
                },
            )
        });
        let in_order = explained.sorted_by_key(|&(index, _)| index).map(|(_, failure)| failure);
        Ok((in_order.collect(), summary))
    }

    fn suspicion(
        &self,
        failure: &Failure,
        finding: Option<&Finding>,
        seen_set: &Suspicion,
    ) -> Suspicion {
        let line = failure.place.as_ref().map(|place| place.line);
        let Some(code) =
            self.source.code().filter(|code| code.is_modest() && failure.pitfall.is_none())
        else {
            return Suspicion::on(line, 1.0);
        };
        if let Some(slip) = failure.witness.mistake().filter(|_| failure.witness.is_slip()) {
            return signs::of_a_slip(code, slip) + Suspicion::on(line, HINT);
        }
        let evidence = match (finding, &symptoms(failure)[..]) {
            (Some(finding), _) => finding.suspicion.clone() + Suspicion::on(line, HINT),
            (None, [Symptom::WrongLimit]) => {
                return signs::of_the_limit(code, failure.witness.edition);
            }
            // What is missing has no line.
            (None, [Symptom::WrongWord]) if failure.witness.reply.is("") => {
                return Suspicion::default();
            }
            (None, [Symptom::WrongWord]) => return signs::of_the_answer_word(code),
            (None, symptoms) if symptoms.contains(&Symptom::FaultySeenSet) => seen_set.clone(),
            (None, _) => line.map(|line| signs::of_a_bad_index(code, line)).unwrap_or_default(),
        };
        let warned = Suspicion::on(self.compiler_warnings.iter().map(|warning| warning.line), HINT);
        evidence.with_oddities(&Suspicion::greatest([Suspicion::of(oddities::all(code)), warned]))
    }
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

fn symptoms(failure: &Failure) -> Vec<Symptom> {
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

/// A named mistake takes only a finding that it would cause. Illegal and lost steps are preferred,
/// since they lead to the other faults, and then whatever shows in the failure's own witness.
fn own_finding(failure: &Failure, findings: &[Finding]) -> Option<usize> {
    let (witness, expected) = (&failure.witness, symptoms(failure));
    let fits = |finding: &Finding| {
        let symptom = finding.divergence.fault.symptom();
        let is_expected = match symptom {
            _ if !expected.is_empty() => expected.contains(&symptom),
            Symptom::Repetition => witness.run.trouble.is_some(),
            _ => true,
        };
        is_expected && finding.divergence.follows_another == (witness.dungeons.len() > 1)
    };
    let rank = |finding: &Finding| {
        let spoils_it = witness.dungeons.last().is_some_and(|last| finding.spoilt.contains(last));
        let symptom = finding.divergence.fault.symptom();
        (symptom != Symptom::IllegalStep, symptom != Symptom::LostStep, !spoils_it)
    };
    let candidates = findings.iter().positions(fits).filter(|_| may_show_in_the_search(failure));
    candidates.min_by_key(|&index| rank(&findings[index]))
}
