//! A class in plain folders, where each file or folder is a student's, or a group of students'.

use itertools::Itertools;

use super::handed_in::{Filed, HandedIn, Owner, USUAL_NAMES, ends_with, stem};
use crate::files::tree::Unread;

/// A document beside the students' work is the teacher's own if its name contains one of these
/// words.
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

/// Beside the students' work, a file with such an ending is a list or a platform's own report.
const TABLE_ENDINGS: [&str; 9] =
    [".csv", ".tsv", ".xls", ".xlsx", ".json", ".xml", ".yaml", ".ini", ".log"];

/// LemonLime and Cena keep the contestants' folders in these, beside `data`.
const CONTEST_FOLDERS: [&str; 2] = ["source", "src"];
/// A folder whose name has one of these may hold a group of students.
const GROUP_WORDS: [&str; 8] = ["班", "机房", "考场", "组", "class", "room", "group", "section"];
/// A student's number has at least this many digits.
const LEAST_DIGITS: usize = 6;

#[derive(Default)]
pub struct Sorted {
    pub filed: Vec<Filed>,
    /// The files that belong to no student.
    pub ignored: Vec<HandedIn>,
    is_a_contest: bool,
}

pub fn sort(mut files: Vec<HandedIn>) -> Sorted {
    let (mut sorted, mut depth) = (Sorted::default(), 0);
    while let Some((folder, is_a_contest)) = wrapper(&files, depth) {
        sorted.ignored.extend(
            files.extract_if(.., |file| file.path[depth] != folder || file.path.len() == depth + 1),
        );
        (depth, sorted.is_a_contest) = (depth + 1, is_a_contest);
    }
    if !sorted.is_a_contest && has_a_folder_for_each_problem(&files, depth) {
        sorted.add_problems(files, depth);
        return sorted;
    }
    sorted.add_students(files, depth, "");

    // With one program each, contestants may call it anything.
    let programs = || sorted.filed.iter().filter(|filed| filed.file.language.is_some());
    let has_problems = programs().any(|filed| filed.problem.as_deref() == Some(USUAL_NAMES[0]))
        || !programs()
            .unique_by(|filed| (&filed.owner, &filed.problem))
            .map(|filed| &filed.owner)
            .all_unique();
    if !has_problems {
        sorted.filed.iter_mut().for_each(|filed| filed.problem = None);
    }
    sorted
}

/// In `A/li.c` and `li/A.c` alike, the folders hold the same names. Those are the students if they
/// are numbers, or if all solutions of our problem are in one folder.
fn has_a_folder_for_each_problem(files: &[HandedIn], depth: usize) -> bool {
    let programs =
        files.iter().filter(|file| file.language.is_some() && file.path.len() > depth + 1);
    let place =
        |file: &HandedIn| (file.path[depth].clone(), stem(&file.path[depth + 1]).to_owned());
    let members = programs.clone().map(place).unique().counts_by(|(_, member)| member);
    let shared = members.values().filter(|&&folders| folders > 1).count();
    let solutions =
        programs.filter(|file| file.resembles_our_problem()).map(place).unique().collect_vec();
    let are_in_one_folder =
        solutions.len() > 1 && solutions.iter().map(|(folder, _)| folder).all_equal();
    shared > 1
        && 2 * shared > members.len()
        && (are_in_one_folder || members.keys().all(|member| number_in(member).is_some()))
}

impl Sorted {
    fn add_problems(&mut self, files: Vec<HandedIn>, depth: usize) {
        let (loose, nested): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|file| file.path.len() == depth + 1);
        self.ignored.extend(loose);
        let folders = nested.into_iter().into_group_map_by(|file| file.path[depth].clone());
        for (problem, files) in folders.into_iter().sorted_by(|(one, _), (other, _)| one.cmp(other))
        {
            let known = self.filed.len();
            self.add_students(files, depth + 1, "");
            self.filed[known..].iter_mut().for_each(|filed| filed.problem = Some(problem.clone()));
        }
    }

    /// Files everything in one folder, whose entries are at `depth` in the paths.
    fn add_students(&mut self, files: Vec<HandedIn>, depth: usize, group: &str) {
        let (loose, nested): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|file| is_loose(file, depth));
        let folders = nested.into_iter().into_group_map_by(|file| file.path[depth].clone());
        let mut has_groups = false;
        for (name, files) in folders.into_iter().sorted_by(|(one, _), (other, _)| one.cmp(other)) {
            if self.is_a_group(&name, &files, depth + 1) {
                has_groups = true;
                self.add_students(
                    files,
                    depth + 1,
                    format!("{group}/{name}").trim_start_matches('/'),
                );
            } else {
                files.into_iter().for_each(|file| self.add(file, &name, group, depth + 1));
            }
        }
        for file in loose {
            let name = stem(file.name()).to_owned();
            let has_teachers_word =
                TEACHERS_WORDS.iter().any(|word| name.to_lowercase().contains(word));
            // Beside the groups lie the teacher's own programs, such as `std.c`.
            let is_teachers_program =
                has_groups && (name == "标程" || name.is_ascii() && number_in(&name).is_none());
            let is_a_table = TABLE_ENDINGS.iter().any(|ending| ends_with(file.name(), ending));
            let is_a_document =
                has_teachers_word && file.language.is_none() && number_in(&name).is_none();
            if is_teachers_program || is_a_table || is_a_document {
                self.ignored.push(file);
            } else {
                self.add(file, &name, group, depth + 1);
            }
        }
    }

    /// In a contest, the file or folder at `depth` is named after its problem.
    fn add(&mut self, file: HandedIn, name: &str, group: &str, depth: usize) {
        let problem = file
            .path
            .get(depth)
            .filter(|_| self.is_a_contest)
            .map(|name| stem(name).to_lowercase());
        let owner =
            Owner { name: name.to_owned(), qualifier: group.to_owned(), ..Owner::default() };
        self.filed.push(Filed { owner, problem, attempt: None, file });
    }

    /// Whether a folder holds several students' work, and not one student's several files.
    fn is_a_group(&self, name: &str, files: &[HandedIn], depth: usize) -> bool {
        let programs = files
            .iter()
            .filter(|file| file.language.is_some() && file.path.len() > depth)
            .collect_vec();
        let member = |file: &&HandedIn| {
            if is_loose(file, depth) { stem(file.name()) } else { &file.path[depth] }.to_owned()
        };
        let members = programs.iter().map(member).unique().collect_vec();
        let all = |test: fn(&str) -> bool| {
            !members.is_empty() && members.iter().all(|member| test(member))
        };

        let name = name.to_lowercase();
        let has_group_word = GROUP_WORDS.iter().any(|word| name.contains(word));
        // A student's own folder may mention the class too, as `张三1班` does.
        let is_only_group_word = GROUP_WORDS.iter().any(|word| {
            name.contains(word)
                && name
                    .replace(word, "")
                    .chars()
                    .all(|c| c.is_ascii() || "一二三四五六七八九十第".contains(c))
        });
        let are_people = all(|member| {
            !USUAL_NAMES.contains(&member) && (number_in(member).is_some() || !member.is_ascii())
        });
        // One student's backups may be numbered by date, but then the rest of their names is alike.
        let are_numbered = all(|member| number_in(member).is_some())
            && members.iter().map(|member| number_in(member)).all_unique()
            && (members.len() > 2
                || members.iter().map(|member| member.replace(char::is_numeric, "")).all_unique());
        let in_own_folders = programs
            .iter()
            .filter(|file| !is_loose(file, depth) && stem(file.name()) != file.path[depth]);
        let repeats_a_problem = self.is_a_contest
            && !in_own_folders
                .unique_by(|file| (&file.path[depth], file.name()))
                .map(|file| stem(file.name()))
                .all_unique();

        number_in(&name).is_none()
            && (are_people && is_only_group_word
                || members.len() > 1
                    && (are_people && has_group_word || are_numbered || repeats_a_problem))
    }
}

/// Whether it is a file at this depth, and not in a folder there.
fn is_loose(file: &HandedIn, depth: usize) -> bool {
    file.path.len() == depth + 1 && file.contents != Err(Unread::EmptyFolder)
}

pub(super) fn number_in(name: &str) -> Option<&str> {
    name.split(|c: char| !c.is_ascii_digit()).find(|digits| digits.len() >= LEAST_DIGITS)
}

/// The folder that holds the whole class, if there is one, and whether it is a contest's. Any other
/// such folder has to contain every program.
fn wrapper(files: &[HandedIn], depth: usize) -> Option<(String, bool)> {
    let folder_of = |file: &HandedIn| file.path.get(depth + 1).map(|_| file.path[depth].clone());
    let folders = files.iter().filter_map(folder_of).unique().collect_vec();
    let has = |name: &str| folders.iter().any(|folder| folder == name);
    let programs = files.iter().filter(|file| file.language.is_some()).collect_vec();
    let holder = programs.iter().map(|file| folder_of(file)).all_equal_value().ok().flatten();
    let contest = CONTEST_FOLDERS
        .into_iter()
        .find(|&name| has(name) && (has("data") || holder.as_deref() == Some(name)));
    match (contest, holder) {
        (Some(name), _) => Some((name.into(), true)),
        (None, Some(holder)) if programs.len() > 1 && folders.len() == 1 => Some((holder, false)),
        _ => None,
    }
}
