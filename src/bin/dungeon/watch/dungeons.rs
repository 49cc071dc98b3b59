//! The dungeons that a program is watched on, and the right search through any dungeon.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::iter::repeat_with;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use dungeon_escape::{Cell, Direction, Dungeon, Magnet, Meeting, Position, State};
use itertools::Itertools;
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use crate::generate::sketch::is_border;
use crate::order::Order;

const SIDES: RangeInclusive<usize> = 5..=7;
/// A search should have enough states to show a wrong step, and few enough to follow by hand.
const STATES: RangeInclusive<usize> = 8..=32;
const STEPS: RangeInclusive<u32> = 2..=7;
const PER_ENDING: usize = 16;

/// Dungeons with no route, with a route to a shared cell, and with a route to an exchange, in
/// turn. In each, the four coordinates of the start differ, which tells them apart in a log.
pub static SURVEY: LazyLock<Vec<Dungeon>> = LazyLock::new(survey);

fn survey() -> Vec<Dungeon> {
    let random = &mut ChaCha8Rng::seed_from_u64(1215);
    let endings = [None, Some(Meeting::SameCell), Some(Meeting::Exchange)];
    let mut with_ending = |ending| {
        let suits = |dungeon: &Dungeon| {
            let search = RightSearch::of(dungeon);
            STATES.contains(&search.depths.len())
                && search.answer.is_none_or(|(steps, _)| STEPS.contains(&steps))
                && search.answer.map(|(_, meeting)| meeting) == ending
        };
        repeat_with(|| any(random)).flatten().find(suits)
    };
    endings.into_iter().cycle().take(3 * PER_ENDING).filter_map(&mut with_ending).collect()
}

fn any(random: &mut impl Rng) -> Option<Dungeon> {
    let [rows, cols] = [(); 2].map(|()| random.random_range(SIDES));
    let [paris, helen] = [(); 2].map(|()| {
        Position::new(random.random_range(1..rows - 1), random.random_range(1..cols - 1))
    });
    if ![paris.row, paris.col, helen.row, helen.col].iter().all_unique() {
        return None;
    }
    let magnet = Magnet::all().choose(random)?;
    let cell_at = |at| match random.random_range(0..10) {
        _ if at == paris || at == helen => Cell::Floor,
        0 => Cell::Lava,
        1..4 => Cell::Rock,
        _ if is_border(at, rows, cols) => Cell::Rock,
        _ => Cell::Floor,
    };
    Dungeon::new(rows, cols, State { paris, helen }, magnet, cell_at).ok()
}

pub struct RightSearch {
    /// The fewest steps to each state that can be reached without a meeting.
    pub depths: HashMap<State, u32>,
    /// Every state that legal steps lead to, even past a meeting.
    pub reachable: HashSet<State>,
    /// The fewest steps to a meeting, whatever the step limit.
    pub answer: Option<(u32, Meeting)>,
}

impl RightSearch {
    pub fn of(dungeon: &Dungeon) -> Self {
        let (mut depths, mut answer) = (HashMap::from([(dungeon.start(), 0)]), None);
        let (mut queue, mut head) = (vec![dungeon.start()], 0);
        while let Some(&from) = queue.get(head) {
            let depth = depths[&from] + 1;
            for step in Direction::ALL.into_iter().filter_map(|walk| dungeon.step(from, walk).ok())
            {
                if let Some(meeting) = step.meeting {
                    answer.get_or_insert((depth, meeting));
                } else if let Entry::Vacant(entry) = depths.entry(step.to) {
                    entry.insert(depth);
                    queue.push(step.to);
                }
            }
            head += 1;
        }
        Self { depths, reachable: reachable(dungeon), answer }
    }

    /// For how many levels a search that expands these states is this one, or `u32::MAX` if it is
    /// throughout. The level from which the two meet does not count, since a search ends within it.
    pub fn levels_followed_by(&self, expanded: &[State]) -> u32 {
        let is_due = |depth: &&u32| self.answer.is_none_or(|(steps, _)| **depth + 1 < steps);
        let mut depths = expanded.iter().unique().map(|state| self.depths.get(state));
        let mut due = self.depths.values().filter(is_due).ordered_by(|&&depth| depth);
        match due.find(|&depth| depths.next() != Some(Some(depth))) {
            Some(&depth) => depth,
            None if self.answer.is_none() && depths.next().is_some() => u32::MAX - 1,
            None => u32::MAX,
        }
    }

    /// The steps that are part of some shortest route, the last ones first.
    pub fn steps_of_shortest_routes(&self, dungeon: &Dungeon) -> Vec<(State, Direction)> {
        let Some((answer, _)) = self.answer else { return Vec::new() };
        let states = self.depths.iter().filter(|&(_, &depth)| depth < answer);
        let states =
            states.ordered_by(|&(state, &depth)| (answer - depth, state.paris, state.helen));
        let (mut steps, mut on_a_route) = (Vec::new(), HashSet::new());
        for ((&from, &depth), walk) in states.cartesian_product(Direction::ALL) {
            let Ok(step) = dungeon.step(from, walk) else { continue };
            if step.meeting.is_some() || on_a_route.contains(&(step.to, depth + 1)) {
                on_a_route.insert((from, depth));
                steps.push((from, walk));
            }
        }
        steps
    }
}

fn reachable(dungeon: &Dungeon) -> HashSet<State> {
    let (mut found, mut waiting) = (HashSet::from([dungeon.start()]), vec![dungeon.start()]);
    while let Some(from) = waiting.pop() {
        let steps = Direction::ALL.into_iter().filter_map(|walk| dungeon.step(from, walk).ok());
        waiting.extend(steps.map(|step| step.to).filter(|&to| found.insert(to)));
    }
    found
}

#[test]
fn the_right_search_agrees_with_the_solver_and_knows_the_shortest_routes() {
    for dungeon in SURVEY.iter() {
        let search = RightSearch::of(dungeon);
        let steps = crate::judge::Edition::UNLIMITED.steps(dungeon);
        assert_eq!(search.answer.map(|(steps, _)| steps), steps);
        let first = search.steps_of_shortest_routes(dungeon).last().map(|&(from, _)| from);
        assert_eq!(first, steps.map(|_| dungeon.start()));
    }
}

#[test]
fn a_search_is_followed_up_to_the_level_of_its_first_lost_or_wrong_state() {
    let search = RightSearch::of(&SURVEY[0]);
    let all = search.depths.keys().copied().ordered_by(|it| search.depths[it]).collect_vec();
    let second = all.iter().position(|it| search.depths[it] == 2).unwrap();
    let wrong = [State { paris: Position::new(0, 0), helen: Position::new(0, 0) }];
    let levels = |parts: &[&[State]]| search.levels_followed_by(&parts.concat());
    assert_eq!(levels(&[&all, &all[..1]]), u32::MAX);
    assert_eq!(levels(&[&all[..second], &all[second + 1..]]), 2);
    assert_eq!(levels(&[&all[..1], &wrong, &all[1..]]), 1);
    assert!(levels(&[&all, &wrong]) < u32::MAX);
}
