//! Ctrl-C. A process has one handler, so a command calls one of these, once.

use std::io;

use super::Status;
use crate::error::{Error, Result};
use crate::files;

pub fn on_ctrl_c(handler: impl FnMut() + Send + 'static) -> Result<()> {
    ctrlc::set_handler(handler).map_err(|error| Error::System(io::Error::other(error)))
}

/// Ctrl-C runs `clean_up`, lets a file that is being written appear whole, and exits.
pub fn exit_on_ctrl_c(mut clean_up: impl FnMut() + Send + 'static) -> Result<()> {
    on_ctrl_c(move || {
        clean_up();
        let _for_good = files::between_writes();
        std::process::exit(Status::Interrupted as i32);
    })
}
