//! One record for each mistake. Every list of mistakes is derived from these.

mod beginners;
mod input_output;
mod published;
mod statement;

use std::fmt;

use dungeon_escape::Dungeon;

use super::{Flaw, Mechanism};
use crate::judge::verdict::Verdict;
use crate::judge::{Edition, MAX_STEPS};
use crate::text::locale::Locale;

/// Reports list mistakes in this order.
const FAMILIES: [&[Record]; 4] =
    [published::RECORDS, statement::RECORDS, input_output::RECORDS, beginners::RECORDS];

/// 14×14, and yet over the step limit.
const LONG_ROUTE: &str = "14 14 #!!########### #..!########## #...!!!!.##### #...........## #.#...!..##.## \
    #.##.......### #P..!.!....!## ##.!...!!##### ##.#.!..!#...# #..#.!...!.!!# \
    ####..!#!#H.!# #####........! #####...##!!.! #####!!!###### WENS";

/// A search goes through 33,000 states here before the two meet.
const CROWDED: &str = "20 20 #!####!!!!#!###!#### !..............P...# #..................! \
    #..................# !............!.....! #..................# #..................# \
    !..................# #..................# #.........#........# #..........#.......# \
    #...#.#............! #..................# !......H...........# #..................! \
    #........#.........# #...#..............! !..................! !..................# \
    ##!##!#####!#!####!# NWSE";

/// A sentence in both languages, in which `{limit}` stands for the step limit.
#[derive(Clone, Copy)]
pub struct Template {
    en: &'static str,
    zh: &'static str,
}

impl Template {
    pub fn fill(self, locale: Locale, edition: Edition) -> String {
        // Without a limit, the only such mistake is to refuse what the statement would refuse.
        let limit =
            if edition == Edition::UNLIMITED { MAX_STEPS + 1 } else { edition.step_limit() };
        locale.pick(self.en, self.zh).replace("{limit}", &limit.to_string())
    }
}

pub struct Record {
    /// Programs rely on ids: they never change.
    pub id: &'static str,
    pub what: Template,
    /// Why the program fails on a witness. The sentence must hold for any witness of this mistake.
    pub here: Template,
    /// It says what has to hold, and must not assume how the program is written.
    pub fix: Template,
    /// The fix touches the inner loop, where it is easy to make the next mistake. So the advice
    /// goes on to give the one safe order for that loop.
    pub needs_safe_order: bool,
    /// What has to be seen in the program's search for the name to be more than a hypothesis. A
    /// name without one only describes how the program behaves.
    pub mechanism: Option<Mechanism>,
    pub tried: Tried,
    /// The parts of a program that the mistake affects. Two mistakes that share a slot cannot occur
    /// together.
    pub slots: &'static [Slot],
    /// The mistake's forms, the usual one first. A mistake with no forms is one that test data
    /// cannot catch.
    pub forms: fn(Edition) -> Vec<Flaw>,
    /// Dungeons that show the mistake, which are added to the suite. The first shows the usual
    /// form, whatever the program's habits.
    pub witnesses: &'static [&'static str],
    /// The verdict that the package's solution with this mistake gets.
    pub verdict: Verdict,
}

impl Record {
    /// The default values of a record's fields.
    const PLAIN: Self = Self {
        id: "",
        what: Template { en: "", zh: "" },
        here: Template { en: "", zh: "" },
        fix: Template { en: "", zh: "" },
        needs_safe_order: false,
        mechanism: None,
        tried: Tried::ByExperiment,
        slots: &[],
        forms: |_| Vec::new(),
        witnesses: &[],
        verdict: Verdict::WrongAnswer,
    };
}

/// When a diagnosis considers a mistake.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tried {
    /// It changes what the search finds, so its forms are tried together with those of others.
    InCombination,
    /// It does not change the search, and is deduced from how the replies differ from what the
    /// search finds.
    Afterwards,
    /// It has an experiment of its own.
    ByExperiment,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    WhatIsAnExchange,
    WhenAnExchangeIsTested,
    WhenASharedCellIsTested,
    SeenSet,
    Lava,
    Magnet,
    /// Which way each direction points.
    Compass,
}

#[derive(
    Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct Mistake {
    family: usize,
    index: usize,
}

impl Mistake {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..FAMILIES.len())
            .flat_map(|family| (0..FAMILIES[family].len()).map(move |index| Self { family, index }))
    }

    /// The id has to be in the catalog. In a constant, an unknown id fails the build.
    pub const fn named(id: &str) -> Self {
        let mut at = Self { family: 0, index: 0 };
        while !FAMILIES[at.family][at.index].id.as_bytes().eq_ignore_ascii_case(id.as_bytes()) {
            at.index += 1;
            if at.index == FAMILIES[at.family].len() {
                at = Self { family: at.family + 1, index: 0 };
            }
        }
        at
    }

    pub fn record(self) -> &'static Record {
        &FAMILIES[self.family][self.index]
    }

    pub fn forms(self, edition: Edition) -> Vec<Flaw> {
        (self.record().forms)(edition)
    }

    pub fn witnesses(self) -> impl Iterator<Item = Dungeon> {
        self.record().witnesses.iter().map(|text| text.parse().expect("witnesses are valid"))
    }

    /// Whether a test of one dungeon can show it.
    pub fn is_testable(self) -> bool {
        !self.forms(Edition::ORIGINAL).is_empty()
    }

    pub fn excludes(self, other: Self) -> bool {
        self == other || self.record().slots.iter().any(|slot| other.record().slots.contains(slot))
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.record().id)
    }
}

impl fmt::Debug for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.record().id)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use itertools::Itertools;

    use super::*;

    #[test]
    fn every_record_is_complete_in_both_languages() {
        assert!(Mistake::all().map(|mistake| mistake.record().id).all_unique());
        for mistake in Mistake::all() {
            let Record { what, here, fix, witnesses, .. } = mistake.record();
            let is_whole = |text: &Template| text.en.ends_with('.') && text.zh.ends_with('。');
            assert!([what, here, fix].into_iter().all(is_whole), "{mistake}");
            assert_eq!(mistake.is_testable(), !witnesses.is_empty(), "{mistake}");
        }
    }

    /// `UPDATE_DOCS=1 cargo test catalog` writes the tables.
    #[test]
    fn the_docs_list_the_catalog_word_for_word() {
        for (locale, page) in
            [(Locale::English, "docs/mistakes.md"), (Locale::Chinese, "docs/zh-CN/mistakes.md")]
        {
            let row = |mistake: Mistake| {
                format!(
                    "| `{mistake}` | {} | {} |\n",
                    mistake.record().what.fill(locale, Edition::ORIGINAL),
                    locale.fix(mistake, Edition::ORIGINAL)
                )
            };
            let text = fs::read_to_string(page).unwrap();
            let start = text.find("| `").unwrap();
            let end = start + text[start..].find("\n\n").unwrap() + 1;
            let derived =
                [&text[..start], &Mistake::all().map(row).join(""), &text[end..]].concat();
            if std::env::var_os("UPDATE_DOCS").is_some() {
                fs::write(page, &derived).unwrap();
            }
            assert!(
                fs::read_to_string(page).unwrap() == derived,
                "run: UPDATE_DOCS=1 cargo test catalog"
            );
        }
    }
}
