//! The steps of a check: build, examine, sanitize and warn.

use std::thread;

use itertools::Itertools;

use super::report::{Note, Refusal, Report};
use super::sanitizer::Sanitized;
use super::twins::{Mended, Suspicions};
use super::{Settings, portability, scoring, undefined, warnings};
use crate::diagnose;
use crate::diagnose::{CheckWatcher, Findings, Stage, Twin, Witness};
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
        let mut report = Report::of(self.findings(&program, &[])?, &program);
        scoring::mark(&mut report, &program, &self.settings.papers)?;
        if report.verdict() == Verdict::Accepted {
            report.warnings = warnings::of_runs(&program, None)?;
        }
        Ok(report)
    }

    /// The sanitized copy takes longest to build, so that starts at once, in case it is wanted.
    pub fn source(&self, source: &Source) -> Result<Report> {
        self.progress.begin(Stage::Building);
        let aside = Scratch::new(self.scratch.supervisor, Some(source.home()))?;
        let sanitize = || match source.language.is_c_or_cpp() {
            true => Sanitized::build(source, Recipe::usual(source.language), &aside, self.settings),
            false => Ok(None),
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
            aside.abandon();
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
        let suspicions = Suspicions::of(source, built, &program);
        let mended = suspicions.twins(source, &program);
        let findings = self.findings(&program, &mended)?;

        self.progress.begin(Stage::Sanitizing);
        let is_native = source.language.is_c_or_cpp();
        // Failures that were found through a twin are that twin's.
        let is_examined = |it: &&Mended| it.mends.iter().all(|slip| findings.slips.contains(slip));
        let twin = mended.iter().rfind(is_examined).filter(|_| findings.has_more_than_slips());
        let sanitize =
            |source| Sanitized::build(source, built.recipe.clone(), self.scratch, self.settings);
        let sanitized = match twin {
            _ if !is_native || !undefined::may_matter(&findings.witnesses) => None,
            Some(twin) => sanitize(&twin.source)?,
            None if !built.recipe.is_usual(source.language) => sanitize(source)?,
            None => sanitized_early()?,
        };

        let mut report = Report { recipe: built.recipe.clone(), ..Report::of(findings, &program) };
        scoring::mark(&mut report, &program, &self.settings.papers)?;
        report.locate(source, suspicions);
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

    fn findings(&self, program: &Program, mended: &[Mended]) -> Result<Findings> {
        let twins =
            mended.iter().map(|it| Twin { mends: it.mends.clone(), subject: it }).collect_vec();
        let examine = || diagnose::examine(program, &twins, &self.settings.plan, self.progress);
        let mut findings = examine()?;
        let shown = findings.witnesses.iter_mut().map(Witness::trial_and_run).collect();
        if program.confirms(shown)? { Ok(findings) } else { examine() }
    }
}
