//! `dungeon grade`.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use itertools::Itertools;

use super::Status;
use super::console::Console;
use super::flags::JobsFlag;
use super::judging::JudgingFlags;
use super::progress::Bar;
use crate::check::scoring::Scoring;
use crate::class::decisions::{Decided, Earlier};
use crate::class::download::Download;
use crate::class::kept::{self, KeptResults};
use crate::class::problem::{self, ChosenProblem};
use crate::class::roster::{self, Person};
use crate::class::{self, Checked, Class, Marker, Student, layout};
use crate::diagnose::{CheckWatcher, Stage};
use crate::error::{Error, Result, WorkbookError};
use crate::files::{ensure_folder_can_be_written, files_under, is_occupied, replace_in_folder};
use crate::judge::Edition;
use crate::process::Supervisor;
use crate::process::confinement::Author;
use crate::text::printable::path_name;
use crate::toolchain::Inventory;
use crate::words::Notice;
use crate::{judge, show};

const PACKAGES_MEMORY: &str = "128M";
const _: () = assert!(judge::MEMORY == 128 << 20);

// Marks are given under the limit of our packages. `check` allows more, and warns.
#[derive(Args)]
#[command(mut_arg("memory_limit", |limit| limit.default_value(PACKAGES_MEMORY)))]
pub struct Grade {
    #[arg(value_name = "PATH")]
    class: PathBuf,
    #[arg(short, long, value_name = "DIR", required_unless_present = "dry_run")]
    output: Option<PathBuf>,
    #[arg(long)]
    dry_run: bool,
    #[arg(long)]
    force: bool,
    #[arg(long)]
    trust: bool,
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    #[arg(long, value_name = "NAME")]
    problem: Option<String>,
    #[arg(long, value_name = "subtasks|per-test", default_value = "subtasks", value_parser = scoring())]
    scoring: Scoring,
    #[command(flatten)]
    judging: JudgingFlags,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    jobs: JobsFlag,
}

fn scoring() -> impl TypedValueParser<Value = Scoring> {
    let named = |name: String| {
        Scoring::ALL.into_iter().find(|scoring| scoring.name() == name).unwrap_or(Scoring::Subtasks)
    };
    PossibleValuesParser::new(Scoring::ALL.map(Scoring::name)).map(named)
}

impl Grade {
    pub fn run(self, console: Console) -> Result<Status> {
        match &self.output {
            Some(output) if !self.dry_run => self.mark(output, console)?,
            _ => self.preview(console)?,
        }
        Ok(Status::Yes)
    }

    fn preview(&self, console: Console) -> Result<()> {
        let (download, Earlier { roster, decisions, .. }) = self.read(console)?;
        let problem = problem::choose(&download, self.problem.as_deref(), None)?;
        let students = students(download, problem, roster.as_deref(), decisions, console);
        let class = Class::new(students, roster, Edition::ORIGINAL, false);
        console.print(&match self.json {
            true => show::class::json::of_a_preview(&class),
            false => show::class::preview::draw(&class, console.locale, console.width()),
        })
    }

    fn mark(&self, output: &Path, console: Console) -> Result<()> {
        let folder = &path_name(output);
        if !self.force && is_occupied(output) {
            return Err(Error::Exists(folder.clone()));
        }
        ensure_folder_can_be_written(output)?;
        self.judging.start_log();
        self.jobs.start_pool()?;
        let settings = &self.judging.settings(Some(self.scoring))?;
        let (download, Earlier { roster, decisions, bytes: workbook }) = self.read(console)?;

        let (progress, tools) = (Bar::new(console), Inventory::take());
        let supervisor = &progress.guard(self.supervisor(settings.conditions.memory, &tools)?)?;
        self.ensure_it_is_safe(supervisor, console)?;
        let assess = &|checked: &Checked| show::class::assess(checked, console.locale);
        let patch_budget = self.judging.patch_budget();
        let conditions = (settings, patch_budget, console.locale, tools, supervisor.is_confining());
        let kept = &KeptResults::open(kept::folder().as_deref(), conditions);
        let marker = Marker { supervisor, settings, patch_budget, kept, assess };
        let problem = problem::choose(&download, self.problem.as_deref(), Some(&marker));
        let problem = progress.ended(supervisor, problem)?;
        let students = students(download, problem, roster.as_deref(), decisions, console);

        progress.restart();
        progress.begin(Stage::Marking);
        progress.plan(students.len());
        let marked = marker.mark_all(students, self.jobs.get(), &|| progress.advance());
        let students = progress.ended(supervisor, marked)?;
        let class =
            Class::new(students, roster, settings.plan.edition, self.judging.tests.is_some());

        write(&class, output, workbook, console)?;
        console.print(&match self.json {
            true => show::class::json::of_marks(&class),
            false => show::class::for_a_terminal(&class, console.locale, console.width()),
        })?;
        console.tell(Notice::Marked { folder });
        Ok(())
    }

    /// The list is that of the earlier marking, unless another is named.
    fn read(&self, console: Console) -> Result<(Download, Earlier)> {
        let named = self.roster.as_deref().map(roster::read).transpose()?;
        let earlier = self.output.as_deref().map(Earlier::read).transpose()?.unwrap_or_default();
        let download = Download::read(&self.class, self.output.as_deref())?;
        download.platform.inspect(|platform| console.tell(Notice::Platform(platform)));
        if !download.ignored.is_empty() {
            console.tell(Notice::Ignored(&download.ignored));
        }
        if named.is_none() && earlier.roster.is_some() {
            console.tell(Notice::EarlierRoster);
        }
        Ok((download, Earlier { roster: named.or(earlier.roster), ..earlier }))
    }

    fn supervisor(&self, stack: usize, tools: &Inventory) -> Result<Supervisor> {
        let hidden = [&self.output, &self.judging.tests, &self.roster, &kept::folder()];
        let hidden = hidden.into_iter().flatten().chain([&self.class]).cloned().collect();
        let mut supervisor = Supervisor::new(stack)?;
        supervisor.confine(Author::Strangers { tools: tools.readable(), hidden });
        Ok(supervisor)
    }

    /// Programs that could change the teacher's files are run only if she says that she trusts them.
    fn ensure_it_is_safe(&self, supervisor: &Supervisor, console: Console) -> Result<()> {
        if supervisor.is_confining() {
            if let gaps @ [_, ..] = &supervisor.gaps()[..] {
                console.tell(Notice::Gaps(gaps));
            }
        } else if self.trust {
            console.tell(Notice::NotConfined);
        } else if !console.agrees(Notice::AskForTrust) {
            return Err(Error::NotConfined);
        }
        Ok(())
    }
}

/// Consumes the download, so that only the chosen programs stay in memory.
fn students(
    download: Download,
    problem: Option<ChosenProblem>,
    roster: Option<&[Person]>,
    decisions: Vec<Decided>,
    console: Console,
) -> Vec<Student> {
    problem.iter().for_each(|problem| console.tell(Notice::Problem(problem)));
    class::students(&download, problem.as_ref().map(|problem| &*problem.name), roster, decisions)
}

/// `workbook` is the one that the teacher's decisions were read from.
fn write(class: &Class, output: &Path, workbook: Option<Vec<u8>>, console: Console) -> Result<()> {
    let files = show::class::files(class, console.locale).map_err(Error::writing(output))?;
    let path = output.join(layout::WORKBOOK);
    if workbook.is_some() && fs::read(&path).ok() != workbook {
        return Err(Error::Workbook(path_name(&path), WorkbookError::ChangedMeanwhile));
    }
    // Students are numbered, so an earlier marking may have left one's files under other names.
    let current: HashSet<_> = files.iter().map(|(name, _)| name).collect();
    let mut outdated = files_under(output);
    outdated.retain(|old| {
        layout::is_a_students(&old.split('/').collect_vec()) && !current.contains(old)
    });
    if let Some(backup_folder) = replace_in_folder(output, &files, &outdated)? {
        console.tell(Notice::MovedAside { folder: &path_name(&backup_folder) });
    }
    Ok(())
}
