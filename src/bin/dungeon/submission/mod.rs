//! One program: building it, running it and checking it.

pub mod build;
pub mod finding;
mod hosts;
mod program;
pub mod report;
mod run_files;
mod sanitizer;
pub mod source;
pub mod stray_files;
pub mod twins;
mod undefined;
pub mod warnings;

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use itertools::Itertools;

use crate::diagnose::{self, CheckWatcher, Findings, Plan, Stage, Twin};
use crate::error::{Error, Result};
use crate::process::{Allowance, Launch, Scratch, Supervisor};
use crate::verdict::Verdict;
use build::{Build, Executable, memory_overhead};
pub use program::Program;
use report::{Note, Refusal, Report};
pub use run_files::FileNames;
use sanitizer::Sanitized;
use source::Source;
use twins::Suspicions;

pub const OUTPUT_LIMIT: u64 = 1 << 20;

pub enum Submission {
    Source(Source),
    Command(Launch),
}

pub struct Settings {
    pub time: Duration,
    pub memory: usize,
    pub files: FileNames,
    pub plan: Plan,
}

impl Submission {
    pub fn check(
        &self,
        supervisor: &Arc<Supervisor>,
        settings: &Settings,
        progress: &dyn CheckWatcher,
    ) -> Result<Report> {
        let scratch = Scratch::new(supervisor)?;
        let program = |launch, overhead| {
            let memory = settings.memory.saturating_add(overhead);
            let allowance =
                Allowance { time: settings.time, memory, reserved: None, output: OUTPUT_LIMIT };
            Program::new(&scratch, launch, allowance, settings.files.clone())
        };
        let mut report = match self {
            Self::Command(launch) => {
                check_command(&program(launch.clone(), 0), &settings.plan, progress)?
            }
            Self::Source(source) => {
                progress.begin(Stage::Building);
                match Build::new(source, &scratch, settings.memory)?.as_a_judge_does()? {
                    Ok(built) => {
                        let program =
                            program(built.launch.clone(), memory_overhead(source.language))
                                .hosted_by(built.host.clone());
                        check_source(source, &built, &program, &settings.plan, progress)?
                    }
                    Err(error) => {
                        Report { refusal: Some(Refusal::new(error, source)), ..Report::default() }
                    }
                }
            }
        };
        report.drop_repeats();
        Ok(report)
    }
}

fn check_command(program: &Program, plan: &Plan, progress: &dyn CheckWatcher) -> Result<Report> {
    let mut report = Report::of(diagnose::examine(program, &[], plan, progress)?, program);
    if report.verdict() == Verdict::Accepted {
        report.warnings = warnings::of_runs(program, None)?;
    }
    Ok(report)
}

fn check_source(
    source: &Source,
    built: &Executable,
    program: &Program,
    plan: &Plan,
    progress: &dyn CheckWatcher,
) -> Result<Report> {
    let suspicions = Suspicions::of(source, built, program);
    let mended = suspicions.twins(source, program);
    let twins = mended.iter().map(|it| Twin { mends: it.mends.clone(), subject: it }).collect_vec();
    let sanitize = |source| Sanitized::build(source, built.standard, program);
    let is_native = source.language.is_c_or_cpp();

    // The sanitized copy is built while the tests run.
    let (findings, mut sanitized): (Findings, _) = thread::scope(|scope| {
        let build = || if is_native { sanitize(source) } else { Ok(None) };
        let builder = thread::Builder::new().spawn_scoped(scope, build).map_err(Error::Thread)?;
        let findings = confirmed_findings(program, &twins, plan, progress);
        progress.begin(Stage::Sanitizing);
        Ok((findings?, builder.join().unwrap_or(Ok(None))?))
    })?;
    // Failures that were found through a twin are that twin's.
    let is_examined =
        |it: &&twins::Mended| it.mends.iter().all(|slip| findings.slips.contains(slip));
    if let Some(twin) =
        mended.iter().rfind(is_examined).filter(|_| is_native && findings.has_more_than_slips())
    {
        sanitized = sanitize(&twin.source)?;
    }

    let mut report = Report::of(findings, program);
    report.locate(source, suspicions);
    report.warnings = warnings::of_source(source, built);
    if report.verdict() == Verdict::Accepted {
        if let Some(sanitized) = &sanitized {
            report.warnings.extend(warnings::of_sanitized(sanitized)?);
        }
        report.warnings.extend(warnings::of_runs(program, Some(source.language))?);
    } else if let Some(sanitized) = &sanitized {
        undefined::examine(&mut report, sanitized)?;
    } else if is_native && report.failures.iter().any(|it| it.witness.cause.is_none()) {
        report.notes.push(Note::NoSanitizers);
    }
    Ok(report)
}

fn confirmed_findings(
    program: &Program,
    twins: &[Twin],
    plan: &Plan,
    progress: &dyn CheckWatcher,
) -> Result<Findings> {
    let mut findings = diagnose::examine(program, twins, plan, progress)?;
    if program.confirms(&mut findings.witnesses)? {
        Ok(findings)
    } else {
        diagnose::examine(program, twins, plan, progress)
    }
}
