//! Fitting one model to a program's answers.
//!
//! The model's search is run on each dungeon. Mistakes that leave the search alone are then read
//! off from how the replies differ from what it finds, and added to the model.

use itertools::Itertools;

use super::tester::Observation;
use crate::generate::sketch::squared;
use crate::judge::verdict::Verdict;
use crate::judge::{Edition, IMPOSSIBLE, Reply};
use crate::mistakes::{Counter, Flaw, Mistake, Model, SearchEnd, Sides};

pub const ROWS_COLS_SWAPPED: Mistake = Mistake::named("rows-cols-swapped");
pub const NO_LIMIT: Mistake = Mistake::named("no-limit");
const LIMIT_TOO_HIGH: Mistake = Mistake::named("limit-too-high");
const LIMIT_TOO_LOW: Mistake = Mistake::named("limit-too-low");
const WRONG_WORD: Mistake = Mistake::named("wrong-impossible-word");
const COUNTER_OVERFLOW: Mistake = Mistake::named("counter-overflow");

/// A program that gives up on routes shorter than this has some other mistake than a low step
/// limit.
pub const LOWEST_LIMIT: u32 = 64;
/// A map with a side shorter than this can fail for many reasons other than a mix-up of rows and
/// columns.
pub const THIN_SIDE: usize = 5;

/// A program's answers, sorted by what they can prove.
pub struct Answers<'a> {
    /// A model has to explain all of these. The wrong answers come first, since few models
    /// reproduce one, and most models are thus rejected at once.
    pub small_squares: Vec<&'a Observation>,
    large_squares: Vec<&'a Observation>,
    /// Maps that are not square are kept apart, since a mix-up of rows and columns could hide other
    /// mistakes on them.
    oblongs: Vec<&'a Observation>,
}

/// A model that explains every small square map.
pub struct Fit<'a> {
    pub model: Model,
    /// The answers on other maps that it cannot explain. They have some further cause.
    pub misfits: Vec<&'a Observation>,
}

/// What the program replied, beside what a model's search finds.
#[derive(Clone, Copy)]
struct Compared<'a> {
    observed: &'a Observation,
    end: SearchEnd,
}

impl<'a> Answers<'a> {
    /// A time-out says nothing about what the search would have found, so it is left out. So is a
    /// crash, unless the program crashes only on maps that are not square.
    pub fn new(observations: impl Iterator<Item = &'a Observation>) -> Self {
        let (mut squares, mut oblongs): (Vec<_>, Vec<_>) =
            observations.partition(|observed| observed.is_square());
        let crashed = |observed: &&Observation| {
            !observed.is_answered() && observed.verdict == Verdict::RuntimeError
        };
        let crashes_count = !squares.iter().any(crashed);
        oblongs.retain(|observed| observed.is_answered() || crashes_count && crashed(observed));
        squares.retain(|observed| observed.is_answered());
        squares.sort_by_key(|observed| !observed.is_wrong());
        let (small_squares, large_squares) =
            squares.into_iter().partition(|observed| observed.is_small());
        Self { small_squares, large_squares, oblongs }
    }

    /// If the model explains the small square maps, returns the words that the program prints for
    /// "Impossible".
    pub fn words_if_fitting(&self, model: &Model) -> Option<Vec<String>> {
        let mut words = Vec::new();
        for observed in &self.small_squares {
            match (model.search(&observed.dungeon), &observed.reply) {
                (SearchEnd::Never, Reply::Says(word)) => add_word(&mut words, word).then_some(())?,
                (end, reply) => model.allows(end, reply).then_some(())?,
            }
        }
        Some(words)
    }

    /// `words` are what `words_if_fitting` gave for this model.
    pub fn fit(&self, model: &Model, words: Vec<String>) -> Fit<'a> {
        let compare = |all: &[&'a Observation]| {
            all.iter()
                .map(|&observed| Compared { observed, end: model.search(&observed.dungeon) })
                .collect_vec()
        };
        let squares = compare(&self.large_squares);
        let mut fit = with_printing(model, &squares, words.clone(), Refusals::Trusted);
        if !fit.misfits.is_empty() {
            fit = with_printing(model, &squares, words, Refusals::Doubted);
        }

        let oblongs = misfits(&fit.model, &compare(&self.oblongs));
        if fit.misfits.is_empty()
            && oblongs.iter().filter(|misfit| self.is_about_sides(misfit)).nth(1).is_some()
        {
            fit.model = fit.model.with(ROWS_COLS_SWAPPED, Flaw::Sides(Sides::Unknown));
        } else {
            fit.misfits.extend(oblongs.into_iter().filter(|misfit| misfit.is_answered()));
        }
        fit
    }

    /// Whether this failing map has also been tried padded to a square, which shows whether its
    /// shape is the cause.
    fn is_about_sides(&self, Observation { dungeon, .. }: &Observation) -> bool {
        let padded = squared(dungeon);
        let mut squares = self.small_squares.iter().chain(&self.large_squares);
        dungeon.rows().min(dungeon.cols()) >= THIN_SIDE
            && squares.any(|square| Some(&square.dungeon) == padded.as_ref())
    }
}

/// Whether giving up on a long route is a sign of the program's limit. It is not if the program
/// also loses routes for some other reason.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Refusals {
    Trusted,
    Doubted,
}

/// Adds the mistakes that affect only what is printed: a narrow counter or a wrong limit, and a
/// wrong word.
fn with_printing<'a>(
    model: &Model,
    squares: &[Compared<'a>],
    mut words: Vec<String>,
    refusals: Refusals,
) -> Fit<'a> {
    let long_routes =
        squares.iter().filter_map(|compared| match (compared.end, &compared.observed.reply) {
            (SearchEnd::Steps(steps), Reply::Says(said)) if steps > LOWEST_LIMIT => {
                Some((steps, &**said))
            }
            _ => None,
        });
    let (printed, others): (Vec<_>, Vec<_>) =
        long_routes.partition(|(steps, said)| steps.to_string() == *said);

    let mut model = model.clone();
    if let Some(counter) = narrow_counter(&others) {
        model = model.with(COUNTER_OVERFLOW, Flaw::Counter(counter));
    } else {
        let mut longest_printed = printed.iter().map(|&(steps, _)| steps).max().unwrap_or(0);
        if refusals == Refusals::Doubted {
            // An answer that is too long also shows how large a number the program is willing to
            // print.
            let detours = others.iter().filter_map(|&(steps, said)| {
                said.parse().ok().filter(|said| (steps..2 * steps).contains(said))
            });
            longest_printed = detours.fold(longest_printed, u32::max);
        }
        // At its limit a program may print another word than when its queue runs dry.
        let refused = others
            .iter()
            .filter(|(_, said)| refusals == Refusals::Trusted && add_word(&mut words, said));
        let shortest_refused = refused.map(|&(steps, _)| steps).min();
        if let Some((mistake, limit)) =
            wrong_limit(longest_printed, shortest_refused, model.miscount(), model.edition)
        {
            model = model.with(mistake, Flaw::Limit(limit));
        }
    }
    if words.iter().any(|word| word != IMPOSSIBLE) {
        model = model.with(WRONG_WORD, Flaw::Words(words));
    }
    Fit { misfits: misfits(&model, squares), model }
}

fn misfits<'a>(model: &Model, compared: &[Compared<'a>]) -> Vec<&'a Observation> {
    compared
        .iter()
        .filter(|compared| !model.allows(compared.end, &compared.observed.reply))
        .map(|compared| compared.observed)
        .collect()
}

/// Adds a word for "Impossible", and returns whether it can be one. A program may have two such
/// words, one for each place where it gives up. But if it prints a positive number there, that must
/// be its only word.
fn add_word(words: &mut Vec<String>, word: &str) -> bool {
    let is_an_answer = |word: &str| word.parse::<u32>().is_ok_and(|number| number > 0);
    let has_room = match &words[..] {
        [] => true,
        [only] => !is_an_answer(only) && !is_an_answer(word),
        _ => false,
    };
    let is_known = words.iter().any(|known| known == word);
    if has_room && !is_known {
        words.push(word.to_owned());
    }
    has_room || is_known
}

/// Looks for a counter that overflows. Each pair is the true length of a long route, and what the
/// program printed in its place.
fn narrow_counter(misprinted: &[(u32, &str)]) -> Option<Counter> {
    // 0 and -1 prove nothing: they are common words for "Impossible".
    let shows = |counter: Counter, &(steps, said): &(u32, &str)| {
        said == counter.wrap(steps).to_string() && !["0", "-1"].contains(&said)
    };
    let showing = |counter| misprinted.iter().filter(|route| shows(counter, route)).count();
    let refuses_half = misprinted
        .iter()
        .any(|&(steps, _)| Counter::Signed.wrap(steps) < -1 && steps < u8::MAX.into());
    Some(if refuses_half { Counter::Signed } else { Counter::Unsigned })
        .filter(|&counter| showing(counter) > 0)
}

/// Returns the mistake in the step limit, and the longest answer that the program prints. If it
/// miscounts its steps, its limit may seem to be off by the same amount.
fn wrong_limit(
    longest_printed: u32,
    shortest_refused: Option<u32>,
    miscount: u32,
    edition: Edition,
) -> Option<(Mistake, u32)> {
    match shortest_refused {
        Some(refused) if refused + miscount <= edition.step_limit() => {
            Some((LIMIT_TOO_LOW, refused - 1))
        }
        _ if longest_printed <= edition.step_limit() + miscount => None,
        None if longest_printed > edition.step_limit() + 1 => Some((NO_LIMIT, u32::MAX)),
        _ => Some((LIMIT_TOO_HIGH, longest_printed)),
    }
}
