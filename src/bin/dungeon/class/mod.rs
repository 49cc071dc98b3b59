//! Many submissions: finding them, and marking each.

pub mod download;
mod folders;
pub mod handed_in;
pub mod kept;
pub mod layout;
mod marker;
pub mod matching;
mod platforms;
pub mod problem;
pub mod roster;
pub mod work;

use std::cmp::Reverse;
use std::collections::HashSet;

use itertools::Itertools;

use crate::check::report::Report;
use crate::check::scoring::Earnings;
use crate::error::Error;
use crate::judge::Edition;
use crate::judge::verdict::Verdict;
use crate::lesson::Lesson;
use crate::mistakes::Mistake;
use crate::repair::Repair;
use crate::source::Source;
use crate::suite::subtasks::Subtask;
pub use marker::Marker;
use matching::Listing;
use work::{Choice, NoProgram, Work};

pub struct Student {
    /// The name is safe to show.
    pub name: String,
    /// The name is only a platform's id, so it says nothing about who this is.
    pub is_anonymous: bool,
    /// It is `None` unless the teacher gave a list of students.
    pub listing: Option<Listing>,
    pub work: Result<Work, NoProgram>,
}

/// One student's result.
pub struct Marked {
    pub name: String,
    pub listing: Option<Listing>,
    pub choice: Option<Choice>,
    pub outcome: Result<Assessment, Unmarked>,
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
    pub likeliest_line: Option<usize>,
    /// The findings, for the student's page and for programs.
    pub html: String,
    pub json: serde_json::Value,
}

pub enum Unmarked {
    NoProgram(NoProgram),
    /// The fault is not the student's, as when this machine lacks their compiler. They get no score.
    Failed(Error),
}

pub struct Class {
    pub students: Vec<Marked>,
    /// One for each mistake in the class that a model can show, the commonest first.
    pub lessons: Vec<Lesson>,
    pub edition: Edition,
    pub has_own_tests: bool,
}

impl Student {
    pub fn choice(&self) -> Option<&Choice> {
        self.work.as_ref().ok().map(|work| &work.choice)
    }

    /// The student's number on the school's list.
    pub fn number(&self) -> Option<&str> {
        self.listing.as_ref()?.number()
    }
}

impl Marked {
    /// The path in the download of the file that was marked.
    pub fn file(&self) -> Option<&str> {
        self.choice.as_ref().map(|choice| &*choice.file)
    }

    pub fn assessment(&self) -> Option<&Assessment> {
        self.outcome.as_ref().ok()
    }

    /// A student without a program scores 0. One whose program we could not check, or may have
    /// failed to recognize as theirs, has no score.
    pub fn has_score(&self) -> bool {
        !matches!(
            self.outcome,
            Err(Unmarked::Failed(_) | Unmarked::NoProgram(NoProgram::Unmatched))
        )
    }

    /// The student's number on the school's list.
    pub fn number(&self) -> Option<&str> {
        self.listing.as_ref()?.number()
    }

    /// Whether this is work that belongs to nobody on the school's list for certain.
    pub fn is_apart(&self) -> bool {
        matches!(self.listing, Some(Listing::Apart(_)))
    }

    pub fn verdict(&self) -> Option<Verdict> {
        Some(self.assessment()?.verdict)
    }

    pub fn mistakes(&self) -> Vec<Mistake> {
        self.assessment().map(|assessment| assessment.mistakes.clone()).unwrap_or_default()
    }
}

impl Class {
    pub fn new(students: Vec<Marked>, edition: Edition, has_own_tests: bool) -> Self {
        let class = Self { students, lessons: Vec::new(), edition, has_own_tests };
        let assessments = class.students.iter().filter_map(Marked::assessment);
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
        self.students.iter().any(|student| student.listing.is_some())
    }

    pub fn subtasks(&self) -> impl Iterator<Item = Subtask> + Clone + use<> {
        Subtask::all(self.has_own_tests)
    }

    pub fn full_points(&self, subtask: Subtask) -> u32 {
        subtask.points(self.has_own_tests)
    }

    pub fn points(&self, student: &Marked, subtask: Subtask) -> Option<u32> {
        let mut shares =
            student.assessment().into_iter().flat_map(|assessment| &assessment.earnings.shares);
        let share = shares.find(|share| share.subtask == subtask);
        student.has_score().then(|| share.map_or(0, |share| share.of(self.full_points(subtask))))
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

    /// Each mistake with the number of students who made it, the commonest first.
    pub fn mistakes(&self) -> Vec<(Mistake, usize)> {
        let counts = self.students.iter().flat_map(Marked::mistakes).counts();
        counts.into_iter().sorted_by_key(|&(mistake, count)| (Reverse(count), mistake)).collect()
    }
}
