//! The lines of `--verbose`. They are for a bug report, so they are in English only.

use std::time::Duration;

use itertools::Itertools;

use super::{Finished, Launch};
use crate::text::printable::{printable, shortened};

/// The source of Python's host is passed as an argument, and would fill the log.
const LONGEST_ARGUMENT: usize = 200;

pub fn command_line(launch: &Launch) -> String {
    let mut quoted = launch.words().map(|word| {
        let word = shortened(&printable(word.as_encoded_bytes()), LONGEST_ARGUMENT);
        if word.contains(' ') { format!("\"{word}\"") } else { word }
    });
    quoted.join(" ")
}

pub fn log_outcome(took: Duration, finished: &Finished, what: &str) {
    let milliseconds = took.as_secs_f64() * 1000.0;
    match finished.trouble {
        Some(trouble) => log::info!("{milliseconds:8.1} ms  {trouble:?}  {what}"),
        None => log::info!("{milliseconds:8.1} ms  ok  {what}"),
    }
}
