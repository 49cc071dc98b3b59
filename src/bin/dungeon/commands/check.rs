//! `dungeon check`.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{ArgGroup, Args};

use super::Status;
use super::console::Console;
use super::flags::{JobsFlag, seconds, size, within};
use super::progress::Bar;
use crate::diagnose::Plan;
use crate::error::{BadValue, Error, Result};
use crate::files::write_file;
use crate::printable::path_name;
use crate::process::Launch;
use crate::repair::{self, Patch, Repair};
use crate::show::report::TextReport;
use crate::show::{self, report_json};
use crate::submission::report::Report;
use crate::submission::source::Source;
use crate::submission::{FileNames, Settings, Submission};
use crate::verdict::Verdict;
use crate::words::Notice;

#[derive(Args)]
#[command(group = ArgGroup::new("program").args(["source", "command"]).required(true))]
#[command(
    override_usage = "dungeon check [OPTIONS] <SOURCE>\n       dungeon check [OPTIONS] -- <COMMAND>..."
)]
pub struct Check {
    source: Option<PathBuf>,
    #[arg(last = true)]
    command: Vec<OsString>,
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
    #[arg(long, conflicts_with = "command")]
    patch: bool,
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds, requires = "patch")]
    patch_seconds: Duration,
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    jobs: JobsFlag,
}

fn file_name(name: &str) -> Result<String, BadValue> {
    let is_plain = Path::new(name).file_name().is_some_and(|last| last == name);
    if is_plain { Ok(name.to_owned()) } else { Err(BadValue::FileName) }
}

impl Check {
    pub fn run(self, console: Console) -> Result<Status> {
        self.jobs.start_pool()?;
        let submission = match &self.source {
            Some(path) => Submission::Source(Source::read(path)?),
            None => Submission::Command(Launch::of_command(&self.command[0], &self.command[1..])?),
        };
        let progress = Bar::new(console);
        let supervisor = progress.supervisor(self.memory_limit)?;
        let settings = Settings {
            time: self.time_limit,
            memory: self.memory_limit,
            files: FileNames::new(self.input_file.clone(), self.output_file.clone()),
            plan: Plan { seed: self.seed, cases: self.cases, multi: self.multi },
        };
        let report =
            &progress.ended(&supervisor, submission.check(&supervisor, &settings, &progress))?;
        let mendable = match &submission {
            Submission::Source(source) if !report.failures.is_empty() => Some(source),
            _ => None,
        };
        // The report comes before the search, so that Ctrl-C loses nothing.
        let (locale, width) = (console.locale, console.width());
        if !self.json {
            let offers_a_patch =
                !self.patch && mendable.is_some_and(|it| repair::is_possible(it.language));
            console.print(&TextReport { report, locale, width, offers_a_patch }.render())?;
        }
        let repair = mendable.filter(|_| self.patch).map(|source| {
            progress.restart();
            let found = repair::repair(
                source,
                report,
                &supervisor,
                &settings,
                self.patch_seconds,
                &progress,
            );
            progress.ended(&supervisor, found)
        });
        let repair = repair.transpose()?;
        let patch = repair.as_ref().and_then(Repair::patch);
        console.print(&match self.json {
            true => report_json::render(report, patch),
            false => repair.iter().map(|it| show::patch::render(it, locale, width)).collect(),
        })?;

        if let Some(folder) = self.save.as_deref().filter(|_| !report.failures.is_empty()) {
            save(report, patch, folder)?;
            console
                .tell(Notice::Saved { tests: report.failures.len(), folder: &path_name(folder) });
        }
        Ok(if report.verdict() == Verdict::Accepted { Status::Yes } else { Status::No })
    }
}

fn save(report: &Report, patch: Option<&Patch>, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).map_err(Error::writing(folder))?;
    for witness in report.failures.iter().map(|failure| &failure.witness) {
        let stem = witness.mistake().map_or("failure", |mistake| mistake.record().id);
        let (input, output) = witness.files();
        save_as(folder, stem, &[("in", input.as_bytes()), ("out", output.as_bytes())])?;
    }
    let stem = |patch: &Patch| if patch.is_fix { "fix" } else { "partial" };
    patch.map_or(Ok(()), |patch| save_as(folder, stem(patch), &[("patch", &patch.bytes())]))
}

/// Files that are already there are kept: these take the first number that is free or their own.
fn save_as(folder: &Path, stem: &str, files: &[(&str, &[u8])]) -> Result<()> {
    let named = |number| {
        files
            .iter()
            .map(move |&(end, bytes)| (folder.join(format!("{stem}-{number}.{end}")), bytes))
    };
    let is_free = |(path, bytes): (PathBuf, &[u8])| {
        path.symlink_metadata().is_err() || fs::read(path).is_ok_and(|old| old == bytes)
    };
    let free = (1..).map(named).find(|files| files.clone().all(is_free));
    free.into_iter().flatten().try_for_each(|(path, bytes)| write_file(&path, bytes))
}
