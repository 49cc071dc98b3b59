//! Building with what the cache has ready. That saves time, and must never change the outcome.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::cache::{Entry, Product};
use super::{Build, Built, CompileError};
use crate::judge::verdict::Trouble;
use crate::process::Launch;

/// With flags of the user, or any of these variables, `<name>` may be one of the user's files, which could change.
const SEARCH_PATHS: [&str; 3] = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"];

/// The entries of the cache that one attempt at a build uses.
pub struct Shortcuts<'a> {
    build: &'a Build<'a>,
    are_allowed: bool,
    used: Vec<Entry>,
}

impl Build<'_> {
    /// If the cache may be why an attempt fails, a second one is made without it.
    pub(super) fn with_shortcuts<T>(
        &self,
        attempt: impl Fn(&mut Shortcuts) -> Built<T>,
    ) -> Built<T> {
        let shortcuts = |are_allowed| Shortcuts { build: self, are_allowed, used: Vec::new() };
        let may_change = self.source.language.is_c_or_cpp()
            && (!self.recipe.user_flags.is_empty()
                || SEARCH_PATHS.iter().any(|variable| env::var_os(variable).is_some()));
        let mut first = shortcuts(!may_change);
        let refusal = match attempt(&mut first)? {
            Ok(built) => return Ok(Ok(built)),
            Err(refusal) => refusal,
        };
        let suspects = first.suspects(&refusal);
        if suspects.is_empty() {
            return Ok(Err(refusal));
        }
        Ok(attempt(&mut shortcuts(false))?
            .inspect(|_| suspects.into_iter().for_each(Entry::reject)))
    }
}

impl Shortcuts<'_> {
    /// Returns a header to pass with `-include`. The `compiler` must have all the options that
    /// affect the code.
    pub fn header(&mut self, compiler: &Launch, text: &str) -> Option<PathBuf> {
        let compiler = compiler.clone().args(["-x", "c++-header"]);
        let command =
            |header: &Path, made: &Path| compiler.clone().args([header, "-o".as_ref(), made]);
        self.entry(Product::Header, &compiler, text, command).map(Entry::source)
    }

    /// The `compiler` must have all the options that affect the code, and its language.
    pub fn object(&mut self, compiler: &Launch, text: &str) -> Option<PathBuf> {
        let compiler = compiler.clone().args(["-c"]);
        let command =
            |source: &Path, made: &Path| compiler.clone().args([source, "-o".as_ref(), made]);
        self.entry(Product::Object, &compiler, text, command).map(Entry::product)
    }

    /// Returns an archive of the classes that `javac` loads to compile the sample. Java 13 was the
    /// first to make one.
    pub fn class_archive(&mut self, javac: &Launch, sample: &str) -> Option<PathBuf> {
        let command = |sample: &Path, made: &Path| {
            let archiving = format!("-J-XX:ArchiveClassesAtExit={}", made.display());
            javac.clone().args([&archiving, "-d", "."]).args([sample])
        };
        self.entry(Product::ClassArchive, javac, sample, command).map(Entry::product)
    }

    /// Given the file with `text` and the file to write, `command` says how to make the product.
    fn entry(
        &mut self,
        product: Product,
        tool: &Launch,
        text: &str,
        command: impl FnOnce(&Path, &Path) -> Launch,
    ) -> Option<&Entry> {
        let mut key = DefaultHasher::new();
        (product, text, tool.identity().filter(|_| self.are_allowed)?).hash(&mut key);
        let entry = Entry::new(key.finish(), product)?;
        // A confined compiler can write only in the folder of its build.
        let made = self.build.folder.join("for-the-cache");
        let make = |source: &Path, output: &Path| match self.build.run_tool(&command(source, &made))
        {
            Ok(Ok(_)) => fs::rename(&made, output).is_ok() || fs::copy(&made, output).is_ok(),
            // An empty product says that this tool need not be asked again.
            Ok(Err(_)) => fs::write(output, "").is_ok(),
            Err(_) => false,
        };
        entry.prepare(text, make).ok()?.then(|| &*self.used.push_mut(entry))
    }

    /// A linker names the file that it cannot use. A compiler may crash on one without a word.
    fn suspects(&self, refusal: &CompileError) -> Vec<&Entry> {
        let CompileError::Refused { log, stopped, .. } = refusal else { return Vec::new() };
        let is_explained = matches!(stopped, Some(Trouble::Time(_) | Trouble::Memory(_)))
            || !refusal.lines_in(self.build.source).is_empty();
        let is_suspect = |entry: &&Entry| !refusal.is_the_linkers() || entry.is_named_in(log);
        self.used.iter().filter(|entry| !is_explained && is_suspect(entry)).collect()
    }
}
