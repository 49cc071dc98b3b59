//! Who is in a class, and which file is each one's program.

use std::path::Path;

use itertools::Itertools;

use crate::error::{Error, Result};
use crate::files::tree::{Entry, Unread, Wanted, read_tree};
use crate::source::Language;
use crate::source::outline::{LARGEST_SOURCE, is_header};
use crate::text::printable::{path_name, printable};

/// Of several programs, the one that has such a name is meant. The better names come first.
const USUAL_NAMES: [&str; 4] = ["escape", "脱离地牢", "1215", "main"];
/// A document beside the students' work is the teacher's own if its name has one of these.
const TEACHERS_WORDS: [&str; 12] = [
    "readme",
    "roster",
    "notes",
    "marks",
    "grades",
    "statement",
    "说明",
    "名单",
    "成绩",
    "题目",
    "要求",
    "题面",
];
const OTHER_ARCHIVES: [&str; 4] = [".rar", ".7z", ".gz", ".tar"];

pub struct Roster {
    pub students: Vec<Student>,
    /// The files that are taken for nobody's work.
    pub ignored: Vec<String>,
}

/// All names are safe to show.
pub struct Student {
    pub name: String,
    pub work: Result<Work, NoProgram>,
}

pub struct Work {
    /// Its path in the class.
    pub file: String,
    pub language: Language,
    /// The program first, and then its headers, each with a name that any system can give a file.
    pub files: Vec<(String, Vec<u8>)>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum NoProgram {
    /// With what there is instead.
    None(Vec<String>),
    Several(Vec<String>),
    Unread(String, Unread),
    OtherArchive(String),
}

impl Roster {
    /// Leaves out the folder `except`.
    pub fn read(path: &Path, except: &Path) -> Result<Self> {
        let name = |name: &str| {
            ending_language(name).is_some() || is_header(name.as_ref()) || ends_with(name, ".txt")
        };
        let wanted = Wanted { name, most_bytes: LARGEST_SOURCE, except: Some(except) };
        let roster = Self::of(read_tree(path, &wanted)?);
        if roster.students.is_empty() {
            Err(Error::NoStudents(path_name(path)))
        } else {
            Ok(roster)
        }
    }

    fn of(mut entries: Vec<Entry>) -> Self {
        let (mut depth, mut is_a_contest, mut ignored) = (0, false, Vec::new());
        while let Some(folder) = wrapper(&entries, depth) {
            ignored.extend(
                entries.extract_if(.., |it| it.path[depth] != folder || it.path.len() == depth + 1),
            );
            (depth, is_a_contest) = (depth + 1, folder == "source");
        }
        // A contest has other problems too, so there a program needs this one's name.
        let is_ours = |it: &Entry| {
            language(it).is_some() && stem(file_name(it)).eq_ignore_ascii_case(USUAL_NAMES[0])
        };
        let needs_the_name = is_a_contest && entries.iter().any(is_ours);

        let is_loose =
            |it: &Entry| it.path.len() == depth + 1 && it.contents != Err(Unread::EmptyFolder);
        let is_teachers = |it: &mut Entry| {
            let name = file_name(it).to_lowercase();
            is_loose(it)
                && language(it).is_none()
                && TEACHERS_WORDS.iter().any(|word| name.contains(word))
        };
        ignored.extend(entries.extract_if(.., is_teachers));
        let owner = |it: &Entry| {
            let name = &it.path[depth];
            printable(if is_loose(it) { stem(name) } else { name })
        };
        let students = entries
            .into_iter()
            .into_group_map_by(owner)
            .into_iter()
            .sorted_by(|one, other| one.0.cmp(&other.0));
        let students = students.map(|(name, files)| Student {
            name,
            work: work_among(files, |it| !needs_the_name || is_ours(it)),
        });
        Self { students: students.collect(), ignored: ignored.iter().map(shown).collect() }
    }
}

/// The folder that the class is really in: the `source` of a contest, or one that has all programs.
fn wrapper(entries: &[Entry], depth: usize) -> Option<String> {
    let has =
        |name: &str| entries.iter().any(|it| it.path.len() > depth + 1 && it.path[depth] == name);
    let programs = entries.iter().filter(|it| language(it).is_some()).collect_vec();
    let holder = programs
        .iter()
        .map(|it| it.path.get(depth + 1).map(|_| &it.path[depth]))
        .all_equal_value()
        .ok()
        .flatten();
    let folders = entries.iter().filter(|it| it.path.len() > depth + 1).map(|it| &it.path[depth]);
    match holder {
        _ if has("source") && (has("data") || holder.is_some_and(|it| it == "source")) => {
            Some("source".into())
        }
        Some(holder) if programs.len() > 1 && folders.dedup().count() == 1 => Some(holder.clone()),
        _ => None,
    }
}

fn work_among(files: Vec<Entry>, may_be_it: impl Fn(&Entry) -> bool) -> Result<Work, NoProgram> {
    let programs = files
        .iter()
        .filter(|it| may_be_it(it))
        .filter_map(|it| Some((it, language(it)?, it.contents.as_ref().ok()?)));
    let mut programs = programs.unique_by(|it| it.2).collect_vec();
    let mut prefer = |is_better: &dyn Fn(&Entry, &[u8]) -> bool| {
        if programs.iter().any(|it| is_better(it.0, it.2)) {
            programs.retain(|it| is_better(it.0, it.2));
        }
    };
    prefer(&|_, text| !text.trim_ascii().is_empty());
    USUAL_NAMES
        .iter()
        .for_each(|name| prefer(&|it, _| stem(file_name(it)).eq_ignore_ascii_case(name)));
    prefer(&|it, _| !ends_with(file_name(it), ".txt"));
    let (program, language, text) = match programs[..] {
        [only] => only,
        [] => return Err(why_none(&files)),
        _ => return Err(NoProgram::Several(programs.iter().map(|it| shown(it.0)).collect())),
    };
    let is_beside = |it: &&Entry| {
        it.path.split_last().map(|it| it.1) == program.path.split_last().map(|it| it.1)
    };
    let headers = files.iter().filter(is_beside).filter(|it| is_header(file_name(it).as_ref()));
    let headers =
        headers.filter_map(|it| Some((plain_name(file_name(it)), it.contents.clone().ok()?)));
    let name = format!("{}.{}", plain_name(stem(file_name(program))), language.extension());
    Ok(Work {
        file: shown(program),
        language,
        files: [(name, text.clone())].into_iter().chain(headers).collect(),
    })
}

fn why_none(files: &[Entry]) -> NoProgram {
    let unread = files.iter().find_map(|it| match it.contents {
        Err(Unread::Unwanted | Unread::EmptyFolder) | Ok(_) => None,
        Err(why) => Some(NoProgram::Unread(shown(it), why)),
    });
    let archive =
        files.iter().find(|it| OTHER_ARCHIVES.iter().any(|end| ends_with(file_name(it), end)));
    let others = files.iter().filter(|it| it.contents != Err(Unread::EmptyFolder));
    unread
        .or(archive.map(|it| NoProgram::OtherArchive(shown(it))))
        .unwrap_or_else(|| NoProgram::None(others.map(shown).collect()))
}

/// By its name, or for a `.txt` by what it plainly holds.
fn language(entry: &Entry) -> Option<Language> {
    let (name, text) = (file_name(entry), entry.contents.as_ref().ok()?);
    let holds = |sign: &str| memchr::memmem::find(text, sign.as_bytes()).is_some();
    ending_language(name).or(match ends_with(name, ".txt") {
        true if holds("#include") && holds("main") => Some(Language::Cpp),
        true if holds("static void main") => Some(Language::Java),
        _ => None,
    })
}

/// Notepad adds `.txt` to whatever name it is given.
fn without_txt(name: &str) -> &str {
    if ends_with(name, ".txt") { &name[..name.len() - ".txt".len()] } else { name }
}

fn ending_language(name: &str) -> Option<Language> {
    Language::of(without_txt(name).as_ref())
}

/// The name without its ending. Only a language's ending counts before `.txt`, since a name such
/// as `zhao.yi` has dots of its own.
fn stem(name: &str) -> &str {
    let is_ending = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_alphabetic() || c == '7') && word.len() <= 4
    };
    let name = if ending_language(name).is_some() { without_txt(name) } else { name };
    name.rsplit_once('.').filter(|(_, ending)| is_ending(ending)).map_or(name, |(stem, _)| stem)
}

fn ends_with(name: &str, ending: &str) -> bool {
    name.to_ascii_lowercase().ends_with(ending)
}

fn file_name(entry: &Entry) -> &str {
    entry.path.last().map_or("", String::as_str)
}

fn shown(entry: &Entry) -> String {
    printable(entry.path.join("/"))
}

/// Letters, digits and little else, and not too many of them.
pub fn plain_name(name: &str) -> String {
    const LONGEST: usize = 40;
    let plain = |(at, c): (usize, char)| {
        if c.is_alphanumeric() || at > 0 && ".-".contains(c) { c } else { '_' }
    };
    name.chars().take(LONGEST).enumerate().map(plain).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each student as `name=file`, or `name!` if there is no program. Each file holds its path.
    fn roster(paths: &str) -> String {
        let entry = |path: &str| Entry {
            path: path.split('/').map(String::from).collect(),
            contents: Ok(path.into()),
        };
        let row = |Student { name, work }| {
            work.map_or(format!("{name}!"), |it| format!("{name}={}", it.file))
        };
        Roster::of(paths.split(' ').map(entry).collect()).students.into_iter().map(row).join(" ")
    }

    #[test]
    fn students_are_found_however_their_work_is_wrapped() {
        let cases = [
            ("a.cpp a.docx b.py.txt c.pdf 名单.xlsx", "a=a.cpp b=b.py.txt c!"),
            ("w/x/a/1.c w/x/b/deep/2.java w/说明.doc", "a=w/x/a/1.c b=w/x/b/deep/2.java"),
            (
                "zhao.yi.txt zhao.er.txt zhao.san.c.txt zhao.si.zip",
                "zhao.er! zhao.san=zhao.san.c.txt zhao.si! zhao.yi!",
            ),
            ("w w/a.c w/b.c", "a=w/a.c b=w/b.c"),
            ("a/escape/escape.cpp", "a=a/escape/escape.cpp"),
            ("a/1.cpp a/2.cpp b/report.doc", "a! b!"),
            ("a/main.cpp a/test.cpp b.v2.cpp", "a=a/main.cpp b.v2=b.v2.cpp"),
            (
                "data/escape/std.cpp source/a/escape.cpp source/a/apple.cpp source/b/apple.cpp",
                "a=source/a/escape.cpp b!",
            ),
        ];
        for (paths, expected) in cases {
            assert_eq!(roster(paths), expected);
        }
    }
}
