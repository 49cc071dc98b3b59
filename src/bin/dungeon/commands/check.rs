//! `dungeon check`.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args};

use super::Status;
use super::console::Console;
use super::flags::JobsFlag;
use super::judging::JudgingFlags;
use super::progress::Bar;
use crate::check::Submission;
use crate::check::report::Report;
use crate::class::Checked;
use crate::error::{Error, Result};
use crate::files::input::is_same_file;
use crate::files::{Destination, write_file};
use crate::judge::verdict::Verdict;
use crate::process::confinement::Author;
use crate::process::{Launch, Supervisor};
use crate::program::Source;
use crate::repair::{Patch, Repair};
use crate::show::report_json;
use crate::text::printable::path_name;
use crate::words::Notice;
use crate::{repair, show};

#[derive(Args)]
#[command(group = ArgGroup::new("program").args(["source", "command"]).required(true))]
#[command(
    override_usage = "dungeon check [OPTIONS] <SOURCE>\n       dungeon check [OPTIONS] -- <COMMAND>..."
)]
pub struct Check {
    source: Option<PathBuf>,
    #[arg(last = true, conflicts_with = "patch")]
    command: Vec<OsString>,
    #[command(flatten)]
    judging: JudgingFlags,
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[arg(short, long, value_name = "FILE", conflicts_with = "command")]
    output: Option<PathBuf>,
    #[arg(long, requires = "output")]
    force: bool,
    #[arg(long)]
    all: bool,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    jobs: JobsFlag,
}

impl Check {
    pub fn run(self, console: Console) -> Result<Status> {
        self.judging.start_log();
        self.jobs.start_pool()?;
        let page = self.output.as_deref().map(|path| self.page_at(path)).transpose()?;
        let submission = match &self.source {
            Some(path)
                if path.is_dir() || path.extension().is_some_and(|ending| ending == "zip") =>
            {
                return Err(Error::IsAFolder(path_name(path)));
            }
            Some(path) => Submission::Source(Source::read(path)?),
            None => Submission::Command(Launch::of_command(&self.command[0], &self.command[1..])?),
        };
        let progress = Bar::new(console);
        let settings = self.judging.settings(None)?;
        let mut supervisor = Supervisor::new(settings.conditions.memory)?;
        // A command is never altered, so it keeps the user's rights.
        if self.source.is_some() {
            supervisor.confine(Author::User);
        }
        let supervisor = progress.guard(supervisor)?;
        let budget = self.judging.patch_budget();
        let (locale, width) = (console.locale, console.width());
        let announce = |opening| match self.json {
            true => Ok(()),
            false => progress.paused(&supervisor, || {
                console.print(&show::report::opening(opening, locale, width))
            }),
        };
        let checked = submission.check(&supervisor, &settings, &progress, &announce);
        let checked = progress.ended(&supervisor, checked)?;
        let report = &checked;
        let source = if let Submission::Source(source) = &submission { Some(source) } else { None };
        let mendable = source.filter(|_| !report.failures.is_empty());
        // The report comes before the search, so that Ctrl-C loses nothing.
        if self.all && !self.json {
            let gap = if report.failures.is_empty() { "" } else { "\n" };
            console.print(
                &(gap.to_owned()
                    + &show::report::full::for_a_terminal(report, source, locale, width)),
            )?;
        } else if !self.json {
            let can_patch = budget.is_none() && report.remedies().next().is_some();
            console.print(&show::report::one_problem(report, source, can_patch, locale, width))?;
        }
        let repair = mendable.zip(budget).map(|(source, budget)| {
            progress.restart();
            let found = repair::repair(source, report, &supervisor, &settings, budget, &progress);
            progress.ended(&supervisor, found)
        });
        let repair = repair.transpose()?;
        let patch = repair.as_ref().and_then(Repair::patch);
        console.print(&match self.json {
            true => report_json::render(report, patch),
            false => {
                repair.iter().map(|repair| show::patch::render(repair, locale, width)).collect()
            }
        })?;

        if let Some(folder) = self.save.as_deref().filter(|_| !report.failures.is_empty()) {
            save(report, patch, folder)?;
            console
                .tell(Notice::Saved { tests: report.failures.len(), folder: &path_name(folder) });
        }
        let status = if report.verdict() == Verdict::Accepted { Status::Yes } else { Status::No };
        if let (Some(page), Submission::Source(source)) = (page, submission) {
            page.write(&show::checked::draw(&Checked::new(source, checked, repair), locale))?;
            console.tell(Notice::Drawn { path: &path_name(page.path) });
        }
        Ok(status)
    }

    /// No source has such a name, but one may be a link to the source.
    fn page_at<'a>(&self, path: &'a Path) -> Result<Destination<'a>> {
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        if self.source.as_ref().is_some_and(|source| is_same_file(source, path)) {
            Err(Error::OverwritesInput(path_name(path)))
        } else if ending != "html" && ending != "htm" {
            Err(Error::NotAPage(path_name(path)))
        } else {
            Destination::new(path, self.force)
        }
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

/// Existing files are kept. The new files take the first number that is free, or that already has
/// the same contents.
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
