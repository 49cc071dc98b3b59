//! A real program as a `Subject`: a scratch folder for each run, its input, and its output.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use itertools::Itertools;

use super::report::Note;
use crate::diagnose::{Listening, Run, Subject, Trial};
use crate::error::{Error, Result};
use crate::printable::{path_name, printable, printable_lines};
use crate::process::{Allowance, Launch, Scratch, Watch};
use crate::verdict::{Crash, Trouble, Verdict};

const MOST_NOTES: usize = 3;
/// The output limit while we listen to all, debugging output included.
const CHATTER: u64 = 64 << 20;

/// The names of the files that solutions `freopen`.
#[derive(Clone)]
pub struct FileNames {
    pub inputs: Vec<String>,
    pub outputs: Vec<String>,
}

impl FileNames {
    /// The user's own names, or else the usual ones.
    pub fn new(input: Option<String>, output: Option<String>) -> Self {
        let names = |own: Option<String>, usual: [&str; 2]| {
            own.map_or(usual.map(String::from).to_vec(), |it| vec![it])
        };
        Self {
            inputs: names(input, ["escape.in", "input.txt"]),
            outputs: names(output, ["escape.out", "output.txt"]),
        }
    }
}

pub struct Program<'a> {
    pub scratch: &'a Scratch<'a>,
    pub launch: Launch,
    pub allowance: Allowance,
    pub files: FileNames,
    has_timed_out: AtomicBool,
    peak_memory: AtomicUsize,
    notes: Mutex<BTreeSet<Note>>,
}

impl<'a> Program<'a> {
    pub fn new(
        scratch: &'a Scratch,
        launch: Launch,
        allowance: Allowance,
        files: FileNames,
    ) -> Self {
        Self {
            scratch,
            launch,
            allowance,
            files,
            has_timed_out: false.into(),
            peak_memory: 0.into(),
            notes: Mutex::default(),
        }
    }

    /// Another program under the same conditions.
    pub fn with_launch(&self, launch: Launch) -> Self {
        Self::new(self.scratch, launch, self.allowance, self.files.clone())
    }

    /// Of all its runs so far.
    pub fn peak_memory(&self) -> usize {
        self.peak_memory.load(Ordering::Relaxed)
    }

    /// What the user should know about how the program was run.
    pub fn notes(&self) -> MutexGuard<'_, BTreeSet<Note>> {
        self.notes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn note(&self, note: Note) {
        let mut notes = self.notes();
        if notes.len() < MOST_NOTES {
            notes.insert(note);
        }
    }

    pub fn run_once(&self, trial: Trial) -> Result<Run> {
        let run_folder = self.scratch.run_folder()?;
        let folder = run_folder.path();
        let [stdout, stderr] = [".stdout", ".stderr"].map(|name| folder.join(name));
        let streams = || {
            Ok((
                self.lay_out_input(folder, trial.input)?,
                File::create(&stdout)?,
                File::create(&stderr)?,
            ))
        };
        let streams = streams().map_err(Error::scratch)?;
        let mut command = self.launch.command(folder, &self.files.outputs);
        command.stdin(streams.0).stdout(streams.1).stderr(streams.2);

        let outputs =
            self.files.outputs.iter().map(|name| folder.join(name)).chain([stdout]).collect_vec();
        let mut allowance = self.allowance;
        allowance.time = allowance.time.mul_f64(trial.time_limits) + trial.extra_time;
        if trial.listening != Listening::AsAJudge {
            allowance.output = CHATTER;
            command.env("DUNGEON_UNBUFFERED", "1").env("PYTHONUNBUFFERED", "1");
        }
        let wants_one_line = trial.listening == Listening::ToFirstLine;
        let is_enough =
            &|| wants_one_line && outputs.iter().any(|file| first_line(&both_ends(file)).is_some());
        let (watch, started) =
            (Watch { allowance, outputs: &outputs, stderr: &stderr, is_enough }, Instant::now());
        let finished =
            self.scratch.supervisor.run(command, &watch).map_err(self.launch.failure())?;
        let is_late = started.elapsed() > self.allowance.time / 2;
        self.peak_memory.fetch_max(finished.peak_memory, Ordering::Relaxed);

        let output = self.collect_output(folder, &outputs)?;
        if let Some(line) = first_line(&output).filter(|_| wants_one_line) {
            return Ok(Run { output: line.to_vec(), ..Run::default() });
        }
        let stderr = printable_lines(&both_ends(&stderr));
        let trouble = finished.trouble.map(|trouble| self.as_stderr_tells(trouble, &stderr));
        let failed_slowly =
            trouble.is_some_and(|it| is_late || it.verdict() != Verdict::RuntimeError);
        Ok(Run { output, stderr, trouble, status: finished.status, failed_slowly })
    }

    /// The input goes to stdin and into every input file, so nothing is guessed from the source.
    fn lay_out_input(&self, folder: &Path, input: &str) -> io::Result<File> {
        let stdin = folder.join(".stdin");
        fs::write(&stdin, input)?;
        for copy in self.files.inputs.iter().map(|name| folder.join(name)) {
            fs::hard_link(&stdin, &copy).or_else(|_| fs::write(&copy, input))?;
        }
        File::open(stdin)
    }

    /// The first of the output files, and then of stdout, that is not blank.
    fn collect_output(&self, folder: &Path, outputs: &[PathBuf]) -> Result<Vec<u8>> {
        let mut printed = outputs.iter().map(|file| both_ends(file)).enumerate();
        if let Some((index, output)) = printed.find(|(_, output)| !output.trim_ascii().is_empty()) {
            if let Some(name) = self.files.outputs.get(index) {
                self.note(Note::AnswersReadFrom(printable(name)));
            }
            return Ok(output);
        }
        Scratch::ensure_room(folder, 1)?;
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let written = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()));
        for name in written.map(|entry| path_name(entry.file_name().as_ref())) {
            let is_known = self.files.inputs.iter().chain(&self.files.outputs).contains(&name);
            if !is_known && !name.starts_with('.') {
                self.note(Note::WritesOtherFile(name));
            }
        }
        Ok(Vec::new())
    }

    /// A runtime that gives up says why and exits, which would look like any other exit code.
    fn as_stderr_tells(&self, trouble: Trouble, stderr: &str) -> Trouble {
        let says = |signs: &[&str]| signs.iter().any(|sign| stderr.contains(sign));
        match trouble {
            Trouble::Time(_) | Trouble::Memory(_) | Trouble::Flood(..) => trouble,
            _ if says(&["bad_alloc", "MemoryError", "memory allocation of"]) => {
                Trouble::Memory(self.allowance.memory)
            }
            _ if says(&["RecursionError", "StackOverflowError", "overflowed its stack"]) => {
                Trouble::Crash(Crash::StackOverflow)
            }
            _ if says(&["Traceback (most recent", "Exception in thread", "panicked at"]) => {
                Trouble::Crash(Crash::Exception)
            }
            _ => trouble,
        }
    }
}

impl Subject for Program<'_> {
    /// The first time-out at the real limit has to happen twice to count.
    fn run(&self, trial: Trial) -> Result<Run> {
        let timed_out = |run: &Run| run.trouble == Some(Trouble::Time(self.allowance.time));
        let mut run = self.run_once(trial)?;
        if timed_out(&run) && !self.has_timed_out.load(Ordering::Relaxed) {
            run = self.run_once(trial)?;
            self.has_timed_out.fetch_or(timed_out(&run), Ordering::Relaxed);
        }
        Ok(run)
    }
}

/// The first line that is not blank, if it is complete.
fn first_line(output: &[u8]) -> Option<&[u8]> {
    output
        .split_inclusive(|&byte| byte == b'\n')
        .find(|line| line.ends_with(b"\n") && !line.trim_ascii().is_empty())
}

/// The start and the end of a file. One that is missing, or no plain file, is empty.
fn both_ends(path: &Path) -> Vec<u8> {
    const EACH: u64 = 32 << 10;
    let mut bytes = Vec::new();
    let mut read = || {
        let mut file = File::open(path)?;
        let length = file.metadata()?.len();
        if length > 2 * EACH {
            (&file).take(EACH).read_to_end(&mut bytes)?;
            bytes.push(b'\n');
            file.seek(SeekFrom::Start(length - EACH))?;
        }
        file.take(2 * EACH).read_to_end(&mut bytes)
    };
    let _ = path.is_file() && read().is_ok();
    bytes
}
