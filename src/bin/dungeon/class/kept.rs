//! The results of earlier checks, so that a class can be marked again as late work arrives.
//!
//! They are in one file, a line each: a key, a space, and the assessment as JSON. The key is a hash
//! of all that the result depends on, this executable included, so the format needs no version.

use std::collections::HashMap;
use std::env;
use std::fs::File;
use std::hash::{Hash, Hasher};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use itertools::Itertools;
use parking_lot::Mutex;
use sha2::{Digest, Sha256};

use super::Assessment;
use super::work::Work;
use crate::check::report::Report;
use crate::process::Launch;
use crate::program::Language;
use crate::toolchain::cache_folder;

/// This is about two thousand results. Beyond it, the older half is dropped.
const MOST_BYTES: usize = 64 << 20;

pub struct KeptResults {
    /// The hash of what all results of this marking depend on.
    conditions: Fingerprint,
    known: Mutex<HashMap<String, String>>,
    file: Option<Mutex<File>>,
}

#[derive(Clone, Default)]
struct Fingerprint(Sha256);

impl Hasher for Fingerprint {
    fn write(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    fn finish(&self) -> u64 {
        self.0.clone().finalize().iter().fold(0, |short, &byte| short << 8 | u64::from(byte))
    }
}

/// Where results are kept. Students' programs can neither change them nor read them.
pub fn folder() -> Option<PathBuf> {
    cache_folder("dungeon-marks")
}

impl KeptResults {
    /// Without a folder, or while another marking is using it, results last only for this one.
    pub fn open(folder: Option<&Path>, options: impl Hash) -> Self {
        let executable = env::current_exe().map(Launch::new).ok();
        let identity = executable.as_ref().and_then(Launch::identity);
        let folder = folder.filter(|_| identity.is_some());
        let (file, lines) =
            folder.and_then(|folder| read(&folder.join("results"), MOST_BYTES).ok()).unzip();
        let mut conditions = Fingerprint::default();
        (options, identity).hash(&mut conditions);
        let entries =
            lines.iter().flat_map(|text| text.lines()).filter_map(|line| line.split_once(' '));
        let known = entries.map(|(key, json)| (key.to_owned(), json.to_owned())).collect();
        Self { conditions, known: Mutex::new(known), file: file.map(Mutex::new) }
    }

    pub fn get(&self, work: &Work) -> Option<Assessment> {
        let keys = [true, false].map(|with_name| self.key(work, with_name));
        let known = self.known.lock();
        keys.iter().find_map(|key| serde_json::from_str(known.get(key)?).ok())
    }

    /// A result that is not repeatable is used only within this marking.
    pub fn keep(&self, work: &Work, assessment: &Assessment, report: &Report, is_repeatable: bool) {
        let json = serde_json::to_string(assessment).expect("numbers and strings serialize");
        let key = self.key(work, report.may_quote_the_file());
        if let Some(file) = self.file.as_ref().filter(|_| is_repeatable) {
            // A result that cannot be written costs only time.
            let _ = file.lock().write_all(format!("\n{key} {json}").as_bytes());
        }
        self.known.lock().insert(key, json);
    }

    /// Copies of a program have their owners' names. A name matters only in Java, in a program of
    /// several files, and in a report that quotes it.
    fn key(
        &self,
        Work { language, is_language_guessed, files, .. }: &Work,
        with_name: bool,
    ) -> String {
        let mut fingerprint = self.conditions.clone();
        let names = files.iter().map(|(name, _)| name).collect_vec();
        let names = (with_name || *language == Language::Java || names.len() > 1).then_some(names);
        let contents = files.iter().map(|(_, contents)| contents).collect_vec();
        (language, is_language_guessed, names, contents).hash(&mut fingerprint);
        fingerprint.0.finalize().iter().map(|byte| format!("{byte:02x}")).join("")
    }
}

/// Takes the file for this process alone, and leaves it open at its end.
fn read(path: &Path, most_bytes: usize) -> io::Result<(File, String)> {
    let mut options = File::options();
    // Confinement does not stop reading there, but nobody else can open a file that is not shared.
    #[cfg(windows)]
    std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, 0);
    let mut file = options.read(true).write(true).create(true).open(path)?;
    file.try_lock()?;
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    if bytes.len() > most_bytes {
        // The line that is cut in two has no key that anything matches.
        bytes.drain(..bytes.len() - most_bytes / 2);
        file.set_len(0)?;
        file.rewind()?;
        file.write_all(&bytes)?;
    }
    Ok((file, String::from_utf8_lossy(&bytes).into_owned()))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_file_that_is_too_large_loses_its_older_half() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("results");
        fs::write(&path, "\na 1\nb 2\nc 3\nd 4\ne 5").unwrap();
        let (mut file, lines) = read(&path, 16).unwrap();
        assert_eq!(lines, "\nd 4\ne 5");
        assert!(read(&path, 16).is_err(), "two markings do not share it");
        file.write_all(b"\nf 6").unwrap();
        drop(file);
        assert_eq!(fs::read_to_string(path).unwrap(), "\nd 4\ne 5\nf 6");
    }
}
