//! Everything that a class handed in: under which names, and for which problems.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use itertools::Itertools;

use super::handed_in::{Filed, HandedIn, Owner, ending_language, ends_with, stem};
use super::platforms::{Platform, QDUOJ, split_log};
use super::{folders, layout};
use crate::error::{Error, Result};
use crate::files::tree::{Entry, Wanted, read_file, read_tree};
use crate::program::outline::{LARGEST_SOURCE, is_header};
use crate::text::printable::path_name;

/// All the programs and `.txt` files of a class are held in memory.
const LARGEST_CLASS: u64 = 512 << 20;

pub struct Download {
    /// The platform that it comes from, unless it is plain folders.
    pub platform: Option<&'static str>,
    /// The files that belong to no student, safe to show.
    pub ignored: Vec<String>,
    by_student: BTreeMap<Owner, Vec<Filed>>,
    names_problems: bool,
    /// The contents of the files that the teacher gave to everybody.
    pub(super) starters: HashSet<Vec<u8>>,
}

/// All that was handed in under one name. A student may have several, and none is empty.
#[derive(Clone, Copy)]
pub(super) struct Upload<'a> {
    pub owner: &'a Owner,
    pub files: &'a [Filed],
}

impl Download {
    /// Reads a folder, an archive, or HUSTOJ's log. The folder `except` is left out.
    pub fn read(path: &Path, except: Option<&Path>) -> Result<Self> {
        let wanted = Wanted { most_bytes: size_limit, most_in_all: LARGEST_CLASS, except };
        let is_a_log = path.is_file() && ends_with(&path_name(path), ".txt");
        let entries = if is_a_log {
            vec![read_file(path, LARGEST_CLASS)?]
        } else {
            read_tree(path, &wanted)?
        };
        let download = Self::of(entries);
        match download.platform {
            None if is_a_log => Err(Error::NoFolderOrZip(path_name(path))),
            _ if download.by_student.is_empty() => Err(Error::NoStudents(path_name(path))),
            _ => Ok(download),
        }
    }

    fn of(entries: Vec<Entry>) -> Self {
        let entries = without_earlier_marks(without_environments(entries))
            .into_iter()
            .flat_map(split_log)
            .collect_vec();
        let platform = Platform::of(&entries);
        let (mut filed, rest) = match &platform {
            Some(platform) => platform.file(entries),
            None => (Vec::new(), entries),
        };
        // Late work may have been added by hand, but a platform's own reports are nobody's.
        let (rest, reports): (Vec<_>, Vec<_>) = rest
            .into_iter()
            .map(HandedIn::new)
            .partition(|file| platform.is_none() || file.language.is_some());
        let sorted = folders::sort(rest);
        filed.extend(sorted.filed);
        let by_student: BTreeMap<_, _> =
            filed.into_iter().into_group_map_by(|filed| filed.owner.clone()).into_iter().collect();
        Self {
            platform: platform.map(|platform| platform.name),
            ignored: reports.into_iter().chain(sorted.ignored).map(|file| file.shown).collect(),
            names_problems: by_student.values().flatten().any(|filed| filed.problem.is_some()),
            starters: starters(&by_student),
            by_student,
        }
    }

    /// The problems for which there are programs, if the download says.
    pub fn problems(&self) -> Vec<&str> {
        let programs =
            self.by_student.values().flatten().filter(|filed| filed.file.language.is_some());
        programs.filter_map(|filed| filed.problem.as_deref()).sorted().dedup().collect()
    }

    /// Whether any program is for a problem of this name.
    pub fn has_problem(&self, problem: &str) -> bool {
        self.by_student.values().flatten().any(|filed| {
            filed.file.language.is_some()
                && filed.problem.is_some() == self.names_problems
                && self.is_for(filed, problem)
        })
    }

    /// Where the download names no problems, a file or a folder has to have the name.
    pub(super) fn is_for(&self, filed: &Filed, problem: &str) -> bool {
        match &filed.problem {
            Some(own) => {
                own.eq_ignore_ascii_case(problem) || own.strip_prefix('P') == Some(problem)
            }
            // This is late work that was added by hand beside a judge's files.
            None if self.names_problems => true,
            None => filed.file.path.iter().any(|name| stem(name).eq_ignore_ascii_case(problem)),
        }
    }

    pub(super) fn leaves_out_failures(&self) -> bool {
        self.platform == Some(QDUOJ)
    }

    /// In the order of their owners' names.
    pub(super) fn uploads(&self) -> impl Iterator<Item = Upload<'_>> + Clone {
        self.by_student.iter().map(|(owner, files)| Upload { owner, files })
    }
}

/// How much of a file with this name is read, if anything.
fn size_limit(name: &str) -> Option<u64> {
    let is_from_hydro = name.starts_with('U') && name.contains("_R");
    let may_be_source =
        ending_language(name).is_some() || is_header(name.as_ref()) || ends_with(name, ".txt");
    let is_a_log = name.starts_with("logs-") && ends_with(name, ".txt");
    (may_be_source || is_from_hydro).then_some(if is_a_log {
        LARGEST_CLASS
    } else {
        LARGEST_SOURCE
    })
}

/// Leaves out Python's virtual environments, whatever their folders are called.
fn without_environments(mut entries: Vec<Entry>) -> Vec<Entry> {
    let folders: HashSet<_> = entries
        .iter()
        .filter_map(|entry| entry.path.strip_suffix(&["pyvenv.cfg".to_owned()]))
        .filter(|folder| folder.len() > 1)
        .map(<[_]>::to_vec)
        .collect();
    entries.retain(|entry| {
        !(1..entry.path.len()).any(|length| folders.contains(&entry.path[..length]))
    });
    entries
}

/// Leaves out the folder of an earlier marking, which its pages give away. If that marking was
/// written among the students' work, only what it wrote is left out.
fn without_earlier_marks(mut entries: Vec<Entry>) -> Vec<Entry> {
    let homes = entries.iter().filter_map(|entry| {
        let (home, rest) = entry.path.split_at(entry.path.len().checked_sub(2)?);
        layout::is_a_page(rest).then(|| home.to_vec())
    });
    for home in homes.unique().collect_vec() {
        let name_in_it = |entry: &Entry| entry.path.strip_prefix(&home[..])?.first().cloned();
        entries.retain(|entry| !name_in_it(entry).is_some_and(|name| layout::is_ours(&name)));
        let holds_work = |entry: &Entry| entry.contents.is_ok() && name_in_it(entry).is_some();
        if !home.is_empty() && !entries.iter().any(holds_work) {
            entries.retain(|entry| name_in_it(entry).is_none());
        }
    }
    entries
}

/// A source is the teacher's if half of the students have it unchanged, and it is no solution.
fn starters(by_student: &BTreeMap<Owner, Vec<Filed>>) -> HashSet<Vec<u8>> {
    let sources = by_student.values().flat_map(|files| {
        let unsolved = files
            .iter()
            .map(|filed| &filed.file)
            .filter(|file| file.language.is_some() && !file.resembles_our_problem());
        unsolved.filter_map(|file| file.contents.as_ref().ok()).unique()
    });
    let common = sources
        .counts()
        .into_iter()
        .filter(|&(_, count)| count > 1 && 2 * count >= by_student.len());
    common.map(|(contents, _)| contents.clone()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each student as `name=file`, or `name!` if there is no program. Each file holds its path.
    fn students(paths: &str) -> String {
        let entry = |path: &str| Entry {
            path: path.split('/').map(String::from).collect(),
            contents: size_limit(path)
                .map(|_| path.into())
                .ok_or(crate::files::tree::Unread::Unwanted),
            stamp: Default::default(),
        };
        let row = |crate::class::Student { name, work, .. }| {
            work.map_or(format!("{name}!"), |work| format!("{name}={}", work.choice.file))
        };
        let download = Download::of(paths.split(' ').map(entry).collect());
        let problem = download.problems().contains(&"escape").then_some("escape");
        crate::class::students(&download, problem, None, Vec::new()).into_iter().map(row).join(" ")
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
            (
                "1班/张三.c 1班/李四.c 2班/张三.c std.c",
                "张三 (1班)=1班/张三.c 张三 (2班)=2班/张三.c 李四=1班/李四.c",
            ),
            (
                "cs/0412001li.c cs/0412002wu.c ee/0413001/a.c ee/0413002x/a.c",
                "0412001li=cs/0412001li.c 0412002wu=cs/0412002wu.c 0413001=ee/0413001/a.c 0413002x=ee/0413002x/a.c",
            ),
            (
                "张三1班/脱离地牢.c 张三1班/测试.c li/v20260301.c li/v20260302.c",
                "li! 张三1班=张三1班/脱离地牢.c",
            ),
            (
                "source/A1/li/escape.c source/A1/wu/escape.c source/A1/wu/sum.c",
                "li=source/A1/li/escape.c wu=source/A1/wu/escape.c",
            ),
            ("data/1.in src/li/escape.c src/li/sum.c src/wu/sum.c", "li=src/li/escape.c wu!"),
            (
                "a/x.py a/env/pyvenv.cfg a/env/main.py b/x.c b/tempCodeRunnerFile.c",
                "a=a/x.py b=b/x.c",
            ),
            ("li_0412.txt wu_0413.txt", "li_0412! wu_0413!"),
            ("lab_3_01_li.c lab_3_02_wu.c", "lab_3_01_li=lab_3_01_li.c lab_3_02_wu=lab_3_02_wu.c"),
            (
                "escape/041201.c escape/041202.c sum/041201.c sum/041202.c sum/041203.c",
                "041201=escape/041201.c 041202=escape/041202.c 041203!",
            ),
            (
                "a.c b.c info.csv old/notes.doc old/marks.xlsx old/students/001-a.html old/sources/001-a/a.c",
                "a=a.c b=b.c",
            ),
            (
                "甲/a.c 甲(1)/a.c 20260102.c 20260102-1.c 20260103-丙/a.c 20260103-补交/a.c s-1.c s-2.c",
                "20260102=20260102-1.c 20260103-丙=20260103-补交/a.c s-1=s-1.c s-2=s-2.c 甲=甲(1)/a.c",
            ),
            (
                "a/main.c a/main(最终版).c b/main.c b/main_old.c c.c c-补交.rar d.c d-补交.pdf",
                "a=a/main(最终版).c b=b/main.c c! d=d.c",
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
            assert_eq!(students(paths), expected);
        }
    }
}
