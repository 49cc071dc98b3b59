//! The dungeons that the suite is chosen from. Steps are counted, never time, so the pool is the
//! same on every machine.

use std::time::{Duration, Instant};

use dungeon_escape::{Dungeon, Magnet, Meeting, Position, Solver};
use itertools::{Itertools, iproduct};
use rayon::prelude::*;

use crate::generate::anneal::Annealer;
use crate::generate::sketch::{Sketch, images};
use crate::generate::survey::Survey;
use crate::generate::with_answer::{shortened, with_steps};
use crate::generate::{Random, Recipe, random};
use crate::judge::MAX_STEPS;
use crate::order::Order;
use crate::suite::Test;

const SEED: u64 = 1215;
const HEAT: u32 = 6;
const CHANGES: usize = 25_000;

#[derive(Clone, Copy)]
enum Kind {
    /// A long route with no alternative, through many states.
    Brittle,
    /// As many states as possible before the two meet.
    Crowded,
    /// As many states as possible in the queue at once.
    Wide,
    /// Few states, and a route that ends just within the step limit or just beyond it.
    Limit,
    /// A tiny dungeon in a corner of the map, so that the two meet at its very edge.
    Corner,
    Random,
}

/// What to make: a kind of dungeon, how many of it, and its rows and columns.
const ORDERS: [(Kind, usize, (usize, usize)); 14] = [
    (Kind::Brittle, 24, (20, 20)),
    (Kind::Brittle, 4, (20, 19)),
    (Kind::Brittle, 4, (20, 17)),
    (Kind::Brittle, 4, (20, 14)),
    (Kind::Brittle, 4, (20, 9)),
    (Kind::Crowded, 4, (20, 20)),
    (Kind::Wide, 2, (20, 20)),
    (Kind::Limit, 12, (14, 14)),
    (Kind::Random, 6, (20, 3)),
    (Kind::Random, 8, (20, 20)),
    (Kind::Random, 8, (5, 5)),
    (Kind::Random, 8, (7, 4)),
    (Kind::Corner, 8, (20, 20)),
    (Kind::Corner, 4, (20, 13)),
];

/// Each dungeon comes turned and mirrored too, which changes its keys and its magnet.
pub fn all() -> Vec<Test> {
    let orders = ORDERS
        .into_iter()
        .flat_map(|(kind, count, size)| (0..count).map(move |nth| (kind, nth, size)));
    let make = |(stream, (kind, nth, (rows, cols))): (usize, (Kind, usize, _))| {
        let dungeons =
            kind.make(Recipe::of_size(rows, cols), nth, &mut random(SEED, stream as u64));
        (stream, kind, dungeons)
    };
    let made: Vec<_> = orders.enumerate().par_bridge().map(make).collect();
    let named = made.into_iter().ordered_by(|made| made.0).flat_map(|(_, kind, dungeons)| {
        dungeons
            .iter()
            .flat_map(images)
            .map(|dungeon| Test { name: kind.name().to_owned(), dungeon })
            .collect_vec()
    });
    named.unique_by(|test| test.dungeon.clone()).collect()
}

impl Kind {
    fn name(self) -> &'static str {
        ["brittle", "crowded", "wide", "limit", "corner", "random"][self as usize]
    }

    fn make(self, recipe: Recipe, nth: usize, random: &mut Random) -> Vec<Dungeon> {
        let open = Recipe { rock: Some(0.03), lava: Some(0.01), ..recipe };
        let if_solvable = |survey: &Survey, score: usize| survey.steps().map_or(0, |_| score);
        match self {
            Self::Brittle => {
                let recipe = Recipe { magnet: Magnet::all().nth(nth * 7 % 24), ..recipe };
                vec![anneal(recipe, random, brittleness)]
            }
            Self::Crowded => {
                // The way to more states often leads through dungeons that have no answer.
                let score =
                    |_: &Dungeon, survey: &Survey| survey.states() * (3 + if_solvable(survey, 1));
                let magnet = ["NSWE", "NWSE", "NSEW", "NEWS"][nth % 4].parse().ok();
                vec![anneal(Recipe { magnet, ..open }, random, score)]
            }
            Self::Wide => {
                vec![anneal(open, random, |_, survey| if_solvable(survey, survey.widest_level()))]
            }
            Self::Limit => {
                let never = Instant::now() + Duration::from_secs(3600);
                let long = with_steps(recipe, MAX_STEPS + 2, random, never);
                let mut solver = Solver::new().max_steps(None);
                let lengths = iproduct!(&long, MAX_STEPS..=MAX_STEPS + 1);
                lengths.filter_map(|(long, steps)| shortened(&mut solver, long, steps)).collect()
            }
            Self::Corner => {
                let meeting = [Meeting::Exchange, Meeting::SameCell][nth % 2];
                let tiny = std::iter::repeat_with(|| Recipe::of_size(4, 4).dungeon(random));
                let mut ending_so = tiny.filter(|dungeon| {
                    Survey::of(dungeon, MAX_STEPS).only_meeting() == Some(meeting)
                });
                Vec::from_iter(ending_so.find_map(|dungeon| {
                    Sketch::resized(&dungeon, recipe.rows, recipe.cols).build()
                }))
            }
            Self::Random => vec![recipe.dungeon(random)],
        }
    }
}

fn anneal(
    recipe: Recipe,
    random: &mut Random,
    score: impl Fn(&Dungeon, &Survey) -> usize,
) -> Dungeon {
    let mut annealer = Annealer::new(recipe, recipe.dungeon(random), 0);
    let mut best = annealer.clone();
    for _ in 0..CHANGES {
        annealer
            .step(random, HEAT, |dungeon| score(dungeon, &Survey::of(dungeon, MAX_STEPS)) as u32);
        if annealer.score > best.score {
            best = annealer.clone();
        }
    }
    best.dungeon
}

/// Estimates how likely a bad key is to make the answer wrong. A bottleneck is lost if it shares
/// its key with any state seen before it. Those at the edge count more, since a base or a bound
/// that is slightly too small goes wrong only there.
fn brittleness(dungeon: &Dungeon, survey: &Survey) -> usize {
    let edges = |at: Position| {
        let is_edge = |index: usize, side: usize| usize::from(index == 1 || index == side - 2);
        is_edge(at.row, dungeon.rows()) + is_edge(at.col, dungeon.cols())
    };
    let running_total = |total: &mut usize, level: &Vec<_>| {
        *total += level.len();
        Some(*total)
    };
    let seen_by_level = survey.levels.iter().scan(0, running_total).collect_vec();
    let chances = survey.bottlenecks().into_iter().map(|(level, state)| {
        seen_by_level[level - 1] * (1 + edges(state.paris) + edges(state.helen))
    });
    chances.sum()
}
