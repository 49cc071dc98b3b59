//! Many submissions: finding them, and marking each.

pub mod concerns;
pub mod copies;
pub mod decisions;
pub mod download;
mod folders;
mod handed_in;
pub mod kept;
mod latest;
pub mod layout;
mod marker;
mod matching;
mod missing;
mod platforms;
pub mod problem;
pub mod roster;
pub mod rows;
mod students;
mod versions;
pub mod work;

use std::cmp::Reverse;
use std::collections::HashSet;

use itertools::Itertools;

use crate::check::report::Report;
use crate::check::scoring::Earnings;
use crate::error::Result;
use crate::judge::Edition;
use crate::judge::verdict::Verdict;
use crate::lesson::Lesson;
use crate::mistakes::Mistake;
use crate::order::Order;
use crate::program::Source;
use crate::repair::Repair;
use crate::suite::subtasks::Subtask;
use copies::Likeness;
use decisions::Decision;
pub use marker::Marker;
use roster::Person;
use rows::Listing;
pub use students::students;
use work::{Choice, NoProgram, Work};

/// One row of the marks: a student, or work that is listed apart.
pub struct Student {
    /// The name is safe to show.
    pub name: String,
    /// It is `None` for a student of a class that has no list.
    pub listing: Option<Listing>,
    pub work: Result<Work, NoProgram>,
    /// It changes whenever the student hands in anything new.
    pub digest: String,
    pub decision: Decision,
    pub likeness: Likeness,
    /// It is `None` without a program, and in a dry run. An error is not the student's fault, as when
    /// this machine lacks their compiler.
    pub marking: Option<Result<Marking>>,
}

pub struct Marking {
    pub assessment: Assessment,
    /// If the program does not compile, the file of the best earlier one and what that earns.
    pub earlier: Option<(String, Earnings)>,
}

pub struct Checked {
    pub source: Source,
    pub report: Report,
    /// One for each of its mistakes that a model can show.
    pub lessons: Vec<Lesson>,
    pub repair: Option<Repair>,
}

impl Checked {
    pub fn new(source: Source, report: Report, repair: Option<Repair>) -> Self {
        let lessons = report
            .failures
            .iter()
            .filter_map(|failure| Lesson::for_witness(&failure.witness))
            .collect();
        Self { source, report, lessons, repair }
    }
}

/// What the marks and the pages need of one check.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Assessment {
    pub verdict: Verdict,
    pub mistakes: Vec<Mistake>,
    /// Those of the mistakes that a model can show.
    pub modelled: Vec<Mistake>,
    pub earnings: Earnings,
    /// Whether it has a slip of input or output, or falls into a pitfall of the library.
    pub has_slips: bool,
    pub earnings_without_slips: Option<Earnings>,
    pub likeliest_line: Option<usize>,
    /// The findings, for the student's page and for programs.
    pub html: String,
    pub json: serde_json::Value,
}

pub struct Class {
    pub students: Vec<Student>,
    pub roster: Option<Vec<Person>>,
    /// One for each mistake in the class that a model can show, the commonest first.
    pub lessons: Vec<Lesson>,
    pub edition: Edition,
    pub has_own_tests: bool,
}

impl Student {
    /// Somebody who has handed in nothing.
    fn new(name: String, listing: Option<Listing>) -> Self {
        Self {
            name,
            listing,
            work: Err(NoProgram::Absent),
            digest: String::new(),
            decision: Decision::default(),
            likeness: Likeness::default(),
            marking: None,
        }
    }

    pub fn choice(&self) -> Option<&Choice> {
        self.work.as_ref().ok().map(|work| &work.choice)
    }

    /// The path in the download of the file that is marked.
    pub fn file(&self) -> Option<&str> {
        self.choice().map(|choice| &*choice.file)
    }

    pub fn assessment(&self) -> Option<&Assessment> {
        Some(&self.marking.as_ref()?.as_ref().ok()?.assessment)
    }

    pub fn has_nothing_to_mark(&self) -> bool {
        self.work.as_ref().is_err_and(NoProgram::is_certain)
    }

    /// The student's number on the school's list.
    pub fn number(&self) -> Option<&str> {
        self.listing.as_ref()?.number()
    }

    /// Whether this is work that belongs to nobody for certain.
    pub fn is_apart(&self) -> bool {
        matches!(self.listing, Some(Listing::Apart(_)))
    }

    pub fn verdict(&self) -> Option<Verdict> {
        Some(self.assessment()?.verdict)
    }

    /// Either may be the other, as where a file is named by a number alone.
    pub fn number_and_name(&self) -> String {
        self.number().into_iter().chain([&*self.name]).dedup().join(" ")
    }

    pub fn mistakes(&self) -> Vec<Mistake> {
        self.assessment().map(|assessment| assessment.mistakes.clone()).unwrap_or_default()
    }
}

impl Class {
    pub fn new(
        students: Vec<Student>,
        roster: Option<Vec<Person>>,
        edition: Edition,
        has_own_tests: bool,
    ) -> Self {
        let likenesses = copies::among(&students);
        let students = students.into_iter().zip(likenesses);
        let students =
            students.map(|(student, likeness)| Student { likeness, ..student }).collect();
        let class = Self { students, roster, lessons: Vec::new(), edition, has_own_tests };
        let assessments = class.students.iter().filter_map(Student::assessment);
        let modelled: HashSet<_> =
            assessments.flat_map(|assessment| assessment.modelled.clone()).collect();
        let mistakes = class.mistakes().into_iter().map(|(mistake, _)| mistake);
        let shown = mistakes.filter(|mistake| modelled.contains(mistake));
        Self {
            lessons: shown.filter_map(|mistake| Lesson::smallest(mistake, edition)).collect(),
            ..class
        }
    }

    pub fn has_roster(&self) -> bool {
        self.roster.is_some()
    }

    /// The students, without the work that is listed apart.
    pub fn members(&self) -> impl Iterator<Item = &Student> + Clone {
        self.students.iter().filter(|student| !student.is_apart())
    }

    pub fn subtasks(&self) -> impl Iterator<Item = Subtask> + Clone + use<> {
        Subtask::all(self.has_own_tests)
    }

    pub fn full_points(&self, subtask: Subtask) -> u32 {
        subtask.points(self.has_own_tests)
    }

    fn earned(&self, earnings: &Earnings, subtask: Subtask) -> u32 {
        let share = earnings.shares.iter().find(|share| share.subtask == subtask);
        share.map_or(0, |share| share.of(self.full_points(subtask)))
    }

    fn total(&self, earnings: &Earnings) -> u32 {
        self.subtasks().map(|subtask| self.earned(earnings, subtask)).sum()
    }

    /// Whoever has handed in nothing gets 0. Work that we could not judge gets no points at all.
    pub fn points(&self, student: &Student, subtask: Subtask) -> Option<u32> {
        let earned = student.assessment().map(|it| self.earned(&it.earnings, subtask));
        earned.or(student.has_nothing_to_mark().then_some(0))
    }

    pub fn tested_score(&self, student: &Student) -> Option<u32> {
        self.subtasks().map(|subtask| self.points(student, subtask)).sum()
    }

    /// The teacher has the last word.
    pub fn score(&self, student: &Student) -> Option<f64> {
        student.decision.score.or(self.tested_score(student).map(f64::from))
    }

    /// The scores of those students who have one.
    pub fn scores(&self) -> impl Iterator<Item = f64> {
        self.members().filter_map(|student| self.score(student))
    }

    pub fn mean_score(&self) -> Option<f64> {
        let count = self.scores().count();
        (count > 0).then(|| self.scores().sum::<f64>() / count as f64)
    }

    /// How many programs fail with no mistake that we can name.
    pub fn unnamed_failures(&self) -> usize {
        let marked = self.members().filter_map(Student::assessment);
        marked.filter(|it| it.verdict != Verdict::Accepted && it.mistakes.is_empty()).count()
    }

    /// Each mistake with the number of students who made it, the commonest first.
    pub fn mistakes(&self) -> Vec<(Mistake, usize)> {
        let counts = self.members().flat_map(Student::mistakes).counts();
        counts.into_iter().ordered_by(|&(mistake, count)| (Reverse(count), mistake)).collect()
    }
}
