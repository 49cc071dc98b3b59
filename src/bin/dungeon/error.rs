//! Why a command cannot do its job. Names of files are already safe to show.

use std::io;
use std::path::Path;

use dungeon_escape::{MagnetError, ParseError};

use crate::text::printable::path_name;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Error {
    Usage(Box<UsageError>),
    Read(String, io::Error),
    Parse(String, Box<ParseError>),
    /// This many files could not be read. Each has already been reported.
    Unreadable(usize),
    Write(String, io::Error),
    Stdout(io::Error),
    Exists(String),
    /// The file is not one that we wrote, or has been changed since.
    NotOurs(String),
    OverwritesInput(String),
    Thread(io::Error),
    System(io::Error),
    /// The search needed more memory than `limit`. If there are several dungeons, `place` gives the
    /// file and the dungeon's number.
    SearchMemory {
        limit: usize,
        place: Option<(String, usize)>,
    },

    IsAProgram(String),
    NoSuchFileOrCommand {
        name: String,
        commands: Vec<String>,
    },
    UnknownPicture(String),
    NotAPage(String),
    NoSuchDungeon {
        file: String,
        wanted: usize,
        found: usize,
    },
    /// This variant and the next hold the id of a mistake.
    NoSearchToShow(&'static str),
    NoWitness(&'static str),
    TooLargeToModel {
        rows: usize,
        cols: usize,
    },

    UnknownLanguage(String),
    NoTool {
        language: &'static str,
        variable: &'static str,
        names: &'static [&'static str],
    },
    NoSuchTool {
        variable: &'static str,
        name: String,
    },
    NoSuchProgram(String),
    CannotRun(String, io::Error),
    /// Nobody waits for the result any more.
    Abandoned,
    /// Temporary files cannot be written in this folder.
    Scratch(String, io::Error),

    IsAFolder(String),
    NoFolderOrZip(String),
    ArchiveTooLarge(String),
    /// The files that we need from a folder or zip take more than this many bytes.
    TooMuchToRead {
        name: String,
        limit: u64,
    },
    NoStudents(String),
    /// This system cannot confine the students' programs, and the teacher has not said that she
    /// trusts them.
    NotConfined,
    /// We have panicked while checking one student's program.
    OwnFault,
    /// `--problem` names none of the problems in a download.
    NoSuchProblem {
        name: String,
        problems: Vec<String>,
    },
    /// Nothing shows which of these problems is ours.
    UnclearProblem(Vec<String>),
    Roster(String, RosterError),
    /// The teacher's decisions cannot be read from this workbook.
    Workbook(String, WorkbookError),
    /// A student's program needs this header, module or package, and this machine lacks it.
    MissingLibrary(String),
    NoTests(String),
    /// One of a teacher's tests is malformed, or has a missing or wrong answer.
    BadTest {
        folder: String,
        test: String,
    },

    NoSeed,
    NoRoomForTwo,
    TooManyWalls,
    TooManySteps {
        rows: usize,
        cols: usize,
        steps: u32,
        states: usize,
    },
}

/// What is wrong with a list of students.
#[derive(Debug, PartialEq)]
pub enum RosterError {
    NoTable,
    NoHeading,
    Nobody,
    /// Excel has saved a long number in scientific notation.
    RoundedNumber(String),
    /// It holds the text after the quote.
    UnclosedQuote(String),
    SharedNumber {
        number: String,
        names: [String; 2],
    },
}

/// What is wrong with the workbook of an earlier marking.
#[derive(Debug)]
pub enum WorkbookError {
    Unreadable,
    TooNew,
    BadScore {
        name: String,
        text: String,
    },
    /// It was saved while the class was being marked.
    ChangedMeanwhile,
}

/// What is wrong with a command line. Arguments are as the help writes them.
#[derive(Debug)]
pub enum UsageError {
    BadValue { arg: String, value: String, why: BadValue },
    NoValue(String),
    TakesNoValue(String),
    Missing(String),
    Repeated(String),
    Conflict(String, String),
    NotText,
    Unexpected { arg: String, suggested: Option<String> },
}

/// clap requires this to be a printable error, but we word it ourselves.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{self:?}")]
pub enum BadValue {
    WholeNumber,
    Range(usize, usize),
    NotOneOf(String),
    StepLimit,
    Seconds(f64, f64),
    Size,
    BareBytes,
    Share,
    FileName,
    Move { number: usize, letter: char },
    Magnet(MagnetError),
}

impl Error {
    pub fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Read(path_name(path), cause)
    }

    pub fn scratch(cause: io::Error) -> Self {
        // The errors of `tempfile` would name a path that the user has never heard of.
        let cause = if cause.get_ref().is_some() { cause.kind().into() } else { cause };
        Self::Scratch(path_name(&std::env::temp_dir()), cause)
    }

    pub fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Write(path_name(path), cause)
    }
}
