//! Dungeons from a file or stdin, with errors that name the file.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use dungeon_escape::{Dungeon, ReadError, Reader};

use crate::console::{path_name, printable, tell};

/// After so many notes about skipped titles, the reader has got the idea.
const MAX_NOTES: usize = 5;

/// The name and the bytes of a file, or of stdin for `-`.
pub fn open(path: &Path) -> Result<(String, Box<dyn Read + Send>)> {
    if path != Path::new("-") {
        let name = path_name(path);
        let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
        return Ok((name, Box::new(file)));
    }
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
        tell(format_args!(
            "Waiting for a dungeon: its size, its map, then its magnet. \
             {end} ends; `dungeon --help` has an example."
        ));
    }
    Ok(("<stdin>".to_owned(), Box::new(io::stdin())))
}

/// Whether reading it never has to wait for someone else, as far as the system tells.
pub fn is_plain_file(path: &Path) -> bool {
    if path == Path::new("-") { Path::new("/dev/stdin").is_file() } else { path.is_file() }
}

pub struct Input {
    pub name: String,
    reader: Reader<Box<dyn Read + Send>>,
}

impl Input {
    pub fn open(path: &Path) -> Result<Self> {
        let (name, bytes) = open(path)?;
        let (file, mut skipped) = (name.clone(), 0);
        let reader = Reader::new(bytes).on_skip(move |line, title| {
            skipped += 1;
            if skipped <= MAX_NOTES {
                let title = printable(title.chars().take(60).collect::<String>());
                tell(format_args!("note: {file}:{line}: skipped, not part of a dungeon: {title}"));
            } else if skipped == MAX_NOTES + 1 {
                tell(format_args!("note: {file}: more such lines are skipped without a note"));
            }
        });
        Ok(Self { name, reader })
    }

    /// The next dungeon, if it has already arrived.
    pub fn next_buffered(&mut self) -> Option<Result<Dungeon>> {
        Some(self.reader.next_buffered()?.map_err(|error| self.explain(error)))
    }

    fn explain(&self, error: ReadError) -> anyhow::Error {
        match error {
            ReadError::Parse(error) => anyhow!("{}:{error:#}", self.name),
            error => anyhow!("cannot read {}: {error}", self.name),
        }
    }
}

impl Iterator for Input {
    type Item = Result<Dungeon>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.reader.next()?.map_err(|error| self.explain(error)))
    }
}
