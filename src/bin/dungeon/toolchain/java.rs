//! Java, where the file has to be named after its class, and any class may hold `main`.

use std::fs;
use std::path::Path;

use itertools::Itertools;

use super::tool::Tool;
use super::{Build, Built, CompileError, Executable};
use crate::error::Error;

/// What the virtual machine needs beside the heap, which judges do not count either.
pub const OVERHEAD: usize = 128 << 20;
const QUICK_START: [&str; 3] = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];
const HOST_SOURCE: &str = include_str!("hosts/DungeonHost.java");
const HOST_FILE: &str = "DungeonHost.java";
const HOST_CLASS: &str = "dungeonhost.DungeonHost";

impl Build<'_> {
    pub(super) fn java(&self) -> Built {
        let public = public_class(&self.source.text).unwrap_or("Main");
        let file = format!("{public}.java");
        self.write(&file, &self.source.text)?;
        let (compiler, runtime) = (Tool::JAVAC.find()?, Tool::JAVA.find()?);
        let classes = self.folder.join("classes");
        fs::create_dir(&classes).map_err(Error::scratch)?;
        let flags = ["-J-Duser.language=en", "-proc:none", "-encoding", "UTF-8", "-d", "classes"];
        let compiler = compiler.args(QUICK_START.map(|it| format!("-J{it}"))).args(flags);
        let compiler = compiler.args(["-Xmaxerrs", "10000", &file]);

        // Starting the compiler takes most of its time, so it builds the host as well.
        self.write(HOST_FILE, HOST_SOURCE)?;
        let (compiled, has_host) = match self.run_tool(&compiler.clone().args([HOST_FILE]))? {
            Err(refusal) if refusal.mentions(&[HOST_FILE]) => (self.run_tool(&compiler)?, false),
            compiled => (compiled, true),
        };
        Ok(compiled.and_then(|log| {
            // Judges run `Main`, and editors the public class.
            let rank = |class: &String| {
                ["Main", public].map(|name| class.rsplit('.').next() != Some(name))
            };
            let candidates = main_classes(&classes).into_iter().filter(|it| it != HOST_CLASS);
            let class = candidates.min_by_key(rank).ok_or(CompileError::NoMainMethod)?;
            let mebibytes = (self.memory >> 20).max(8);
            let limits = [format!("-Xmx{mebibytes}m"), format!("-Xss{}m", mebibytes.min(1024))];
            let runtime = runtime.args(limits).args(QUICK_START);
            let runtime = runtime.args(["-DONLINE_JUDGE=true", "-cp"]).args([&classes]);
            let host = runtime.clone().args([HOST_CLASS]).args([&classes]).args([&class]);
            let launch = runtime.args([class]);
            Ok(Executable { host: has_host.then_some(host), ..Executable::new(launch, log) })
        }))
    }
}

fn public_class(source: &str) -> Option<&str> {
    let code = source.lines().filter(|line| !line.trim_start().starts_with(['/', '*']));
    let words = code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let mut triples = words.filter(|&word| !word.is_empty() && word != "final").tuple_windows();
    triples
        .find_map(|(first, second, name)| ((first, second) == ("public", "class")).then_some(name))
}

/// The qualified names of the classes under `folder` whose constants hold `main` and its signature.
fn main_classes(folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let classes = paths.sorted().flat_map(|path| {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let class = fs::read(&path).unwrap_or_default();
        let holds = |constant: &[u8]| memchr::memmem::find(&class, constant).is_some();
        match holds(b"\x00\x04main") && holds(b"([Ljava/lang/String;)V") {
            true => vec![name.into_owned()],
            false => main_classes(&path).iter().map(|class| format!("{name}.{class}")).collect(),
        }
    });
    classes.collect()
}
