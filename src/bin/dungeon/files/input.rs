//! Dungeons from a file or stdin, with errors that name the file.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use dungeon_escape::{Dungeon, ReadError, Reader};
use same_file::Handle;

use crate::error::{Error, Result};
use crate::text::printable::path_name;

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// The name and the bytes of a file, or of stdin.
pub fn open(path: &Path) -> Result<(String, Box<dyn Read + Send>)> {
    if is_stdin(path) {
        return Ok(("<stdin>".to_owned(), Box::new(io::stdin())));
    }
    Ok((path_name(path), Box::new(File::open(path).map_err(Error::reading(path))?)))
}

/// Whether reading it never has to wait for someone else, as far as the system tells.
pub fn is_plain_file(path: &Path) -> bool {
    if is_stdin(path) { Path::new("/dev/stdin").is_file() } else { path.is_file() }
}

/// Whether writing `output` would destroy this input, under whatever name.
pub fn is_same_file(input: &Path, output: &Path) -> bool {
    // Opening a pipe would wait for its other end.
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let input = if is_stdin(input) { Handle::stdin().ok() } else { handle(input) };
    input.is_some() && input == handle(output)
}

pub struct Input {
    pub name: String,
    reader: Reader<Box<dyn Read + Send>>,
}

impl Input {
    /// `on_skip` is given the file's name, and the number and text of each title.
    pub fn open(
        path: &Path,
        mut on_skip: impl FnMut(&str, u64, &str) + Send + 'static,
    ) -> Result<Self> {
        let (name, bytes) = open(path)?;
        let file = name.clone();
        let reader = Reader::new(bytes).on_skip(move |line, title| on_skip(&file, line, title));
        Ok(Self { name, reader })
    }

    /// The next dungeon, if it has already arrived.
    pub fn next_buffered(&mut self) -> Option<Result<Dungeon>> {
        Some(self.reader.next_buffered()?.map_err(|error| self.named(error)))
    }

    fn named(&self, error: ReadError) -> Error {
        let name = self.name.clone();
        match error {
            ReadError::Parse(error) => Error::Parse(name, error.into()),
            ReadError::Io(error) => Error::Read(name, error),
            error => Error::Read(name, io::Error::other(error)),
        }
    }
}

impl Iterator for Input {
    type Item = Result<Dungeon>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.reader.next()?.map_err(|error| self.named(error)))
    }
}
