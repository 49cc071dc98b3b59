//! Precompiled headers, kept between checks in a folder of the user's own.
//!
//! An entry is the files `KEY.lock`, `KEY.h` and `KEY.h.gch`. Any of them may vanish at any time,
//! and the last appears only whole.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, io};

use itertools::Itertools;

use crate::process::{plain_path, private_folder, usual_cache_folder};

/// `bits/stdc++.h` takes half of this, with and without sanitizers.
const MOST_BYTES: u64 = 400 << 20;
/// Each entry counts as at least this large, so that the number of entries is bounded too.
const LEAST_BYTES: u64 = 1 << 20;
const KEY_DIGITS: usize = 16;
const EXTENSIONS: [&str; 4] = ["lock", "h", "h.gch", "part"];

pub struct Entry {
    folder: PathBuf,
    key: u64,
}

pub fn folder() -> Option<PathBuf> {
    cache_folder("dungeon-headers")
}

/// Returns `None` if the cache is turned off, or if other users could write to it.
pub fn cache_folder(name: &str) -> Option<PathBuf> {
    let home = env::var_os("DUNGEON_CACHE").map(PathBuf::from).or_else(usual_cache_folder);
    let folder = home.filter(|home| home.is_absolute())?.join(name);
    private_folder(&folder).ok()?;
    plain_path(&folder)
}

impl Entry {
    pub fn new(key: u64) -> Option<Self> {
        Some(Self { folder: folder()?, key })
    }

    fn file(&self, extension: &str) -> PathBuf {
        self.folder.join(format!("{:0KEY_DIGITS$x}.{extension}", self.key))
    }

    /// Returns the header to include, if it is precompiled. `precompile` is given a header and the
    /// file to write. It takes as long as several builds, so it is called only when the entry is
    /// needed a second time.
    pub fn header(
        &self,
        text: &str,
        precompile: impl FnOnce(&Path, &Path) -> bool,
    ) -> io::Result<Option<PathBuf>> {
        let [lock, header, compiled, part] = EXTENSIONS.map(|ending| self.file(ending));
        let was_wanted = lock.exists();
        let lock = File::options().write(true).create(true).truncate(false).open(lock)?;
        lock.set_modified(SystemTime::now())?;
        let size =
            || fs::metadata(&compiled).ok().filter(|_| header.exists()).map(|about| about.len());
        // If another process holds the lock, this build goes without the header.
        if was_wanted && size().is_none() && lock.try_lock().is_ok() {
            fs::write(&header, text)?;
            let _ = match precompile(&header, &part) {
                true => fs::rename(&part, &compiled),
                false => fs::remove_file(&part),
            };
        }
        trim(&self.folder, MOST_BYTES)?;
        Ok(size().is_some_and(|bytes| bytes > 0).then_some(header))
    }

    /// Records that the compiler could not use the header. An empty file stays, so that it is not
    /// made again.
    pub fn reject(&self) {
        let compiled = self.file("h.gch");
        let _ = fs::remove_file(&compiled).and_then(|()| File::create_new(compiled));
    }
}

/// Removes the least recently used entries. Files that belong to no entry are left alone.
fn trim(folder: &Path, most_bytes: u64) -> io::Result<()> {
    let files = fs::read_dir(folder)?.flatten().filter_map(|file| {
        let name = file.file_name().into_string().ok()?;
        let (key, extension) = name.split_once('.')?;
        let is_ours = key.len() == KEY_DIGITS && EXTENSIONS.contains(&extension);
        let key = u64::from_str_radix(key, 16).ok().filter(|_| is_ours)?;
        Some((key, (file.path(), file.metadata().ok()?)))
    });
    let newest_first = files.into_group_map().into_values().sorted_by_cached_key(|files| {
        Reverse(files.iter().filter_map(|(_, about)| about.modified().ok()).max())
    });
    let mut bytes = 0;
    for files in newest_first {
        bytes += files.iter().map(|(_, about)| about.len()).sum::<u64>().max(LEAST_BYTES);
        if bytes > most_bytes {
            files.iter().for_each(|(path, _)| drop(fs::remove_file(path)));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_header_is_made_when_it_is_wanted_again_and_never_after_it_is_spurned() {
        let folder = tempfile::tempdir().unwrap();
        let entry = Entry { folder: folder.path().into(), key: 7 };
        let made = |_: &Path, output: &Path| fs::write(output, "compiled").is_ok();
        let not_asked = |_: &Path, _: &Path| panic!("it is not to be made now");
        assert_eq!(entry.header("text", not_asked).unwrap(), None);
        assert_eq!(entry.header("text", |_, _| false).unwrap(), None);
        let beside_another = |header: &Path, output: &Path| {
            entry.header("text", not_asked).unwrap().is_none() && made(header, output)
        };
        let header = entry.header("text", beside_another).unwrap().unwrap();
        assert_eq!(fs::read_to_string(&header).unwrap(), "text");
        assert_eq!(entry.header("text", not_asked).unwrap(), Some(header));
        entry.reject();
        assert_eq!(entry.header("text", not_asked).unwrap(), None);
    }

    #[test]
    fn the_oldest_entries_go_and_other_files_stay() {
        let folder = tempfile::tempdir().unwrap();
        let names =
            ["notes.h", "000000000000000a.lock", "000000000000000b.h", "000000000000000c.h"];
        for (age, name) in (0..).zip(names) {
            let file = File::create(folder.path().join(name)).unwrap();
            file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(age)).unwrap();
        }
        trim(folder.path(), 2 * LEAST_BYTES).unwrap();
        assert_eq!(names.map(|name| folder.path().join(name).exists()), [true, false, true, true]);
    }
}
