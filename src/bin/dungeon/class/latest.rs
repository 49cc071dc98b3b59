//! A student's latest program, among all uploads and attempts.

use std::collections::HashSet;

use itertools::Itertools;

use super::download::{Download, Upload};
use super::handed_in::{Filed, ends_with};
use super::versions::{self, Age, Version};
use super::work::{Attempt, NoProgram, Work, programs_among};
use crate::order::Order;

/// No more earlier programs than this are kept, in case the latest does not compile.
const MOST_EARLIER: usize = 5;
/// An attempt that has only files like these is a report, and no new answer.
const DOCUMENTS: [&str; 9] =
    [".doc", ".docx", ".wps", ".pdf", ".md", ".ppt", ".pptx", ".png", ".jpg"];

/// What one upload holds for our problem.
struct Attempts {
    /// Its programs, the latest first. A last attempt that we cannot read hides them all.
    programs: Result<Vec<Work>, NoProgram>,
    age: Age,
    /// The file that stands for it.
    shown: String,
}

impl Download {
    pub(super) fn latest_work(
        &self,
        uploads: &[Upload],
        problem: Option<&str>,
    ) -> Result<Work, NoProgram> {
        let names: HashSet<_> = uploads.iter().map(|it| it.owner.name.to_lowercase()).collect();
        let attempts = |upload: &Upload| {
            let programs = self.programs_in(upload.files, problem);
            let (stamp, shown) = match &programs {
                Ok(programs) => (programs[0].stamp, &programs[0].choice.file),
                Err(_) => (upload.files[0].file.stamp, &upload.files[0].file.shown),
            };
            let rank =
                Version::of(&upload.owner.name, &|base| names.contains(base) || names.len() > 1)
                    .rank;
            Attempts { shown: shown.clone(), programs, age: Age { stamp, rank } }
        };
        let mut all = uploads.iter().map(attempts).collect_vec();
        if all.iter().any(|upload| upload.programs.is_ok()) {
            all.retain(|upload| !upload.programs.as_ref().is_err_and(is_no_answer));
        } else {
            // There is no program to choose, so the reason that most needs the teacher is given.
            let reasons = all.into_iter().filter_map(|upload| upload.programs.err());
            let gravest = reasons.min_by_key(|why| (why.is_certain(), is_no_answer(why)));
            return Err(gravest.unwrap_or(NoProgram::Absent));
        }
        let contents = |upload: &Attempts| match &upload.programs {
            Ok(programs) => Ok(programs[0].files[0].1.clone()),
            Err(_) => Err(upload.shown.clone()),
        };
        // Of two uploads of the same program, the later one stands for both.
        all.sort_by_key(|upload| -upload.age.rank);
        latest_of(all.into_iter().unique_by(contents).collect())
    }

    /// The programs of one upload, the latest first.
    fn programs_in(&self, files: &[Filed], problem: Option<&str>) -> Result<Vec<Work>, NoProgram> {
        let is_wanted = |filed: &Filed| problem.is_none_or(|problem| self.is_for(filed, problem));
        let attempts = files.iter().into_group_map_by(|filed| &filed.attempt);
        let attempts =
            attempts.into_iter().filter(|(_, files)| files.iter().any(|it| is_wanted(it)));
        let latest_first = attempts.ordered_by(|&(attempt, _)| attempt).rev().collect_vec();
        let mut found = latest_first
            .iter()
            .map(|(_, files)| programs_among(files, is_wanted, &self.starters))
            .peekable();

        let mut reports =
            found.peeking_take_while(|it| it.as_ref().is_err_and(is_no_answer)).collect_vec();
        let Some(latest) = found.next() else {
            return reports.pop().unwrap_or_else(|| Err(self.why_none_for_the_problem(files)));
        };
        let mut programs = latest?;
        let of = latest_first.len() + programs.len() - 1;
        programs.extend(found.flatten().flatten().take(MOST_EARLIER));
        let choice = &mut programs[0].choice;
        let is_numbered = of > 1 || latest_first[0].0.is_some();
        choice.attempt = is_numbered.then_some(Attempt { number: of - reports.len(), of });
        if let Some(Err(NoProgram::OtherFiles(later))) = reports.first() {
            choice.maybe_later = later.last().cloned();
        }
        Ok(programs)
    }

    /// A file under another problem's name may be a misnamed solution, or an archive of them all.
    fn why_none_for_the_problem(&self, files: &[Filed]) -> NoProgram {
        let shown = files.iter().map(|filed| filed.file.shown.clone()).collect();
        let may_be_ours = |Filed { file, attempt, .. }: &Filed| {
            let is_named_by_a_judge = attempt.is_some();
            !is_named_by_a_judge && (file.resembles_our_problem() || file.may_hold_a_program())
        };
        match files.iter().any(may_be_ours) {
            _ if self.leaves_out_failures() => NoProgram::NotExported,
            true => NoProgram::OtherFiles(shown),
            false => NoProgram::OtherProblems(shown),
        }
    }
}

/// Whether an attempt without a program leaves the earlier ones standing. Blackboard adds a receipt
/// to each attempt, so one `.txt` beside a document does not count.
fn is_no_answer(why: &NoProgram) -> bool {
    let is_a_document = |name: &&String| DOCUMENTS.iter().any(|ending| ends_with(name, ending));
    match why {
        NoProgram::OtherFiles(files) => {
            let (documents, others): (Vec<_>, Vec<_>) = files.iter().partition(is_a_document);
            !documents.is_empty()
                && others.len() <= 1
                && others.iter().all(|it| ends_with(it, ".txt"))
        }
        other => other.is_certain() || *other == NoProgram::NotExported,
    }
}

fn latest_of(uploads: Vec<Attempts>) -> Result<Work, NoProgram> {
    let ages = uploads.iter().map(|upload| upload.age).collect_vec();
    let Some(latest) = versions::latest(&ages) else {
        return Err(NoProgram::Several(uploads.into_iter().map(|upload| upload.shown).collect()));
    };
    let maybe_later = versions::later_by_name(&ages, latest).map(|nth| uploads[nth].shown.clone());
    let mut programs = uploads.into_iter().map(|upload| Some(upload.programs)).collect_vec();
    let mut in_order = versions::latest_first(&ages, latest).filter_map(|nth| programs[nth].take());

    let mut own = in_order.next().unwrap_or(Err(NoProgram::Absent))?.into_iter();
    let mut work = own.next().ok_or(NoProgram::Absent)?;
    work.earlier = own.chain(in_order.flatten().flatten()).take(MOST_EARLIER).collect();
    work.choice.maybe_later = work.choice.maybe_later.or(maybe_later);
    if let others @ 1.. = ages.len() - 1 {
        let Attempt { number, of } = work.choice.attempt.unwrap_or(Attempt { number: 1, of: 1 });
        work.choice.attempt = Some(Attempt { number: number + others, of: of + others });
    }
    Ok(work)
}
