//! The steps of one check, in order. Each returns what it found, and the report is made last.

use std::collections::HashMap;
use std::thread;

use itertools::Itertools;

use super::background::{Background, OnFailure};
use super::corrections::{EditedCopy, SuspectedSlips, WRONG_FILE};
use super::report::{Failure, Note, Refusal, Report};
use super::sanitizer::Sanitized;
use super::scoring::Score;
use super::undefined::Review;
use super::watching::{Watching, with_tested_names, without_repeats};
use super::{Builder, Settings, pitfalls, portability, scoring, undefined, warnings};
use crate::diagnose;
use crate::diagnose::{CheckWatcher, Correction, Examination, Stage, Witness};
use crate::error::Result;
use crate::judge::Edition;
use crate::process::{Launch, Scratch};
use crate::program::{Source, stray_files};
use crate::run::{FileNames, Program};
use crate::text::printable::{path_name, printable};
use crate::toolchain::{Build, Executable, Recipe};
use crate::watch::WatchedCopy;

pub struct Check<'a> {
    pub scratch: &'a Scratch<'a>,
    pub settings: &'a Settings,
    pub progress: &'a dyn CheckWatcher,
    pub before_watching: &'a dyn Fn(&Report) -> Result<()>,
    /// If the source is a patched copy, the recipe of its original. Such a copy is watched even if
    /// its answers are right.
    pub patch_of: Option<&'a Recipe>,
}

impl Check<'_> {
    /// A command has no source, so only its runs can tell anything.
    pub fn command(&self, launch: &Launch) -> Result<Report> {
        let program = self.settings.program(self.scratch, launch.clone());
        let examination = self.examine(&program, &[], self.progress)?;
        let report = self.scored(&program, examination, None, &SuspectedSlips::default())?;
        let is_accepted = report.failures.is_empty();
        let warnings = if is_accepted {
            warnings::of_runs(&program, None, self.settings.plan.edition)?
        } else {
            Vec::new()
        };
        Ok(Report {
            failures: with_tested_names(report.failures, &HashMap::new()),
            warnings,
            ..report
        })
    }

    pub fn source(&self, source: &Source) -> Result<Report> {
        self.progress.begin(Stage::Building);
        let spare = Scratch::new(self.scratch.supervisor, Some(source.home()))?;
        let Self { scratch, settings, patch_of, .. } = *self;
        let recipe = patch_of.cloned().unwrap_or_else(|| settings.usual_recipe(source.language));
        thread::scope(|scope| {
            let spare_builder = Builder::new(source, &spare, settings, recipe.clone());
            let background = Background::start(scope, source, spare_builder)?;
            let built = if patch_of.is_some() {
                let _ = background.start_watched.send(recipe.clone());
                Build::new(source, recipe, scratch, settings.memory).and_then(|build| build.run())
            } else {
                Build::first(source, &recipe, scratch, settings.memory)
            };
            let report = built.and_then(|built| match built {
                Ok(built) => self.executable(source, &built, background),
                Err(error) => {
                    Ok(Report { refusal: Some(Refusal::new(error, source)), ..Report::default() })
                }
            });
            spare.abandon();
            report
        })
    }

    fn executable(
        &self,
        source: &Source,
        built: &Executable,
        background: Background,
    ) -> Result<Report> {
        // The receiver is gone once the build has begun.
        let start_watched = || drop(background.start_watched.send(built.recipe.clone()));
        let program = self.settings.built(self.scratch, built, source.language);
        let builder = Builder::new(source, self.scratch, self.settings, built.recipe.clone());
        let suspected = SuspectedSlips::find(source, &built.log, &self.settings.files);
        let copies =
            builder.iter().flat_map(|it| suspected.corrected_copies(source, it)).collect_vec();
        let corrections = copies
            .iter()
            .map(|copy| Correction { mends: copy.mends.clone(), subject: copy })
            .collect_vec();
        let progress = &OnFailure { progress: self.progress, announce: &start_watched };
        let examination = self.examine(&program, &corrections, progress)?;
        let (adapter, corrected) = (examination.adapter, examined_copy(&copies, &examination));

        self.progress.begin(Stage::Sanitizing);
        let sanitizing = builder.as_ref().filter(|_| source.language.is_c_or_cpp());
        let sanitized = match (sanitizing, corrected) {
            (None, _) => None,
            _ if !undefined::may_matter(&examination.witnesses) => None,
            (Some(builder), Some(copy)) => Sanitized::build(&copy.source, builder)?,
            _ if self.patch_of.is_some() || built.recipe.is_usual(source.language) => {
                background.sanitized.join().unwrap_or(Ok(None))?
            }
            (Some(builder), None) => Sanitized::build(source, builder)?,
        };

        let may_misread = examination.fails_everything || !examination.reads_the_map;
        let report = self.scored(&program, examination, Some(source), &suspected)?;
        let report = with_pitfall(report, source, builder.as_ref())?;
        let review = match &sanitized {
            _ if report.failures.is_empty() => {
                review_accepted(&program, source, sanitized.as_ref(), self.settings.plan.edition)?
            }
            Some(sanitized) => undefined::review(report.failures, sanitized, may_misread)?,
            None => {
                let has_unnamed = report.failures.iter().any(|failure| !failure.is_explained());
                let note = (sanitizing.is_some() && has_unnamed).then_some(Note::NoSanitizers);
                Review {
                    failures: report.failures,
                    notes: note.into_iter().collect(),
                    ..Review::default()
                }
            }
        };
        // Corrupted memory makes any set of mistakes fit.
        let uncertain = if undefined::has_memory_error(&review.failures) {
            Vec::new()
        } else {
            report.uncertain
        };

        let of_confinement = self.confinement_note(source, &review.failures, builder.is_some());
        let report = Report {
            uncertain,
            failures: without_repeats(review.failures),
            warnings: [portability::warnings(source, built, self.scratch)?, review.warnings]
                .concat(),
            notes: report
                .notes
                .into_iter()
                .chain(built_with(&built.recipe))
                .chain(review.notes)
                .chain(of_confinement)
                .collect(),
            recipe: built.recipe.clone(),
            ..report
        };
        (self.before_watching)(&report)?;

        self.progress.begin(Stage::Watching);
        let watching = Watching {
            source,
            adapter: &adapter,
            is_required: self.patch_of.is_some(),
            compiler_warnings: sanitized.as_ref().map_or(&[], |copy| &copy.compiler_warnings),
        };
        let (failures, search) = watching.explain(report.failures, || match corrected {
            Some(copy) => WatchedCopy::build(&copy.source, copy.builder),
            None => {
                start_watched();
                background.watched.join().unwrap_or(Ok(None))
            }
        })?;
        Ok(Report { failures, search, ..report })
    }

    /// Says how confinement, or the lack of it, has shaped the check of a program that fails.
    fn confinement_note(
        &self,
        source: &Source,
        failures: &[Failure],
        is_altered: bool,
    ) -> Option<Note> {
        let was_refused = |failure: &Failure| failure.witness.run.was_refused_access();
        match self.scratch.supervisor.is_confining() {
            _ if failures.is_empty() => None,
            true => (failures.iter().any(was_refused) || stray_files::may_write_elsewhere(source))
                .then_some(Note::Confined),
            false => (!is_altered && source.code().is_some()).then_some(Note::NoAlteredCopies),
        }
    }

    /// If runs in a host turn out to differ from runs alone, it is all done again without hosts.
    fn examine<'e>(
        &'e self,
        program: &'e Program,
        corrections: &'e [Correction],
        progress: &'e dyn CheckWatcher,
    ) -> Result<Examination<'e>> {
        let examine = || diagnose::examine(program, corrections, &self.settings.plan, progress);
        let mut examination = examine()?;
        let shown = examination.witnesses.iter_mut().map(Witness::trial_and_run).collect();
        if program.confirms(shown)? { Ok(examination) } else { examine() }
    }

    /// Runs the scored tests, and reports what they and the examination have found.
    fn scored(
        &self,
        program: &Program,
        examination: Examination,
        source: Option<&Source>,
        suspected: &SuspectedSlips,
    ) -> Result<Report> {
        let Score { earnings, tally: scored, lost_tests, failed_own_test } =
            scoring::score(program, self.settings, &examination)?;
        let earnings_without_slips = scoring::without_slips(self.settings, &examination)?;
        let Examination {
            mut witnesses, tally, uncertain, fails_everything, slips, start_up, ..
        } = examination;
        let (own_test, own_witness) = failed_own_test.unzip();
        // A teacher's test is not shrunk, so it is shown only if nothing else fails.
        if witnesses.is_empty() {
            witnesses.extend(own_witness);
        }
        let has_wrong_file = slips.contains(&WRONG_FILE);
        let file_notes = program.notes().into_iter().filter(|_| !has_wrong_file).map(Note::Files);
        let FileNames { inputs, outputs, are_required } = &self.settings.files;
        let requirement = (*are_required && fails_everything).then(|| Note::FilesRequired {
            input: printable(&inputs[0]),
            output: printable(&outputs[0]),
        });
        Ok(Report {
            failures: witnesses
                .into_iter()
                .map(|witness| Failure::located(witness, source, suspected))
                .collect(),
            // The scored tests work around no slip, so they cannot be counted with runs that do.
            tally: if slips.is_empty() { tally.merged(scored) } else { tally },
            stray_files: if has_wrong_file { suspected.files.clone() } else { Vec::new() },
            notes: file_notes.chain(requirement).chain(own_test.map(Note::FailsOwnTest)).collect(),
            uncertain,
            fails_everything,
            slips,
            earnings,
            earnings_without_slips,
            lost_tests,
            start_up,
            has_been_slow: program.has_been_slow(),
            ..Report::default()
        })
    }
}

/// The corrected copy through which the failures were found, if there is one.
fn examined_copy<'c, 'a>(
    copies: &'c [EditedCopy<'a>],
    examination: &Examination,
) -> Option<&'c EditedCopy<'a>> {
    let was_used =
        |copy: &&EditedCopy| copy.mends.iter().all(|slip| examination.slips.contains(slip));
    copies.iter().rfind(was_used).filter(|_| examination.has_more_than_slips())
}

/// Gives the failures that have no name the pitfall that causes them, if there is one.
fn with_pitfall(report: Report, source: &Source, builder: Option<&Builder>) -> Result<Report> {
    let is_a_mystery =
        report.slips.is_empty() && !report.failures.iter().all(Failure::is_explained);
    let Some(builder) = builder.filter(|_| is_a_mystery) else { return Ok(report) };
    let Some((pitfall, place, copy)) = pitfalls::confirmed(source, builder, &report.tally)? else {
        return Ok(report);
    };
    let explained = |failure: Failure| {
        if failure.is_explained() {
            failure
        } else {
            Failure { pitfall: Some(pitfall), place: place.clone(), ..failure }
        }
    };
    Ok(Report {
        failures: report.failures.into_iter().map(explained).collect(),
        earnings_without_slips: scoring::of_a_copy(&copy, builder.settings)?,
        ..report
    })
}

/// Looks for what could still make an accepted program fail on a judge.
fn review_accepted(
    program: &Program,
    source: &Source,
    sanitized: Option<&Sanitized>,
    edition: Edition,
) -> Result<Review> {
    let undefined = sanitized
        .map(|copy| warnings::of_sanitized(copy, edition))
        .transpose()?
        .unwrap_or_default();
    let warnings =
        [undefined, warnings::of_runs(program, Some(source.language), edition)?].concat();
    Ok(Review { warnings, ..Review::default() })
}

fn built_with(recipe: &Recipe) -> Option<Note> {
    let names = recipe.companions.iter().map(|file| path_name(file.name().as_ref()));
    (!recipe.companions.is_empty()).then(|| Note::BuiltWith(names.collect()))
}
