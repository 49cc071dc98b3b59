//! `dungeon validate`.

use std::io::Read;
use std::path::{Path, PathBuf};

use clap::Args;

use super::Status;
use super::console::Console;
use crate::error::{Error, Result};
use crate::files::input;
use crate::judge::validate::{MAX_BYTES, Offence, offences};
use crate::words::Notice;

#[derive(Args)]
pub struct Validate {
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
}

impl Validate {
    pub fn run(self, console: Console) -> Result<Status> {
        let (mut invalid, mut unreadable) = (0, 0);
        for path in &self.files {
            console.prompt_for(path);
            match read(path) {
                Ok((name, bytes)) => {
                    let line = |offence: &Offence| {
                        format!("{name}:{}: {}\n", offence.line, console.locale.offence(offence))
                    };
                    let offences = offences(&bytes);
                    console.print(&offences.iter().map(line).collect::<String>())?;
                    invalid += usize::from(!offences.is_empty());
                }
                Err(error) => {
                    console.complain(&error);
                    unreadable += 1;
                }
            }
        }
        if unreadable > 0 {
            return Err(Error::Unreadable(unreadable));
        }
        let files = self.files.len();
        console.tell(Notice::Valid { valid: files - invalid, files });
        Ok(if invalid == 0 { Status::Yes } else { Status::No })
    }
}

fn read(path: &Path) -> Result<(String, Vec<u8>)> {
    let ((name, file), mut bytes) = (input::open(path)?, Vec::new());
    match file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes) {
        Ok(_) => Ok((name, bytes)),
        Err(cause) => Err(Error::Read(name, cause)),
    }
}
