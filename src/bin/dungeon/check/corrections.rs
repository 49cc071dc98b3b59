//! Copies of a source without a lint that spoils its input or output. The source only suggests such
//! a fault: it is reported if the copy turns failures into passes.

use std::sync::OnceLock;

use itertools::Itertools;
use rayon::prelude::*;

use super::report::{Failure, HiddenError};
use crate::diagnose::{self, LEAST_MENDED, SHORT_TIME};
use crate::error::Result;
use crate::judge::tally::Tally;
use crate::judge::verdict::{Crash, Trouble};
use crate::lints::{self, Finding, Sort};
use crate::mistakes::Mistake;
use crate::order::Order;
use crate::program::Source;
use crate::program::edit::Edit;
use crate::run::{Builder, Program, Run, Subject, Trial};

pub const WRONG_FILE: Mistake = Mistake::named("wrong-file");
pub const MISSING_RETURN: Mistake = Mistake::named("missing-return");

/// A copy for each slip that no input can work around, and one for both.
pub fn corrected_copies<'a>(
    source: &Source,
    findings: &[Finding],
    builder: &'a Builder<'a>,
) -> Vec<EditedCopy<'a>> {
    let slips =
        lints::with_remedies(findings).filter_map(|(finding, remedy)| match finding.lint.sort {
            Sort::Slip(mistake) => Some((mistake, remedy)),
            _ => None,
        });
    let copy = |slips: Vec<(Mistake, Edit)>| {
        let (mends, remedies): (_, Vec<_>) = slips.into_iter().unzip();
        EditedCopy {
            mends,
            source: source.edited(&Edit::all(remedies)),
            builder,
            program: OnceLock::new(),
        }
    };
    slips.ordered_by(|&(mistake, _)| mistake).powerset().skip(1).map(copy).collect()
}

/// Most copies are never needed, so one is built when it is first run.
pub struct EditedCopy<'a> {
    pub mends: Vec<Mistake>,
    pub source: Source,
    pub builder: &'a Builder<'a>,
    program: OnceLock<Option<Program<'a>>>,
}

impl Subject for EditedCopy<'_> {
    fn run(&self, trial: Trial) -> Result<Run> {
        match self.program.get_or_init(|| self.builder.program(&self.source).ok().flatten()) {
            Some(program) => program.run(trial),
            None => Ok(Run { trouble: Some(Trouble::Crash(Crash::Other)), ..Run::default() }),
        }
    }
}

/// Gives each slip that has a lint the line of that.
pub fn with_slips_placed(
    mut failures: Vec<Failure>,
    source: &Source,
    findings: &[Finding],
) -> Vec<Failure> {
    for failure in &mut failures {
        if let Some(own) = findings
            .iter()
            .find(|it| Some(it.lint.sort) == failure.witness.mistake().map(Sort::Slip))
        {
            failure.place = source.place(own.line);
        }
    }
    failures
}

/// Looks for the causes of the failures that have no name.
pub struct Corrector<'c, 'a> {
    pub source: &'c Source,
    pub findings: &'c [Finding],
    pub builder: &'c Builder<'a>,
}

impl<'a> Corrector<'_, 'a> {
    /// Gives them the pitfall that spoils the program, and returns a copy without it. `tally` has the
    /// program's own results.
    pub fn find_pitfall(
        &self,
        failures: &mut [Failure],
        tally: &Tally,
    ) -> Result<Option<Program<'a>>> {
        let unnamed = failures.iter_mut().filter(|failure| !failure.is_explained()).collect_vec();
        let Some(edition) = unnamed.first().map(|failure| failure.witness.edition) else {
            return Ok(None);
        };
        let failed = diagnose::probes()
            .into_iter()
            .filter(|probe| tally.has_failed(&probe.to_string()))
            .collect_vec();
        let pitfalls = lints::with_remedies(self.findings)
            .filter(|(finding, _)| finding.lint.sort == Sort::Pitfall);
        for (finding, remedy) in pitfalls.filter(|_| failed.len() >= LEAST_MENDED) {
            let Some(copy) = self.builder.program(&self.source.edited(&remedy))? else { continue };
            let passes = failed.par_iter().map(|probe| {
                let run = copy
                    .run_once(Trial { time_limits: SHORT_TIME, ..Trial::of(&probe.to_string()) })?;
                Ok(usize::from(run.is_right(&edition.answer(probe))))
            });
            if passes.sum::<Result<usize>>()? >= LEAST_MENDED {
                for failure in unnamed {
                    (failure.place, failure.pitfall) =
                        (self.source.place(finding.line), Some(finding.clone()));
                }
                return Ok(Some(copy));
            }
        }
        Ok(None)
    }

    /// Runs a copy that catches less, to see whether an error is behind a wrong answer.
    pub fn reveal_errors(&self, failures: &mut [Failure]) -> Result<()> {
        let catching =
            lints::with_remedies(self.findings).find(|(it, _)| it.lint == lints::SWALLOWED_ERROR);
        let Some((finding, remedy)) = catching else { return Ok(()) };
        let Some(copy) = self.builder.program(&self.source.edited(&remedy))? else { return Ok(()) };
        for failure in failures
            .iter_mut()
            .filter(|it| it.witness.run.trouble.is_none() && it.witness.cause.is_none())
        {
            let Run { trouble, stderr, .. } = copy.run_once(failure.witness.trial())?;
            if trouble == Some(Trouble::Crash(Crash::Exception)) {
                failure.place = self.source.innermost_place_in(&stderr);
                failure.hidden_error = Some(HiddenError { caught_on: finding.line, stderr });
            }
        }
        Ok(())
    }
}
