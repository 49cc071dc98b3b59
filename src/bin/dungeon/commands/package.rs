//! `dungeon package`.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use itertools::Itertools;
use rayon::prelude::*;

use super::Status;
use crate::console::{self, path_name, tell};
use crate::files::{top_level, write_file, write_folder};
use crate::package::{self, Format, testable_mistakes};
use crate::suite::{self, Test};

#[derive(Args)]
pub struct Package {
    /// A name that ends in .zip, or a folder
    #[arg(short, long, value_name = "PATH")]
    output: PathBuf,

    /// The layout
    #[arg(long, value_enum, default_value = "icpc")]
    format: Format,

    /// Replace a package that is already there; other files in its folder are kept
    #[arg(long)]
    force: bool,
}

impl Package {
    pub fn run(self) -> Result<Status> {
        let (path, name) = (self.output.as_path(), path_name(&self.output));
        let is_zip =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
        let is_empty_folder = path.read_dir().is_ok_and(|mut files| files.next().is_none());
        ensure!(
            self.force || is_empty_folder || path.symlink_metadata().is_err(),
            "{name} already exists\nhelp: choose another name, or replace it with --force"
        );

        let tests = suite::tests();
        let entries = self.format.entries(&tests);
        if is_zip {
            write_file(path, &package::zip(&entries)?)?;
        } else {
            let of_any_format = Format::value_variants().iter().flat_map(|it| it.entries(&tests));
            write_folder(path, &entries, &top_level(&of_any_format.collect_vec()))?;
        }
        console::print(&format!("Wrote {} tests to {name}.\n\n{}", tests.len(), catches(&tests)))?;
        if self.format == Format::Icpc && !is_short_name(path) {
            tell("note: ICPC tools want a name of only a-z and 0-9, such as `escape`");
        }
        Ok(Status::Yes)
    }
}

fn is_short_name(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default();
    stem.as_encoded_bytes().iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}

fn catches(tests: &[Test]) -> String {
    let line = |mistake| {
        let numbers = (1..).zip(tests).filter(|(_, test)| test.catches(mistake));
        let runs = numbers.map(|(number, _)| (number, number));
        let runs = runs.coalesce(|a, b| if a.1 + 1 == b.0 { Ok((a.0, b.1)) } else { Err((a, b)) });
        let mut runs = runs.map(|(first, last): (u32, u32)| [first, last].iter().dedup().join("-"));
        format!("{mistake:<22} {}\n", runs.join(" "))
    };
    let lines: String = testable_mistakes().into_par_iter().map(line).collect();
    format!("{:<22} tests that catch it in every direction order\n{lines}", "mistake")
}
