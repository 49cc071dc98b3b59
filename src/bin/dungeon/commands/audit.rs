//! `dungeon audit`.

use std::path::{Path, PathBuf};

use clap::Args;
use itertools::Itertools;

use super::Status;
use super::console::Console;
use super::flags::StepsFlag;
use super::interrupt::exit_on_ctrl_c;
use crate::error::Result;
use crate::files::{files_under, write_folder};
use crate::judge::Edition;
use crate::show::ink::paragraph;
use crate::suite::Test;
use crate::suite::audit::audit;
use crate::suite::own::OwnTests;
use crate::text::printable::path_name;
use crate::words::Notice;

#[derive(Args)]
pub struct Audit {
    #[arg(value_name = "PATH")]
    data: PathBuf,
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    #[command(flatten)]
    steps: StepsFlag,
}

impl Audit {
    pub fn run(self, console: Console) -> Result<Status> {
        let edition = self.steps.edition();
        let (own, locale) = (OwnTests::read(&self.data, edition)?, console.locale);
        let audit = audit(&own, edition);
        let mut text =
            audit.faults.iter().map(|(name, fault)| locale.data_fault(name, fault) + "\n").join("");
        if !audit.uncaught.is_empty() {
            text += &paragraph(&locale.uncaught_mistakes(), console.width());
            text.extend(audit.uncaught.iter().map(|mistake| format!("  {mistake}\n")));
        }
        text += &paragraph(&locale.audit_summary(&audit, self.output.is_some()), console.width());
        console.print(&text)?;

        if let Some(folder) = self.output.filter(|_| !audit.additions.is_empty()) {
            exit_on_ctrl_c(|| {})?;
            add(&audit.additions, &own, &folder, edition)?;
            console.tell(Notice::GapsClosed {
                tests: audit.additions.len(),
                folder: &path_name(&folder),
            });
        }
        Ok(if audit.faults.is_empty() && audit.uncaught.is_empty() {
            Status::Yes
        } else {
            Status::No
        })
    }
}

/// Writes the new tests. Their numbers continue from the highest among the old tests and in the
/// folder.
fn add(tests: &[Test], own: &OwnTests, folder: &Path, edition: Edition) -> Result<()> {
    let names = own.tests.iter().map(|test| test.name.clone()).chain(files_under(folder));
    let last_number = |name: String| {
        name.rsplit(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse::<u32>().ok())
    };
    let first = u64::from(names.filter_map(last_number).max().unwrap_or(0)) + 1;
    let files = (first..)
        .zip(tests)
        .flat_map(|(number, test)| test.files(&number.to_string(), "out", edition));
    write_folder(folder, &files.collect_vec()).map(drop)
}
