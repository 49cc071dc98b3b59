//! Java, where the file has to be named after its class, and any class may hold `main`.

use std::fs;
use std::path::PathBuf;

use itertools::Itertools;

use super::tool::Tool;
use super::{Build, Built, CompileError, Executable, java_25};
use crate::error::Error;
use crate::process::Launch;
use crate::source::java::{self, EntryPoint};

/// What the virtual machine needs beside the heap, which judges do not count either.
pub const OVERHEAD: usize = 128 << 20;
const QUICK_START: [&str; 3] = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];
const HOST_SOURCE: &str = include_str!("hosts/DungeonHost.java");
const HOST_FILE: &str = "DungeonHost.java";
const HOST_CLASS: &str = "dungeonhost.DungeonHost";

impl Build<'_> {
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
        let mut files = [vec![file.into()], self.companion_files()?].concat();

        // Starting the compiler takes most of its time, so it builds the host as well.
        self.write(HOST_FILE, HOST_SOURCE)?;
        files.push(HOST_FILE.into());
        let (compiled, has_host) = match self.javac(&compiler, &files)? {
            Err(refusal) if refusal.mentions(&[HOST_FILE]) => {
                files.pop();
                (self.javac(&compiler, &files)?, false)
            }
            compiled => (compiled, true),
        };
        Ok(compiled.and_then(|log| {
            let class = class_to_run(&entry.ok_or(CompileError::NoMainMethod)?);
            let mebibytes = (self.memory >> 20).max(8);
            let limits = [format!("-Xmx{mebibytes}m"), format!("-Xss{}m", mebibytes.min(1024))];
            let runtime = runtime.args(limits).args(QUICK_START);
            let runtime = runtime
                .args(self.online_judge("-DONLINE_JUDGE=true"))
                .args(["-cp"])
                .args([&classes]);
            let host = runtime.clone().args([HOST_CLASS]).args([&classes]).args([&class]);
            let launch = runtime.args([class]);
            Ok(Executable { host: has_host.then_some(host), ..self.executable(launch, log) })
        }))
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
            let command = compiler.clone().args(archive.into_iter().flatten());
            self.run_tool(&command.args(["-d", "classes", "-Xmaxerrs", "10000"]).args(files))
        })
    }
}

/// The class's name as the virtual machine spells it.
fn class_to_run(entry: &EntryPoint) -> String {
    let class =
        if entry.is_classic() { entry.class_names().join("$") } else { java_25::LAUNCHER.into() };
    let package = java::package(entry.method.code).map(|name| name.key());
    package.into_iter().chain([class]).join(".")
}
