//! One row for each student: whose each upload is, with or without the school's list.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::download::Upload;
use super::folders::number_in;
use super::matching::Index;
use super::roster::Person;
use super::versions::Version;
use crate::order::Order;
use crate::text::printable::printable;

#[derive(Clone, Debug, PartialEq)]
pub enum Listing {
    /// The student is on the list, with this number.
    Listed(String),
    /// The work is nobody's for certain, so it is not counted as a student.
    Apart(Mismatch),
}

impl Listing {
    pub fn number(&self) -> Option<&str> {
        match self {
            Self::Listed(number) if !number.is_empty() => Some(number),
            _ => None,
        }
    }
}

/// People are given by number and name.
#[derive(Clone, Debug, PartialEq)]
pub enum Mismatch {
    Nobody,
    /// It has only the id of an account, which the list does not have.
    UnknownAccount,
    Several(Vec<String>),
    /// The platform or the folders say that this is another student than one of the same name.
    Rivalled(String),
}

pub(super) struct Row<'a> {
    /// The name is safe to show.
    pub name: String,
    /// It is `None` for a student of a class that has no list.
    pub listing: Option<Listing>,
    pub uploads: Vec<Upload<'a>>,
    /// For work that is listed apart, the rows of the people whose it could be.
    pub could_be: Vec<usize>,
}

/// Without a list, the rows are in the order of the names.
pub(super) fn by_name<'a>(uploads: Vec<Upload<'a>>) -> Vec<Row<'a>> {
    let groups = versions_together(uploads);
    let namesakes = groups.iter().counts_by(|group| &group[0].owner.name);
    // Where most names have two numbers, the second is a date or the like.
    let with_two = groups.iter().filter(|group| numbers_in(&group[0].owner.name).len() > 1).count();
    let row = |uploads: &Vec<Upload<'a>>| {
        let (name, qualifier) = (&uploads[0].owner.name, &uploads[0].owner.qualifier);
        let is_unique = namesakes[name] == 1 || qualifier.is_empty();
        let numbers = numbers_in(name);
        let is_a_pairs = numbers.len() > 1 && 2 * with_two <= groups.len();
        Row {
            name: printable(if is_unique { name.clone() } else { format!("{name} ({qualifier})") }),
            listing: is_a_pairs.then_some(Listing::Apart(Mismatch::Several(numbers))),
            uploads: uploads.clone(),
            could_be: Vec::new(),
        }
    };
    groups.iter().map(row).collect()
}

/// The first student's number in a name, and any others of the same length.
fn numbers_in(name: &str) -> Vec<String> {
    let length = number_in(name).map(str::len);
    let runs = name.split(|c: char| !c.is_ascii_digit()).filter(|run| Some(run.len()) == length);
    runs.unique().map(String::from).collect()
}

/// Puts `a(1)` and `a-补交` with `a`, and a number alone with the one name that has it. A group starts
/// with the upload that has the fullest name and no mark.
fn versions_together(uploads: Vec<Upload<'_>>) -> Vec<Vec<Upload<'_>>> {
    let place = |upload: &Upload, name: &str| (upload.owner.qualifier.clone(), name.to_lowercase());
    let taken: HashSet<_> = uploads.iter().map(|it| place(it, &it.owner.name)).collect();
    let base = |upload: &Upload| {
        Version::of(&upload.owner.name, &|base| taken.contains(&place(upload, base))).base
    };
    let numbered = uploads.iter().filter_map(|upload| {
        let base = base(upload);
        Some((place(upload, number_in(&base).filter(|&number| number != base)?), base))
    });
    let full_names: HashMap<_, _> = numbered.unique().into_group_map();
    let key =
        |upload: &Upload| match full_names.get(&place(upload, &base(upload))).map(Vec::as_slice) {
            Some([only]) => place(upload, only),
            _ => place(upload, &base(upload)),
        };
    let groups =
        uploads.iter().copied().into_group_map_by(key).into_iter().map(|((_, name), mut group)| {
            group.sort_by_key(|upload| upload.owner.name.to_lowercase() != name);
            group
        });
    groups.ordered_by(|group| group[0].owner).collect()
}

/// One row for each person, in the list's order, and then the work that is nobody's for certain.
pub(super) fn by_list<'a>(roster: &[Person], uploads: Vec<Upload<'a>>) -> Vec<Row<'a>> {
    let index = Index::new(roster);
    let shown = |&person: &usize| {
        let Person { number, name, .. } = &roster[person];
        format!("{number} {name}").trim().to_owned()
    };
    let (mut claims, mut apart) = (vec![Vec::new(); roster.len()], Vec::new());
    for upload in uploads {
        let found = index.matches(upload.owner);
        match found.people[..] {
            [person] => claims[person].push((upload, found.has_number)),
            _ => apart.push(upload),
        }
    }
    let mut rows = Vec::new();
    for (Person { number, name, .. }, mut claims) in roster.iter().zip(claims) {
        let places = claims.iter().map(|(upload, _)| &upload.owner.qualifier);
        if !places.filter(|place| !place.is_empty()).all_equal() {
            apart.extend(
                claims.extract_if(.., |(_, has_number)| !*has_number).map(|(upload, _)| upload),
            );
        }
        rows.push(Row {
            name: if name.is_empty() { number } else { name }.clone(),
            listing: Some(Listing::Listed(number.clone())),
            uploads: claims.into_iter().map(|(upload, _)| upload).collect(),
            could_be: Vec::new(),
        });
    }
    rows.extend(by_name(apart).into_iter().map(|row| {
        let owner = row.uploads[0].owner;
        let people = index.matches(owner).people;
        let mismatch = match &people[..] {
            [] if owner.is_anonymous => Mismatch::UnknownAccount,
            [] => Mismatch::Nobody,
            [person] => Mismatch::Rivalled(shown(person)),
            several => Mismatch::Several(several.iter().map(shown).collect()),
        };
        Row { listing: Some(Listing::Apart(mismatch)), could_be: people, ..row }
    }));
    rows
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::class::handed_in::Owner;

    /// Each row as `name=uploads`, and work that is apart in brackets. `2班/王五` has a qualifier.
    fn rows(roster: &str, handed_in: &str) -> String {
        let person = |entry: &str| {
            let (number, name) = entry.split_once(' ').unwrap();
            Person { number: number.into(), name: name.into(), ..Person::default() }
        };
        let owner = |path: &str| {
            let (qualifier, name) = path.split_once('/').unwrap_or(("", path));
            Owner { name: name.into(), qualifier: qualifier.into(), ..Owner::default() }
        };
        let owners = handed_in.split(',').map(owner).collect_vec();
        let uploads = owners.iter().map(|owner| Upload { owner, files: &[] }).collect();
        let row = |Row { name, listing, uploads, .. }| match listing {
            Some(Listing::Apart(_)) => format!("[{name}]"),
            _ => format!("{name}={}", uploads.iter().map(|it| &it.owner.name).join("+")),
        };
        let rows = match roster {
            "" => by_name(uploads),
            _ => by_list(&roster.split(',').map(person).collect_vec(), uploads),
        };
        rows.into_iter().map(row).join(",")
    }

    #[test]
    fn only_a_whole_number_or_a_whole_name_matches() {
        let cases = [
            ("0412007 郑平,04120071 郑平平", "hw-04120071", "郑平=,郑平平=hw-04120071"),
            ("0412007 郑平,04120071 王五", "0412007_1", "郑平=0412007_1,王五="),
            ("0412007 郑平", "郑平平,04120071", "郑平=,[04120071],[郑平平]"),
            ("412007 郑平,412008 王 五", "王五2班,u0412007", "郑平=u0412007,王 五=王五2班"),
            (
                "1 Li Si,2 Li Si Yuan,3 Ann Lee",
                "li_si_yuan,leeann",
                "Li Si=,Li Si Yuan=li_si_yuan,Ann Lee=leeann",
            ),
            (
                "2 郑平,3 王五,4 李四",
                "hw3郑平,04,hw3,3班赵六",
                "郑平=hw3郑平,王五=,李四=04,[3班赵六],[hw3]",
            ),
            ("01 郑平,03 王五,04 李四", "01_E03,3班04号", "郑平=01_E03,王五=,李四=3班04号"),
            ("zhengp 郑平,旁听 王五", "zhengp,五 王", "郑平=zhengp,王五=五 王"),
        ];
        for (roster, handed_in, expected) in cases {
            assert_eq!(rows(roster, handed_in), expected);
        }
    }

    #[test]
    fn all_uploads_of_one_student_share_a_row() {
        assert_eq!(rows("1001 张伟", "张伟,1001-1,张伟补交"), "张伟=张伟+1001-1+张伟补交");
        assert_eq!(
            rows("", "张伟(1),张伟,王五1,王五2"),
            "张伟=张伟+张伟(1),王五1=王五1,王五2=王五2"
        );
    }

    #[test]
    fn work_that_could_be_two_peoples_is_listed_apart() {
        let cases = [
            ("1001 张伟,1002 张伟", "张伟", "张伟=,张伟=,[张伟]"),
            ("1001 张伟,1002 张伟", "1002张伟", "张伟=,张伟=1002张伟"),
            ("1001 张伟,1002 王五", "1001王五", "张伟=,王五=,[1001王五]"),
            ("1001 张伟,1002 王五", "1001张伟_1002", "张伟=,王五=,[1001张伟_1002]"),
            ("1001 张伟", "1班/张伟,2班/张伟", "张伟=,[张伟 (1班)],[张伟 (2班)]"),
            ("", "041201_041202,041203", "[041201_041202],041203=041203"),
        ];
        for (roster, handed_in, expected) in cases {
            assert_eq!(rows(roster, handed_in), expected);
        }
    }
}
