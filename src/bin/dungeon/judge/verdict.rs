//! How a run can end.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    OutputLimit,
    MemoryLimit,
    CompileError,
}

/// Why a run did not end properly. The last three hold the limit that it passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    ExitCode(i32),
    Crash(Crash),
    Time(Duration),
    Memory(usize),
    OutputLimit(Stream, u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    BadAccess,
    StackOverflow,
    Arithmetic,
    Abort,
    IllegalInstruction,
    /// The language's runtime has ended it, and said why on stderr.
    Exception,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Output,
    Stderr,
    /// All the other files that it writes.
    Files,
}

/// What the system reports of a process that has ended by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ExitStatus {
    pub code: Option<i32>,
    pub signal: Option<&'static str>,
}

impl Verdict {
    /// As judges print it, in any language.
    pub fn code(self) -> &'static str {
        ["AC", "WA", "RE", "TLE", "OLE", "MLE", "CE"][self as usize]
    }
}

impl Trouble {
    pub fn verdict(self) -> Verdict {
        match self {
            Self::ExitCode(_) | Self::Crash(_) => Verdict::RuntimeError,
            Self::Time(_) => Verdict::TimeLimit,
            Self::Memory(_) => Verdict::MemoryLimit,
            Self::OutputLimit(..) => Verdict::OutputLimit,
        }
    }
}
