//! The programs with natural bugs in `tests/data/bugs`.

use std::fs;
use std::path::{Path, PathBuf};

pub struct Bug {
    pub path: PathBuf,
    /// The lines that a correction changes, and those that belong to the same slip.
    pub lines: Vec<u64>,
    description: String,
}

impl Bug {
    pub fn is_near(&self, line: u64) -> bool {
        self.lines.iter().any(|own| own.abs_diff(line) <= 1)
    }

    /// The flags that `check` needs to see it.
    pub fn flags(&self) -> Option<&'static str> {
        self.description.contains("between dungeons").then_some("--multi")
    }
}

pub fn listed_in(folder: &str) -> Vec<Bug> {
    let table = fs::read_to_string(Path::new(folder).join("bugs.tsv")).unwrap();
    let bug = |row: &str| {
        let [file, lines, description] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        Bug {
            path: Path::new(folder).join(file),
            lines: lines.split(' ').map(|line| line.parse().unwrap()).collect(),
            description: description.to_owned(),
        }
    };
    table.lines().skip(1).map(bug).collect()
}
