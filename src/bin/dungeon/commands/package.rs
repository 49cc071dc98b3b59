//! `dungeon package`.

use std::path::{Path, PathBuf};

use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};
use itertools::Itertools;
use rayon::prelude::*;

use super::Status;
use super::console::Console;
use super::interrupt::exit_on_ctrl_c;
use crate::error::{Error, Result};
use crate::files::{files_under, is_occupied, write_file, write_folder};
use crate::judge::Edition;
use crate::mistakes::Mistake;
use crate::package::Format;
use crate::show::ink::padded;
use crate::suite::subtasks::{Subtask, numbers_in};
use crate::suite::{Test, subtasks};
use crate::text::locale::Locale;
use crate::text::printable::{path_name, printable};
use crate::words::{Notice, Title};
use crate::{package, suite};

#[derive(Args)]
pub struct Package {
    #[arg(short, long, value_name = "PATH")]
    output: PathBuf,
    #[arg(long, value_enum, default_value = "icpc")]
    format: Format,
    #[arg(long)]
    force: bool,
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

impl Package {
    pub fn run(self, console: Console) -> Result<Status> {
        let (path, name) = (self.output.as_path(), path_name(&self.output));
        let ends_in =
            |ending: &str| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending));
        if !self.force && is_occupied(path) {
            return Err(Error::Exists(name));
        }

        let tests = suite::for_judges(Edition::ORIGINAL);
        let subtasks = subtasks::of(&tests, Edition::ORIGINAL);
        let entries = self.format.entries(&tests, &subtasks);
        exit_on_ctrl_c(|| {})?;
        if self.format == Format::Fps && ends_in("xml") {
            write_file(path, entries[0].1.as_bytes())?;
        } else if ends_in("zip") {
            write_file(path, &package::zip(&entries).map_err(Error::writing(path))?)?;
        } else {
            if let Some(backup_folder) = write_folder(path, &entries)? {
                console.tell(Notice::MovedAside { folder: &path_name(&backup_folder) });
            }
            let is_stray = |file: &String| {
                self.format.is_read_by_judges(file) && entries.iter().all(|(ours, _)| ours != file)
            };
            let strays =
                files_under(path).into_iter().filter(is_stray).map(printable).collect_vec();
            if !strays.is_empty() {
                console.tell(Notice::StrayFiles { folder: &name, files: &strays });
            }
        }
        let done = console.locale.notice(Notice::Packaged { tests: tests.len(), path: &name });
        console.print(&format!("{done}\n\n{}", catches(console.locale, &tests)))?;
        if matches!(self.format, Format::Hydro | Format::Luogu | Format::Lemon) {
            console.print(&format!("\n{}", points(console.locale, &subtasks)))?;
        }
        if self.format == Format::Icpc && !is_short_name(path) {
            console.tell(Notice::IcpcName);
        }
        Ok(Status::Yes)
    }
}

fn is_short_name(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default();
    stem.as_encoded_bytes().iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}

fn catches(locale: Locale, tests: &[Test]) -> String {
    let line = |mistake| {
        let numbers = (1..).zip(tests).filter(|(_, test)| test.catches(mistake, Edition::ORIGINAL));
        format!("{mistake:<22} {}\n", as_runs(numbers.map(|(number, _)| number)))
    };
    let testable = Mistake::all().filter(|mistake| mistake.is_testable()).collect_vec();
    let lines: String = testable.into_par_iter().map(line).collect();
    let [mistake, tests] = locale.catch_table_heads();
    format!("{} {tests}\n{lines}", padded(mistake, 22))
}

fn points(locale: Locale, subtasks: &[Subtask]) -> String {
    let line = |name, points: &str, tests: &str| {
        format!("{} {} {tests}\n", padded(name, 22), padded(points, 6))
    };
    let lines = Subtask::BUILT_IN.map(|subtask| {
        line(
            locale.subtask(subtask),
            &subtask.points(false).to_string(),
            &as_runs(numbers_in(subtask, subtasks)),
        )
    });
    line(locale.title(Title::Subtask), locale.title(Title::Points), locale.title(Title::Tests))
        + &lines.concat()
}

/// Writes consecutive numbers as ranges, such as `1-3 5`.
fn as_runs(numbers: impl Iterator<Item = usize>) -> String {
    let runs = numbers.map(|number| (number, number));
    let runs = runs.coalesce(|a, b| if a.1 + 1 == b.0 { Ok((a.0, b.1)) } else { Err((a, b)) });
    runs.map(|(first, last)| [first, last].iter().dedup().join("-")).join(" ")
}
