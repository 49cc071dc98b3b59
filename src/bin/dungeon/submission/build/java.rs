//! Java, where the file has to be named after its class, and any class may hold `main`.

use std::fs;
use std::path::Path;

use anyhow::Result;
use itertools::Itertools;

use super::Built;
use super::tool::{self, Tool};

/// What the virtual machine needs beside the heap, which judges do not count either.
pub const OVERHEAD: usize = 128 << 20;

pub fn build(source: &str, build_folder: &Path, memory: usize) -> Result<Built> {
    let file = format!("{}.java", public_class(source).unwrap_or("Main"));
    fs::write(build_folder.join(&file), source)?;
    let (compiler, runtime) = (Tool::JAVAC.find()?, Tool::JAVA.find()?);
    let classes = build_folder.join("classes");
    fs::create_dir(&classes)?;
    let compiled =
        tool::run(&compiler.args(["-encoding", "UTF-8", "-d", "classes", &file]), build_folder)?;
    Ok(compiled.and_then(|_| {
        let class =
            main_class(&classes).ok_or("no class has a `public static void main(String[])`")?;
        let mebibytes = (memory >> 20).max(8);
        let limits = [format!("-Xmx{mebibytes}m"), format!("-Xss{}m", mebibytes.min(1024))];
        let quick_start = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];
        Ok(runtime.args(limits).args(quick_start).args(["-cp"]).args([&classes]).args([class]))
    }))
}

fn public_class(source: &str) -> Option<&str> {
    let code = source.lines().filter(|line| !line.trim_start().starts_with(['/', '*']));
    let words = code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let mut triples = words.filter(|&word| !word.is_empty() && word != "final").tuple_windows();
    triples
        .find_map(|(first, second, name)| ((first, second) == ("public", "class")).then_some(name))
}

/// The qualified name of a class under `folder` whose constants hold `main` and its signature.
fn main_class(folder: &Path) -> Option<String> {
    fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path()).sorted().find_map(|path| {
        let name = path.file_stem()?.to_str()?;
        if path.is_dir() {
            return Some(format!("{name}.{}", main_class(&path)?));
        }
        let class = fs::read(&path).ok()?;
        let holds = |constant: &[u8]| memchr::memmem::find(&class, constant).is_some();
        (holds(b"\x00\x04main") && holds(b"([Ljava/lang/String;)V")).then(|| name.to_owned())
    })
}
