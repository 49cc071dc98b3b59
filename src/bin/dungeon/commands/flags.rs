//! Flags and values that mean the same in every command.

use std::num::NonZero;
use std::thread::available_parallelism;
use std::time::Duration;
use std::{fmt, io};

use bytesize::ByteSize;
use clap::Args;

use super::console::Console;
use crate::batch::limits::Limits;
use crate::error::{BadValue, Error, Result};
use crate::judge;
use crate::judge::Edition;

#[derive(Args)]
pub struct StepsFlag {
    #[arg(long, value_name = "N|none", default_value_t = StepLimit(Some(judge::MAX_STEPS)), value_parser = step_limit)]
    max_steps: StepLimit,
}

impl StepsFlag {
    pub fn edition(&self) -> Edition {
        Edition::with_step_limit(self.max_steps.0)
    }
}

#[derive(Args)]
pub struct LimitFlags {
    #[command(flatten)]
    pub steps: StepsFlag,
    #[arg(long, value_name = "SIZE", default_value = "2G", value_parser = size)]
    max_memory: usize,
}

#[derive(Clone, Copy)]
struct StepLimit(Option<u32>);

impl fmt::Display for StepLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(steps) => steps.fmt(f),
            None => f.write_str("none"),
        }
    }
}

impl LimitFlags {
    pub fn limits(&self, console: Console) -> Limits {
        let watcher = console.search_spinner();
        Limits { max_steps: self.steps.max_steps.0, max_memory: self.max_memory, watcher }
    }
}

#[derive(Args)]
pub struct JobsFlag {
    #[arg(short, long, value_name = "N", value_parser = within(1, 1024))]
    jobs: Option<usize>,
}

impl JobsFlag {
    pub fn get(&self) -> usize {
        self.jobs.unwrap_or_else(|| available_parallelism().map_or(1, NonZero::get))
    }

    /// Gives that many threads to every parallel iterator.
    pub fn start_pool(&self) -> Result<()> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.get());
        pool.build_global().map_err(|error| Error::Thread(io::Error::other(error)))
    }
}

pub fn within(least: usize, most: usize) -> impl Fn(&str) -> Result<usize, BadValue> + Clone {
    move |text| {
        text.parse()
            .ok()
            .filter(|number| (least..=most).contains(number))
            .ok_or(BadValue::Range(least, most))
    }
}

fn step_limit(text: &str) -> Result<StepLimit, BadValue> {
    if text.eq_ignore_ascii_case("none") {
        return Ok(StepLimit(None));
    }
    text.parse().map(Some).map(StepLimit).or(Err(BadValue::StepLimit))
}

pub fn seconds(text: &str) -> Result<Duration, BadValue> {
    let (least, most) = (0.001, 1e6);
    let seconds = text.parse().ok().filter(|seconds| (least..=most).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(BadValue::Seconds(least, most))
}

/// A number of bytes. On judges `MB` means `MiB`, and a bare number does too.
pub fn size(text: &str) -> Result<usize, BadValue> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = match unit.to_ascii_uppercase().as_str() {
        "" if number.trim().parse::<f64>().is_ok_and(|number| number >= 1e6) => {
            return Err(BadValue::BareBytes);
        }
        "B" => "B",
        "K" | "KB" | "KIB" => "KiB",
        "" | "M" | "MB" | "MIB" => "MiB",
        "G" | "GB" | "GIB" => "GiB",
        _ => return Err(BadValue::Size),
    };
    let size = format!("{} {unit}", number.trim()).parse::<ByteSize>().ok();
    size.map(|size| size.as_u64() as usize).filter(|&bytes| bytes > 0).ok_or(BadValue::Size)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_have_binary_units() {
        for (text, bytes) in [("64", 64 << 20), ("1.5g", 3 << 29), ("2 KiB", 2048), ("7B", 7)] {
            assert_eq!(size(text), Ok(bytes));
        }
        for text in ["", "0", "-1M", "1X", "inf", "268435456"] {
            assert!(size(text).is_err(), "{text}");
        }
    }
}
