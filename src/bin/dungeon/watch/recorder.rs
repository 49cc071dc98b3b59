//! Building the watched copy, and running it beside the original.

use std::slice;
use std::time::Duration;

use dungeon_escape::Dungeon;
use itertools::Itertools;
use rayon::prelude::*;

use super::dungeons::{RightSearch, SURVEY};
use super::instrument::Instrumented;
use super::log::Log;
use super::runtime;
use crate::diagnose::{Adapter, Witness};
use crate::error::Result;
use crate::generate::sketch::{area, images};
use crate::judge::verdict::Verdict;
use crate::judge::{Edition, Reply};
use crate::program::syntax::Code;
use crate::program::{Language, Source};
use crate::run::{Builder, Program, Run, Steered};

const MOST_BUILDS: usize = 3;
/// The survey goes in rounds of this many dungeons, and may be given up after each.
const ROUND: usize = 4;
const LEAST_TRIED: usize = 16;
const MOST_TIME_OUTS: usize = 4;
/// Runs on these small dungeons get this share of the time limit.
const SHORT_TIME: f64 = 0.5;
/// A witness with no more cells than this is also watched turned and mirrored.
const SMALL_AREA: usize = 64;

/// Where the compiler refuses a line of the copy, the values on that line are not logged.
pub fn build<'a, 'c>(
    source: &Source,
    code: &'c Code,
    builder: &Builder<'a>,
) -> Result<Option<(Instrumented<'c>, Program<'a>)>> {
    let mut plain_lines = Vec::new();
    for _ in 0..MOST_BUILDS {
        let copy = Instrumented::new(code, plain_lines.clone());
        let edited = source.with_text(with_runtime(source, &copy.text));
        let mut build = builder.prepare(&edited)?;
        if source.language.is_c_or_cpp() {
            build.include(runtime::HEADER)?;
            build.link(runtime::C);
        }
        match builder.finish(&build)? {
            Ok(program) => return Ok(Some((copy, program.with_side_output()))),
            Err(error) => {
                let refused = error.lines_in(&edited);
                if refused.iter().all(|line| plain_lines.contains(line)) {
                    break;
                }
                plain_lines.extend(refused);
            }
        }
    }
    Ok(None)
}

fn with_runtime(source: &Source, text: &str) -> String {
    match source.language {
        Language::Python => {
            let quoted = serde_json::to_string(text).expect("strings serialize");
            runtime::PYTHON.replacen("SOURCE = \"\"", &format!("SOURCE = {quoted}"), 1)
        }
        Language::Java => [text, runtime::JAVA].concat(),
        _ => text.to_owned(),
    }
}

/// What the copy did on one dungeon, on which it answered as the original does.
pub struct Recording {
    pub dungeon: Dungeon,
    pub edition: Edition,
    pub right: RightSearch,
    pub log: Log,
    /// The last word of the output, if that is a number.
    pub printed: Option<u32>,
    pub is_wrong: bool,
    pub has_crashed: bool,
    /// The original was stopped at a limit here.
    pub has_run_out: bool,
    pub is_of_the_survey: bool,
    /// If other dungeons came first in the input, the first moment of this one, and the log of this
    /// one alone.
    pub follows_another: Option<(usize, Log)>,
}

impl Recording {
    pub fn has_ended_well(&self) -> bool {
        !self.has_crashed && !self.has_run_out && !self.log.is_full
    }
}

pub struct Recorder<'a> {
    copy: &'a Instrumented<'a>,
    original: &'a Adapter<'a>,
    program: &'a Program<'a>,
    watched: Adapter<'a>,
}

impl<'a> Recorder<'a> {
    pub fn new(copy: &'a Instrumented, program: &'a Program, original: &'a Adapter) -> Self {
        Self { copy, original, program, watched: original.around(program) }
    }

    pub fn record_all(&self, witnesses: &[&Witness]) -> Result<Vec<Recording>> {
        let mut recordings = self.record_survey()?;
        for witness in witnesses {
            match &witness.dungeons[..] {
                [only] if area(only) <= SMALL_AREA && !witness.run.failed_slowly => {
                    recordings.extend(self.record_each(&images(only))?)
                }
                [only] => {
                    recordings.extend(self.record(slice::from_ref(only), Some(&witness.run))?)
                }
                [earlier @ .., last] => {
                    recordings.extend(self.record_last(earlier, last, &witness.run)?)
                }
                [] => {}
            }
        }
        Ok(recordings)
    }

    /// It gives up on a program that fills its log, or answers differently, on most dungeons. After a
    /// time-out, no more dungeons with that answer are tried.
    fn record_survey(&self) -> Result<Vec<Recording>> {
        let answer = |dungeon: &Dungeon| self.original.edition.steps(dungeon);
        let (mut recordings, mut slow_answers, mut tried) = (Vec::new(), Vec::new(), 0);
        for round in SURVEY.chunks(ROUND) {
            let round = round.iter().filter(|it| !slow_answers.contains(&answer(it))).collect_vec();
            let run = |dungeon: &&Dungeon| Self::run(&self.watched, slice::from_ref(dungeon));
            let runs: Vec<_> = round.par_iter().map(run).collect::<Result<_>>()?;
            let (slow, ended): (Vec<_>, Vec<_>) =
                round.into_iter().zip(runs).partition(|(_, run)| run.failed_slowly);
            slow_answers.extend(slow.iter().map(|(dungeon, _)| answer(dungeon)));
            tried += ended.len();
            let compared = ended.into_par_iter().map(|(dungeon, run)| {
                let recording = self.compared(slice::from_ref(dungeon), &run, None)?;
                Ok(recording.map(|recording| Recording { is_of_the_survey: true, ..recording }))
            });
            recordings.extend(compared.collect::<Result<Vec<_>>>()?.into_iter().flatten());
            let useful = recordings.iter().filter(|recording| !recording.log.is_full).count();
            if slow_answers.len() >= MOST_TIME_OUTS || tried >= LEAST_TRIED && 2 * useful < tried {
                break;
            }
        }
        Ok(recordings)
    }

    fn record_each(&self, dungeons: &[Dungeon]) -> Result<Vec<Recording>> {
        let recorded =
            dungeons.par_iter().map(|dungeon| self.record(slice::from_ref(dungeon), None));
        Ok(recorded.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
    }

    fn run(adapter: &Adapter, dungeons: &[Dungeon]) -> Result<Run> {
        adapter.run(dungeons, SHORT_TIME, Duration::ZERO)
    }

    fn record(&self, dungeons: &[Dungeon], original: Option<&Run>) -> Result<Option<Recording>> {
        self.compared(dungeons, &Self::run(&self.watched, dungeons)?, original)
    }

    /// Returns `None` if the copy answers differently. A copy whose log is full gives no answer.
    fn compared(
        &self,
        dungeons: &[Dungeon],
        watched: &Run,
        original: Option<&Run>,
    ) -> Result<Option<Recording>> {
        let log = Log::read(&watched.side_output, self.copy);
        let original = match original {
            Some(run) => run.clone(),
            None if log.is_full => Run::default(),
            None => Self::run(self.original, dungeons)?,
        };
        let agrees = log.is_full || self.watched.reply(watched) == self.original.reply(&original);
        Ok((agrees && !log.moments.is_empty()).then(|| self.recording(dungeons, log, &original)))
    }

    /// A run in which this one of the log's `branches` goes the other way.
    pub fn record_forced(&self, dungeon: &Dungeon, branch: usize) -> Result<Recording> {
        let time = self.program.allowance.time.mul_f64(SHORT_TIME);
        let forced = Steered { program: self.program, side_input: format!("{branch}\n"), time };
        let dungeons = slice::from_ref(dungeon);
        let run = Self::run(&self.original.around(&forced), dungeons)?;
        Ok(self.recording(dungeons, Log::read(&run.side_output, self.copy), &run))
    }

    /// The last of the `dungeons` is the one that was watched.
    fn recording(&self, dungeons: &[Dungeon], log: Log, original: &Run) -> Recording {
        let dungeon = dungeons[dungeons.len() - 1].clone();
        let (reply, edition) = (self.original.reply(original), self.original.edition);
        let verdict = self.original.verdict(original, &edition.answers(dungeons));
        let last_word =
            if let Reply::Says(words) = &reply { words.rsplit(' ').next() } else { None };
        Recording {
            right: RightSearch::of(&dungeon),
            printed: last_word.and_then(|word| word.parse().ok()).filter(|_| !log.is_full),
            is_wrong: verdict != Verdict::Accepted && !log.is_full,
            has_crashed: verdict == Verdict::RuntimeError,
            has_run_out: original.failed_slowly,
            is_of_the_survey: false,
            follows_another: None,
            dungeon,
            edition,
            log,
        }
    }

    /// The last dungeon's part of a log begins where the log of the earlier ones alone goes another way.
    fn record_last(
        &self,
        earlier: &[Dungeon],
        last: &Dungeon,
        original: &Run,
    ) -> Result<Option<Recording>> {
        let all = earlier.iter().chain([last]).cloned().collect_vec();
        let log_of = |dungeons| {
            Self::run(&self.watched, dungeons).map(|run| Log::read(&run.side_output, self.copy))
        };
        let (before, alone) = (log_of(earlier)?, log_of(slice::from_ref(last))?);
        Ok(self.record(&all, Some(original))?.filter(|recording| !recording.log.is_full).map(
            |recording| {
                let start = recording.log.start_after(&before);
                Recording {
                    log: recording.log.without_values_before(start),
                    follows_another: Some((start, alone)),
                    ..recording
                }
            },
        ))
    }
}
