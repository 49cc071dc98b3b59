//! Which person on the school's list each piece of work belongs to. Nothing is guessed.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;

use super::Student;
use super::roster::Person;
use super::work::NoProgram;

/// A shorter number could be anything, such as the 3 in `hw3`.
const LEAST_DIGITS: usize = 4;
/// No name or number has more words than this.
const MOST_WORDS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Listing {
    /// The student is on the list, with this number.
    Listed(String),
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
    Several(Vec<String>),
    /// Other work matches this person at least as well.
    Rivalled(String),
}

/// One row for each person, in the list's order, and then the work that is nobody's for certain.
pub fn in_order_of(roster: &[Person], students: Vec<Student>) -> Vec<Student> {
    let index = Index::new(roster);
    let matches = students.iter().map(|student| index.matches(student)).collect_vec();
    let owned = owned_work(&students, &matches);
    let shown = |&person: &usize| {
        let Person { number, name, .. } = &roster[person];
        format!("{number} {name}").trim().to_owned()
    };

    let nothing = |Person { number, name, .. }: &Person| Student {
        name: if name.is_empty() { number } else { name }.clone(),
        is_anonymous: false,
        listing: Some(Listing::Listed(number.clone())),
        work: Err(NoProgram::Absent),
    };
    let mut rows = roster.iter().map(nothing).collect_vec();
    let mut is_in_doubt = vec![false; roster.len()];
    for (nth, (student, Matches { people, .. })) in students.into_iter().zip(matches).enumerate() {
        let mismatch = match &people[..] {
            [person] if owned.get(person) == Some(&nth) => {
                rows[*person].work = student.work;
                continue;
            }
            [] => Mismatch::Nobody,
            [person] => Mismatch::Rivalled(shown(person)),
            several => Mismatch::Several(several.iter().map(shown).collect()),
        };
        people.iter().for_each(|&person| is_in_doubt[person] = true);
        rows.push(Student { listing: Some(Listing::Apart(mismatch)), ..student });
    }

    // A program that matches nobody could be anybody's.
    let has_stray_program = rows
        .iter()
        .any(|row| row.work.is_ok() && row.listing == Some(Listing::Apart(Mismatch::Nobody)));
    for (row, is_in_doubt) in rows.iter_mut().zip(is_in_doubt) {
        if matches!(row.work, Err(NoProgram::Absent)) && (is_in_doubt || has_stray_program) {
            row.work = Err(NoProgram::Unmatched);
        }
    }
    rows
}

/// For each person, the one piece of work that has the best claim to be theirs, if there is one.
fn owned_work(students: &[Student], matches: &[Matches]) -> HashMap<usize, usize> {
    let claims = matches.iter().enumerate().filter_map(|(nth, found)| match found.people[..] {
        [person] => Some((person, nth)),
        _ => None,
    });
    let strength = |&nth: &usize| (students[nth].work.is_ok(), matches[nth].has_number);
    let best = |(person, claims): (usize, Vec<usize>)| {
        let best = claims.into_iter().max_set_by_key(strength);
        Some((person, best.into_iter().exactly_one().ok()?))
    };
    claims.into_group_map().into_iter().filter_map(best).collect()
}

#[derive(Default)]
struct Matches {
    /// Their places on the list.
    people: Vec<usize>,
    has_number: bool,
}

/// The people on the list, by the words of their numbers and of their names.
struct Index<'a> {
    roster: &'a [Person],
    numbers: HashMap<String, Vec<usize>>,
    names: HashMap<String, Vec<usize>>,
}

impl<'a> Index<'a> {
    fn new(roster: &'a [Person]) -> Self {
        let people = || roster.iter().enumerate();
        let numbered = people().filter(|(_, person)| !person.number.is_empty());
        let numbers = numbered.map(|(nth, person)| (number_key(&words(&person.number)), nth));
        // Course sites may put the family name first or last.
        let names = people().flat_map(|(nth, person)| {
            let mut name = words(&person.name);
            let as_listed = name.concat();
            if person.name.is_ascii() && !name.is_empty() {
                name.rotate_right(1);
            }
            [as_listed, name.concat()].into_iter().dedup().map(move |key| (key, nth))
        });
        Self { roster, numbers: numbers.into_group_map(), names: names.into_group_map() }
    }

    fn matches(&self, student: &Student) -> Matches {
        if student.is_anonymous {
            return Matches::default();
        }
        let words = words(&student.name);
        let by_name = found_in(&words, &self.names, <[String]>::concat);
        let mut by_number = found_in(&words, &self.numbers, number_key);
        let by_both = by_number.iter().copied().filter(|nth| by_name.contains(nth)).collect_vec();
        if !by_both.is_empty() {
            return Matches { people: by_both, has_number: true };
        }
        by_number.retain(|&nth| self.roster[nth].number.len() >= LEAST_DIGITS || words.len() == 1);
        // One person's number beside another's name is a slip, but we cannot tell in which.
        let people = by_number.iter().chain(&by_name).copied().sorted().collect();
        Matches { people, has_number: !by_number.is_empty() }
    }
}

/// The people whose key is made of whole words. `Li Si Yuan` hides the `Li Si` in it.
fn found_in(
    words: &[String],
    people: &HashMap<String, Vec<usize>>,
    key: fn(&[String]) -> String,
) -> Vec<usize> {
    let spans = (0..words.len())
        .flat_map(|start| (start + 1..=words.len()).take(MOST_WORDS).map(move |end| start..end));
    let found = spans.filter_map(|span| Some((people.get(&key(&words[span.clone()]))?, span)));
    let outermost =
        found.sorted_by_key(|(_, span)| (span.start, Reverse(span.end))).coalesce(|outer, next| {
            if next.1.end <= outer.1.end { Ok(outer) } else { Err((outer, next)) }
        });
    outermost.flat_map(|(people, _)| people).copied().unique().collect()
}

/// Runs of digits, of Latin letters and of other letters, in lower case.
fn words(text: &str) -> Vec<String> {
    let script = |c: &char| c.is_alphanumeric().then(|| (c.is_numeric(), c.len_utf8() < 3));
    let text = text.to_lowercase();
    let runs = text.chars().chunk_by(script);
    runs.into_iter().filter_map(|(script, run)| script.map(|_| run.collect())).collect()
}

/// Spreadsheets drop leading zeros, so they do not count.
fn number_key(words: &[String]) -> String {
    words.iter().map(|word| word.trim_start_matches('0')).join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each row as `name=work`. The work is known by the name under which it was handed in.
    fn rows(roster: &str, handed_in: &str) -> String {
        let person = |entry: &str| {
            let (number, name) = entry.split_once(' ').unwrap();
            Person { number: number.into(), name: name.into(), ..Person::default() }
        };
        let student = |name: &str| Student {
            name: name.into(),
            is_anonymous: false,
            listing: None,
            work: Err(NoProgram::OtherArchive(name.into())),
        };
        let roster = roster.split(',').map(person).collect_vec();
        let row = |row: Student| match (row.listing, row.work) {
            (Some(Listing::Apart(_)), _) => format!("[{}]", row.name),
            (_, Err(NoProgram::OtherArchive(work))) => format!("{}={work}", row.name),
            (_, Err(NoProgram::Absent)) => format!("{}=", row.name),
            _ => format!("{}?", row.name),
        };
        let students = handed_in.split(',').map(student).collect();
        in_order_of(&roster, students).into_iter().map(row).join(",")
    }

    #[test]
    fn only_a_whole_number_or_a_whole_name_matches() {
        let cases = [
            ("0412007 郑平,04120071 郑平平", "hw-04120071", "郑平=,郑平平=hw-04120071"),
            ("0412007 郑平,04120071 王五", "0412007_1", "郑平=0412007_1,王五="),
            ("0412007 郑平", "郑平平,04120071", "郑平=,[郑平平],[04120071]"),
            ("412007 郑平,412008 王 五", "王五2班,u0412007", "郑平=u0412007,王 五=王五2班"),
            (
                "1 Li Si,2 Li Si Yuan,3 Ann Lee",
                "li_si_yuan,leeann",
                "Li Si=,Li Si Yuan=li_si_yuan,Ann Lee=leeann",
            ),
            ("2 郑平,3 王五,4 李四", "hw3郑平,04,hw3", "郑平=hw3郑平,王五=,李四=04,[hw3]"),
        ];
        for (roster, handed_in, expected) in cases {
            assert_eq!(rows(roster, handed_in), expected);
        }
    }

    #[test]
    fn work_that_could_be_two_peoples_is_listed_apart() {
        let cases = [
            ("1001 张伟,1002 张伟", "张伟", "张伟?,张伟?,[张伟]"),
            ("1001 张伟,1002 张伟", "1002张伟", "张伟=,张伟=1002张伟"),
            ("1001 张伟,1002 王五", "1001王五", "张伟?,王五?,[1001王五]"),
            ("1001 张伟", "张伟,1001", "张伟=1001,[张伟]"),
            ("1001 张伟", "1001a,1001b", "张伟?,[1001a],[1001b]"),
        ];
        for (roster, handed_in, expected) in cases {
            assert_eq!(rows(roster, handed_in), expected);
        }
    }
}
