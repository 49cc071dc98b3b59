//! Which of a student's files is the program, and which go with it.

use itertools::Itertools;

use super::file_names::{ends_with, file_name, language, plain_name, shown, stem};
use crate::files::tree::{Entry, Unread};
use crate::source::Language;
use crate::source::outline::is_header;

/// Of several programs, the one that has such a name is meant. The better names come first.
pub(super) const USUAL_NAMES: [&str; 4] = ["escape", "脱离地牢", "1215", "main"];
const OTHER_ARCHIVES: [&str; 4] = [".rar", ".7z", ".gz", ".tar"];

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

pub(super) fn work_among(
    files: Vec<Entry>,
    may_be_it: impl Fn(&Entry) -> bool,
) -> Result<Work, NoProgram> {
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
