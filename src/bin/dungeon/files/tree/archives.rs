//! The archives in a tree, which are read in memory and within a budget.

use std::collections::HashSet;
use std::io::{Cursor, Read, Seek};

use encoding_rs::{Encoding, UTF_8};
use flate2::read::GzDecoder;
use itertools::Itertools;
use tar::EntryType;
use zip::ZipArchive;

use super::{
    Budget, INNER, MOST_DEPTH, Stamp, Unread, Walk, at_most, encoding_of, is_system_file,
    size_of_path, spend,
};

#[derive(Clone, Copy)]
pub(super) enum Format {
    Zip,
    Tar,
    GzippedTar,
}

impl Format {
    /// The format that a file's name shows, and the name without that ending.
    pub(super) fn of(name: &str) -> Option<(Self, &str)> {
        let endings = [
            (".zip", Self::Zip),
            (".tar", Self::Tar),
            (".tar.gz", Self::GzippedTar),
            (".tgz", Self::GzippedTar),
        ];
        let (ending, format) =
            endings.into_iter().find(|(ending, _)| name.to_ascii_lowercase().ends_with(ending))?;
        Some((format, &name[..name.len() - ending.len()]))
    }

    fn unpacking<'a>(self, file: &'a mut dyn Read) -> Box<dyn Read + 'a> {
        if let Self::GzippedTar = self { Box::new(GzDecoder::new(file)) } else { Box::new(file) }
    }
}

impl Walk<'_> {
    /// Fails only if the archive that holds it has to be refused as a whole.
    pub(super) fn file(
        &mut self,
        file: impl Read,
        path: Vec<String>,
        stamp: Stamp,
        budget: &mut Budget,
        depth: usize,
    ) -> Result<(), Unread> {
        let name = path.last().expect("a file has a name");
        let Some((format, stem)) = Format::of(name) else {
            let limit = (self.wanted.most_bytes)(name).ok_or(Unread::Unwanted);
            let contents = limit.and_then(|most| at_most(file, most));
            let size = contents.as_ref().map_or(0, Vec::len) as u64;
            self.unpacked += if depth > 0 { size } else { 0 };
            spend(&mut budget.kept, size)?;
            self.add(path, contents, stamp);
            return Ok(());
        };
        let folder = [&path[..path.len() - 1], &[stem.to_owned()]].concat();
        // One student's zip has a budget of its own, so that it cannot spoil the others.
        let (mut own, known) = (INNER, self.entries.len());
        let budget = if depth == 0 { &mut own } else { budget };
        let bytes = at_most(file, budget.bytes)
            .map_err(|why| if why == Unread::TooLarge { Unread::ArchiveTooLarge } else { why });
        self.unpacked +=
            bytes.as_ref().map_or(0, |bytes| if depth > 0 { bytes.len() as u64 } else { 0 });
        match bytes
            .and_then(|bytes| self.archive(format, Cursor::new(bytes), &folder, budget, depth + 1))
        {
            Err(Unread::ArchiveTooLarge) if depth > 0 || self.is_full() => {
                return Err(Unread::ArchiveTooLarge);
            }
            Ok(()) if self.entries.len() == known => self.add_unread(folder, Unread::EmptyFolder),
            Ok(()) => {}
            Err(why) => {
                self.kept -= self.entries.drain(known..).map(|entry| entry.size()).sum::<u64>();
                self.add(path, Err(why), stamp);
            }
        }
        Ok(())
    }

    pub(super) fn archive(
        &mut self,
        format: Format,
        mut file: impl Read + Seek,
        at: &[String],
        budget: &mut Budget,
        depth: usize,
    ) -> Result<(), Unread> {
        match format {
            _ if depth > MOST_DEPTH => Err(Unread::ArchiveTooLarge),
            Format::Zip => self.zip(file, at, budget, depth),
            Format::Tar | Format::GzippedTar => {
                let encoding = encoding_in_tar(format.unpacking(&mut file), *budget);
                file.rewind().or(Err(Unread::Unreadable))?;
                self.tar(&mut format.unpacking(&mut file), encoding, at, budget, depth)
            }
        }
    }

    /// A tar has no index, so each member is paid for as it comes.
    fn tar(
        &mut self,
        file: &mut dyn Read,
        encoding: &'static Encoding,
        at: &[String],
        budget: &mut Budget,
        depth: usize,
    ) -> Result<(), Unread> {
        // The library reads long names whole, so they count against the budget too.
        let mut archive = tar::Archive::new(file.take(budget.bytes));
        let (mut folders, mut parents) = (Vec::new(), HashSet::new());
        for member in archive.entries().or(Err(Unread::Unreadable))? {
            let mut member = member.or(Err(Unread::Unreadable))?;
            spend(&mut budget.bytes, member.size())?;
            budget.files = budget
                .files
                .checked_sub(1)
                .filter(|_| !self.is_full())
                .ok_or(Unread::ArchiveTooLarge)?;
            let Some(path) = path_of(&encoding.decode(&member.path_bytes()).0, at) else {
                continue;
            };
            spend(&mut budget.kept, size_of_path(&path))?;
            parents.insert(path[..path.len() - 1].to_vec());
            match member.header().entry_type() {
                EntryType::Directory => folders.push(path),
                EntryType::Regular => {
                    let stamp = Stamp::new(member.size(), member.header().mtime().unwrap_or(0));
                    self.file(&mut member as &mut dyn Read, path, stamp, budget, depth)?
                }
                EntryType::XGlobalHeader => {}
                _ => self.add_unread(path, Unread::Unwanted),
            }
        }
        for folder in folders.into_iter().filter(|folder| !parents.contains(folder)) {
            self.add_unread(folder, Unread::EmptyFolder);
        }
        Ok(())
    }

    fn zip(
        &mut self,
        file: impl Read + Seek,
        at: &[String],
        budget: &mut Budget,
        depth: usize,
    ) -> Result<(), Unread> {
        let mut archive = ZipArchive::new(file).or(Err(Unread::Unreadable))?;
        budget.files = budget.files.checked_sub(archive.len()).ok_or(Unread::ArchiveTooLarge)?;
        let names = names_in(&mut archive)?;
        let mut members = Vec::new();
        for (index, name) in names.iter().enumerate() {
            let member = archive.by_index_raw(index).or(Err(Unread::Unreadable))?;
            spend(&mut budget.bytes, member.size())?;
            if let Some(path) = path_of(name, at) {
                spend(&mut budget.kept, size_of_path(&path))?;
                members.push((path, index, name.ends_with(['/', '\\']), member.is_symlink()));
            }
        }
        members.sort();
        for (nth, (path, index, is_folder, is_link)) in members.iter().cloned().enumerate() {
            if self.is_full() {
                return Err(Unread::ArchiveTooLarge);
            }
            match archive.by_index(index) {
                _ if is_folder
                    && members.get(nth + 1).is_some_and(|next| next.0.starts_with(&path)) => {}
                _ if is_folder => self.add_unread(path, Unread::EmptyFolder),
                _ if is_link => self.add_unread(path, Unread::Unwanted),
                Err(_) => self.add_unread(path, Unread::Unreadable),
                Ok(member) => {
                    // A member may lie about its size, so reading is capped. Asking for one byte
                    // more makes the library verify the checksum.
                    let size = member.size() + 1;
                    let stamp =
                        Stamp::in_zip(member.size(), member.last_modified().unwrap_or_default());
                    self.file(&mut member.take(size) as &mut dyn Read, path, stamp, budget, depth)?;
                }
            }
        }
        Ok(())
    }
}

/// Where a member stands in the tree, unless it is a system file.
fn path_of(name: &str, archive: &[String]) -> Option<Vec<String>> {
    let parts =
        name.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part)).collect_vec();
    let is_wanted = !parts.is_empty() && !parts.iter().any(|part| is_system_file(part));
    is_wanted.then(|| archive.iter().cloned().chain(parts.into_iter().map(String::from)).collect())
}

/// A tar does not say how its names are encoded, so all of them are read first.
fn encoding_in_tar(file: impl Read, budget: Budget) -> &'static Encoding {
    let mut archive = tar::Archive::new(file.take(budget.bytes));
    let members = archive.entries().into_iter().flatten().map_while(Result::ok);
    encoding_of(members.take(budget.files).map(|member| member.path_bytes().into_owned()))
}

/// A zip may mark each name as UTF-8. The encoding of the others has to be guessed.
fn names_in(archive: &mut ZipArchive<impl Read + Seek>) -> Result<Vec<String>, Unread> {
    const NAME_IS_UTF_8: u16 = 1 << 11;
    let count = archive.len();
    let name = |index| {
        let member = archive.by_index_raw(index).or(Err(Unread::Unreadable))?;
        let is_unicode = member.flags().as_u16() & NAME_IS_UTF_8 != 0;
        Ok((member.name_raw().to_vec(), is_unicode))
    };
    let names: Vec<_> = (0..count).map(name).try_collect()?;
    let guessed =
        encoding_of(names.iter().filter(|(_, is_unicode)| !is_unicode).map(|(name, _)| name));
    let decoded = names.iter().map(|(name, is_unicode)| {
        if *is_unicode { UTF_8 } else { guessed }.decode(name).0.into_owned()
    });
    Ok(decoded.collect())
}
