//! Writing results so that they appear whole or not at all, and nothing else is lost.

mod folder;
pub mod input;
mod signed;
pub mod tree;

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};

use parking_lot::{Mutex, MutexGuard};
use tempfile::TempDir;

use crate::error::{Error, Result};
pub use folder::{
    NamedFile, ensure_folder_can_be_written, files_under, is_occupied, replace_in_folder,
    write_folder,
};
pub use signed::{Destination, is_signed, signed};

/// Linux also gives up on a chain of links after this many.
const MOST_LINKS: usize = 40;

/// Waits until no write is half done, and lets none begin while the guard lives.
pub fn between_writes() -> MutexGuard<'static, ()> {
    static WRITING: Mutex<()> = Mutex::new(());
    WRITING.lock()
}

/// Writes a file as a shell's `>` does: through links, into pipes, and keeping its mode. But a
/// write that fails leaves the old contents.
pub fn write_file(path: &Path, contents: &[u8]) -> Result<()> {
    let written = match path.metadata() {
        Ok(old) if !old.is_file() => fs::write(path, contents),
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => behind_links(path).and_then(|file| replace(&file, contents)),
    };
    written.map_err(Error::writing(path))
}

/// Unlike `canonicalize`, this also follows a link to a file that is not there yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let follow = |link: &PathBuf| Some(link.with_file_name(link.read_link().ok()?));
    let chain = std::iter::successors(Some(path::absolute(path)?), follow);
    chain.take(MOST_LINKS).last().ok_or(ErrorKind::NotFound.into())
}

fn replace(file: &Path, contents: &[u8]) -> io::Result<()> {
    // Opening the old file tells whether we may write it, which a rename would never ask.
    let old =
        file.exists().then(|| File::options().write(true).open(file)?.metadata()).transpose()?;
    let _unbroken = between_writes();
    // The error of `TempDir` would name a path that the user has never heard of.
    let stage = TempDir::with_prefix_in(".dungeon-", file.with_file_name(""))
        .map_err(|error| error.kind())?;
    let new = stage.path().join("new");
    fs::write(&new, contents)?;
    if let Some(old) = old {
        fs::set_permissions(&new, old.permissions())?;
    }
    fs::rename(new, file)
}
