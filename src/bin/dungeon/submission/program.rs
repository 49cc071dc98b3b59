//! A real program as a `Subject`: a scratch folder for each run, its input, and its output.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result};
use dungeon_escape::Dungeon;
use itertools::Itertools;

use crate::diagnose::subject::{Run, Subject, Verdict};
use crate::printable::{path_name, printable};
use crate::process::{self, Allowance, Launch, Workshop};

/// The names of the files that solutions `freopen`.
pub struct FileNames {
    pub inputs: Vec<String>,
    pub outputs: Vec<String>,
}

pub struct Program<'a> {
    pub workshop: &'a Workshop,
    pub launch: Launch,
    pub allowance: Allowance,
    pub files: &'a FileNames,
    has_timed_out: AtomicBool,
    notes: Mutex<BTreeSet<String>>,
}

impl<'a> Program<'a> {
    pub fn new(
        workshop: &'a Workshop,
        launch: Launch,
        allowance: Allowance,
        files: &'a FileNames,
    ) -> Self {
        Self {
            workshop,
            launch,
            allowance,
            files,
            has_timed_out: false.into(),
            notes: Mutex::default(),
        }
    }

    /// What the user should know about how the program was run.
    pub fn notes(&self) -> Vec<String> {
        self.notes.lock().map(|notes| notes.iter().cloned().collect()).unwrap_or_default()
    }

    fn note(&self, note: String) {
        let _ = self.notes.lock().map(|mut notes| notes.len() < 3 && notes.insert(note));
    }

    /// The input is on stdin and in every input file, so nothing has to be guessed from the source.
    fn run_once(&self, dungeons: &[Dungeon]) -> io::Result<Run> {
        let scratch = self.workshop.scratch()?;
        let folder = scratch.path();
        let [stdin, stdout, stderr] =
            [".stdin", ".stdout", ".stderr"].map(|name| folder.join(name));
        let input = dungeons.iter().join("");
        fs::write(&stdin, &input)?;
        for copy in self.files.inputs.iter().map(|name| folder.join(name)) {
            fs::hard_link(&stdin, &copy).or_else(|_| fs::write(&copy, &input))?;
        }
        let mut command = self.launch.command(folder, &self.files.outputs);
        command
            .stdin(File::open(&stdin)?)
            .stdout(File::create(&stdout)?)
            .stderr(File::create(&stderr)?);

        let outputs =
            self.files.outputs.iter().map(|name| folder.join(name)).chain([stdout]).collect_vec();
        let time = self.allowance.time * (dungeons.len() as u32).div_ceil(4);
        let ending =
            process::supervise(command, Allowance { time, ..self.allowance }, &outputs, &stderr)?;
        self.workshop.tidy();

        let mut printed = outputs.iter().map(|file| words(&head(file))).enumerate();
        let (source, output) = printed.find(|(_, words)| !words.is_empty()).unwrap_or_default();
        if output.is_empty() {
            self.note_other_files(folder);
        } else if let Some(name) = self.files.outputs.get(source) {
            self.note(format!("the answers were read from {}.", printable(name)));
        }
        let stderr =
            if ending.trouble.is_some() { process::message(&stderr) } else { String::new() };
        let trouble = ending.trouble.map(|trouble| self.allowance.reinterpret(trouble, &stderr));
        let failed_slowly = trouble.is_some() && ending.took * 10 > time;
        Ok(Run { output, trouble, stderr, failed_slowly })
    }

    fn note_other_files(&self, folder: &Path) {
        let names = fs::read_dir(folder).into_iter().flatten().flatten();
        let written = names.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()));
        for name in written.map(|entry| path_name(entry.file_name().as_ref())) {
            if !name.starts_with('.')
                && !self.files.inputs.iter().chain(&self.files.outputs).contains(&name)
            {
                self.note(format!(
                    "the program writes {name}; name its files with --input-file and --output-file."
                ));
            }
        }
    }
}

impl Subject for Program<'_> {
    /// The first time-out has to happen twice to count.
    fn run(&self, dungeons: &[Dungeon]) -> Result<Run> {
        let attempt =
            || self.run_once(dungeons).with_context(|| format!("cannot run {}", self.launch));
        let timed_out = |run: &Run| matches!(run.trouble, Some((Verdict::TimeLimit, _)));
        let mut run = attempt()?;
        if timed_out(&run) && !self.has_timed_out.load(Ordering::Relaxed) {
            run = attempt()?;
            self.has_timed_out.fetch_or(timed_out(&run), Ordering::Relaxed);
        }
        Ok(run)
    }
}

/// As much of a file as may be output. One that is missing, or no plain file, is empty.
fn head(file: &Path) -> Vec<u8> {
    let mut bytes = Vec::new();
    if file.is_file() {
        let _ = File::open(file)
            .and_then(|file| file.take(process::OUTPUT_CAP).read_to_end(&mut bytes));
    }
    bytes
}

fn words(output: &[u8]) -> String {
    const MOST_WORDS: usize = 200;
    const LONGEST_WORD: usize = 100;
    let words = output.split(|byte| byte.is_ascii_whitespace() || *byte == b'\x0B');
    let words = words.filter(|word| !word.is_empty()).take(MOST_WORDS);
    words.map(|word| printable(&word[..word.len().min(LONGEST_WORD)])).join(" ")
}
