//! Adding files to a folder that may hold someone's work. Nothing there is removed or overwritten.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::{between_writes, is_signed};
use crate::error::{Error, Result};

/// A file's path inside a folder or an archive, with `/` between its parts, and its contents.
pub type NamedFile = (String, String);

/// A file that is in the way, and has other contents, is moved into a new folder inside `path`.
/// Returns that folder, if there is one. After an error everything is as it was.
pub fn write_folder(path: &Path, files: &[(String, impl AsRef<[u8]>)]) -> Result<Option<PathBuf>> {
    replace_in_folder(path, files, &[])
}

/// The same, but the `outdated` files are moved away too.
pub fn replace_in_folder(
    path: &Path,
    files: &[(String, impl AsRef<[u8]>)],
    outdated: &[String],
) -> Result<Option<PathBuf>> {
    let _unbroken = between_writes();
    let mut names = (1..).map(|number| path.join(format!("replaced-{number}")));
    let backup_folder = names.find(|name| !is_taken(name)).expect("some name is free");
    let mut journal = Journal::default();
    let mut write_all = || {
        journal.make_folder(path).map_err(Error::writing(path))?;
        for name in outdated {
            let file = path.join(name);
            journal.move_file(&file, &backup_folder.join(name)).map_err(Error::writing(&file))?;
        }
        files.iter().try_for_each(|(name, contents)| {
            let file = path.join(name);
            journal
                .write(&file, contents.as_ref(), &backup_folder.join(name))
                .map_err(Error::writing(&file))
        })
    };
    write_all().inspect_err(|_| journal.undo())?;
    let is_our_page =
        |name: &String| fs::read(backup_folder.join(name)).is_ok_and(|it| is_signed(&it));
    if journal.has_made(&backup_folder) && files_under(&backup_folder).iter().all(is_our_page) {
        // Nothing is lost with pages that are as we wrote them.
        let _ = fs::remove_dir_all(&backup_folder);
    }
    for name in outdated {
        // A folder that is not empty stays.
        let folders =
            Path::new(name).ancestors().skip(1).take_while(|it| it.components().count() > 1);
        folders.for_each(|folder| drop(fs::remove_dir(path.join(folder))));
    }
    Ok(is_taken(&backup_folder).then_some(backup_folder))
}

/// Whether writing there would touch anything that exists. An empty folder is free.
pub fn is_occupied(path: &Path) -> bool {
    is_taken(path) && !path.read_dir().is_ok_and(|mut files| files.next().is_none())
}

/// This is checked first, so that long work is not done in vain. The folder need not exist, but its
/// parent must.
pub fn ensure_folder_can_be_written(path: &Path) -> Result<()> {
    let parent = path.parent().filter(|parent| *parent != "").unwrap_or(".".as_ref());
    let probe = tempfile::tempfile_in(if is_taken(path) { path } else { parent });
    probe.map(drop).map_err(|error| Error::writing(path)(error.kind().into()))
}

/// The names of all files in a folder and its subfolders, as `NamedFile` has them.
pub fn files_under(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let names = entries.flat_map(|entry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        match entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            true => {
                files_under(&entry.path()).iter().map(|inner| format!("{name}/{inner}")).collect()
            }
            false => vec![name],
        }
    });
    names.sorted().collect()
}

fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

enum Change {
    MadeFolder(PathBuf),
    MadeFile(PathBuf),
    Moved { from: PathBuf, to: PathBuf },
}

#[derive(Default)]
struct Journal(Vec<Change>);

impl Journal {
    fn has_made(&self, folder: &Path) -> bool {
        self.0.iter().any(|change| matches!(change, Change::MadeFolder(made) if made == folder))
    }

    fn make_folder(&mut self, folder: &Path) -> io::Result<()> {
        match folder.is_dir() {
            true => return Ok(()),
            false if is_taken(folder) => return Err(ErrorKind::NotADirectory.into()),
            false => fs::create_dir(folder)?,
        }
        self.0.push(Change::MadeFolder(folder.to_owned()));
        Ok(())
    }

    fn make_parents(&mut self, file: &Path) -> io::Result<()> {
        let missing = file.ancestors().skip(1).take_while(|folder| !folder.is_dir()).collect_vec();
        missing.into_iter().rev().try_for_each(|folder| self.make_folder(folder))
    }

    fn move_file(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        self.make_parents(to)?;
        fs::rename(from, to)?;
        self.0.push(Change::Moved { from: from.to_owned(), to: to.to_owned() });
        Ok(())
    }

    fn write(&mut self, file: &Path, contents: &[u8], backup: &Path) -> io::Result<()> {
        if file.is_file() && fs::read(file).is_ok_and(|old| old == contents) {
            return Ok(());
        }
        if is_taken(file) {
            self.move_file(file, backup)?;
        }
        self.make_parents(file)?;
        let mut new = File::create_new(file)?;
        self.0.push(Change::MadeFile(file.to_owned()));
        new.write_all(contents)
    }

    fn undo(&mut self) {
        for change in self.0.drain(..).rev() {
            // The error that led here is the one to report.
            let _ = match change {
                Change::MadeFolder(folder) => fs::remove_dir(folder),
                Change::MadeFile(file) => fs::remove_file(file),
                Change::Moved { from, to } => fs::rename(to, from),
            };
        }
    }
}
