//! Which of a student's files is the program, and which go with it.

use std::collections::HashSet;
use std::path::PathBuf;

use itertools::Itertools;

use super::handed_in::{Filed, HandedIn, USUAL_NAMES, ends_with, plain_name, stem};
use crate::files::tree::Unread;
use crate::source::outline::is_header;
use crate::source::{Language, Source};

const OTHER_ARCHIVES: [&str; 5] = [".rar", ".7z", ".gz", ".xz", ".bz2"];

pub struct Work {
    pub choice: Choice,
    pub language: Language,
    /// Whether the language was guessed from the contents of a `.txt`.
    pub is_language_guessed: bool,
    pub resembles_our_problem: bool,
    /// The program first, and then the sources and headers in or below its folder. Each has a
    /// relative path that any system can give a file.
    pub files: Vec<(PathBuf, Vec<u8>)>,
}

/// Which file is marked. The paths are those in the download, and are safe to show.
#[derive(Clone)]
pub struct Choice {
    pub file: String,
    pub attempt: Option<Attempt>,
    /// The other files that could also be a solution, and lost only by their names.
    pub passed_over: Vec<String>,
}

/// Attempts count from 1, the oldest first.
#[derive(Clone, Copy)]
pub struct Attempt {
    pub number: usize,
    pub of: usize,
}

#[derive(Debug, PartialEq, Eq)]
pub enum NoProgram {
    /// It holds the names of the files that the student handed in instead.
    None(Vec<String>),
    Several(Vec<String>),
    Unread(String, Unread),
    OtherArchive(String),
    /// The student is on the school's list, and handed in nothing.
    Absent,
    /// No work is the student's for certain, but some that is listed apart could be.
    Unmatched,
}

/// A file that holds source code.
struct Candidate<'a> {
    filed: &'a Filed,
    file: &'a HandedIn,
    contents: &'a [u8],
    source: Source,
}

impl<'a> Candidate<'a> {
    fn new(filed: &'a Filed) -> Option<Self> {
        let file = &filed.file;
        let (language, contents) = (file.language?, file.contents.as_ref().ok()?);
        let name = format!("{}.{}", plain_name(stem(file.name())), language.extension());
        let folder: PathBuf = file.folder().iter().collect();
        Some(Self {
            filed,
            file,
            contents,
            source: Source::decode(language, folder.join(name), contents),
        })
    }

    fn name(&self) -> String {
        self.source.name().to_string_lossy().into_owned()
    }

    fn is_named(&self, name: &str) -> bool {
        stem(self.file.name()).eq_ignore_ascii_case(name)
    }
}

/// `is_wanted` says which files are for the problem, and `starters` has those of the teacher.
pub(super) fn work_among(
    files: &[&Filed],
    is_wanted: impl Fn(&Filed) -> bool,
    starters: &HashSet<Vec<u8>>,
) -> Result<Work, NoProgram> {
    let sources = files.iter().filter_map(|filed| Candidate::new(filed)).collect_vec();
    let wanted =
        sources.iter().filter(|source| is_wanted(source.filed)).unique_by(|source| source.contents);
    let plausible = by_contents(wanted.collect(), starters);
    let shown =
        |files: &[&Candidate]| files.iter().map(|source| source.file.shown.clone()).collect_vec();
    let program = match by_name(plausible.clone())[..] {
        [only] => only,
        [] => return Err(why_none(files)),
        ref several => return Err(NoProgram::Several(shown(several))),
    };
    let mut passed_over = shown(&plausible);
    passed_over.retain(|other| *other != program.file.shown);
    Ok(Work {
        choice: Choice { file: program.file.shown.clone(), attempt: None, passed_over },
        language: program.source.language,
        is_language_guessed: program.file.is_language_guessed(),
        resembles_our_problem: program.file.resembles_our_problem(),
        files: with_its_neighbours(program, &sources, files),
    })
}

/// The program, and the other files that its build may need.
fn with_its_neighbours(
    program: &Candidate,
    sources: &[Candidate],
    files: &[&Filed],
) -> Vec<(PathBuf, Vec<u8>)> {
    let others = sources.iter().filter(|other| other.source.language == program.source.language);
    let sources = [program].into_iter().chain(others).map(|source| (source.file, source.name()));
    let headers =
        files.iter().map(|filed| &filed.file).filter(|file| is_header(file.name().as_ref()));
    let named = sources.chain(headers.map(|file| (file, plain_name(file.name()))));
    let copies = named.filter_map(|(file, name)| {
        let folders = file
            .folder()
            .strip_prefix(program.file.folder())?
            .iter()
            .map(|folder| plain_name(folder));
        Some((folders.chain([name]).collect(), file.contents.clone().ok()?))
    });
    // Windows takes names that differ only in case for the same.
    copies.unique_by(|(path, _): &(PathBuf, _)| path.to_string_lossy().to_lowercase()).collect()
}

/// Keeps the files that have the sign, unless none has it.
fn narrow(files: &mut Vec<&Candidate>, has_sign: impl Fn(&Candidate) -> bool) {
    if files.len() > 1 && files.iter().any(|file| has_sign(file)) {
        files.retain(|file| has_sign(file));
    }
}

/// The files whose contents are most like a whole solution.
fn by_contents<'a>(
    mut files: Vec<&'a Candidate<'a>>,
    starters: &HashSet<Vec<u8>>,
) -> Vec<&'a Candidate<'a>> {
    /// Finding out which file needs which takes quadratic time.
    const MOST_COMPARED: usize = 30;
    narrow(&mut files, |source| !source.contents.trim_ascii().is_empty());
    narrow(&mut files, |source| !source.file.is_language_guessed());
    let all = if files.len() <= MOST_COMPARED { files.clone() } else { Vec::new() };
    let parts_of = |program: &Candidate| {
        all.iter().filter(|other| program.source.needs(&other.source)).collect_vec()
    };
    narrow(&mut files, |source| all.is_empty() || source.source.may_be_a_program());
    // The teacher's `main` may call a function that the student wrote in another file.
    let is_own = |source: &Candidate| !starters.contains(source.contents);
    narrow(&mut files, |source| {
        is_own(source)
            || parts_of(source)
                .into_iter()
                .any(|part| is_own(part) && !part.source.may_be_a_program())
    });
    // A file of tests imports the program too, so `main` is never taken for a part.
    let rivals = files.clone();
    narrow(&mut files, |source| {
        source.is_named("main")
            || all.is_empty()
            || !rivals.iter().any(|other| other.source.needs(&source.source))
    });
    narrow(&mut files, |source| {
        source.file.resembles_our_problem()
            || parts_of(source).iter().any(|part| part.file.resembles_our_problem())
    });
    files
}

fn by_name<'a>(mut files: Vec<&'a Candidate<'a>>) -> Vec<&'a Candidate<'a>> {
    for name in USUAL_NAMES {
        narrow(&mut files, |source| source.is_named(name));
    }
    narrow(&mut files, |source| !ends_with(source.file.name(), ".txt"));
    files
}

fn why_none(files: &[&Filed]) -> NoProgram {
    let files = files.iter().map(|filed| &filed.file);
    let unread = files.clone().find_map(|file| match file.contents {
        Err(Unread::Unwanted | Unread::EmptyFolder) | Ok(_) => None,
        Err(why) => Some(NoProgram::Unread(file.shown.clone(), why)),
    });
    let archive = files
        .clone()
        .find(|file| OTHER_ARCHIVES.iter().any(|ending| ends_with(file.name(), ending)));
    let others = files.filter(|file| file.contents != Err(Unread::EmptyFolder));
    unread
        .or(archive.map(|file| NoProgram::OtherArchive(file.shown.clone())))
        .unwrap_or_else(|| NoProgram::None(others.map(|file| file.shown.clone()).collect()))
}
