//! The flags that `check` and `grade` share.

use std::env::consts;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;

use super::VERSION;
use super::flags::{StepsFlag, seconds, size, within};
use crate::check::Settings;
use crate::check::scoring::{Scoring, TestCase};
use crate::diagnose::Plan;
use crate::error::{BadValue, Result};
use crate::locate::Effort;
use crate::run::{Conditions, FileNames};
use crate::suite::own::OwnTests;
use crate::toolchain::words_in;

#[derive(Args)]
pub struct JudgingFlags {
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = within(0, 100_000))]
    cases: usize,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[arg(long)]
    multi: bool,
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = seconds)]
    time_limit: Duration,
    #[arg(long, value_name = "SIZE", default_value = "256M", value_parser = size)]
    memory_limit: usize,
    #[arg(long, value_name = "NAME", value_parser = file_name)]
    input_file: Option<String>,
    #[arg(long, value_name = "NAME", value_parser = file_name)]
    output_file: Option<String>,
    #[arg(long)]
    require_files: bool,
    #[arg(long, value_name = "DIR")]
    pub tests: Option<PathBuf>,
    #[command(flatten)]
    steps: StepsFlag,
    #[arg(long, conflicts_with = "patch")]
    quick: bool,
    #[arg(long)]
    patch: bool,
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds, requires = "patch")]
    patch_seconds: Duration,
    #[arg(long)]
    verbose: bool,
}

fn file_name(name: &str) -> Result<String, BadValue> {
    let is_plain = Path::new(name).file_name().is_some_and(|last| last == name);
    if is_plain { Ok(name.to_owned()) } else { Err(BadValue::FileName) }
}

impl JudgingFlags {
    pub fn start_log(&self) {
        if self.verbose {
            let mut logger = env_logger::Builder::new();
            logger.filter_module(env!("CARGO_CRATE_NAME"), log::LevelFilter::Info);
            logger.format(|line, record| writeln!(line, "{}", record.args())).init();
            log::info!("dungeon {VERSION} on {} {}", consts::OS, consts::ARCH);
        }
    }

    /// The built-in subtasks are run only if they are to be scored.
    pub fn settings(&self, scoring: Option<Scoring>) -> Result<Settings> {
        let edition = self.steps.edition();
        let own =
            self.tests.as_deref().map(|path| OwnTests::read_trusted(path, edition)).transpose()?;
        let built_in =
            if scoring.is_some() { TestCase::built_in(edition, self.seed) } else { Vec::new() };
        let files = FileNames::new(self.input_file.clone(), self.output_file.clone());
        Ok(Settings {
            conditions: Conditions {
                time: self.time_limit,
                memory: self.memory_limit,
                files: if self.require_files { files.required() } else { files },
                c_flags: words_in("CFLAGS"),
                cpp_flags: words_in("CXXFLAGS"),
            },
            plan: Plan { edition, seed: self.seed, cases: self.cases, multi: self.multi },
            scoring: scoring.unwrap_or(Scoring::Subtasks),
            effort: if self.quick { Effort::None } else { Effort::Usual },
            scored_tests: built_in
                .into_iter()
                .chain(TestCase::own(own.unwrap_or_default()))
                .collect(),
        })
    }

    /// The time for the search, if a patch is wanted.
    pub fn patch_budget(&self) -> Option<Duration> {
        self.patch.then_some(self.patch_seconds)
    }
}
