//! The steps of a check: build, examine, sanitize and warn.

use std::thread;

use itertools::Itertools;

use super::corrections::{EditedCopy, SuspectedSlips};
use super::report::{Note, Refusal, Report};
use super::sanitizer::Sanitized;
use super::{Builder, Settings, portability, scoring, undefined, warnings};
use crate::diagnose;
use crate::diagnose::{CheckWatcher, Correction, Examination, Stage, Witness};
use crate::error::{Error, Result};
use crate::judge::verdict::Verdict;
use crate::process::{Launch, Scratch, give_way};
use crate::run::Program;
use crate::source::Source;
use crate::text::printable::path_name;
use crate::toolchain::{Build, Executable, Recipe};

pub struct Check<'a> {
    pub scratch: &'a Scratch<'a>,
    pub settings: &'a Settings,
    pub progress: &'a dyn CheckWatcher,
}

impl Check<'_> {
    pub fn command(&self, launch: &Launch) -> Result<Report> {
        let program = self.settings.program(self.scratch, launch.clone());
        let mut report = Report::of(self.examination(&program, &[])?, &program);
        scoring::mark(&mut report, &program, &self.settings.scored_tests)?;
        if report.verdict() == Verdict::Accepted {
            report.warnings = warnings::of_runs(&program, None)?;
        }
        Ok(report)
    }

    /// The sanitized copy takes longest to build, so that starts at once, in case it is wanted.
    pub fn source(&self, source: &Source) -> Result<Report> {
        self.progress.begin(Stage::Building);
        let background = Scratch::new(self.scratch.supervisor, Some(source.home()))?;
        let usual = Builder {
            scratch: &background,
            settings: self.settings,
            recipe: Recipe::usual(source.language),
        };
        let sanitize = || {
            if source.language.is_c_or_cpp() { Sanitized::build(source, &usual) } else { Ok(None) }
        };
        thread::scope(|scope| {
            let early = thread::Builder::new()
                .spawn_scoped(scope, || {
                    give_way();
                    sanitize()
                })
                .map_err(Error::Thread)?;
            let report =
                Build::first(source, self.scratch, self.settings.memory).and_then(|built| {
                    match built {
                        Ok(built) => {
                            self.executable(source, &built, || early.join().unwrap_or(Ok(None)))
                        }
                        Err(error) => Ok(Report {
                            refusal: Some(Refusal::new(error, source)),
                            ..Report::default()
                        }),
                    }
                });
            background.abandon();
            report
        })
    }

    fn executable<'a>(
        &self,
        source: &Source,
        built: &Executable,
        sanitized_early: impl FnOnce() -> Result<Option<Sanitized<'a>>>,
    ) -> Result<Report> {
        let program = self.settings.built(self.scratch, built, source.language);
        let builder = Builder {
            scratch: self.scratch,
            settings: self.settings,
            recipe: built.recipe.clone(),
        };
        let suspected = SuspectedSlips::find(source, &built.log, &self.settings.files);
        let mended = suspected.corrected_copies(source, &builder);
        let examination = self.examination(&program, &mended)?;

        self.progress.begin(Stage::Sanitizing);
        let is_native = source.language.is_c_or_cpp();
        // Failures that were found through a correction are that correction's.
        let is_examined =
            |it: &&EditedCopy| it.mends.iter().all(|slip| examination.slips.contains(slip));
        let correction =
            mended.iter().rfind(is_examined).filter(|_| examination.has_more_than_slips());
        let sanitize = |source| Sanitized::build(source, &builder);
        let sanitized = match correction {
            _ if !is_native || !undefined::may_matter(&examination.witnesses) => None,
            Some(correction) => sanitize(&correction.source)?,
            None if !built.recipe.is_usual(source.language) => sanitize(source)?,
            None => sanitized_early()?,
        };

        let mut report =
            Report { recipe: built.recipe.clone(), ..Report::of(examination, &program) };
        scoring::mark(&mut report, &program, &self.settings.scored_tests)?;
        report.locate(source, suspected);
        let companions = built
            .recipe
            .companions
            .iter()
            .map(|file| path_name(file.name().as_ref()))
            .collect_vec();
        report.notes.extend((!companions.is_empty()).then_some(Note::BuiltWith(companions)));
        report.warnings = portability::warnings(source, built);
        if report.verdict() == Verdict::Accepted {
            if let Some(sanitized) = &sanitized {
                report.warnings.extend(warnings::of_sanitized(sanitized)?);
            }
            report.warnings.extend(warnings::of_runs(&program, Some(source.language))?);
        } else if let Some(sanitized) = &sanitized {
            undefined::examine(&mut report, sanitized)?;
        } else if is_native && report.failures.iter().any(|it| it.witness.cause.is_none()) {
            report.notes.push(Note::NoSanitizers);
        }
        Ok(report)
    }

    fn examination(&self, program: &Program, mended: &[EditedCopy]) -> Result<Examination> {
        let corrections = mended
            .iter()
            .map(|it| Correction { mends: it.mends.clone(), subject: it })
            .collect_vec();
        let examine =
            || diagnose::examine(program, &corrections, &self.settings.plan, self.progress);
        let mut examination = examine()?;
        let shown = examination.witnesses.iter_mut().map(Witness::trial_and_run).collect();
        if program.confirms(shown)? { Ok(examination) } else { examine() }
    }
}
