//! Which of a student's files is the program, and which go with it.

use std::collections::HashSet;
use std::path::PathBuf;
use std::ptr;

use itertools::Itertools;

use super::handed_in::{Filed, HandedIn, USUAL_NAMES, ends_with, plain_name, stem};
use super::versions::{self, Age, Version};
use crate::files::tree::{Stamp, Unread};
use crate::program::outline::is_header;
use crate::program::{Language, Source};

const OTHER_ARCHIVES: [&str; 5] = [".rar", ".7z", ".gz", ".xz", ".bz2"];

pub struct Work {
    pub choice: Choice,
    pub language: Language,
    /// Whether the language was guessed from the contents of a `.txt`.
    pub is_language_guessed: bool,
    pub resembles_our_problem: bool,
    pub stamp: Stamp,
    /// The program first, and then the sources and headers in or below its folder. Each has a
    /// relative path that any system can give a file.
    pub files: Vec<(PathBuf, Vec<u8>)>,
    /// Some of the student's earlier programs, the latest first.
    pub earlier: Vec<Work>,
}

impl Work {
    pub fn source(&self) -> Source {
        let (name, contents) = &self.files[0];
        Source::decode(self.language, name.clone(), contents)
    }
}

/// Which file is marked. The paths are those in the download, and are safe to show.
#[derive(Clone, Default)]
pub struct Choice {
    pub file: String,
    pub attempt: Option<Attempt>,
    /// The other files that could also be a solution, and lost only by their names.
    pub passed_over: Vec<String>,
    /// A file that we have not marked, though there is a sign that it came later.
    pub maybe_later: Option<String>,
}

/// Attempts count from 1, the oldest first.
#[derive(Clone, Copy)]
pub struct Attempt {
    pub number: usize,
    pub of: usize,
}

/// The lists hold the names of the files that the student handed in.
#[derive(Debug, PartialEq, Eq)]
pub enum NoProgram {
    /// The student is on the school's list and handed in nothing, or has an empty folder.
    Absent,
    OtherProblems(Vec<String>),
    /// No file is source code, though a document may hold some.
    OtherFiles(Vec<String>),
    Several(Vec<String>),
    Unread(String, Unread),
    OtherArchive(String),
    /// No work is the student's for certain, but some that is listed apart could be.
    Unmatched,
    /// The platform leaves out the programs that it has not accepted.
    NotExported,
    /// The teacher has named this file, and the download has no such program.
    NoSuchFile(String),
    /// The teacher has decided on somebody who is no longer in the download or on the list.
    Gone,
}

impl NoProgram {
    /// Whether it is certain that there is nothing to mark. Only that earns 0.
    pub fn is_certain(&self) -> bool {
        matches!(self, Self::Absent | Self::OtherProblems(_))
    }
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

/// The program among the files of one attempt, and then its earlier versions there. `is_wanted` says
/// which files are for the problem, and `starters` has those of the teacher.
pub(super) fn programs_among(
    files: &[&Filed],
    is_wanted: impl Fn(&Filed) -> bool,
    starters: &HashSet<Vec<u8>>,
) -> Result<Vec<Work>, NoProgram> {
    let sources = files.iter().filter_map(|filed| Candidate::new(filed)).collect_vec();
    let wanted =
        sources.iter().filter(|source| is_wanted(source.filed)).unique_by(|source| source.contents);
    let plausible = by_contents(wanted.collect(), starters);
    let names: HashSet<_> =
        plausible.iter().map(|it| stem(it.file.name()).to_lowercase()).collect();
    let version = |it: &Candidate| Version::of(stem(it.file.name()), &|base| names.contains(base));
    let shown = |source: &Candidate| source.file.shown.clone();

    let chosen = by_name(plausible.clone(), version);
    let ages =
        chosen.iter().map(|it| Age { stamp: it.file.stamp, rank: version(it).rank }).collect_vec();
    let are_versions = chosen.iter().map(|source| version(source).base).all_equal();
    let is_original = |source: &&Candidate| source.is_named(&version(source).base);
    let latest =
        versions::latest(&ages).or(chosen.iter().positions(is_original).exactly_one().ok());
    let latest = match latest.filter(|_| are_versions) {
        Some(latest) => latest,
        None if chosen.is_empty() => return Err(why_none(files)),
        None => return Err(NoProgram::Several(chosen.into_iter().map(shown).collect())),
    };

    let is_among =
        |all: &[&Candidate], source: &Candidate| all.iter().any(|it| ptr::eq(*it, source));
    let parts = sources.iter().filter(|source| !is_among(&plausible, source)).collect_vec();
    let in_order =
        versions::latest_first(&ages, latest).map(|nth| work(chosen[nth], &parts, files));
    let mut programs = in_order.collect_vec();
    let rivals = plausible.iter().copied().filter(|source| !is_among(&chosen, source));
    let newer =
        rivals.clone().find(|rival| rival.file.stamp.compare_times(ages[latest].stamp).is_gt());
    let later = versions::later_by_name(&ages, latest).map(|nth| chosen[nth]).or(newer);
    programs[0].choice.maybe_later = later.map(shown);
    programs[0].choice.passed_over = rivals.map(shown).collect();
    Ok(programs)
}

/// One file as the program, whatever the other `files` of its attempt are.
pub(super) fn program_in(file: &Filed, files: &[&Filed]) -> Option<Work> {
    let sources = files.iter().filter_map(|filed| Candidate::new(filed)).collect_vec();
    Some(work(&Candidate::new(file)?, &sources.iter().collect_vec(), files))
}

fn work(program: &Candidate, sources: &[&Candidate], files: &[&Filed]) -> Work {
    Work {
        choice: Choice { file: program.file.shown.clone(), ..Choice::default() },
        language: program.source.language,
        is_language_guessed: program.file.is_language_guessed(),
        resembles_our_problem: program.file.resembles_our_problem(),
        stamp: program.file.stamp,
        files: with_its_neighbours(program, sources, files),
        earlier: Vec::new(),
    }
}

/// The program, and the other files that its build may need.
fn with_its_neighbours(
    program: &Candidate,
    sources: &[&Candidate],
    files: &[&Filed],
) -> Vec<(PathBuf, Vec<u8>)> {
    let others =
        sources.iter().copied().filter(|other| other.source.language == program.source.language);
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

fn by_name<'a>(
    mut files: Vec<&'a Candidate<'a>>,
    version: impl Fn(&Candidate) -> Version,
) -> Vec<&'a Candidate<'a>> {
    for name in USUAL_NAMES {
        narrow(&mut files, |source| version(source).base == name);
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
    let others = others.map(|file| file.shown.clone()).collect_vec();
    unread.or(archive.map(|file| NoProgram::OtherArchive(file.shown.clone()))).unwrap_or(
        if others.is_empty() { NoProgram::Absent } else { NoProgram::OtherFiles(others) },
    )
}
