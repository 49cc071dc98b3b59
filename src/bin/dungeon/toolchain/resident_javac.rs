//! A `javac` that stays for the next build. Experiments need a dozen builds, and starting the
//! compiler takes most of each.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsStr;
use std::fs;
use std::iter::once;

use itertools::Itertools;

use super::Build;
use crate::process::{Finished, Launch};

const SOURCE: &str = include_str!("hosts/DungeonCompiler.java");

impl Build<'_> {
    /// Has a resident do what the command would, whose paths have to be absolute. Returns `None` if
    /// that cannot be done, as before Java 11, which was the first to run a source file.
    pub(super) fn by_a_resident_javac(&self, command: &Launch) -> Option<Finished> {
        let words: Vec<_> = command.words().skip(1).map(OsStr::to_str).collect::<Option<_>>()?;
        let (of_the_machine, own): (Vec<_>, Vec<_>) =
            words.into_iter().partition(|word| word.starts_with("-J"));
        let mut compiler = self.scratch.take_compiler(|request| {
            let java = command.program().with_file_name("java").with_extension(EXE_EXTENSION);
            let source = self.write("DungeonCompiler.java", SOURCE).ok()?;
            let options = of_the_machine.iter().map(|word| &word["-J".len()..]);
            Some(command.beside(java).args(options).args([&source, request]))
        })?;
        fs::write(&compiler.request, once(self.log_file().to_str()?).chain(own).join("\n")).ok()?;
        let finished = self.watched(|watch| compiler.resident.work(watch))?;
        self.scratch.put_back(compiler);
        // Any other code says that the compiler itself has failed.
        matches!(finished.status.code, Some(0 | 1)).then_some(finished)
    }
}
