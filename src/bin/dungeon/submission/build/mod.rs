//! From a source file to something that can be started.

mod java;
mod tool;

use std::ffi::OsStr;
use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail};
use encoding_rs::{Encoding, GB18030};

use crate::printable::path_name;
use crate::process::{Launch, Workshop};
use tool::{Tool, flags};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Python,
    Java,
    Pascal,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        Some(match extension.to_ascii_lowercase().as_str() {
            "c" if extension == "c" => Self::C,
            "c" | "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "rs" => Self::Rust,
            "py" => Self::Python,
            "java" => Self::Java,
            "pas" | "pp" => Self::Pascal,
            _ => return None,
        })
    }

    pub fn memory_overhead(self) -> usize {
        if self == Self::Java { java::OVERHEAD } else { 0 }
    }
}

pub struct Source {
    pub language: Language,
    /// Absolute.
    pub path: PathBuf,
    pub text: String,
    /// The file itself will do for a compiler, which wants UTF-8.
    is_usable: bool,
}

/// The program, or the compiler's message.
pub type Built = Result<Launch, String>;

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let name = path_name(path);
        let bytes = fs::read(path).with_context(|| format!("cannot read {name}"))?;
        let Some(language) = Language::of(path) else {
            bail!(
                "cannot tell the language of {name}: expected .c, .cpp, .rs, .py, .java or .pas\n\
                 help: to test a command, put it after `--`, as in `dungeon check -- ./a.out`"
            );
        };
        let is_plain = Encoding::for_bom(&bytes).is_none() && str::from_utf8(&bytes).is_ok();
        // `decode` lets a byte order mark overrule GBK.
        let text =
            if is_plain { String::from_utf8_lossy(&bytes) } else { GB18030.decode(&bytes).0 };
        let names_its_encoding = language == Language::Python
            && text.lines().take(2).any(|line| line.contains("coding"));
        Ok(Self {
            language,
            path: path::absolute(path)?,
            text: text.into_owned(),
            is_usable: is_plain || names_its_encoding,
        })
    }

    pub fn name(&self) -> &OsStr {
        self.path.file_name().unwrap_or_default()
    }

    fn home(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// `extra` flags go to a C or C++ compiler, after the usual ones.
    pub fn build(&self, workshop: &Workshop, memory: usize, extra: &[&OsStr]) -> Result<Built> {
        let build_folder = workshop.build_folder()?;
        let mut file = self.path.clone();
        if !self.is_usable {
            file = build_folder.join(self.name());
            fs::write(&file, &self.text)?;
        }
        let binary = build_folder.join("solution").with_extension(std::env::consts::EXE_EXTENSION);
        let built = match self.language {
            Language::C | Language::Cpp => self.native(&file, &binary, &build_folder, extra)?,
            Language::Rust => {
                let compiler = Tool::RUST.find()?.args([
                    "-O",
                    "--edition=2021",
                    "--crate-name=solution",
                    "-o",
                ]);
                tool::run(&compiler.args([&binary, &file]), &build_folder)?
                    .map(|_| Launch::new(&binary))
            }
            Language::Pascal => {
                let compiler =
                    Tool::PASCAL.find()?.args(["-O2", "-v0", "-ve", "-l-", "-FE.", "-osolution"]);
                tool::run(&compiler.args([&file]), &build_folder)?.map(|_| Launch::new(&binary))
            }
            Language::Python => self.python(&file, &build_folder)?,
            Language::Java => java::build(&self.text, &build_folder, memory)?,
        };
        Ok(built.map_err(|message| self.without_folders(&message, &build_folder)))
    }

    fn native(
        &self,
        file: &Path,
        binary: &Path,
        build_folder: &Path,
        extra: &[&OsStr],
    ) -> Result<Built> {
        let (tool, language, user_flags) = match self.language {
            Language::C => (Tool::C, "c", flags("CFLAGS")),
            _ => (Tool::CPP, "c++", flags("CXXFLAGS")),
        };
        let compile = |linking: &[&str]| {
            let usual = tool.find()?.args(["-O2", "-DONLINE_JUDGE", "-iquote"]).args([self.home()]);
            let input = usual
                .args(linking)
                .args(&user_flags)
                .args(extra)
                .args(["-x", language])
                .args([file]);
            Ok(tool::run(&input.args(["-lm", "-o"]).args([binary]), build_folder)?
                .map(|_| Launch::new(binary)))
        };
        // Loading the C++ library takes most of a run, so link it in where that is possible.
        if self.language == Language::Cpp && extra.is_empty() && user_flags.is_empty() {
            let linked_in: Result<Built> = compile(&["-static"]);
            if matches!(linked_in, Ok(Ok(_))) {
                return linked_in;
            }
        }
        compile(&[])
    }

    /// Checks the syntax, and asks where the interpreter really is: launchers such as pyenv's take
    /// longer than a whole run.
    fn python(&self, file: &Path, build_folder: &Path) -> Result<Built> {
        const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
            compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";
        let checked =
            tool::run(&Tool::PYTHON.find()?.args(["-c", CHECK]).args([file]), build_folder)?;
        let launcher = Tool::PYTHON.find()?;
        Ok(checked.map(|printed| {
            let interpreter = printed.lines().last().map(Path::new).filter(|path| path.is_file());
            let python = interpreter.map_or(launcher, Launch::new);
            python.args(["-B"]).args([file]).searching("PYTHONPATH", self.home())
        }))
    }

    /// Messages name files as their author would.
    fn without_folders(&self, message: &str, build_folder: &Path) -> String {
        let folders =
            [build_folder, self.home()].into_iter().filter(|folder| folder.parent().is_some());
        folders
            .fold(message.to_owned(), |text, folder| text.replace(&path_name(&folder.join("")), ""))
    }
}
