//! `dungeon validate`.

use std::io::Read;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::Status;
use crate::console::{self, count, tell};
use crate::input;
use crate::validate::{MAX_BYTES, Offence, offences};

#[derive(Args)]
pub struct Validate {
    /// Files of one dungeon each; `-` or none reads stdin
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,
}

impl Validate {
    pub fn run(self) -> Result<Status> {
        let (mut invalid, mut unreadable) = (0, 0);
        for path in &self.files {
            let read = input::open(path).and_then(|(name, file)| {
                let mut bytes = Vec::new();
                file.take(MAX_BYTES as u64 + 1)
                    .read_to_end(&mut bytes)
                    .with_context(|| format!("cannot read {name}"))?;
                Ok((name, offences(&bytes)))
            });
            match read {
                Ok((name, offences)) => {
                    let line = |(line, offence): &Offence| format!("{name}:{line}: {offence}\n");
                    console::print(&offences.iter().map(line).collect::<String>())?;
                    invalid += usize::from(!offences.is_empty());
                }
                Err(error) => {
                    tell(format_args!("error: {error:#}"));
                    unreadable += 1;
                }
            }
        }
        ensure!(unreadable == 0, "could not read {}", count(unreadable, "file"));
        tell(format_args!(
            "{} of {} valid",
            self.files.len() - invalid,
            count(self.files.len(), "file")
        ));
        Ok(if invalid == 0 { Status::Yes } else { Status::No })
    }
}
