//! The one question that a check asks: what does the program say to this?

use anyhow::Result;
use dungeon_escape::Dungeon;
use serde::Serialize;

use crate::mistakes::Reply;

pub trait Subject: Sync {
    /// Runs the program once, on these dungeons in one input.
    fn run(&self, dungeons: &[Dungeon]) -> Result<Run>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum Verdict {
    #[serde(rename = "AC")]
    Accepted,
    #[serde(rename = "WA")]
    WrongAnswer,
    #[serde(rename = "RE")]
    RuntimeError,
    #[serde(rename = "TLE")]
    TimeLimit,
    #[serde(rename = "OLE")]
    OutputLimit,
    #[serde(rename = "MLE")]
    MemoryLimit,
    #[serde(rename = "CE")]
    CompileError,
}

#[derive(Clone, Default)]
pub struct Run {
    /// The words that it printed, a space apart, shortened and safe to show.
    pub output: String,
    /// Why it did not end properly: a verdict, and the rest of a sentence about "Your program".
    pub trouble: Option<(Verdict, String)>,
    /// What it wrote to stderr, if there was trouble.
    pub stderr: String,
    /// It had trouble, and only after a good part of the time limit.
    pub failed_slowly: bool,
}

impl Run {
    pub fn reply(&self) -> Reply {
        if self.trouble.is_some() { Reply::Fails } else { Reply::Says(self.output.clone()) }
    }

    pub fn verdict(&self, expected: &str) -> Verdict {
        match self.trouble {
            Some((verdict, _)) => verdict,
            None if self.output == expected => Verdict::Accepted,
            None => Verdict::WrongAnswer,
        }
    }
}
