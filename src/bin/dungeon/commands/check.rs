//! `dungeon check`.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use clap::{ArgGroup, Args};
use indicatif::ProgressBar;

use super::Status;
use super::console::Console;
use super::flags::{JobsFlag, seconds, size, within};
use super::interrupt::exit_on_ctrl_c;
use crate::diagnose::{CheckWatcher, Plan, Stage};
use crate::error::{BadValue, Error, Result};
use crate::files::write_file;
use crate::locale::Locale;
use crate::printable::path_name;
use crate::process::{Launch, Supervisor};
use crate::show::report::TextReport;
use crate::show::report_json;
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
        let bar = console.progress_bar(0, "{spinner} {bar:30} {pos}/{len} {msg}");
        let report = self.examine(&submission, &Bar { bar: bar.clone(), locale: console.locale });
        bar.finish_and_clear();
        let report = &report?;

        console.print(&match self.json {
            true => report_json::render(report),
            false => TextReport { report, locale: console.locale, width: console.width() }.render(),
        })?;
        if let Some(folder) = self.save.as_deref().filter(|_| !report.failures.is_empty()) {
            save(report, folder)?;
            console
                .tell(Notice::Saved { tests: report.failures.len(), folder: &path_name(folder) });
        }
        Ok(if report.verdict() == Verdict::Accepted { Status::Yes } else { Status::No })
    }

    fn examine(&self, submission: &Submission, progress: &Bar) -> Result<Report> {
        let supervisor = Arc::new(Supervisor::new(self.memory_limit)?);
        let (to_abort, bar) = (Arc::downgrade(&supervisor), progress.bar.clone());
        exit_on_ctrl_c(move || {
            to_abort.upgrade().inspect(|supervisor| supervisor.abort());
            bar.finish_and_clear();
        })?;
        let settings = Settings {
            time: self.time_limit,
            memory: self.memory_limit,
            files: FileNames::new(self.input_file.clone(), self.output_file.clone()),
            plan: Plan { seed: self.seed, cases: self.cases, multi: self.multi },
        };
        let report = submission.check(&supervisor, &settings, progress);
        drop(supervisor.unless_aborted());
        report
    }
}

struct Bar {
    bar: ProgressBar,
    locale: Locale,
}

impl CheckWatcher for Bar {
    fn begin(&self, stage: Stage) {
        self.bar.set_message(self.locale.stage(stage));
    }

    fn plan(&self, runs: usize) {
        self.bar.inc_length(runs as u64);
    }

    fn advance(&self) {
        self.bar.inc(1);
    }
}

/// Files that are already there are kept: a failure takes the first name that is free or its own.
fn save(report: &Report, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).map_err(Error::writing(folder))?;
    for witness in report.failures.iter().map(|failure| &failure.witness) {
        let stem = witness.mistake().map_or("failure", |mistake| mistake.record().id);
        let (input, output) = witness.files();
        let pair = |number| {
            [("in", &input), ("out", &output)]
                .map(|(end, text)| (folder.join(format!("{stem}-{number}.{end}")), text))
        };
        let is_free = |(path, text): &(PathBuf, &String)| {
            path.symlink_metadata().is_err()
                || fs::read(path).is_ok_and(|old| old == text.as_bytes())
        };
        for (path, text) in
            (1..).map(pair).find(|pair| pair.iter().all(is_free)).into_iter().flatten()
        {
            write_file(&path, text.as_bytes())?;
        }
    }
    Ok(())
}
