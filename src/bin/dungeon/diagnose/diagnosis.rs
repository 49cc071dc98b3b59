//! The fewest mistakes that explain every answer of a program.
//!
//! Mistakes that change the search are tried in combination. The others leave its outcome alone,
//! and are read off afterwards from how the replies differ from the outcomes.

use std::sync::Arc;

use itertools::Itertools;
use rayon::prelude::*;

use super::interview::Observation;
use crate::judge::{IMPOSSIBLE, MAX_STEPS};
use crate::mistakes::{Flaw, Mistake, Model, Reply, SearchEnd, Sides};
use crate::sketch::{area, gap};

const TRIED_IN_COMBINATION: [Mistake; 12] = [
    Mistake::SwapAfterSeen,
    Mistake::LateMeeting,
    Mistake::NoSwap,
    Mistake::SeenPerPerson,
    Mistake::OneSidedSwap,
    Mistake::RockCancelsStep,
    Mistake::LavaAsRock,
    Mistake::LavaIgnored,
    Mistake::StartCellsBlocked,
    Mistake::MagnetInverted,
    Mistake::MagnetOrder,
    Mistake::NorthSouthFlipped,
];
const MOST_AT_ONCE: usize = 4;
/// A program that gives up on routes shorter than this has some other mistake than a low limit.
const LOWEST_LIMIT: u32 = 64;

pub struct Diagnosis {
    pub model: Model,
    /// Other sets of as many mistakes that explain the answers just as well.
    pub rivals: Vec<Model>,
}

impl Diagnosis {
    pub fn models(&self) -> impl Iterator<Item = &Model> {
        [&self.model].into_iter().chain(&self.rivals)
    }

    pub fn candidates(&self) -> Vec<Vec<Mistake>> {
        self.models().map(Model::mistakes).collect()
    }

    /// The mistakes that every explanation needs.
    pub fn certain(&self) -> Vec<Mistake> {
        let is_in_all =
            |mistake: &Mistake| self.rivals.iter().all(|it| it.mistakes().contains(mistake));
        self.model.mistakes().into_iter().filter(is_in_all).collect()
    }
}

/// `observations` come smallest first.
pub fn diagnose(observations: &[Arc<Observation>]) -> Option<Diagnosis> {
    let (mut squares, oblongs): (Vec<&Observation>, Vec<_>) =
        observations.iter().map(Arc::as_ref).partition(|seen| seen.is_square());
    // Few models can repeat a small wrong answer, so most fall within microseconds.
    squares.sort_by_key(|seen| (!is_small(seen), !seen.is_wrong()));
    (0..=MOST_AT_ONCE).find_map(|size| {
        let sets = TRIED_IN_COMBINATION.into_iter().combinations(size).collect_vec();
        let explain = |set: &Vec<Mistake>| {
            let forms = set.iter().map(|mistake| mistake.flaws()).multi_cartesian_product();
            let mut models =
                forms.filter(|flaws| has_room_for(flaws, &squares)).flat_map(Model::all_with);
            models.find_map(|model| fit(model, &squares, &oblongs))
        };
        let fits: Vec<Model> = sets.par_iter().filter_map(explain).collect();
        let mut simplest = fits.into_iter().min_set_by_key(|model| model.flaws.len()).into_iter();
        Some(Diagnosis { model: simplest.next()?, rivals: simplest.collect() })
    })
}

fn is_small(seen: &Observation) -> bool {
    area(&seen.dungeon) <= 36
}

/// Whether any habits could make these flaws fit, judging by their rules alone. Habits can only
/// make a search miss meetings, and never one where both step onto a new cell at once.
fn has_room_for(flaws: &[Flaw], squares: &[&Observation]) -> bool {
    if !flaws.iter().any(Flaw::depends_on_habits) {
        return true;
    }
    let rules =
        Model { flaws: flaws.to_vec(), ..Model::RIGHT }.keeping(|flaw| !flaw.depends_on_habits());
    let mut answered =
        squares.iter().take_while(|seen| is_small(seen)).filter(|seen| seen.reply != Reply::Fails);
    answered.all(|seen| match (rules.outcome(&seen.dungeon), seen.run.words().parse::<u32>()) {
        (SearchEnd::Steps(1), said) if gap(seen.dungeon.start()) == 2 => matches!(said, Ok(1 | 2)),
        (SearchEnd::Steps(fewest), Ok(said @ 1..=20)) => fewest <= said,
        (SearchEnd::Never, Ok(1..=20)) => false,
        _ => true,
    })
}

/// What the program replied, beside what a model's search finds.
struct Compared<'a> {
    seen: &'a Observation,
    outcome: SearchEnd,
}

impl Compared<'_> {
    fn fits(&self, model: &Model) -> bool {
        model.allows_after(self.outcome, &self.seen.dungeon, &self.seen.reply)
    }

    fn is_answered(&self) -> bool {
        self.seen.reply != Reply::Fails
    }
}

/// The model with whatever it needs added to explain all answers, if anything does. Crashes and
/// time-outs that it cannot explain do not count against it: they are reported apart.
fn fit(mut model: Model, squares: &[&Observation], oblongs: &[&Observation]) -> Option<Model> {
    let (squares, words) = compare(&model, squares)?;
    if words.iter().any(|word| word != IMPOSSIBLE) {
        model.flaws.push(Flaw::Words(words));
    }
    model.flaws.extend(wrong_limit(&squares));
    if squares.iter().any(|pair| pair.is_answered() && !pair.fits(&model)) {
        return None;
    }

    let pair = |&seen| Compared { seen, outcome: model.outcome(&seen.dungeon) };
    let oblongs = oblongs.iter().map(pair).collect_vec();
    let unanswered =
        squares.iter().chain(&oblongs).filter(|pair| !pair.is_answered()).collect_vec();
    let has_seen_set =
        |flaw: &Flaw| [Mistake::SwapAfterSeen, Mistake::SeenPerPerson].contains(&flaw.mistake());
    if !unanswered.iter().all(|pair| pair.fits(&model)) && !model.flaws.iter().any(has_seen_set) {
        let forgetful = model.clone().with(Flaw::NoSeen);
        if unanswered.into_iter().chain(&squares).all(|pair| pair.fits(&forgetful)) {
            model = forgetful;
        }
    }
    with_sides(model, &squares, &oblongs)
}

/// The outcomes, and what the program says where they hold no route that it prints. Gives up at the
/// first reply that no limit and no word for "Impossible" could explain.
fn compare<'a>(
    model: &Model,
    observations: &[&'a Observation],
) -> Option<(Vec<Compared<'a>>, Vec<String>)> {
    let (mut compared, mut words) = (Vec::new(), Vec::new());
    for &seen in observations {
        let outcome = model.outcome(&seen.dungeon);
        match (outcome, &seen.reply) {
            (SearchEnd::Unknown, _) | (_, Reply::Fails) => {}
            (SearchEnd::Steps(steps), reply) if reply.is_steps(steps) => {}
            (SearchEnd::Steps(..=LOWEST_LIMIT), _) => return None,
            (_, Reply::Says(word)) if words.contains(word) => {}
            (_, Reply::Says(word)) => {
                words.push(word.clone());
                could_mean_impossible(&words).then_some(())?;
            }
        }
        compared.push(Compared { seen, outcome });
    }
    Some((compared, words))
}

/// Blames a mix-up of rows and columns if only oblong maps go wrong, and not just thin ones.
fn with_sides(model: Model, squares: &[Compared], oblongs: &[Compared]) -> Option<Model> {
    let crashes_count = squares.iter().all(|pair| pair.is_answered() || pair.fits(&model));
    let counts = |pair: &&Compared| crashes_count || pair.is_answered();
    let misfits = oblongs.iter().filter(counts).filter(|pair| !pair.fits(&model)).collect_vec();
    let shorter_sides =
        misfits.iter().map(|pair| pair.seen.dungeon.rows().min(pair.seen.dungeon.cols()));
    if shorter_sides.filter(|&side| side >= 5).count() >= 2 {
        Some(model.with(Flaw::Sides(Sides::Unknown)))
    } else {
        misfits.iter().all(|pair| !pair.is_answered()).then_some(model)
    }
}

/// A program may give up in two places. One that prints a number there prints only that.
fn could_mean_impossible(words: &[String]) -> bool {
    let is_an_answer = |word: &String| word.parse::<u32>().is_ok_and(|number| number > 0);
    words.len() == 1 || words.len() == 2 && !words.iter().any(is_an_answer)
}

fn wrong_limit(compared: &[Compared]) -> Option<Flaw> {
    let lengths = |is_printed: bool| {
        compared.iter().filter_map(move |pair| match (pair.outcome, &pair.seen.reply) {
            (SearchEnd::Steps(steps), reply @ Reply::Says(_))
                if reply.is_steps(steps) == is_printed =>
            {
                Some(steps)
            }
            _ => None,
        })
    };
    match (lengths(true).max().unwrap_or(0), lengths(false).min()) {
        (_, Some(refused @ ..=MAX_STEPS)) => Some(Flaw::Limit(refused - 1)),
        (..=MAX_STEPS, _) => None,
        (printed, None) if printed > MAX_STEPS + 1 => Some(Flaw::Limit(u32::MAX)),
        (printed, _) => Some(Flaw::Limit(printed)),
    }
}
