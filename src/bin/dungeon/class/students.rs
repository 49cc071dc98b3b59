//! From a download, the school's list and the teacher's decisions to the students who are marked.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use sha2::{Digest, Sha256};

use super::Student;
use super::decisions::{Decided, Decision, Seen};
use super::download::{Download, Upload};
use super::roster::Person;
use super::rows::{self, Listing, Mismatch, Row};
use super::work::{NoProgram, Work, program_in};
use crate::text::printable::{printable, printable_lines};

pub fn students(
    download: &Download,
    problem: Option<&str>,
    roster: Option<&[Person]>,
    decisions: Vec<Decided>,
) -> Vec<Student> {
    let uploads = download.uploads().collect();
    let rows = match roster {
        Some(roster) => rows::by_list(roster, uploads),
        None => rows::by_name(uploads),
    };
    let digests = rows.iter().map(|row| digest(&row.uploads)).collect_vec();
    let (decisions, unclaimed) = assigned(decisions, &rows, &digests);
    let student = |((row, digest), decision): ((&Row, String), Option<Decided>)| {
        let ours = download.latest_work(&row.uploads, problem);
        let (work, decision) = match decision {
            Some(decided) => with_decision(ours, decided, &digest, row, download),
            None => (ours, Decision::default()),
        };
        Student { work, decision, digest, ..Student::new(row.name.clone(), row.listing.clone()) }
    };
    let students = rows.iter().zip(digests).zip(decisions).map(student).collect_vec();
    let mut students = with_doubts_about_absence(students, &rows, download);
    students.extend(unclaimed.into_iter().map(|Decided { number, name, decision, .. }| {
        let name = printable(format!("{number} {name}").trim());
        let listing = Some(Listing::Apart(Mismatch::Nobody));
        Student { work: Err(NoProgram::Gone), decision, ..Student::new(name, listing) }
    }));
    students
}

/// It changes when the student hands in anything new, but not when the class is downloaded again. Of
/// a file that we do not read, only the size is known.
fn digest(uploads: &[Upload]) -> String {
    let files = uploads.iter().flat_map(|upload| upload.files).map(|filed| &filed.file);
    let hashes = files.map(|file| match &file.contents {
        Ok(contents) => Sha256::digest(contents),
        Err(_) => Sha256::digest(file.stamp.size.to_le_bytes()),
    });
    let all = hashes.sorted().flatten().collect_vec();
    Sha256::digest(all)[..12].iter().map(|byte| format!("{byte:02x}")).join("")
}

/// Gives each decision to its row, and returns those too that have none. A row may have another name
/// than last time, as when a list has been added, so it is also known by its uploads and its work.
fn assigned(
    mut decisions: Vec<Decided>,
    rows: &[Row],
    digests: &[String],
) -> (Vec<Option<Decided>>, Vec<Decided>) {
    let number =
        |row: &Row| row.listing.as_ref().and_then(Listing::number).unwrap_or_default().to_owned();
    let signs_of_row = |(row, digest): (&Row, &String)| {
        let uploads = row.uploads.iter().map(|upload| printable(&upload.owner.name));
        let names =
            [row.name.clone(), format!("{} {}", number(row), row.name)].into_iter().chain(uploads);
        let work = Some(digest.clone()).filter(|_| !row.uploads.is_empty());
        let whole = format!("{}\n{}", number(row), row.name);
        [vec![whole], vec![number(row)], names.unique().collect(), Vec::from_iter(work)]
    };
    let signs = rows.iter().zip(digests).map(signs_of_row).collect_vec();
    let mut own: Vec<Option<Decided>> = rows.iter().map(|_| None).collect();
    // The surest sign is tried first, and any counts only if it points at just one row.
    for kind in 0..4 {
        let having = signs
            .iter()
            .enumerate()
            .flat_map(|(nth, signs)| signs[kind].iter().map(move |sign| (sign, nth)));
        let having: HashMap<_, _> = having.filter(|(sign, _)| !sign.is_empty()).into_group_map();
        let unclaimed = decisions.into_iter().filter_map(|decided| {
            let Decided { number, name, decision, .. } = &decided;
            let sign = match kind {
                0 => format!("{number}\n{name}"),
                1 => number.clone(),
                // Somebody with another number is a namesake, and somebody with the same work a copier.
                _ if !number.is_empty() => return Some(decided),
                2 => name.clone(),
                _ => decision.digest.clone(),
            };
            match having.get(&sign).map(Vec::as_slice) {
                Some(&[nth]) if own[nth].as_ref().is_none_or(|other| decided.outweighs(other)) => {
                    own[nth].replace(decided)
                }
                _ => Some(decided),
            }
        });
        decisions = unclaimed.collect();
    }
    decisions.retain(|decided| decided.decision.is_worth_keeping());
    (own, decisions)
}

/// The work that is marked once the teacher has had her say. `ours` is what we would mark.
fn with_decision(
    ours: Result<Work, NoProgram>,
    Decided { mut decision, seen, .. }: Decided,
    digest: &str,
    row: &Row,
    download: &Download,
) -> (Result<Work, NoProgram>, Decision) {
    let mut named = decision.file.as_ref().map(|file| program_named(file, row, download));
    let is_unchanged = match &seen {
        Seen::ByDigest => false,
        Seen::Unknown => true,
        Seen::Program(then) => {
            let text = |work: &Work| Seen::text_of(&printable_lines(work.source().text.as_bytes()));
            // The first format does not say who has written a file's name. It was we, if that is the
            // program which was marked then, or the one that we choose now.
            let was_ours = |named: &mut Option<Work>| match (named, &ours) {
                (Some(named), Ok(ours)) if named.choice.file == ours.choice.file => true,
                (Some(named), _) => Some(text(named)) == *then,
                (None, _) => then.is_some(),
            };
            let had_a_file = named.is_some();
            if named.take_if(was_ours).is_some() {
                decision.file = None;
            }
            named.is_some() || had_a_file && then.is_none() || ours.as_ref().ok().map(text) == *then
        }
    };
    if is_unchanged {
        decision.digest = digest.to_owned();
    }
    let no_such_file =
        || NoProgram::NoSuchFile(printable(decision.file.as_deref().unwrap_or_default()));
    (named.map_or(ours, |work| work.ok_or_else(no_such_file)), decision)
}

/// The file is looked for among the student's own, and then in the whole download. The end of its
/// path is enough, if no other ends so.
fn program_named(path: &str, row: &Row, download: &Download) -> Option<Work> {
    let plain =
        |path: &str| format!("/{}", path.replace('\\', "/").to_lowercase().replace(".zip/", "/"));
    let wanted = plain(path.trim_matches(['"', '/', ' ']));
    let among = |uploads: &mut dyn Iterator<Item = Upload<'_>>| {
        let files =
            uploads.flat_map(|upload| upload.files.iter().map(move |filed| (upload, filed)));
        let fitting = files.filter(|(_, filed)| plain(&filed.file.shown).ends_with(&wanted));
        let whole = fitting.min_set_by_key(|(_, filed)| plain(&filed.file.shown) != wanted);
        let (upload, filed) = whole.into_iter().exactly_one().ok()?;
        let beside = upload.files.iter().filter(|other| other.attempt == filed.attempt);
        program_in(filed, &beside.collect_vec())
    };
    among(&mut row.uploads.iter().copied()).or_else(|| among(&mut download.uploads()))
}

/// Drops the work apart that the teacher has given to somebody. Whoever could own the rest is not
/// known to have handed in nothing.
fn with_doubts_about_absence(
    mut students: Vec<Student>,
    rows: &[Row],
    download: &Download,
) -> Vec<Student> {
    let given = students.iter().filter(|student| !student.is_apart()).filter_map(Student::file);
    let given: HashSet<_> = given.collect();
    let is_settled = |(row, student): (&Row, &Student)| {
        let mut files = row.uploads.iter().flat_map(|upload| upload.files);
        student.is_apart()
            && !student.decision.is_worth_keeping()
            && files.any(|filed| given.contains(&*filed.file.shown))
    };
    let are_settled = rows.iter().zip(&students).map(is_settled).collect_vec();
    let is_stray = |(row, student, is_settled): &(&Row, &Student, &bool)| {
        student.is_apart()
            && row.could_be.is_empty()
            && !**is_settled
            && !student.has_nothing_to_mark()
    };
    let has_stray_work = itertools::izip!(rows, &students, &are_settled).any(|it| is_stray(&it));
    // A pair's work stays in doubt for the second student after it is given to the first.
    let in_doubt: HashSet<_> = rows.iter().flat_map(|row| &row.could_be).collect();
    for (nth, (student, row)) in students.iter_mut().zip(rows).enumerate() {
        if student.has_nothing_to_mark() && row.uploads.is_empty() {
            student.work = Err(match has_stray_work || in_doubt.contains(&nth) {
                true => NoProgram::Unmatched,
                false if download.leaves_out_failures() => NoProgram::NotExported,
                false => NoProgram::Absent,
            });
        }
    }
    students
        .into_iter()
        .zip(are_settled)
        .filter(|(_, is_settled)| !is_settled)
        .map(|(it, _)| it)
        .collect()
}
