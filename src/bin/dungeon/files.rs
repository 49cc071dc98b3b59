//! Writing results so that they appear whole or not at all.

use std::fs;
use std::io;
use std::path::{self, Path, PathBuf};

use itertools::Itertools;
use tempfile::TempDir;

use crate::error::{Error, Result};

/// A file's path inside a folder or an archive, and its contents.
pub type NamedFile = (String, String);

/// Writes a file, or replaces one.
pub fn write_file(path: &Path, contents: &[u8]) -> Result<()> {
    staged(path, |new, _| fs::write(new, contents).and_then(|()| fs::rename(new, path)))
}

/// The files and folders that the entries put directly in their folder.
pub fn top_level(entries: &[NamedFile]) -> Vec<String> {
    entries
        .iter()
        .filter_map(|(name, _)| name.split('/').next())
        .unique()
        .map(String::from)
        .collect()
}

/// Writes a folder. If it exists, those of its files and folders that are `replaced` go, and the
/// rest stay.
pub fn write_folder(path: &Path, entries: &[NamedFile], replaced: &[String]) -> Result<()> {
    staged(path, |new, old| {
        for (name, contents) in entries {
            let file = new.join(name);
            fs::create_dir_all(file.parent().unwrap_or(new))?;
            fs::write(file, contents)?;
        }
        let mut renames = Vec::new();
        if path.is_dir() {
            fs::create_dir(old)?;
            renames.extend(replaced.iter().map(|name| (path.join(name), old.join(name))));
            renames.extend(top_level(entries).iter().map(|name| (new.join(name), path.join(name))));
        } else {
            renames.extend([(path.to_owned(), old.to_owned()), (new.to_owned(), path.to_owned())]);
        }
        renames.retain(|(from, _)| from.symlink_metadata().is_ok());
        rename_all_or_none(&renames)
    })
}

fn rename_all_or_none(renames: &[(PathBuf, PathBuf)]) -> io::Result<()> {
    let Some(((from, to), rest)) = renames.split_first() else { return Ok(()) };
    fs::rename(from, to)?;
    rename_all_or_none(rest).inspect_err(|_| drop(fs::rename(to, from)))
}

/// Lends `write` two unused paths on the same file system as `path`, and removes them afterwards.
fn staged(path: &Path, write: impl FnOnce(&Path, &Path) -> io::Result<()>) -> Result<()> {
    let stage = || {
        let path = path::absolute(path)?;
        let parent = path.parent().filter(|_| !path.is_dir()).unwrap_or(&path);
        // The error of `TempDir` would name a path that the user has never heard of.
        let stage = TempDir::with_prefix_in(".dungeon-", parent).map_err(|error| error.kind())?;
        write(&stage.path().join("new"), &stage.path().join("old"))
    };
    stage().map_err(Error::writing(path))
}
