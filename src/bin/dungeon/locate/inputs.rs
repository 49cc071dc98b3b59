//! Choosing the dungeons that edits are tried on.

use dungeon_escape::Dungeon;
use itertools::{Itertools, chain};

use crate::diagnose::{Examination, Witness, small_dungeons};
use crate::judge::Edition;
use crate::order::Order;
use crate::suite;
use crate::watch::SURVEY;

/// Tiny dungeons part the faults: an edit that mends one gains there, while another fault still spoils
/// every large test. There are this many for each of these answers.
const PER_ANSWER: usize = 8;
const ANSWERS: [Option<u32>; 6] = [Some(1), Some(2), Some(3), Some(4), Some(5), None];
const TINY_STREAM: u64 = 2000;
/// Of the dungeons that the check has seen fail, and of those that it has seen pass, this many are taken.
const KNOWN: usize = 20;
/// A dungeon is tiny if a right search goes through at most this many states.
pub const MOST_STATES: usize = 150;

/// Each dungeon alone. What is left over from one dungeon shows only in the next, so if a witness
/// has several, every other input is a pair.
pub fn inputs(
    dungeons: Vec<Dungeon>,
    witnesses: &[&Witness],
) -> impl Iterator<Item = Vec<Dungeon>> {
    let needs_pairs = witnesses.iter().any(|witness| witness.dungeons.len() > 1);
    (0..dungeons.len()).map(move |nth| {
        let is_a_pair = needs_pairs && nth % 2 == 1;
        dungeons[nth - usize::from(is_a_pair)..=nth].to_vec()
    })
}

/// The most telling come first.
pub fn dungeons(examination: &Examination, witnesses: &[&Witness], seed: u64) -> Vec<Dungeon> {
    let edition = examination.adapter.edition;
    let pool = small_dungeons(seed, TINY_STREAM)
        .take(200 * PER_ANSWER)
        .into_group_map_by(|it| edition.steps(it));
    let nth_of_each = (0..PER_ANSWER).cartesian_product(ANSWERS);
    let tiny = nth_of_each.filter_map(|(nth, answer)| pool.get(&answer)?.get(nth).cloned());
    let spread = |known: &[Dungeon]| {
        let quick = known.iter().filter(|it| edition.states(it) <= MOST_STATES).collect_vec();
        quick.iter().step_by(quick.len().div_ceil(KNOWN).max(1)).map(|&it| it.clone()).collect_vec()
    };
    let is_near_the_limit = |dungeon: &Dungeon| {
        Edition::UNLIMITED.steps(dungeon).is_some_and(|steps| steps >= edition.step_limit())
    };
    let has_a_long_route =
        witnesses.iter().flat_map(|witness| &witness.dungeons).any(is_near_the_limit);
    // A count that is off by one can be made up for in several places, and only the limit tells which
    // is right.
    let is_off_by_one = |witness: &&Witness| {
        let right = witness.expected.parse::<i64>();
        right.is_ok_and(|right| {
            [right - 1, right + 1].iter().any(|it| witness.reply.is(&it.to_string()))
        })
    };
    let needs_the_limit = has_a_long_route || witnesses.iter().any(is_off_by_one);
    let at_the_limit = needs_the_limit.then(|| suite::for_judges(edition)).into_iter().flatten();
    let at_the_limit = at_the_limit.map(|test| test.dungeon).filter(is_near_the_limit);
    let at_the_limit = at_the_limit
        .ordered_by(|it| edition.states(it))
        .unique_by(|it| Edition::UNLIMITED.steps(it));
    let small = tiny.interleave(spread(&examination.failed)).interleave(SURVEY.iter().cloned());
    let is_a_witness =
        |dungeon: &Dungeon| witnesses.iter().any(|it| it.dungeons == [dungeon.clone()]);
    chain!(at_the_limit, small, spread(&examination.passed))
        .unique()
        .filter(|it| !is_a_witness(it))
        .collect()
}
