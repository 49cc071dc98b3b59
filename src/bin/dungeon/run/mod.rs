//! One run of a built program on one input: its files, its host and its outcome.

mod builder;
pub mod conditions;
mod files;
mod hosts;
mod program;

use std::time::Duration;

use itertools::Itertools;

use crate::error::Result;
use crate::judge;
use crate::judge::Reply;
use crate::judge::verdict::{ExitStatus, Trouble, Verdict};
use crate::text::printable::printable;
pub use builder::{Builder, may_alter};
pub use conditions::Conditions;
pub use files::FileNames;
pub use program::{FileNote, Program, Steered};

/// Anything that can be run on an input. A diagnosis sees a program only through this.
pub trait Subject: Sync {
    fn run(&self, trial: Trial) -> Result<Run>;
}

/// One input, and the conditions under which a program runs on it.
#[derive(Clone, Copy)]
pub struct Trial<'a> {
    pub input: &'a str,
    /// The run gets this multiple of the time limit, plus `extra_time`.
    pub time_limits: f64,
    pub extra_time: Duration,
    pub output_mode: OutputMode,
    /// An altered copy finds this in the file `.side-input`.
    pub side_input: &'a str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OutputMode {
    AsAJudge,
    /// The output is read however long it is, and even if the program never ends.
    Unlimited,
    /// The run is ended, without counting as a failure, as soon as it has printed a line.
    FirstLineOnly,
}

impl<'a> Trial<'a> {
    /// A run under the same conditions as on a judge.
    pub fn of(input: &'a str) -> Self {
        Self {
            input,
            time_limits: 1.0,
            extra_time: Duration::ZERO,
            output_mode: OutputMode::AsAJudge,
            side_input: "",
        }
    }
}

#[derive(Clone, Default)]
pub struct Run {
    /// What it printed, without the middle if that was a lot.
    pub output: Vec<u8>,
    /// What it printed on stderr, shortened in the same way and safe to show.
    pub stderr: String,
    pub trouble: Option<Trouble>,
    pub status: ExitStatus,
    /// It was stopped at a limit, or crashed only after half of its time.
    pub failed_slowly: bool,
    /// It ran in a host, so it must be confirmed before it is shown.
    pub is_hosted: bool,
    /// What an altered copy has left in the file `.side-output`.
    pub side_output: Vec<u8>,
}

impl Run {
    /// What a judge compares: the words of the output, a space apart. They are safe to show.
    pub fn words(&self) -> String {
        const LONGEST_WORD: usize = 100;
        let words = self.output.split(|byte| byte.is_ascii_whitespace() || *byte == b'\x0B');
        let words = words.filter(|word| !word.is_empty());
        words.map(|word| printable(&word[..word.len().min(LONGEST_WORD)])).join(" ")
    }

    /// Its answer, unless it ended in trouble that is not forgiven.
    pub fn reply(&self, forgiven: Forgiven) -> Reply {
        let words = self.words();
        match self.trouble {
            None => Reply::Says(words),
            Some(Trouble::ExitCode(_))
                if forgiven == Forgiven::ExitCode && words.split(' ').all(judge::is_answer) =>
            {
                Reply::Says(words)
            }
            Some(_) => Reply::Fails,
        }
    }

    /// This is the only test of whether a run is right.
    pub fn verdict(&self, expected: &str, forgiven: Forgiven) -> Verdict {
        match (self.reply(forgiven), self.trouble) {
            (Reply::Fails, Some(trouble)) => trouble.verdict(),
            (reply, _) if reply.is(expected) => Verdict::Accepted,
            _ => Verdict::WrongAnswer,
        }
    }

    /// Whether its runtime has complained of something that confinement forbids.
    pub fn was_refused_access(&self) -> bool {
        const SIGNS: [&str; 6] = [
            "PermissionError",
            "Permission denied",
            "AccessDenied",
            "Access is denied",
            "Access denied",
            "Operation not permitted",
        ];
        SIGNS.iter().any(|sign| self.stderr.contains(sign))
    }

    /// Whether a judge would accept it.
    pub fn is_right(&self, expected: &str) -> bool {
        self.verdict(expected, Forgiven::Nothing) == Verdict::Accepted
    }
}

/// What a caller overlooks in a run, though a judge would not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Forgiven {
    Nothing,
    /// An exit code other than 0, if the program printed answers and nothing else.
    ExitCode,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(output: &str, trouble: Option<Trouble>) -> Run {
        Run { output: output.into(), trouble, ..Run::default() }
    }

    #[test]
    fn only_the_words_of_the_output_count() {
        assert!(run(" 5\r\nImpossible \n\n", None).is_right("5 Impossible"));
        assert_eq!(run("05", None).verdict("5", Forgiven::Nothing), Verdict::WrongAnswer);
        assert_eq!(run("5 5", None).verdict("5", Forgiven::Nothing), Verdict::WrongAnswer);
    }

    #[test]
    fn an_exit_code_is_forgiven_only_on_request_and_after_nothing_but_answers() {
        let ended = |output| run(output, Some(Trouble::ExitCode(1)));
        assert_eq!(ended("5").verdict("5", Forgiven::Nothing), Verdict::RuntimeError);
        assert_eq!(ended("5").verdict("5", Forgiven::ExitCode), Verdict::Accepted);
        assert_eq!(ended("5 oops").verdict("5", Forgiven::ExitCode), Verdict::RuntimeError);
    }
}
