//! Holding a patched program to a whole check.

use crate::check::Builder;
use crate::check::report::Report;
use crate::diagnose::Plan;
use crate::error::Result;
use crate::judge::verdict::Verdict;
use crate::mistakes::Mistake;
use crate::program::Source;

/// The check of a fix uses at least this many random dungeons, from another seed than the search
/// did.
const PROOF_CASES: usize = 500;

const MEMORY_ERROR: Mistake = Mistake::named("memory-error");

pub struct Prover {
    original: String,
    /// The lines on which the sanitizers reported a fault in the original.
    unsafe_code: Vec<String>,
    /// How many whole checks have been made. Each takes a seed of its own, since the witnesses of
    /// one guide the search for the next candidate.
    proofs: u64,
}

impl Prover {
    pub fn new(original: &Source, report: &Report) -> Self {
        let findings = report
            .failures
            .iter()
            .filter(|failure| failure.witness.mistake() == Some(MEMORY_ERROR))
            .filter_map(|failure| failure.sanitizer_report.as_ref()?.place.as_ref());
        let unsafe_code = findings.map(|place| place.code.clone()).collect();
        Self { original: original.text.clone(), unsafe_code, proofs: 0 }
    }

    /// Gives a source a whole check, built on its own without the switch. Returns `None` if it
    /// passes only by luck or by a trick.
    pub fn check(&mut self, source: &Source, builder: &Builder) -> Result<Option<Report>> {
        self.proofs += 1;
        let usual = builder.settings.plan;
        let (seed, cases) = (usual.seed.wrapping_add(self.proofs), usual.cases.max(PROOF_CASES));
        let report = builder.check(source, Plan { seed, cases, ..usual })?;
        if report.verdict() == Verdict::Accepted && report.search.goes_astray {
            log::info!("patch: a candidate passes, but takes illegal steps");
            return Ok(None);
        }

        let is_new = |code: &String| !self.original.contains(code.trim());
        let mut unsafe_places = report
            .warnings
            .iter()
            .filter(|warning| warning.risk.is_undefined())
            .filter_map(|warning| warning.place.as_ref());
        let is_lucky = unsafe_places
            .any(|place| self.unsafe_code.contains(&place.code) || is_new(&place.code));
        if report.verdict() == Verdict::CompileError || is_lucky {
            return Ok(None);
        }
        Ok(Some(report))
    }
}
