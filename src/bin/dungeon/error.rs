//! Why a command cannot do its job. Names of files are already safe to show.

use std::io;
use std::path::Path;

use dungeon_escape::ParseError;

use crate::printable::path_name;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Error {
    Read(String, io::Error),
    Parse(String, ParseError),
    /// Each of so many files has been reported.
    Unreadable(usize),
    Write(String, io::Error),
    Stdout(io::Error),
    Exists(String),
    OverwritesInput(String),
    Thread(io::Error),
    System(io::Error),
    /// The search outgrew this limit; on which dungeon of which file, if there are several.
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
    NoSuchDungeon {
        file: String,
        wanted: usize,
        found: usize,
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

impl Error {
    pub fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Read(path_name(path), cause)
    }

    pub fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Write(path_name(path), cause)
    }
}
