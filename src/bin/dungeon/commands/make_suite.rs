//! `dungeon make-suite`, for maintainers. Only the feature `suite-maker` has it.

use std::fs;
use std::path::PathBuf;

use clap::Args;
use itertools::Itertools;

use super::Status;
use super::console::Console;
use crate::error::{Error, Result};
use crate::process::Supervisor;
use crate::suite::Test;
use crate::text::printable::path_name;
use crate::{judge, suite, suite_maker};

#[derive(Args)]
pub struct MakeSuite {
    /// Choose from this pool. Without it, make a pool
    pool: Option<PathBuf>,
}

impl MakeSuite {
    pub fn run(self, console: Console) -> Result<Status> {
        let tests = match &self.pool {
            None => suite_maker::pool::all(),
            Some(path) => {
                let text = fs::read_to_string(path).map_err(Error::reading(path))?;
                let pool = suite::parse(&text)
                    .map_err(|error| Error::Parse(path_name(path), error.into()))?;
                let (chosen, table) =
                    suite_maker::choose(&pool, &Supervisor::new(judge::MEMORY)?.into())?;
                console.print_to_stderr(&table);
                chosen
            }
        };
        console.print(
            &tests.iter().map(|Test { name, dungeon }| format!("{name}\n{dungeon}")).join("\n"),
        )?;
        Ok(Status::Yes)
    }
}
