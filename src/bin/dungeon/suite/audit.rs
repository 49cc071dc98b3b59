//! Judging someone's test data: what is wrong in it, and which wrong programs it lets through.

use std::collections::HashMap;

use dungeon_escape::Dungeon;
use itertools::Itertools;
use rayon::prelude::*;

use super::Test;
use super::own::{OwnTest, OwnTests};
use crate::judge::validate::{Offence, offences};
use crate::judge::{Edition, Reply};
use crate::mistakes::{Mistake, Model};
use crate::order::Order;
use crate::suite;

/// Larger maps are not simulated, since a model needs memory for every pair of cells.
const LONGEST_MODELLED_SIDE: usize = 40;
const WRONG_WORD: Mistake = Mistake::named("wrong-impossible-word");

pub struct Audit {
    pub tests: usize,
    /// Each fault, with the name of its file.
    pub faults: Vec<(String, Fault)>,
    pub uncaught: Vec<Mistake>,
    /// Tests that together catch all the mistakes in `uncaught`.
    pub additions: Vec<Test>,
    /// How many dungeons are too large to be tried on the mistakes.
    pub unmodelled: usize,
}

pub enum Fault {
    Format(Offence),
    NoAnswer,
    NoInput,
    /// The `suspects` are the mistakes that would print this answer.
    WrongAnswer {
        given: String,
        right: String,
        suspects: Vec<Mistake>,
    },
    SameAs(String),
}

pub fn audit(OwnTests { tests, orphans }: &OwnTests, edition: Edition) -> Audit {
    let (mut faults, mut first_with) = (Vec::new(), HashMap::new());
    for OwnTest { name, input, solved, given } in tests {
        let mut found = offences(input).into_iter().map(Fault::Format).collect_vec();
        found.extend(given.is_empty().then_some(Fault::NoAnswer));
        if let Some((dungeons, right)) = solved {
            found.extend(given.iter().filter(|&answer| answer != right).map(|given| {
                Fault::WrongAnswer {
                    suspects: would_print(given, right, dungeons, edition),
                    given: given.clone(),
                    right: right.clone(),
                }
            }));
            let first = *first_with.entry(dungeons).or_insert(name);
            found.extend((first != name).then(|| Fault::SameAs(first.clone())));
        }
        faults.extend(found.into_iter().map(|fault| (name.clone(), fault)));
    }
    faults.extend(orphans.iter().map(|name| (name.clone(), Fault::NoInput)));

    let dungeons = tests
        .iter()
        .filter_map(|test| test.solved.as_ref())
        .flat_map(|(dungeons, _)| dungeons)
        .unique();
    let (modelled, unmodelled): (Vec<_>, Vec<_>) =
        dungeons.partition(|dungeon| is_modelled(dungeon));
    let modelled =
        modelled.into_iter().map(|dungeon| Test { name: String::new(), dungeon: dungeon.clone() });
    let (uncaught, additions) = gaps(
        modelled.ordered_by(|test| crate::generate::sketch::area(&test.dungeon)).collect(),
        edition,
    );
    Audit { tests: tests.len(), faults, uncaught, additions, unmodelled: unmodelled.len() }
}

fn is_modelled(dungeon: &Dungeon) -> bool {
    dungeon.rows().max(dungeon.cols()) <= LONGEST_MODELLED_SIDE
}

fn would_print(given: &str, right: &str, dungeons: &[Dungeon], edition: Edition) -> Vec<Mistake> {
    let is_number = |text: &str| text.parse::<u32>().is_ok_and(|number| number > 0);
    if dungeons.len() == 1 && !is_number(right) && !is_number(given) && !given.is_empty() {
        return vec![WRONG_WORD];
    }
    let prints_it = |model: Model| {
        let replies = dungeons.iter().map(|dungeon| model.predict(dungeon));
        replies.eq(given.split(' ').map(|word| Some(Reply::Says(word.into()))))
    };
    let all = Mistake::all().filter(|_| dungeons.iter().all(is_modelled)).collect_vec();
    all.into_par_iter()
        .filter(|&mistake| {
            Model::forms_of(mistake, edition).flat_map(Model::with_any_habits).any(prints_it)
        })
        .collect()
}

/// Returns the mistakes that a program could make and still pass, and tests from the suite that
/// catch them. Tests are chosen greedily.
fn gaps(mut tests: Vec<Test>, edition: Edition) -> (Vec<Mistake>, Vec<Test>) {
    let (suite, known) = (suite::for_judges(edition), tests.len());
    let passes = |tests: &[Test], model: &Model| !tests.iter().any(|test| test.fails(model));
    // Finds, for each form, the first habits with which it passes. A form that passes the suite too
    // is left out: in an edition without a limit, a limit that is too high is no mistake.
    let passing = |forms: Vec<Model>, tests: &[Test]| -> Vec<Model> {
        let found = forms
            .into_par_iter()
            .filter_map(|form| form.with_any_habits().find(|model| passes(tests, model)));
        found.filter(|model| !passes(&suite, model)).collect()
    };
    let mut uncaught = passing(
        Mistake::all().flat_map(|mistake| Model::forms_of(mistake, edition)).collect(),
        &tests,
    );
    let mistakes = uncaught.iter().flat_map(Model::mistakes).dedup().collect();
    while !uncaught.is_empty() {
        let catch = |test: &&Test| uncaught.iter().filter(|model| test.fails(model)).count();
        tests.extend(suite.par_iter().rev().max_by_key(catch).cloned());
        uncaught = passing(uncaught, &tests);
    }
    (mistakes, tests.split_off(known))
}
