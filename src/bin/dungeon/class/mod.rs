//! Many submissions: finding them, and marking each.

pub mod file_names;
pub mod roster;
pub mod work;

use std::cmp::Reverse;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{fs, io, thread};

use itertools::Itertools;

use crate::check::report::Report;
use crate::check::{Settings, Submission};
use crate::error::{Error, Result};
use crate::judge::verdict::Verdict;
use crate::mistakes::Mistake;
use crate::process::{Scratch, Supervisor};
use crate::repair;
use crate::repair::Repair;
use crate::source::Source;
use crate::suite::subtasks::Subtask;
use roster::Student;
use work::{NoProgram, Work};

/// One student's result.
pub struct Marked {
    pub name: String,
    pub file: Option<String>,
    pub outcome: Result<Checked, Unmarked>,
}

pub struct Checked {
    pub source: Source,
    pub report: Report,
    pub repair: Option<Repair>,
}

pub enum Unmarked {
    NoProgram(NoProgram),
    /// The fault is not the student's, as when this machine lacks their compiler. They get no score.
    Failed(Error),
}

pub struct Class {
    pub students: Vec<Marked>,
    pub has_own_tests: bool,
}

impl Marked {
    pub fn report(&self) -> Option<&Report> {
        self.outcome.as_ref().ok().map(|it| &it.report)
    }

    /// A student without a program scores 0, but one whose program we could not check has no score.
    pub fn has_score(&self) -> bool {
        !matches!(self.outcome, Err(Unmarked::Failed(_)))
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.report().map(Report::verdict)
    }

    pub fn mistakes(&self) -> Vec<Mistake> {
        self.report().map(Report::mistakes).unwrap_or_default()
    }
}

impl Class {
    pub fn subtasks(&self) -> impl Iterator<Item = Subtask> + Clone + use<> {
        Subtask::BUILT_IN.into_iter().chain(self.has_own_tests.then_some(Subtask::Own))
    }

    pub fn full_points(&self, subtask: Subtask) -> u32 {
        subtask.points(self.has_own_tests)
    }

    pub fn points(&self, student: &Marked, subtask: Subtask) -> Option<u32> {
        let is_passed = student.report().is_some_and(|report| report.passed.contains(&subtask));
        student.has_score().then(|| if is_passed { self.full_points(subtask) } else { 0 })
    }

    pub fn score(&self, student: &Marked) -> Option<u32> {
        self.subtasks().map(|subtask| self.points(student, subtask)).sum()
    }

    /// The scores of those students who have one.
    pub fn scores(&self) -> impl Iterator<Item = u32> {
        self.students.iter().filter_map(|student| self.score(student))
    }

    pub fn mean_score(&self) -> Option<f64> {
        let count = self.scores().count();
        (count > 0).then(|| f64::from(self.scores().sum::<u32>()) / count as f64)
    }

    /// Each with how many have made it, the commonest first.
    pub fn mistakes(&self) -> Vec<(Mistake, usize)> {
        let counts = self.students.iter().flat_map(Marked::mistakes).counts();
        counts.into_iter().sorted_by_key(|&(mistake, count)| (Reverse(count), mistake)).collect()
    }
}

pub struct Marker<'a> {
    pub supervisor: &'a Arc<Supervisor>,
    pub settings: &'a Settings,
    pub patch_budget: Option<Duration>,
}

impl Marker<'_> {
    /// So many students at once, each on one thread, which then needs only one host.
    pub fn mark_all(
        &self,
        students: Vec<Student>,
        jobs: usize,
        is_done: &(dyn Fn() + Sync),
    ) -> Result<Vec<Marked>> {
        let jobs = jobs.min(students.len());
        let waiting = Mutex::new(students.into_iter().enumerate());
        let next = || waiting.lock().unwrap_or_else(PoisonError::into_inner).next();
        let work = || {
            let pool =
                rayon::ThreadPoolBuilder::new().num_threads(1).build().map_err(io::Error::other)?;
            let marked = std::iter::from_fn(next)
                .map(|(nth, student)| (nth, pool.install(|| self.mark(student))));
            Ok(marked.inspect(|_| is_done()).collect_vec())
        };
        let marked = thread::scope(|scope| {
            let workers: Vec<_> = (0..jobs)
                .map(|_| thread::Builder::new().spawn_scoped(scope, work))
                .try_collect()?;
            let ended =
                workers.into_iter().map(|it| it.join().unwrap_or(Err(io::ErrorKind::Other.into())));
            ended.flatten_ok().collect::<io::Result<Vec<_>>>()
        });
        Ok(marked
            .map_err(Error::Thread)?
            .into_iter()
            .sorted_by_key(|it| it.0)
            .map(|it| it.1)
            .collect())
    }

    fn mark(&self, Student { name, work }: Student) -> Marked {
        let file = work.as_ref().ok().map(|it| it.file.clone());
        let outcome = work
            .map_err(Unmarked::NoProgram)
            .and_then(|it| self.check(&it).map_err(Unmarked::Failed));
        Marked { name, file, outcome }
    }

    /// The work is copied to a folder that has nobody else's.
    fn check(&self, work: &Work) -> Result<Checked> {
        let scratch = Scratch::new(self.supervisor, None)?;
        let home = scratch.build_folder()?;
        for (name, contents) in &work.files {
            let file = home.join(name);
            fs::create_dir_all(file.with_file_name(""))
                .and_then(|()| fs::write(&file, contents))
                .map_err(Error::scratch)?;
        }
        let (name, contents) = &work.files[0];
        let source = Source::decode(work.language, home.join(name), contents);
        let report =
            Submission::Source(source.clone()).check(self.supervisor, self.settings, &())?;
        let budget = self.patch_budget.filter(|_| !report.failures.is_empty());
        // The marks stand, whatever becomes of the search.
        let repair = budget.and_then(|it| {
            repair::repair(&source, &report, self.supervisor, self.settings, it, &()).ok()
        });
        Ok(Checked { source, report, repair })
    }
}
