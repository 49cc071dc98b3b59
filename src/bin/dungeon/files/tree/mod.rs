//! Reading a folder or an archive that other people have filled. Nothing is unpacked onto the disk, and
//! no link is followed.

mod archives;
mod stamp;

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::Path;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, Result};
use crate::text::encoding::encoding_of;
use crate::text::printable::path_name;
use archives::Format;
pub use stamp::Stamp;

/// How deeply zips may be nested.
pub const MOST_DEPTH: usize = 4;
/// `OUTER` is for the zip that the user names. `INNER` is for each zip inside it or in a folder,
/// together with the zips nested in that one.
pub const OUTER: Budget = Budget { files: 50_000, bytes: 2 << 30, kept: 1 << 30 };
pub const INNER: Budget = Budget { files: 5000, bytes: 256 << 20, kept: 32 << 20 };
/// The limit for all the zips in a tree together.
pub const MOST_UNPACKED: u64 = 4 << 30;

/// What systems and editors leave behind.
const SYSTEM_FILES: [&str; 7] = [
    "__MACOSX",
    "__pycache__",
    "Thumbs.db",
    "desktop.ini",
    "CMakeFiles",
    "site-packages",
    "node_modules",
];

#[derive(Clone, Copy)]
pub struct Budget {
    pub files: usize,
    /// The size of all files, unpacked.
    pub bytes: u64,
    /// The size of the wanted files, which stay in memory.
    kept: u64,
}

pub struct Entry {
    /// A zip that can be read counts as a folder, and loses its `.zip`.
    pub path: Vec<String>,
    pub contents: Result<Vec<u8>, Unread>,
    pub stamp: Stamp,
}

impl Entry {
    fn size(&self) -> u64 {
        size_of_path(&self.path) + self.contents.as_ref().map_or(0, Vec::len) as u64
    }
}

fn size_of_path(path: &[String]) -> u64 {
    path.iter().map(|name| (size_of::<String>() + name.len()) as u64).sum()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unread {
    Unwanted,
    EmptyFolder,
    TooLarge,
    /// Damaged, locked by a password, or not ours to read.
    Unreadable,
    ArchiveTooLarge,
}

pub struct Wanted<'a> {
    /// The limit for a file of this name, or `None` if it is not wanted.
    pub most_bytes: fn(&str) -> Option<u64>,
    /// The limit for all that stays in memory: the wanted files, and the names of all.
    pub most_in_all: u64,
    /// A folder to leave out.
    pub except: Option<&'a Path>,
}

/// Returns the entries in the order of their paths.
pub fn read_tree(path: &Path, wanted: &Wanted) -> Result<Vec<Entry>> {
    let mut walk = Walk { wanted, entries: Vec::new(), kept: 0, unpacked: 0 };
    if path.is_dir() {
        walk.folder(path, &[]).map_err(Error::reading(path))?;
    } else {
        let file = File::open(path).map_err(Error::reading(path))?;
        let format = Format::of(&path_name(path)).map_or(Format::Zip, |(format, _)| format);
        match walk.archive(format, BufReader::new(file), &[], &mut { OUTER }, 0) {
            Err(Unread::ArchiveTooLarge) if walk.is_full() => {}
            Err(Unread::ArchiveTooLarge) => return Err(Error::ArchiveTooLarge(path_name(path))),
            Err(_) => return Err(Error::NoFolderOrZip(path_name(path))),
            Ok(()) => {}
        }
    }
    if walk.is_full() {
        return Err(Error::TooMuchToRead { name: path_name(path), limit: wanted.most_in_all });
    }
    Ok(walk.entries.into_iter().sorted_by(|one, other| one.path.cmp(&other.path)).collect())
}

/// Reads a single file as an entry.
pub fn read_file(path: &Path, most_bytes: u64) -> Result<Entry> {
    let file = File::open(path).map_err(Error::reading(path))?;
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    match at_most(file, most_bytes) {
        Err(Unread::TooLarge) => {
            Err(Error::TooMuchToRead { name: path_name(path), limit: most_bytes })
        }
        contents => Ok(Entry { path: vec![name], contents, stamp: Stamp::default() }),
    }
}

struct Walk<'a> {
    wanted: &'a Wanted<'a>,
    entries: Vec<Entry>,
    /// The bytes that the entries take.
    kept: u64,
    /// The bytes that have been read from zips inside the tree, even if they were dropped again.
    unpacked: u64,
}

impl Walk<'_> {
    fn add_unread(&mut self, path: Vec<String>, why: Unread) {
        self.add(path, Err(why), Stamp::default());
    }

    fn add(&mut self, path: Vec<String>, contents: Result<Vec<u8>, Unread>, stamp: Stamp) {
        // A Mac stores a letter and its accent apart, and other systems do not.
        let path = path.iter().map(|name| name.nfc().collect()).collect();
        let entry = Entry { path, contents, stamp };
        self.kept += entry.size();
        self.entries.push(entry);
    }

    /// Whether the tree as a whole is past its limits, though each zip in it is within its own.
    fn is_full(&self) -> bool {
        self.kept > self.wanted.most_in_all || self.unpacked > MOST_UNPACKED
    }

    fn folder(&mut self, folder: &Path, at: &[String]) -> io::Result<()> {
        let entries: Vec<_> = fs::read_dir(folder)?.try_collect()?;
        // Files of any origin can share a folder, so only names that are not Unicode are guessed at.
        let encoding = encoding_of(
            entries
                .iter()
                .map(|entry| entry.file_name().into_encoded_bytes())
                .filter(|name| str::from_utf8(name).is_err()),
        );
        for entry in entries {
            if self.is_full() {
                break;
            }
            let (name, file, kind) = (
                entry
                    .file_name()
                    .into_string()
                    .unwrap_or_else(|name| encoding.decode(name.as_encoded_bytes()).0.into_owned()),
                entry.path(),
                entry.file_type()?,
            );
            let is_excepted = |folder| same_file::is_same_file(folder, &file).unwrap_or(false);
            if is_system_file(&name) || kind.is_dir() && self.wanted.except.is_some_and(is_excepted)
            {
                continue;
            }
            let (path, known) = ([at, &[name]].concat(), self.entries.len());
            if kind.is_dir() {
                match self.folder(&file, &path) {
                    Err(_) => self.add_unread(path, Unread::Unreadable),
                    Ok(()) if self.entries.len() == known => {
                        self.add_unread(path, Unread::EmptyFolder)
                    }
                    Ok(()) => {}
                }
            } else if !kind.is_file() {
                self.add_unread(path, Unread::Unwanted);
            } else if let Ok(opened) = File::open(&file) {
                let stamp = opened.metadata().as_ref().map(Stamp::on_disk).unwrap_or_default();
                self.file(opened, path, stamp, &mut { OUTER }, 0).ok();
            } else {
                self.add_unread(path, Unread::Unreadable);
            }
        }
        Ok(())
    }
}

fn spend(left: &mut u64, bytes: u64) -> Result<(), Unread> {
    *left = left.checked_sub(bytes).ok_or(Unread::ArchiveTooLarge)?;
    Ok(())
}

fn at_most(file: impl Read, most_bytes: u64) -> Result<Vec<u8>, Unread> {
    let mut bytes = Vec::new();
    file.take(most_bytes + 1).read_to_end(&mut bytes).or(Err(Unread::Unreadable))?;
    if bytes.len() as u64 > most_bytes { Err(Unread::TooLarge) } else { Ok(bytes) }
}

fn is_system_file(name: &str) -> bool {
    name.starts_with('.') || name.starts_with("~$") || SYSTEM_FILES.contains(&name)
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use zip::ZipWriter;
    use zip::write::SimpleFileOptions;

    use super::*;

    #[test]
    fn zips_that_each_fit_their_budget_share_one_for_the_whole_tree() {
        let folder = tempfile::tempdir().unwrap();
        for student in 0..10 {
            let mut zip =
                ZipWriter::new(File::create(folder.path().join(format!("{student}.zip"))).unwrap());
            zip.start_file("a.txt", SimpleFileOptions::default()).unwrap();
            zip.write_all(&[b'a'; 1000]).unwrap();
            zip.finish().unwrap();
        }
        let read = |most_in_all| {
            read_tree(
                folder.path(),
                &Wanted { most_bytes: |_| Some(1000), most_in_all, except: None },
            )
        };
        assert_eq!(read(11_000).unwrap().len(), 10);
        assert!(matches!(read(9000), Err(Error::TooMuchToRead { .. })));
    }
}
