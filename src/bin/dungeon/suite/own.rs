//! A teacher's own tests: `.in` files, each with an `.out` or an `.ans` beside it.

use std::path::Path;

use dungeon_escape::{Dungeon, Reader, Solver};
use itertools::Itertools;

use crate::error::{Error, Result};
use crate::files::tree::{Entry, OUTER, Wanted, read_tree};
use crate::judge;
use crate::judge::Edition;
use crate::order::Order;
use crate::text::printable::{path_name, printable};

const ANSWER_ENDINGS: [&str; 2] = ["out", "ans"];
const LARGEST_FILE: u64 = 32 << 20;

pub struct OwnTest {
    /// Its path, safe to show.
    pub name: String,
    /// It is empty if the file cannot be read.
    pub input: Vec<u8>,
    /// The dungeons and their right answers, separated by spaces. It is `None` if the input is
    /// malformed.
    pub solved: Option<(Vec<Dungeon>, String)>,
    /// The words of each answer file that belongs to it.
    pub given: Vec<String>,
}

pub struct TrustedTest {
    pub name: String,
    pub dungeons: Vec<Dungeon>,
    /// The answers, as words a space apart.
    pub right: String,
}

pub struct OwnTests {
    /// The tests, in the order of their numbers.
    pub tests: Vec<OwnTest>,
    /// Files of answers that have no input.
    pub orphans: Vec<String>,
}

impl OwnTests {
    pub fn read(path: &Path, edition: Edition) -> Result<Self> {
        let entries = read_tree(
            path,
            &Wanted {
                most_bytes: |name| is_data(name).then_some(LARGEST_FILE),
                most_in_all: OUTER.bytes,
                except: None,
            },
        )?;
        let named = entries
            .into_iter()
            .map(|Entry { path, contents, .. }| (path.join("/"), contents.unwrap_or_default()));
        let (inputs, answers): (Vec<_>, Vec<_>) =
            named.filter(|(name, _)| is_data(name)).partition(|(name, _)| ending(name) == "in");
        let mut answers = answers.into_iter().into_group_map_by(|(name, _)| stem(name).to_owned());
        let mut solver = Solver::new().max_steps(Some(edition.step_limit()));
        let by_number = inputs.into_iter().ordered_by(|(name, _)| name.len());
        let tests = by_number.map(|(name, input)| {
            let given = answers.remove(stem(&name)).unwrap_or_default();
            let words = |bytes: &[u8]| {
                encoding_rs::UTF_8.decode(bytes).0.split_whitespace().map(printable).join(" ")
            };
            let given = given.iter().map(|(_, contents)| words(contents)).collect();
            OwnTest { name: printable(name), solved: solved(&input, &mut solver), input, given }
        });
        let tests = tests.collect_vec();
        let orphans =
            answers.into_values().flatten().map(|(name, _)| printable(name)).sorted().collect();
        if tests.is_empty() {
            Err(Error::NoTests(path_name(path)))
        } else {
            Ok(Self { tests, orphans })
        }
    }

    /// Reads tests to judge programs by. It fails unless every one has the right answer.
    pub fn read_trusted(path: &Path, edition: Edition) -> Result<Vec<TrustedTest>> {
        let trusted = |OwnTest { name, solved, given, .. }| match solved {
            Some((dungeons, right)) if given.iter().all_equal_value().ok() == Some(&right) => {
                Ok(TrustedTest { name, dungeons, right })
            }
            _ => Err(Error::BadTest { folder: path_name(path), test: name }),
        };
        Self::read(path, edition)?.tests.into_iter().map(trusted).collect()
    }
}

fn solved(input: &[u8], solver: &mut Solver) -> Option<(Vec<Dungeon>, String)> {
    let dungeons: Vec<Dungeon> = Reader::new(input).try_collect().ok()?;
    let answers: Vec<_> =
        dungeons.iter().map(|dungeon| solver.steps(dungeon).map(judge::word)).try_collect().ok()?;
    (!dungeons.is_empty()).then(|| (dungeons, answers.join(" ")))
}

fn is_data(name: &str) -> bool {
    ending(name) == "in" || ANSWER_ENDINGS.contains(&&*ending(name))
}

fn ending(name: &str) -> String {
    name.rsplit_once('.').map_or(String::new(), |(_, ending)| ending.to_ascii_lowercase())
}

fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}
