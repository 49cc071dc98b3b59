//! From a source file to something that can be started.

mod cache;
mod dialect;
mod error;
mod headers;
mod hint;
mod installed;
mod inventory;
mod java;
mod java_25;
mod log;
mod native;
mod resident_javac;
mod shortcuts;
mod tool;
pub mod warnings;

use std::env::consts::{EXE_EXTENSION, EXE_SUFFIX};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::error::{Error, Result};
use crate::process::{Launch, Scratch, plain_path};
use crate::program::outline::is_header;
use crate::program::{Language, Source};
pub use cache::cache_folder;
pub use dialect::{Dialect, USUAL_STANDARD};
pub use error::CompileError;
pub use hint::{Hint, WINDOWS_HEADERS, hint, missing_main};
pub use inventory::Inventory;
use tool::Tool;
pub use tool::words_in;

const FORKING_HOST: &str = include_str!("hosts/host.py");
const HOST_WITHOUT_FORK: &str = include_str!("hosts/host_without_fork.py");

pub struct Executable {
    pub launch: Launch,
    /// Starts one of its hosts, if its language has them.
    pub host: Option<Launch>,
    /// What the compiler said of it.
    pub log: String,
    pub recipe: Recipe,
}

/// What a program's first build found out, so that its edited copies are built in the same way.
#[derive(Clone, Default)]
pub struct Recipe {
    pub dialect: Dialect,
    /// The user's own options for a compiler of C or C++.
    pub user_flags: Vec<String>,
    /// The other source files that are compiled with it.
    pub companions: Vec<Source>,
    pub defines_online_judge: bool,
    /// The class files of the Java host by their names, once a build has compiled it.
    pub java_host: Arc<[(OsString, Vec<u8>)]>,
    /// Python's interpreter, once a build has found it behind its launcher.
    pub interpreter: Option<Launch>,
}

impl Recipe {
    /// What is tried first.
    pub fn usual(language: Language, user_flags: Vec<String>) -> Self {
        Self {
            dialect: Dialect::first_for(language, &user_flags),
            user_flags,
            defines_online_judge: true,
            ..Self::default()
        }
    }

    pub fn is_usual(&self, language: Language) -> bool {
        self.dialect == Dialect::first_for(language, &self.user_flags) && self.companions.is_empty()
    }
}

/// The outer error is ours, and the inner one the program's.
pub type Built<T = Executable> = Result<Result<T, CompileError>>;

/// One build of a source, in a folder of its own.
pub struct Build<'a> {
    source: &'a Source,
    recipe: Recipe,
    scratch: &'a Scratch<'a>,
    folder: PathBuf,
    /// The limit for a run, which some languages have to be told.
    memory: usize,
    /// Further arguments for a compiler of C, C++ or Java.
    extras: Vec<OsString>,
    /// A source of ours that a C or C++ program is linked with.
    library: Option<&'static str>,
    /// Whether it may be less well kept apart from others, if that makes it quicker.
    shares_a_process: bool,
}

/// What a run needs beside the program's own memory, and judges do not count either.
pub fn memory_overhead(language: Language) -> usize {
    if language == Language::Java { java::OVERHEAD } else { 0 }
}

/// The parts of a program that have to be compiled on their own, since no other includes them.
fn companions_of(source: &Source) -> Vec<Source> {
    let parts = source.parts();
    let is_included = |part: &Source| parts.iter().chain([source]).any(|file| file.includes(part));
    parts.iter().filter(|part| !is_included(part) && !is_header(&part.path)).cloned().collect()
}

impl<'a> Build<'a> {
    pub fn new(
        source: &'a Source,
        recipe: Recipe,
        scratch: &'a Scratch,
        memory: usize,
    ) -> Result<Self> {
        let folder = scratch.build_folder()?;
        Ok(Self {
            source,
            recipe,
            scratch,
            folder,
            memory,
            extras: Vec::new(),
            library: None,
            shares_a_process: false,
        })
    }

    /// Builds a program for the first time, and finds the recipe that it needs.
    pub fn first(source: &'a Source, usual: &Recipe, scratch: &'a Scratch, memory: usize) -> Built {
        let build_with = |companions| {
            let recipe = Recipe { companions, ..usual.clone() };
            let build = Self::new(source, recipe, scratch, memory)?;
            if source.language.is_c_or_cpp() { build.in_any_dialect() } else { build.run() }
        };
        match build_with(Vec::new())? {
            Err(refusal) if refusal.lacks_a_definition() => match companions_of(source) {
                companions if companions.is_empty() => Ok(Err(refusal)),
                companions => build_with(companions),
            },
            built => Ok(built),
        }
    }

    /// Lets the runs of a Python program share one process, and on Windows those of a C or C++
    /// program. So may the builds of Java programs. They are then much quicker, but less well kept
    /// apart.
    pub fn share_a_process(&mut self) {
        self.shares_a_process = true;
    }

    pub fn language(&self) -> Language {
        self.source.language
    }

    /// Builds it by its recipe.
    pub fn run(&self) -> Built {
        match self.source.language {
            Language::C | Language::Cpp => self.native(),
            Language::Rust => {
                let flags = ["-O", "--edition=2021", "--crate-name=solution", "-o"];
                self.binary_by(Tool::RUST.find()?.args(flags).args([self.binary(), self.file()?]))
            }
            Language::Pascal => {
                let flags = ["-O2", "-v0", "-ve", "-l-", "-FE."];
                let output = format!("-osolution{EXE_SUFFIX}");
                self.binary_by(
                    Tool::PASCAL
                        .find()?
                        .args(flags)
                        .args(self.online_judge("-dONLINE_JUDGE"))
                        .args([output])
                        .args(self.stack_flag("-Cs"))
                        .args([self.file()?]),
                )
            }
            Language::Python => self.python(),
            Language::Java => self.java(),
        }
    }

    /// The file to give a compiler.
    fn file(&self) -> Result<PathBuf> {
        let can_be_opened = plain_path(&self.source.path).as_ref() == Some(&self.source.path);
        match self.source.is_usable && (can_be_opened || self.source.language == Language::Python) {
            true => Ok(self.source.path.clone()),
            false => self.write(self.source.copy_name(), &self.source.text_for_a_copy()),
        }
    }

    /// Copies the recipe's companions into the build's folder. Each keeps its name, unless Java
    /// requires another.
    fn companion_files(&self) -> Result<Vec<PathBuf>> {
        let copy = |(index, companion): (usize, &Source)| {
            let public_class = companion.code().and_then(crate::program::java::public_class);
            let name = match public_class {
                Some(class) => format!("{class}.java").into(),
                None if companion.name().is_ascii() && companion.name() != "Main.java" => {
                    PathBuf::from(companion.name())
                }
                None => format!("part-{index}.{}", companion.language.extension()).into(),
            };
            self.write(name, &companion.text)
        };
        self.recipe.companions.iter().enumerate().map(copy).collect()
    }

    pub fn write(&self, name: impl AsRef<Path>, text: &str) -> Result<PathBuf> {
        let file = self.folder.join(name);
        fs::write(&file, text).map_err(Error::scratch)?;
        Ok(file)
    }

    /// The flag that defines `ONLINE_JUDGE`, if the recipe has it defined.
    fn online_judge(&self, flag: &'static str) -> Option<&'static str> {
        self.recipe.defines_online_judge.then_some(flag)
    }

    /// On Windows the size of the stack is written into the program.
    fn stack_flag(&self, prefix: &str) -> Option<String> {
        // A 32-bit program has to find this much in one piece.
        const MOST: usize = 512 << 20;
        cfg!(windows).then(|| format!("{prefix}{}", self.memory.min(MOST)))
    }

    fn binary(&self) -> PathBuf {
        self.folder.join("solution").with_extension(EXE_EXTENSION)
    }

    fn binary_by(&self, compiler: Launch) -> Built {
        let (launch, recipe) = (compiler.beside(self.binary()), self.recipe.clone());
        Ok(self.run_tool(&compiler)?.map(|log| Executable { launch, host: None, log, recipe }))
    }

    /// Checks the syntax, and asks where the interpreter really is: launchers such as pyenv's take
    /// longer than a whole run.
    fn python(&self) -> Built {
        const CHECK: &str = "import os, sys; sys.tracebacklimit = 0; \
            compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); \
            open('interpreter', 'wb').write(os.fsencode(sys.executable))";
        let file = self.file()?;
        let launchers = match &self.recipe.interpreter {
            Some(interpreter) => vec![interpreter.clone()],
            None => Tool::PYTHON.find_all()?,
        };
        for launcher in launchers {
            let launcher = launcher.variable("PYTHONIOENCODING", "utf-8");
            match self.run_tool(&launcher.clone().args(["-c", CHECK]).args([&file]))? {
                Ok(_) => {}
                // Windows has a `python` that only points to its Store.
                Err(CompileError::Refused { message, .. }) if !message.contains("Error") => {
                    continue;
                }
                Err(refusal) => return Ok(Err(refusal)),
            }
            let interpreter = fs::read_to_string(self.folder.join("interpreter")).ok();
            let interpreter = interpreter.filter(|path| Path::new(path).is_file());
            let python = interpreter.map_or(launcher.clone(), |path| launcher.beside(path));
            let recipe = Recipe { interpreter: Some(python.clone()), ..self.recipe.clone() };
            let python = python.args(["-B"]).searching("PYTHONPATH", self.source.home());
            let forks = cfg!(unix) && !self.shares_a_process;
            let host = if forks { FORKING_HOST } else { HOST_WITHOUT_FORK };
            let host = Some(python.clone().args(["-c", host]).args([&file]));
            let launch = python.args([file]);
            return Ok(Ok(Executable { launch, host, log: String::new(), recipe }));
        }
        Err(Tool::PYTHON.missing())
    }
}
