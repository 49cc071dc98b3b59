//! The steps of one check, in order. Each returns what it found, and the report is made last.

use std::collections::HashMap;
use std::{mem, thread};

use itertools::{Itertools, chain};

use super::background::{Background, OnFailure};
use super::corrections::{self, Corrector, EditedCopy, WRONG_FILE};
use super::report::{Failure, Note, Opening, Refusal, Report};
use super::sanitizer::Sanitized;
use super::scoring::Score;
use super::undefined::Review;
use super::watching::{self, with_tested_names};
use super::{Settings, locating, portability, scoring, undefined, warnings};
use crate::diagnose::{self, CheckWatcher, Correction, Examination, Stage, Witness};
use crate::error::Result;
use crate::judge::Edition;
use crate::judge::verdict::Verdict;
use crate::lints;
use crate::locate::Locator;
use crate::process::{Launch, Scratch};
use crate::program::{Source, stray_files};
use crate::run::{Builder, FileNames, Program};
use crate::text::printable::{path_name, printable};
use crate::toolchain::{Build, Executable, Recipe};
use crate::watch::WatchedCopy;

pub struct Check<'a> {
    pub scratch: &'a Scratch<'a>,
    pub settings: &'a Settings,
    pub progress: &'a dyn CheckWatcher,
    pub announce: &'a dyn Fn(Opening) -> Result<()>,
    /// If the source is a patched copy, the recipe of its original. Such a copy is watched even if
    /// its answers are right.
    pub patch_of: Option<&'a Recipe>,
}

impl Check<'_> {
    /// A command has no source, so only its runs can tell anything.
    pub fn command(&self, launch: &Launch) -> Result<Report> {
        let program = self.settings.conditions.program(self.scratch, launch.clone());
        let mut examination = self.examine(&program, &[], self.progress)?;
        let mut score = scoring::score(&program, self.settings, &examination)?;
        let failures =
            with_tested_names(failures(&mut examination, &mut score, None), &HashMap::new());
        let warnings = match failures[..] {
            [] => warnings::of_runs(&program, None, self.settings.plan.edition)?,
            _ => Vec::new(),
        };
        let verdict = self.announced(&failures, &examination)?;
        Ok(Report {
            verdict,
            failures,
            warnings,
            ..self.report_of_the_runs(&program, examination, score)
        })
    }

    pub fn source(&self, source: &Source) -> Result<Report> {
        self.progress.begin(Stage::Building);
        let Self { scratch, settings: Settings { conditions, .. }, patch_of, .. } = *self;
        let spare = Scratch::new(scratch.supervisor, Some(source.home()))?;
        let recipe = patch_of.cloned().unwrap_or_else(|| conditions.usual_recipe(source.language));
        thread::scope(|scope| {
            let spare_builder = Builder::new(source, &spare, conditions, recipe.clone());
            let background = Background::start(scope, source, spare_builder)?;
            let built = match patch_of {
                Some(_) => Build::new(source, recipe, scratch, conditions.memory)
                    .and_then(|build| build.run()),
                None => Build::first(source, &recipe, scratch, conditions.memory),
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
        mut background: Background,
    ) -> Result<Report> {
        let Settings { conditions, plan, .. } = self.settings;
        let program = conditions.built(self.scratch, built, source.language);
        let builder = Builder::new(source, self.scratch, conditions, built.recipe.clone());
        let builder = builder.as_ref();
        let lints =
            source.code().map(|code| lints::find(code, &conditions.files)).unwrap_or_default();

        // Test it, with any slips of input and output out of the way.
        let copies =
            builder.map(|it| corrections::corrected_copies(source, &lints, it)).unwrap_or_default();
        let corrections = copies
            .iter()
            .map(|copy| Correction { mends: copy.mends.clone(), subject: copy })
            .collect_vec();
        let start_watched = background.starter(&built.recipe);
        let progress = &OnFailure { progress: self.progress, announce: &start_watched };
        let mut examination = self.examine(&program, &corrections, progress)?;
        let corrected = examined_copy(&copies, &examination);
        let mut score = scoring::score(&program, self.settings, &examination)?;
        let failures = failures(&mut examination, &mut score, Some(source));
        let mut failures = corrections::with_slips_placed(failures, source, &lints);
        let suspected = builder.filter(|_| examination.slips.is_empty()).map(|builder| Corrector {
            source,
            findings: &lints,
            builder,
        });
        if let Some(corrector) = suspected {
            if let Some(copy) = corrector.find_pitfall(&mut failures, &examination.tally)? {
                score.earnings_without_slips = scoring::of_a_copy(&copy, self.settings)?;
            }
            corrector.reveal_errors(&mut failures)?;
        }

        // Wrong answers prove nothing about the search if they come from corrupted memory.
        self.progress.begin(Stage::Sanitizing);
        let sanitizing =
            builder.filter(|_| source.language.is_c_or_cpp() && undefined::may_matter(&failures));
        let sanitized = match (sanitizing, corrected) {
            (None, _) => None,
            (Some(builder), Some(copy)) => Sanitized::build(&copy.source, builder)?,
            _ if self.patch_of.is_some() || built.recipe.is_usual(source.language) => {
                background.sanitized()?
            }
            (Some(builder), None) => Sanitized::build(source, builder)?,
        };
        let may_misread = examination.fails_everything || !examination.reads_the_map;
        let review = match &sanitized {
            _ if failures.is_empty() => {
                review_accepted(&program, source, sanitized.as_ref(), plan.edition)?
            }
            Some(sanitized) => undefined::review(failures, sanitized, may_misread)?,
            None => Review::without_sanitizers(failures, sanitizing.is_some()),
        };
        let verdict = self.announced(&review.failures, &examination)?;

        // Look inside its search.
        self.progress.begin(Stage::Watching);
        let mut watched = watching::watch(
            &review.failures,
            &examination.adapter,
            self.patch_of.is_some(),
            self.settings.effort,
            || match corrected {
                Some(copy) => WatchedCopy::build(&copy.source, copy.builder),
                None => background.watched(&built.recipe),
            },
        )?;
        // These fit only the text that was watched.
        if corrected.is_some() {
            (watched.tracer, watched.steps) = Default::default();
        }
        let failures = with_tested_names(review.failures, &watched.mechanisms);

        // Prove a line by experiment.
        self.progress.begin(Stage::Locating);
        let compiler_warnings = sanitized.map(|copy| copy.compiler_warnings).unwrap_or_default();
        let locator = Locator {
            source,
            builder,
            examination: &examination,
            findings: &lints,
            warned: compiler_warnings.iter().map(|warning| warning.line).collect(),
            watched: &watched,
            seed: plan.seed,
            effort: self.settings.effort,
            progress: self.progress,
        };
        let (failures, experiments) = locating::located(failures, &locator)?;

        let has_wrong_file = examination.slips.contains(&WRONG_FILE);
        let of_confinement = self.confinement_note(source, &failures, builder.is_some());
        let runs = self.report_of_the_runs(&program, examination, score);
        Ok(Report {
            // Corrupted memory makes any set of mistakes fit.
            uncertain: if undefined::has_memory_error(&failures) {
                Vec::new()
            } else {
                runs.uncertain
            },
            stray_files: stray_files::opened_by(source)
                .into_iter()
                .filter(|it| has_wrong_file && !conditions.files.contains(&it.name))
                .collect(),
            warnings: [portability::warnings(source, built, self.scratch)?, review.warnings]
                .concat(),
            notes: chain!(runs.notes, built_with(&built.recipe), review.notes, of_confinement)
                .collect(),
            recipe: built.recipe.clone(),
            goes_astray: watched.goes_astray,
            keeps_forbidden: watched.keeps_forbidden,
            verdict,
            failures,
            experiments,
            compiler_warnings,
            ..runs
        })
    }

    fn announced(
        &self,
        failures: &[Failure],
        examination: &Examination,
    ) -> Result<Option<Verdict>> {
        let Some(first) = failures.first() else { return Ok(None) };
        let verdict = first.witness.verdict();
        (self.announce)(Opening::new(verdict, &examination.tally, &examination.slips))?;
        Ok(Some(verdict))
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

    /// The part of a report that needs no source.
    fn report_of_the_runs(
        &self,
        program: &Program,
        examination: Examination,
        score: Score,
    ) -> Report {
        let Examination { tally, uncertain, fails_everything, reads_the_map, slips, .. } =
            examination;
        let Score { earnings, earnings_without_slips, lost_tests, failed_own_test, .. } = score;
        let of_files =
            program.notes().into_iter().filter(|_| !slips.contains(&WRONG_FILE)).map(Note::Files);
        let FileNames { inputs, outputs, are_required } = &self.settings.conditions.files;
        let requirement = (*are_required && fails_everything).then(|| Note::FilesRequired {
            input: printable(&inputs[0]),
            output: printable(&outputs[0]),
        });
        Report {
            notes: chain!(of_files, requirement, failed_own_test.map(Note::FailsOwnTest)).collect(),
            has_been_slow: program.has_been_slow(),
            tally,
            uncertain,
            fails_everything,
            reads_the_map,
            slips,
            earnings,
            earnings_without_slips,
            lost_tests,
            ..Report::default()
        }
    }
}

/// Takes the witnesses out of the examination, and counts the scored tests with its own.
fn failures(
    examination: &mut Examination,
    score: &mut Score,
    source: Option<&Source>,
) -> Vec<Failure> {
    // The scored tests work around no slip, so they cannot be counted with runs that do.
    if examination.slips.is_empty() {
        examination.tally = mem::take(&mut examination.tally).merged(mem::take(&mut score.tally));
    }
    let mut witnesses = mem::take(&mut examination.witnesses);
    // A teacher's test is not shrunk, so it is shown only if nothing else fails.
    if witnesses.is_empty() {
        witnesses.extend(score.own_witness.take());
    }
    witnesses.into_iter().map(|witness| Failure::new(witness, source)).collect()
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
