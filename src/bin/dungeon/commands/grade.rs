//! `dungeon grade`.

use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Status;
use super::console::Console;
use super::flags::JobsFlag;
use super::judging::JudgingFlags;
use super::progress::Bar;
use crate::check::scoring::Scoring;
use crate::class::download::Download;
use crate::class::{Class, Marker, matching, problem, roster};
use crate::diagnose::{CheckWatcher, Stage};
use crate::error::{Error, Result};
use crate::files::{ensure_folder_can_be_written, files_under, is_occupied, replace_in_folder};
use crate::process::confinement::Strength;
use crate::process::{Supervisor, confinement};
use crate::show;
use crate::show::report_json;
use crate::text::printable::path_name;
use crate::toolchain::shared_folders;
use crate::words::Notice;

#[derive(Args)]
pub struct Grade {
    #[arg(value_name = "PATH")]
    class: PathBuf,
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    #[arg(long)]
    force: bool,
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
        let (output, folder) = (self.output.as_path(), &path_name(&self.output));
        if !self.force && is_occupied(output) {
            return Err(Error::Exists(folder.clone()));
        }
        ensure_folder_can_be_written(output)?;
        self.judging.start_log();
        self.jobs.start_pool()?;
        let settings = &self.judging.settings(Some(self.scoring))?;
        let roster = self.roster.as_deref().map(roster::read).transpose()?;
        let download = Download::read(&self.class, Some(output))?;
        download.platform.inspect(|platform| console.tell(Notice::Platform(platform)));
        if !download.ignored.is_empty() {
            console.tell(Notice::Ignored(&download.ignored));
        }

        let progress = Bar::new(console);
        let supervisor =
            &progress.guard(self.confined(Supervisor::new(settings.memory)?, console))?;
        let marker = Marker { supervisor, settings, patch_budget: self.judging.patch_budget() };
        let chosen = problem::choose(&download, self.problem.as_deref(), Some(&marker));
        let chosen = progress.ended(supervisor, chosen)?;
        chosen.iter().for_each(|chosen| console.tell(Notice::Problem(chosen)));
        let mut students = download.students(chosen.as_ref().map(|chosen| &*chosen.name));
        if let Some(roster) = &roster {
            students = matching::in_order_of(roster, students);
        }
        drop(download);

        progress.restart();
        progress.begin(Stage::Marking);
        progress.plan(students.len());
        let marked = marker.mark_all(students, self.jobs.get(), &|| progress.advance());
        let students = progress.ended(supervisor, marked)?;
        let class = Class::new(students, settings.plan.edition, self.judging.tests.is_some());

        let files = show::class::files(&class, console.locale).map_err(Error::writing(output))?;
        // Pages are numbered, so an earlier marking may have left a student's under another name.
        let mut outdated = files_under(output);
        outdated.retain(|old| {
            show::class::is_student_page(old) && files.iter().all(|(new, _)| new != old)
        });
        if let Some(backup_folder) = replace_in_folder(output, &files, &outdated)? {
            console.tell(Notice::MovedAside { folder: &path_name(&backup_folder) });
        }
        console.print(&match self.json {
            true => report_json::render_class(&class),
            false => show::class::for_a_terminal(&class, console.locale, console.width()),
        })?;
        console.tell(Notice::Marked { folder });
        Ok(Status::Yes)
    }

    fn confined(&self, mut supervisor: Supervisor, console: Console) -> Supervisor {
        match confinement::strength() {
            Strength::None => {
                console.tell(Notice::NotConfined);
                return supervisor;
            }
            Strength::FilesOnly => console.tell(Notice::NetworkNotConfined),
            Strength::Full => {}
        }
        let hidden: Vec<&Path> = [&self.class, &self.output]
            .into_iter()
            .chain(&self.judging.tests)
            .chain(&self.roster)
            .map(AsRef::as_ref)
            .collect();
        supervisor.confine(shared_folders(), &hidden);
        supervisor
    }
}
