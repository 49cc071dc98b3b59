//! `dungeon check`.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::error::{Error, Result};
use clap::{ArgGroup, Args};
use indicatif::ProgressBar;

use super::Status;
use super::console::Console;
use super::flags::{JobsFlag, seconds, size, within};
use crate::diagnose::report::Report;
use crate::diagnose::{Plan, Verdict, check};
use crate::files::write_file;
use crate::printable::path_name;
use crate::process::{Allowance, Launch, Workshop};
use crate::submission::build::Source;
use crate::submission::program::{FileNames, Program};
use crate::submission::sanitizer;
use crate::words::Notice;

#[derive(Args)]
#[command(group = ArgGroup::new("program").args(["source", "command"]).required(true))]
#[command(
    override_usage = "dungeon check [OPTIONS] <SOURCE>\n       dungeon check [OPTIONS] -- <COMMAND>..."
)]
pub struct Check {
    /// A C, C++, Rust, Python, Java or Pascal file to build and test
    source: Option<PathBuf>,

    /// Any command to test, such as `python3 my.py`
    #[arg(last = true)]
    command: Vec<OsString>,

    /// How many random dungeons follow the built-in suite
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = within(0, 100_000))]
    cases: usize,

    /// The seed of the random dungeons
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// Also test that the program reads dungeons until the input ends
    #[arg(long)]
    multi: bool,

    /// Wall time for a run, not counting time that a busy machine keeps it waiting
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = seconds)]
    time_limit: Duration,

    /// Memory for a run, and the size of its stack: 64M, 1G; a bare number is MiB
    #[arg(long, value_name = "SIZE", default_value = "256M", value_parser = size)]
    memory_limit: usize,

    /// The file that the program reads, if not stdin, escape.in or input.txt
    #[arg(long, value_name = "NAME", value_parser = file_name)]
    input_file: Option<String>,

    /// The file that the program writes, if not stdout, escape.out or output.txt
    #[arg(long, value_name = "NAME", value_parser = file_name)]
    output_file: Option<String>,

    /// Write each failure to this folder, as .in and .out files for `oj test -d`
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,

    /// Print one object, with `verdict`, `mistakes` and `failures`
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    jobs: JobsFlag,
}

fn file_name(name: &str) -> Result<String, &'static str> {
    let is_plain = Path::new(name).file_name().is_some_and(|last| last == name);
    if is_plain { Ok(name.to_owned()) } else { Err("expected a name without folders") }
}

impl Check {
    pub fn run(self, console: Console) -> Result<Status> {
        self.jobs.start_pool()?;
        let progress = console.progress_bar(0, "{spinner} {bar:30} {pos}/{len} {msg}");
        let report = self.examine(&progress);
        progress.finish_and_clear();
        let report =
            report.map_err(|error| Error::System(std::io::Error::other(format!("{error:#}"))))?;

        console.print(&if self.json { report.json() } else { report.text(console.width()) })?;
        if let Some(folder) = self.save.as_deref().filter(|_| !report.failures.is_empty()) {
            save(&report, folder)?;
            console
                .tell(Notice::Saved { tests: report.failures.len(), folder: &path_name(folder) });
        }
        Ok(if report.verdict() == Verdict::Accepted { Status::Yes } else { Status::No })
    }

    fn examine(&self, progress: &ProgressBar) -> anyhow::Result<Report> {
        let source = self.source.as_deref().map(Source::read).transpose()?;
        let workshop = Workshop::open(self.memory_limit, progress)?;
        progress.set_message("building");
        let launch = match &source {
            Some(source) => match source.build(&workshop, self.memory_limit, &[])? {
                Ok(launch) => launch,
                Err(message) => {
                    return Ok(Report { compile_error: Some(message), ..Report::default() });
                }
            },
            None => Launch::of_command(&self.command[0], &self.command[1..])?,
        };
        let names = |own: &Option<String>, usual: [&str; 2]| {
            own.clone().map_or(usual.map(String::from).to_vec(), |name| vec![name])
        };
        let files = FileNames {
            inputs: names(&self.input_file, ["escape.in", "input.txt"]),
            outputs: names(&self.output_file, ["escape.out", "output.txt"]),
        };
        let overhead = source.as_ref().map_or(0, |source| source.language.memory_overhead());
        let allowance =
            Allowance { time: self.time_limit, memory: self.memory_limit.saturating_add(overhead) };
        let program = Program::new(&workshop, launch, allowance, &files);

        let plan = Plan { seed: self.seed, cases: self.cases, multi: self.multi };
        let mut report = check(&program, &plan, progress)?;
        report.notes.extend(program.notes());
        if let Some(source) = &source {
            progress.set_message("looking for memory errors");
            sanitizer::examine(&mut report, source, &program)?;
        }
        Ok(report)
    }
}

/// Files that are already there are kept: a failure takes the first name that is free or its own.
fn save(report: &Report, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).map_err(Error::writing(folder))?;
    for failure in &report.failures {
        let stem = failure.mistake().map_or("failure", |mistake| mistake.entry().id);
        let (input, output) = failure.files();
        let pair = |number| {
            [("in", &input), ("out", &output)]
                .map(|(end, text)| (folder.join(format!("{stem}-{number}.{end}")), text))
        };
        let is_free = |(path, text): &(PathBuf, &String)| {
            !path.exists() || fs::read(path).is_ok_and(|old| old == text.as_bytes())
        };
        for (path, text) in
            (1..).map(pair).find(|pair| pair.iter().all(is_free)).into_iter().flatten()
        {
            write_file(&path, text.as_bytes())?;
        }
    }
    Ok(())
}
