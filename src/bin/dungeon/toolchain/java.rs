//! Java, where the file has to be named after its class, and any class may hold `main`.

use std::ffi::OsString;
use std::fs::{self, DirEntry};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use itertools::Itertools;

use super::tool::Tool;
use super::{Build, Built, CompileError, Executable, Recipe, java_25};
use crate::error::Error;
use crate::process::Launch;
use crate::program::java::{self, EntryPoint};

/// What the virtual machine needs beside the heap, which judges do not count either.
pub const OVERHEAD: usize = 128 << 20;
const QUICK_START: [&str; 3] = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];
/// A host loads the program afresh for each run, and need not verify what `javac` has just made.
const UNVERIFIED: [&str; 4] = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:-PrintWarnings",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:-BytecodeVerificationRemote",
];
const HOST_SOURCE: &str = include_str!("hosts/DungeonHost.java");
const HOST_FILE: &str = "DungeonHost.java";
const HOST_PACKAGE: &str = "dungeonhost";
const HOST_CLASS: &str = "dungeonhost.DungeonHost";

impl Build<'_> {
    /// After an error in a type, `javac` would not go on to look for unreachable code and unset
    /// variables. This has it report those in the same build.
    pub fn report_all_java_errors(&mut self) {
        self.extras.push("-XDshould-stop.ifError=FLOW".into());
    }

    pub(super) fn java(&self) -> Built {
        let file = java::file_name(self.source);
        let entry = self.source.code().and_then(java::entry_point);
        let rewritten =
            entry.as_ref().filter(|entry| !entry.is_classic()).map(java_25::for_any_jdk);
        self.write(&file, rewritten.as_ref().unwrap_or(&self.source.text))?;
        let (compiler, runtime) = (Tool::JAVAC.find()?, Tool::JAVA.find()?);
        let classes = self.folder.join("classes");
        fs::create_dir(&classes).map_err(Error::scratch)?;
        let flags = ["-J-Duser.language=en", "-proc:none", "-encoding", "UTF-8"];
        let compiler = compiler.args(QUICK_START.map(|flag| format!("-J{flag}"))).args(flags);
        let files = [vec![file.into()], self.companion_files()?].concat();

        let host_package = classes.join(HOST_PACKAGE);
        let compiled = if self.recipe.java_host.is_empty() {
            self.javac_with_the_host(&compiler, &files)?
        } else {
            write_files(&host_package, &self.recipe.java_host).map_err(Error::scratch)?;
            self.javac(&compiler, &files)?
        };
        let java_host: Arc<[_]> = read_files(&host_package).unwrap_or_default().into();
        Ok(compiled.and_then(|log| {
            let class = class_to_run(&entry.ok_or(CompileError::NoMainMethod)?);
            let mebibytes = (self.memory >> 20).max(8);
            let limits = [format!("-Xmx{mebibytes}m"), format!("-Xss{}m", mebibytes.min(1024))];
            let runtime = runtime.args(limits).args(QUICK_START);
            let runtime = runtime
                .args(self.online_judge("-DONLINE_JUDGE=true"))
                .args(["-cp"])
                .args([&classes]);
            let host =
                runtime.clone().args(UNVERIFIED).args([HOST_CLASS]).args([&classes]).args([&class]);
            let launch = runtime.args([class]);
            let host = (!java_host.is_empty()).then_some(host);
            Ok(Executable {
                launch,
                host,
                log,
                recipe: Recipe { java_host, ..self.recipe.clone() },
            })
        }))
    }

    /// Starting the compiler takes most of its time, so it builds the host as well, if it can.
    fn javac_with_the_host(&self, compiler: &Launch, files: &[PathBuf]) -> Built<String> {
        self.write(HOST_FILE, HOST_SOURCE)?;
        match self.javac(compiler, &[files, &[HOST_FILE.into()]].concat())? {
            Err(refusal) if refusal.mentions(&[HOST_FILE]) => self.javac(compiler, files),
            compiled => Ok(compiled),
        }
    }

    /// A third of the compiler's time goes in loading its own classes, unless they are archived.
    fn javac(&self, compiler: &Launch, files: &[PathBuf]) -> Built<String> {
        // The cache gives the sample a name that no public class has.
        let sample = HOST_SOURCE.replacen("public final class", "final class", 1);
        self.with_shortcuts(|shortcuts| {
            // The machine ignores an archive that does not suit it, and need not say so.
            let using = |archive: PathBuf| {
                [format!("-J-XX:SharedArchiveFile={}", archive.display()), "-J-Xlog:disable".into()]
            };
            let archive = shortcuts.class_archive(compiler, &sample).map(using);
            let command = compiler.clone().args(archive.into_iter().flatten()).args(&self.extras);
            let command =
                command.args(["-Xmaxerrs", "10000", "-d"]).args([self.folder.join("classes")]);
            let command = command.args(files.iter().map(|file| self.folder.join(file)));
            match self.shares_a_process.then(|| self.by_a_resident_javac(&command)).flatten() {
                Some(finished) => self.outcome(&finished),
                None => self.run_tool(&command),
            }
        })
    }
}

fn read_files(folder: &Path) -> io::Result<Vec<(OsString, Vec<u8>)>> {
    let read = |entry: DirEntry| Ok((entry.file_name(), fs::read(entry.path())?));
    fs::read_dir(folder)?.map(|entry| entry.and_then(read)).collect()
}

fn write_files(folder: &Path, files: &[(OsString, Vec<u8>)]) -> io::Result<()> {
    fs::create_dir(folder)?;
    files.iter().try_for_each(|(name, bytes)| fs::write(folder.join(name), bytes))
}

/// The class's name as the virtual machine spells it.
fn class_to_run(entry: &EntryPoint) -> String {
    let class =
        if entry.is_classic() { entry.class_names().join("$") } else { java_25::LAUNCHER.into() };
    let package = java::package(entry.method.code).map(|name| name.key());
    package.into_iter().chain([class]).join(".")
}
