//! One program: building it, running it and checking it.

pub mod build;
pub mod finding;
mod program;
pub mod report;
mod sanitizer;
pub mod source;
mod undefined;

use std::time::Duration;

use crate::diagnose::{self, Plan, Progress, Stage};
use crate::error::Result;
use crate::process::{Allowance, Launch, Scratch, Supervisor};
use build::{Build, memory_overhead};
pub use program::{FileNames, Program};
use report::{Failure, Note, Report};
use sanitizer::Sanitized;
use source::Source;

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
        supervisor: &Supervisor,
        settings: &Settings,
        progress: &dyn Progress,
    ) -> Result<Report> {
        let scratch = Scratch::new(supervisor)?;
        progress.begin(Stage::Building);
        let (launch, source) = match self {
            Self::Command(launch) => (launch.clone(), None),
            Self::Source(source) => {
                match Build::new(source, &scratch, settings.memory)?.as_a_judge_does()? {
                    Ok(launch) => (launch, Some(source)),
                    Err(error) => {
                        return Ok(Report { compile_error: Some(error), ..Report::default() });
                    }
                }
            }
        };
        let overhead = source.map_or(0, |source| memory_overhead(source.language));
        let memory = settings.memory.saturating_add(overhead);
        let allowance = Allowance { time: settings.time, memory, output: OUTPUT_LIMIT };
        let program = Program::new(&scratch, launch, allowance, settings.files.clone());

        let found = diagnose::examine(&program, &settings.plan, progress)?;
        let failure = |witness| Failure { witness, finding: None, place: None };
        let mut report = Report {
            compile_error: None,
            failures: found.witnesses.into_iter().map(failure).collect(),
            dungeons: found.dungeons,
            wrong: found.wrong,
            uncertain: found.uncertain,
            notes: program.notes().iter().cloned().collect(),
        };
        if let Some(source) =
            source.filter(|it| it.language.is_c_or_cpp() && !report.failures.is_empty())
        {
            progress.begin(Stage::Sanitizing);
            match Sanitized::build(source, &program)? {
                Some(sanitized) => undefined::examine(&mut report, &sanitized)?,
                None => report.notes.push(Note::NoSanitizers),
            }
        }
        Ok(report)
    }
}
