//! Every sentence, in English and Chinese side by side. Each is a method of `Locale` that takes
//! facts. Nothing reads a sentence back.

/// Formats the English or the Chinese. Both may name the same variables.
macro_rules! say {
    ($locale:expr, $english:literal, $chinese:literal $(,)?) => {
        match $locale {
            $crate::text::locale::Locale::English => format!($english),
            $crate::text::locale::Locale::Chinese => format!($chinese),
        }
    };
}

mod advice;
mod audit;
mod captions;
mod cause;
mod changes;
mod class;
mod concerns;
mod divergence;
mod errors;
mod flaws;
mod glosses;
mod help;
mod input;
mod labels;
mod lesson;
mod notices;
mod problem;
mod repair;
mod report;
mod roster;
mod route;
mod run;
mod usage;

use std::fmt::Display;
use std::time::Duration;

use bytesize::ByteSize;
use itertools::Itertools;

use crate::text::locale::Locale;
pub use captions::Caption;
pub use cause::{Diagnosis, Stressed};
pub use class::Title;
pub use divergence::Panel;
pub use glosses::Gloss;
pub use help::Heading;
pub use labels::Label;
pub use lesson::{lesson_command, short};
pub use notices::Notice;
pub use report::{Lead, SHORT_ROUTE};

impl Locale {
    /// Sentences one after another. Chinese puts no space between them.
    pub fn sentences(self, sentences: impl IntoIterator<Item = String>) -> String {
        sentences.into_iter().filter(|sentence| !sentence.is_empty()).join(self.pick(" ", ""))
    }

    fn list(self, items: impl IntoIterator<Item: Display>) -> String {
        items.into_iter().join(self.pick(", ", "、"))
    }

    /// "1 step" or "2 steps"; "2 步".
    fn count(self, number: impl Display, noun: &str, measure: &str) -> String {
        let number = number.to_string();
        let plural = if number == "1" { "" } else { "s" };
        say!(self, "{number} {noun}{plural}", "{number} {measure}")
    }

    fn steps(self, number: impl Display) -> String {
        self.count(number, "step", "步")
    }

    fn dungeons(self, number: usize) -> String {
        self.count(number, "dungeon", "个地牢")
    }

    fn files(self, number: usize) -> String {
        self.count(number, "file", "个文件")
    }

    fn duration(self, time: Duration) -> String {
        let seconds = time.as_secs_f64();
        say!(self, "{seconds} s", "{seconds} 秒")
    }

    /// A message, and a line under it that says what to do.
    fn with_help(self, message: String, help: String) -> String {
        say!(self, "{message}\nhelp: {help}", "{message}\n提示：{help}")
    }

    pub fn as_error(self, message: impl Display) -> String {
        say!(self, "error: {message}", "错误：{message}")
    }

    fn as_note(self, message: String) -> String {
        say!(self, "note: {message}", "注意：{message}")
    }
}

/// In the largest unit of which there is one: "256 MiB", "1.5 GiB".
fn bytes(count: usize) -> String {
    ByteSize(count as u64).display().iec().to_string().replace(".0 ", " ")
}

/// "1,234,567".
fn thousands(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        higher => format!("{},{:03}", thousands(higher), number % 1000),
    }
}
