//! Checking every student's program, several at a time.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{fs, io, iter, thread};

use itertools::Itertools;
use parking_lot::Mutex;

use super::kept::KeptResults;
use super::work::Work;
use super::{Assessment, Checked, Marking, Student, missing};
use crate::check::scoring::Earnings;
use crate::check::{Settings, Submission, answers_the_example};
use crate::error::{Error, Result};
use crate::judge::verdict::Verdict;
use crate::order::Order;
use crate::process::confinement::Gap;
use crate::process::{Scratch, Supervisor};
use crate::program::{Language, Source, stray_files};
use crate::repair::{self, Repair};

pub struct Marker<'a> {
    pub supervisor: &'a Arc<Supervisor>,
    pub settings: &'a Settings,
    pub patch_budget: Option<Duration>,
    pub kept: &'a KeptResults,
    pub assess: &'a (dyn Fn(&Checked) -> Assessment + Sync),
}

impl Marker<'_> {
    /// Marks `jobs` students at once. Each has one thread, and so needs only one host.
    pub fn mark_all(
        &self,
        students: Vec<Student>,
        jobs: usize,
        on_marked: &(dyn Fn() + Sync),
    ) -> Result<Vec<Student>> {
        let jobs = jobs.min(students.len());
        // Copies go last, so that their original has been checked by then.
        let mut seen = HashSet::new();
        let mut is_a_copy = |student: &Student| {
            student.work.as_ref().is_ok_and(|work| !seen.insert(work.files[0].1.clone()))
        };
        let ordered =
            students.into_iter().enumerate().ordered_by(|(_, student)| is_a_copy(student));
        let waiting = Mutex::new(ordered);
        let has_failed = AtomicBool::new(false);
        let next = || {
            let student = waiting.lock().next();
            student.filter(|_| !has_failed.load(Ordering::Relaxed))
        };
        let work = || -> Result<Vec<(usize, Student)>> {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build();
            let pool = pool.map_err(|cause| Error::Thread(io::Error::other(cause)))?;
            let mark = |(index, student)| {
                let marked = pool.install(|| self.mark(student));
                has_failed.fetch_or(marked.is_err(), Ordering::Relaxed);
                on_marked();
                Ok((index, marked?))
            };
            iter::from_fn(next).map(mark).collect()
        };
        let mut marked: Vec<_> = thread::scope(|scope| {
            let start = |_| thread::Builder::new().spawn_scoped(scope, work).map_err(Error::Thread);
            let workers: Vec<_> = (0..jobs).map(start).try_collect()?;
            let lost = || Err(Error::Thread(io::ErrorKind::Other.into()));
            workers
                .into_iter()
                .map(|worker| worker.join().unwrap_or_else(|_| lost()))
                .flatten_ok()
                .try_collect()
        })?;
        marked.sort_by_key(|&(index, _)| index);
        Ok(marked.into_iter().map(|(_, student)| student).collect())
    }

    /// Fails only if this machine is in a state in which nobody's mark could be trusted.
    fn mark(&self, student: Student) -> Result<Student> {
        match student.work.as_ref().ok().map(|work| without_panic(|| self.marking(work))) {
            Some(Err(error)) if concerns_everyone(&error) => Err(error),
            marking => Ok(Student { marking, ..student }),
        }
    }

    fn marking(&self, work: &Work) -> Result<Marking> {
        let assessment = self.assessment(work)?;
        let mut compiling = Vec::new();
        for earlier in work.earlier.iter().filter(|_| assessment.verdict == Verdict::CompileError) {
            match self.assessment(earlier) {
                Err(error) if concerns_everyone(&error) => return Err(error),
                Ok(Assessment { verdict: Verdict::CompileError, .. }) | Err(_) => {}
                Ok(Assessment { verdict, earnings, .. }) => {
                    compiling.push((earlier.choice.file.clone(), earnings));
                    if verdict == Verdict::Accepted {
                        break;
                    }
                }
            }
        }
        let points = |(_, earnings): &(_, Earnings)| {
            Reverse(earnings.shares.iter().map(|it| it.of(it.subtask.points(true))).sum::<u32>())
        };
        Ok(Marking { assessment, earlier: compiling.into_iter().min_by_key(points) })
    }

    /// A program that cannot be built or run here does not count as answering.
    pub(super) fn answers_the_example(&self, work: &Work) -> Result<bool> {
        let scratch = Scratch::new(self.supervisor, None)?;
        let source = laid_out(work, work.language, &scratch)?;
        match without_panic(|| answers_the_example(&source, self.supervisor, self.settings)) {
            Err(error) if !concerns_everyone(&error) => Ok(false),
            result => result,
        }
    }

    fn assessment(&self, work: &Work) -> Result<Assessment> {
        if let Some(kept) = self.kept.get(work) {
            log::info!("{} has been checked before", work.choice.file);
            return Ok(kept);
        }
        let checked = self.check(work)?;
        // It is not kept, so that installing the library is enough.
        if let Some(name) = missing::library(&checked.report) {
            return Err(Error::MissingLibrary(name));
        }
        let is_search_complete = match &checked.repair {
            None => self.patch_budget.is_none() || checked.report.failures.is_empty(),
            Some(Repair::Found(patch)) => patch.is_fix,
            Some(repair) => !matches!(repair, Repair::OutOfTime(_)),
        };
        let assessment = (self.assess)(&checked);
        // After Ctrl-C, the result comes from runs that were killed.
        let _not_aborted = self.supervisor.unless_aborted();
        let is_repeatable =
            checked.report.is_repeatable() && !self.may_read_elsewhere(&checked.source);
        self.kept.keep(work, &assessment, &checked.report, is_repeatable && is_search_complete);
        Ok(assessment)
    }

    /// Whether its result could depend on a file that is no part of the work.
    fn may_read_elsewhere(&self, source: &Source) -> bool {
        let can_read =
            !self.supervisor.is_confining() || self.supervisor.gaps().contains(&Gap::ReadsFiles);
        can_read && stray_files::opened_by(source).iter().any(|file| file.is_elsewhere)
    }

    fn check(&self, work: &Work) -> Result<Checked> {
        let scratch = Scratch::new(self.supervisor, None)?;
        let check = |source: Source| {
            let report = Submission::Source(source.clone()).check(
                self.supervisor,
                self.settings,
                &(),
                &|_| Ok(()),
            )?;
            Ok((source, report))
        };
        let (mut source, mut report) = check(laid_out(work, work.language, &scratch)?)?;
        // Most C compiles as C++ too, but not all of it.
        if work.is_language_guessed && work.language == Language::Cpp && report.refusal.is_some() {
            let as_c = check(laid_out(work, Language::C, &scratch)?)?;
            if as_c.1.refusal.is_none() {
                (source, report) = as_c;
            }
        }
        let budget = self.patch_budget.filter(|_| !report.failures.is_empty());
        // The marks stand, whatever becomes of the search.
        let repair = budget.and_then(|budget| {
            let search =
                || repair::repair(&source, &report, self.supervisor, self.settings, budget, &());
            without_panic(search).ok()
        });
        Ok(Checked::new(source, report, repair))
    }
}

/// Copies the work to a folder that has nobody else's, and returns the program there.
fn laid_out(work: &Work, language: Language, scratch: &Scratch) -> Result<Source> {
    let home = scratch.build_folder()?;
    let write = |file: &Path, contents| {
        fs::create_dir_all(file.with_file_name("")).and_then(|()| fs::write(file, contents))
    };
    let ((name, contents), others) = work.files.split_first().expect("there is always the program");
    let program = home.join(name).with_extension(language.extension());
    write(&program, contents).map_err(Error::scratch)?;
    for (name, contents) in others {
        write(&home.join(name), contents).map_err(Error::scratch)?;
    }
    Ok(Source::decode(language, program, contents))
}

/// A fault of ours that one program brings out must not cost the others their marks.
fn without_panic<T>(check: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(check)).unwrap_or(Err(Error::OwnFault))
}

fn concerns_everyone(error: &Error) -> bool {
    match error {
        // A program can remove or lock its own folder, which must not stop the marking.
        Error::Scratch(_, cause) => {
            !matches!(cause.kind(), io::ErrorKind::NotFound | io::ErrorKind::PermissionDenied)
        }
        Error::Thread(_) | Error::System(_) => true,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::*;

    #[test]
    fn a_panic_on_any_thread_of_a_check_is_that_students_error_alone() {
        let panicking = || (0..4).into_par_iter().try_for_each(|_| panic!("a fault of ours"));
        let error = without_panic(panicking).unwrap_err();
        assert!(matches!(error, Error::OwnFault) && !concerns_everyone(&error));
    }
}
