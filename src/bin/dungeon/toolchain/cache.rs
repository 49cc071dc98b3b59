//! What many builds have in common, kept between checks in a folder of the user's own.
//!
//! An entry is a lock, a source and the product that is made of it, such as `KEY.lock`, `KEY.h` and
//! `KEY.h.gch`. Any of them may vanish at any time, and the product appears only whole.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, io};

use etcetera::{BaseStrategy, choose_base_strategy};
use itertools::Itertools;

use crate::order::Order;
use crate::process::{plain_path, private_folder};

/// `bits/stdc++.h` takes half of this, with and without sanitizers.
const MOST_BYTES: u64 = 400 << 20;
/// Each entry counts as at least this large, so that the number of entries is bounded too.
const LEAST_BYTES: u64 = 1 << 20;
const KEY_DIGITS: usize = 16;
const LOCK: &str = "lock";
const UNFINISHED: &str = "part";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Product {
    Header,
    Object,
    /// The classes of the Java compiler, as the virtual machine holds them once they are loaded.
    ClassArchive,
}

impl Product {
    const ALL: [Self; 3] = [Self::Header, Self::Object, Self::ClassArchive];

    /// The extensions of the source and of the product.
    fn extensions(self) -> [&'static str; 2] {
        match self {
            Self::Header => ["h", "h.gch"],
            Self::Object => ["c", "o"],
            Self::ClassArchive => ["java", "jsa"],
        }
    }
}

pub struct Entry {
    folder: PathBuf,
    key: u64,
    product: Product,
}

pub fn folder() -> Option<PathBuf> {
    cache_folder("dungeon-headers")
}

/// Returns `None` if the cache is turned off, or if other users could write to it.
pub fn cache_folder(name: &str) -> Option<PathBuf> {
    let usual = || Some(choose_base_strategy().ok()?.cache_dir());
    let home = env::var_os("DUNGEON_CACHE").map(PathBuf::from).or_else(usual);
    let folder = home.filter(|home| home.is_absolute())?.join(name);
    private_folder(&folder).ok()?;
    plain_path(&folder)
}

impl Entry {
    pub fn new(key: u64, product: Product) -> Option<Self> {
        Some(Self { folder: folder()?, key, product })
    }

    fn name(&self) -> String {
        format!("{:0KEY_DIGITS$x}", self.key)
    }

    fn file(&self, extension: &str) -> PathBuf {
        self.folder.join(self.name()).with_extension(extension)
    }

    pub fn source(&self) -> PathBuf {
        self.file(self.product.extensions()[0])
    }

    pub fn product(&self) -> PathBuf {
        self.file(self.product.extensions()[1])
    }

    pub fn is_named_in(&self, log: &str) -> bool {
        log.contains(&self.name())
    }

    /// Returns whether the product is ready. `make` is given the source and the file to write. It
    /// may take as long as several builds, so it is called only when the entry is needed a second
    /// time.
    pub fn prepare(&self, text: &str, make: impl FnOnce(&Path, &Path) -> bool) -> io::Result<bool> {
        let (source, product) = (self.source(), self.product());
        let (lock, unfinished) = (self.file(LOCK), self.file(UNFINISHED));
        let was_wanted = lock.exists();
        let lock = File::options().write(true).create(true).truncate(false).open(lock)?;
        lock.set_modified(SystemTime::now())?;
        let size =
            || fs::metadata(&product).ok().filter(|_| source.exists()).map(|about| about.len());
        // If another process holds the lock, this build goes without the product.
        if was_wanted && size().is_none() && lock.try_lock().is_ok() {
            fs::write(&source, text)?;
            let _ = match make(&source, &unfinished) {
                true => fs::rename(&unfinished, &product),
                false => fs::remove_file(&unfinished),
            };
        }
        trim(&self.folder, MOST_BYTES)?;
        Ok(size().is_some_and(|bytes| bytes > 0))
    }

    /// Records that the compiler could not use the product. An empty file stays, so that it is not
    /// made again.
    pub fn reject(&self) {
        let _ = fs::remove_file(self.product()).and_then(|()| File::create_new(self.product()));
    }
}

/// Removes the least recently used entries. Files that belong to no entry are left alone.
fn trim(folder: &Path, most_bytes: u64) -> io::Result<()> {
    let files = fs::read_dir(folder)?.flatten().filter_map(|file| {
        let name = file.file_name().into_string().ok()?;
        let (key, extension) = name.split_once('.')?;
        let extensions = Product::ALL.into_iter().flat_map(Product::extensions);
        let is_ours = key.len() == KEY_DIGITS
            && extensions.chain([LOCK, UNFINISHED]).any(|ours| ours == extension);
        let key = u64::from_str_radix(key, 16).ok().filter(|_| is_ours)?;
        Some((key, (file.path(), file.metadata().ok()?)))
    });
    let newest_first = files.into_group_map().into_values().ordered_by(|files| {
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
    fn a_header_is_made_when_it_is_wanted_again_and_never_after_it_is_rejected() {
        let folder = tempfile::tempdir().unwrap();
        let entry = Entry { folder: folder.path().into(), key: 7, product: Product::Header };
        let made = |_: &Path, output: &Path| fs::write(output, "compiled").is_ok();
        let not_asked = |_: &Path, _: &Path| panic!("it is not to be made now");
        assert!(!entry.prepare("text", not_asked).unwrap());
        assert!(!entry.prepare("text", |_, _| false).unwrap());
        let beside_another = |header: &Path, output: &Path| {
            !entry.prepare("text", not_asked).unwrap() && made(header, output)
        };
        assert!(entry.prepare("text", beside_another).unwrap());
        assert_eq!(fs::read_to_string(entry.source()).unwrap(), "text");
        assert!(entry.prepare("text", not_asked).unwrap());
        entry.reject();
        assert!(!entry.prepare("text", not_asked).unwrap());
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
