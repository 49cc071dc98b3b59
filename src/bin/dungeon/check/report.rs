//! What a check found.

use std::slice;

use dungeon_escape::Solver;
use itertools::Itertools;

use super::sanitizer_report::SanitizerReport;
use super::scoring::{Earnings, LostTest};
use super::warnings::{Risk, Warning};
use crate::diagnose::Witness;
use crate::edits::{self, Candidate};
use crate::explain::{Explainer, Explanation};
use crate::judge::tally::{Outcome, Tally};
use crate::judge::verdict::Verdict;
use crate::lints::Finding;
use crate::locate::{Experiment, Suspect};
use crate::mistakes::Mistake;
use crate::program::stray_files::StrayFile;
use crate::program::{Place, Source};
use crate::run::FileNote;
use crate::toolchain::warnings::CompilerWarning;
use crate::toolchain::{CompileError, Hint, Recipe, hint, missing_main};
use crate::watch::Divergence;

#[derive(Default)]
pub struct Report {
    pub refusal: Option<Refusal>,
    /// In the order in which they should be mended.
    pub failures: Vec<Failure>,
    /// That of a slip of input or output, or else of the smallest failure, if there is one.
    pub(super) verdict: Option<Verdict>,
    /// The edits that help, those of the likeliest line first.
    pub experiments: Vec<Experiment>,
    /// It gets several dungeons with different answers right, so it can read some maps.
    pub reads_the_map: bool,
    pub compiler_warnings: Vec<CompilerWarning>,
    pub tally: Tally,
    /// Sets of mistakes that explain the answers equally well, if there are several.
    pub uncertain: Vec<Vec<Mistake>>,
    /// As written, it fails the example and all the easiest dungeons.
    pub fails_everything: bool,
    /// The slips of input and output that were worked around while the dungeons were tried.
    pub slips: Vec<Mistake>,
    /// The files that `wrong-file` is about.
    pub stray_files: Vec<StrayFile>,
    pub warnings: Vec<Warning>,
    pub notes: Vec<Note>,
    /// What it earns in each subtask. This is meaningful only if their tests were scored.
    pub earnings: Earnings,
    /// The same, with its slips or its pitfall out of the way.
    pub earnings_without_slips: Option<Earnings>,
    pub lost_tests: Vec<LostTest>,
    pub recipe: Recipe,
    /// Whether its search takes illegal steps, even if its answers are right.
    pub goes_astray: bool,
    /// Whether its search keeps the state after a forbidden step, if it was watched.
    pub keeps_forbidden: Option<bool>,
    pub has_been_slow: bool,
}

/// An edit that may help, and what it did to the few tests that it was tried on.
pub struct Remedy {
    pub candidate: Candidate,
    /// Whether it is a blind edit of a line that the check does not show.
    pub is_a_guess: bool,
    pub has_broken: bool,
    pub has_mended_all: bool,
}

impl Remedy {
    pub fn untested(candidate: Candidate) -> Self {
        Self { candidate, is_a_guess: false, has_broken: false, has_mended_all: false }
    }
}

/// What is said first of a program that fails.
#[derive(Clone, Copy)]
pub struct Opening {
    pub verdict: Verdict,
    pub failed: usize,
    pub tried: usize,
    /// Whether those dungeons were tried with slips of input or output worked around.
    pub has_slips: bool,
}

impl Opening {
    pub(super) fn new(verdict: Verdict, tally: &Tally, slips: &[Mistake]) -> Self {
        Self {
            verdict,
            failed: tally.count(Outcome::Failed),
            tried: tally.tried(),
            has_slips: !slips.is_empty(),
        }
    }
}

/// The program does not compile.
pub struct Refusal {
    pub error: CompileError,
    pub hint: Option<Hint>,
    /// The line of the first error.
    pub line: Option<usize>,
}

impl Refusal {
    pub(super) fn new(error: CompileError, source: &Source) -> Self {
        let (hint, line) = match &error {
            CompileError::Refused { message, .. } => {
                (hint(message, source), source.places_in(message).next().map(|place| place.line))
            }
            CompileError::NoMainMethod => (missing_main(source), None),
        };
        let line = match hint {
            Some(
                Hint::MisspeltMain { line, .. } | Hint::Invisible { line, .. } | Hint::Fence(line),
            ) => Some(line),
            _ => line,
        };
        Self { error, hint, line }
    }
}

pub struct Failure {
    pub witness: Witness,
    /// Its name claims something about the inside of the program, which could not be seen.
    pub is_inferred: bool,
    /// Why the right answer is what it is, if the witness is a single dungeon.
    pub explanation: Option<Explanation>,
    /// What the sanitizers saw on this input.
    pub sanitizer_report: Option<SanitizerReport>,
    /// The cause of a failure that is no mistake of the catalog, if an experiment has shown it.
    pub pitfall: Option<Finding>,
    /// The line that a stack trace, a sanitizer or a slip points at.
    pub place: Option<Place>,
    /// Where the program's own search goes wrong.
    pub divergence: Option<Divergence>,
    pub hidden_error: Option<HiddenError>,
    /// The line to look at.
    pub suspect: Option<Suspect>,
}

/// An error that the program catches, and says nothing of.
pub struct HiddenError {
    pub caught_on: usize,
    /// What a copy prints that does not catch it.
    pub stderr: String,
}

impl Failure {
    /// The failure with the line that a stack trace points at.
    pub(super) fn new(witness: Witness, source: Option<&Source>) -> Self {
        let source = witness.run.trouble.and(source);
        Self {
            explanation: explained(&witness),
            place: source.and_then(|source| source.innermost_place_in(&witness.run.stderr)),
            witness,
            is_inferred: false,
            sanitizer_report: None,
            pitfall: None,
            divergence: None,
            hidden_error: None,
            suspect: None,
        }
    }

    pub fn has_strong_evidence(&self) -> bool {
        !self.is_inferred && self.witness.cause.is_some_and(|cause| cause.evidence.is_strong())
    }

    /// The lint that causes it.
    pub fn lint(&self) -> Option<&Finding> {
        self.suspect.as_ref()?.finding.as_ref()
    }

    pub fn is_explained(&self) -> bool {
        self.witness.cause.is_some() || self.pitfall.is_some()
    }
}

fn explained(witness: &Witness) -> Option<Explanation> {
    let max_steps = Some(witness.edition.step_limit());
    let mut explainer = Explainer { solver: Solver::new().max_steps(None), max_steps };
    explainer.answer(witness.dungeons.iter().exactly_one().ok()?).ok()
}

/// A remark on how the program was built or run.
pub enum Note {
    Files(FileNote),
    FilesRequired {
        input: String,
        output: String,
    },
    FailsOwnTest(String),
    /// These other source files were compiled with it.
    BuiltWith(Vec<String>),
    /// It is shown for a failure whose cause is unknown.
    CompilerWarns(CompilerWarning),
    /// It seems to need more than a confined run is allowed.
    Confined,
    /// This system confines nothing, and the program might do harm if it were altered.
    NoAlteredCopies,
    NoSanitizers,
    SanitizersHung,
}

impl Report {
    /// Only the report of a program with nothing to remark on is sure not to name its file.
    pub fn may_quote_the_file(&self) -> bool {
        self.refusal.is_some()
            || !self.failures.is_empty()
            || !self.warnings.is_empty()
            || !self.compiler_warnings.is_empty()
            || !self.notes.is_empty()
    }

    pub fn verdict(&self) -> Verdict {
        match self.refusal {
            Some(_) => Verdict::CompileError,
            None => self.verdict.unwrap_or(Verdict::Accepted),
        }
    }

    /// The lines to look at, the likeliest first.
    pub fn suspects(&self) -> impl Iterator<Item = usize> {
        let of_failures =
            self.failures.iter().filter_map(|failure| Some(failure.suspect.as_ref()?.line));
        of_failures.chain(self.refusal.iter().filter_map(|refusal| refusal.line))
    }

    /// Whether neither the speed of the machine nor a missing tool had a part in it.
    pub fn is_repeatable(&self) -> bool {
        let was_stopped = |refusal: &Refusal| {
            matches!(refusal.error, CompileError::Refused { stopped: Some(_), .. })
        };
        let lacked_a_tool = |note: &Note| matches!(note, Note::NoSanitizers | Note::SanitizersHung);
        let mut witnesses = self.failures.iter().map(|failure| &failure.witness);
        !self.has_been_slow
            && !witnesses.any(|witness| witness.run.failed_slowly)
            && !self.refusal.iter().any(was_stopped)
            && !self.notes.iter().any(lacked_a_tool)
    }

    /// The compiler's warning of the line that a failure is traced to.
    pub fn warning_for(&self, failure: &Failure) -> Option<&CompilerWarning> {
        let line = failure.suspect.as_ref()?.line;
        self.compiler_warnings.iter().find(|warning| warning.line == line)
    }

    pub fn pitfall(&self) -> Option<&Finding> {
        self.failures.iter().find_map(|failure| failure.pitfall.as_ref())
    }

    /// The edits that may mend it, the best first. The fix of the lint that is shown comes first if a
    /// second fault hides its gain.
    pub fn remedies(&self) -> impl Iterator<Item = Remedy> {
        let tested = self.experiments.iter().map(|it| Remedy {
            candidate: it.candidate.clone(),
            is_a_guess: it.is_blind() && !it.lines.iter().any(|&line| self.shows(line)),
            has_broken: it.broken > 0,
            has_mended_all: it.still_failing == 0,
        });
        let shown = self.failures.iter().take(1).filter_map(Failure::lint);
        let fixes = shown.flat_map(|finding| edits::of_findings(slice::from_ref(finding)));
        let helps =
            |fix: &Candidate| self.experiments.iter().any(|it| it.candidate.purpose == fix.purpose);
        let untested = fixes.filter(move |fix| !helps(fix)).map(Remedy::untested);
        untested.chain(tested).unique_by(|it| it.candidate.edit.clone())
    }

    /// The line of its warning of an access out of bounds, if it has one.
    pub fn overrun_line(&self) -> Option<usize> {
        let overrun = self.warnings.iter().find(|it| matches!(it.risk, Risk::OutOfBounds(..)))?;
        Some(overrun.place.as_ref()?.line)
    }

    fn shows(&self, line: usize) -> bool {
        self.failures.iter().flat_map(|it| &it.suspect).any(|suspect| suspect.line == line)
    }

    pub fn mistakes(&self) -> Vec<Mistake> {
        self.failures
            .iter()
            .filter_map(|failure| failure.witness.mistake())
            .sorted()
            .dedup()
            .collect()
    }
}
