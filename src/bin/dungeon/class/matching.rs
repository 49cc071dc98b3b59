//! Which people on the school's list a name in the download could stand for. Nothing is guessed.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::handed_in::Owner;
use super::roster::Person;
use super::versions::Version;
use crate::order::Order;

/// A shorter number could be anything, such as the 3 in `hw3`.
const LEAST_DIGITS: usize = 4;
/// No name or number has more words than this.
const MOST_WORDS: usize = 8;

#[derive(Default)]
pub struct Matches {
    /// Their places on the list.
    pub people: Vec<usize>,
    /// Whether more than a name ties the work to them.
    pub has_number: bool,
}

/// The people on the list, by the words of their numbers and of their names.
pub struct Index<'a> {
    roster: &'a [Person],
    numbers: HashMap<String, Vec<usize>>,
    names: HashMap<String, Vec<usize>>,
    accounts: HashMap<&'a str, Vec<usize>>,
}

impl<'a> Index<'a> {
    pub fn new(roster: &'a [Person]) -> Self {
        let people = || roster.iter().enumerate();
        // A word such as 旁听 in place of a number does not say who somebody is.
        let numbered =
            people().filter(|(_, it)| it.number.contains(|c: char| c.is_ascii_alphanumeric()));
        let numbers = numbered.map(|(nth, person)| (number_key(&words(&person.number)), nth));
        // Course sites may put the family name first or last.
        let names = people().flat_map(|(nth, person)| {
            let mut name = words(&person.name);
            let as_listed = name.concat();
            if !name.is_empty() {
                name.rotate_right(1);
            }
            [as_listed, name.concat()].into_iter().dedup().map(move |key| (key, nth))
        });
        let accounts = people().map(|(nth, it)| (it.account.trim_start_matches(['U', 'u']), nth));
        Self {
            roster,
            numbers: numbers.into_group_map(),
            names: names.into_group_map(),
            accounts: accounts.into_group_map(),
        }
    }

    pub fn matches(&self, owner: &Owner) -> Matches {
        if let Some(people) = owner.account.as_deref().and_then(|id| self.accounts.get(id)) {
            return Matches { people: people.clone(), has_number: true };
        } else if owner.is_anonymous {
            return Matches::default();
        }
        let found = self.matches_words(&words(&owner.name));
        if !found.people.is_empty() {
            return found;
        }
        // The mark of a version may stick to a name, and Moodle may write `甲 学生` for 学生甲.
        let base = Version::of(&owner.name, &|_| false).base;
        let turned = words(&base).into_iter().rev().collect_vec();
        let by_name = found_in(&words(&base), &self.names, <[String]>::concat);
        let people = self.names.get(&turned.concat()).cloned().unwrap_or(by_name);
        Matches { people, has_number: false }
    }

    fn matches_words(&self, words: &[String]) -> Matches {
        let by_name = found_in(words, &self.names, <[String]>::concat);
        let (long, short): (Vec<_>, Vec<_>) = found_in(words, &self.numbers, number_key)
            .into_iter()
            .partition(|&nth| self.roster[nth].number.len() >= LEAST_DIGITS);
        let by_both = long.iter().chain(&short).filter(|nth| by_name.contains(nth)).collect_vec();
        // One person's number beside another's name or number is a slip or a pair's work, and only
        // the teacher can tell.
        let is_a_namesake = |nth: &&usize| {
            by_both.iter().any(|&&it| self.roster[it].name == self.roster[**nth].name)
        };
        let named = by_name.iter().filter(|nth| !is_a_namesake(nth));
        let people =
            long.iter().chain(by_both.clone()).chain(named).copied().sorted().dedup().collect_vec();
        if !people.is_empty() {
            return Matches { people, has_number: !long.is_empty() || !by_both.is_empty() };
        }
        let by_seat =
            seat_numbers(words).filter_map(|word| self.numbers.get(word.trim_start_matches('0')));
        Matches { people: by_seat.flatten().copied().collect(), has_number: true }
    }
}

/// The short numbers that are plainly a student's: one before 号, as in `04号`, or else one that comes
/// first, as in `01_E03`, unless it counts classes or exercises.
fn seat_numbers(words: &[String]) -> impl Iterator<Item = &String> {
    let is_before =
        |nth: usize, units: &[char]| words.get(nth + 1).is_some_and(|next| next.starts_with(units));
    let named = (0..words.len()).filter(|&nth| is_before(nth, &['号', '號'])).collect_vec();
    let is_first = named.is_empty() && !is_before(0, &['班', '组', '題', '题', '次', '周', '月']);
    named.into_iter().chain(is_first.then_some(0)).filter_map(|nth| words.get(nth))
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
        found.ordered_by(|(_, span)| (span.start, Reverse(span.end))).coalesce(|outer, next| {
            if next.1.end <= outer.1.end { Ok(outer) } else { Err((outer, next)) }
        });
    outermost.flat_map(|(people, _)| people).copied().unique().collect()
}

/// Runs of digits, of Latin letters and of other letters, in lower case.
fn words(text: &str) -> Vec<String> {
    let script = |c: &char| c.is_alphanumeric().then(|| (c.is_numeric(), c.len_utf8() < 3));
    let text = text.nfkc().collect::<String>().to_lowercase();
    let runs = text.chars().chunk_by(script);
    runs.into_iter().filter_map(|(script, run)| script.map(|_| run.collect())).collect()
}

/// Spreadsheets drop leading zeros, so they do not count.
fn number_key(words: &[String]) -> String {
    words.iter().map(|word| word.trim_start_matches('0')).join(" ")
}
