//! Which of a student's files is the program, and which go with it.

use std::path::PathBuf;

use itertools::Itertools;

use super::handed_in::{ends_with, file_name, language, plain_name, shown, stem};
use crate::files::tree::{Entry, Unread};
use crate::source::outline::is_header;
use crate::source::{Language, Source};

/// Of several programs, the one that has such a name is meant. The better names come first.
pub(super) const USUAL_NAMES: [&str; 4] = ["escape", "脱离地牢", "1215", "main"];
const OTHER_ARCHIVES: [&str; 5] = [".rar", ".7z", ".gz", ".xz", ".bz2"];

pub struct Work {
    /// Its path in the class.
    pub file: String,
    pub language: Language,
    /// The program first, and then the sources and headers in or below its folder. Each has a
    /// relative path that any system can give a file.
    pub files: Vec<(PathBuf, Vec<u8>)>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum NoProgram {
    /// It holds the names of the files that the student handed in instead.
    None(Vec<String>),
    Several(Vec<String>),
    Unread(String, Unread),
    OtherArchive(String),
}

/// A file that holds source code.
struct Candidate<'a> {
    entry: &'a Entry,
    contents: &'a [u8],
    source: Source,
}

impl<'a> Candidate<'a> {
    fn new(entry: &'a Entry) -> Option<Self> {
        let (language, contents) = (language(entry)?, entry.contents.as_ref().ok()?);
        let name = format!("{}.{}", plain_name(stem(file_name(entry))), language.extension());
        let folder: PathBuf = folder_of(entry).iter().collect();
        Some(Self {
            entry,
            contents,
            source: Source::decode(language, folder.join(name), contents),
        })
    }

    fn name(&self) -> String {
        self.source.name().to_string_lossy().into_owned()
    }
}

/// `may_be_it` says which files may be the program itself.
pub(super) fn work_among(
    files: &[Entry],
    may_be_it: impl Fn(&Entry) -> bool,
) -> Result<Work, NoProgram> {
    let sources = files.iter().filter_map(Candidate::new).collect_vec();
    let programs =
        sources.iter().filter(|file| may_be_it(file.entry)).unique_by(|file| file.contents);
    let program = match likeliest(programs.collect())[..] {
        [only] => only,
        [] => return Err(why_none(files)),
        ref several => {
            return Err(NoProgram::Several(several.iter().map(|file| shown(file.entry)).collect()));
        }
    };

    // The build decides which of these the program needs.
    let home = folder_of(program.entry);
    let language = program.source.language;
    let others = sources.iter().filter(|file| file.source.language == language);
    let others = others.map(|file| (file.entry, file.name(), file.contents));
    let headers = files.iter().filter(|entry| is_header(file_name(entry).as_ref()));
    let headers = headers.filter_map(|entry| {
        Some((entry, plain_name(file_name(entry)), &entry.contents.as_ref().ok()?[..]))
    });
    let own = (program.entry, program.name(), program.contents);
    let copies =
        [own].into_iter().chain(others).chain(headers).filter_map(|(entry, name, contents)| {
            let folders =
                folder_of(entry).strip_prefix(home)?.iter().map(|folder| plain_name(folder));
            Some((folders.chain([name]).collect(), contents.to_vec()))
        });
    // Windows takes names that differ only in case for the same.
    let files = copies.unique_by(|(path, _): &(PathBuf, _)| path.to_string_lossy().to_lowercase());
    Ok(Work { file: shown(program.entry), language, files: files.collect() })
}

/// Narrows the choice by one sign after another. A sign that no file has is passed over.
fn likeliest<'a>(mut files: Vec<&'a Candidate<'a>>) -> Vec<&'a Candidate<'a>> {
    /// Finding out which file needs which takes quadratic time.
    const MOST_COMPARED: usize = 30;
    let narrow = |files: &mut Vec<&Candidate>, has_sign: &dyn Fn(&Candidate) -> bool| {
        if files.len() > 1 && files.iter().any(|file| has_sign(file)) {
            files.retain(|file| has_sign(file));
        }
    };
    let is_named = |file: &Candidate, name| stem(file_name(file.entry)).eq_ignore_ascii_case(name);
    narrow(&mut files, &|file| !file.contents.trim_ascii().is_empty());
    if files.len() <= MOST_COMPARED {
        narrow(&mut files, &|file| file.source.may_be_a_program());
    }
    let all = files.clone();
    // A file of tests imports the program too, so `main` is never taken for a part.
    let is_part = |file: &Candidate| {
        all.len() <= MOST_COMPARED
            && !is_named(file, "main")
            && all.iter().any(|other| other.source.needs(&file.source))
    };
    narrow(&mut files, &|file| !is_part(file));
    for name in USUAL_NAMES {
        narrow(&mut files, &|file| is_named(file, name));
    }
    narrow(&mut files, &|file| !ends_with(file_name(file.entry), ".txt"));
    files
}

fn folder_of(entry: &Entry) -> &[String] {
    entry.path.split_last().map_or(&[], |(_, folder)| folder)
}

fn why_none(files: &[Entry]) -> NoProgram {
    let unread = files.iter().find_map(|entry| match entry.contents {
        Err(Unread::Unwanted | Unread::EmptyFolder) | Ok(_) => None,
        Err(why) => Some(NoProgram::Unread(shown(entry), why)),
    });
    let archive = files
        .iter()
        .find(|entry| OTHER_ARCHIVES.iter().any(|end| ends_with(file_name(entry), end)));
    let others = files.iter().filter(|entry| entry.contents != Err(Unread::EmptyFolder));
    unread
        .or(archive.map(|entry| NoProgram::OtherArchive(shown(entry))))
        .unwrap_or_else(|| NoProgram::None(others.map(shown).collect()))
}
