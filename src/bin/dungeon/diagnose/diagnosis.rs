//! The fewest mistakes that explain a program's answers.
//!
//! There are far too many models to try them all, so flaws are split in two. Those of the *rules*
//! are few enough to try in every combination, and only the most promising sets go on. Those that
//! depend on habits, each of which needs up to 144 models, are added to these alone.

use std::cmp::Reverse;
use std::sync::Arc;

use itertools::{Itertools, iproduct};
use rayon::prelude::*;

use super::fit::{Answers, Fit};
use super::tester::Observation;
use crate::judge::Edition;
use crate::mistakes::{Flaw, Mistake, Model, SearchEnd, Tried};
use crate::order::Order;

const MOST_AT_ONCE: usize = 4;
const MOST_OF_THE_RULES: usize = 3;
const MOST_WITH_HABITS: usize = 2;
/// How many sets of rule flaws of each size are kept for the next stage.
const MOST_PROMISING: usize = 8;
/// If one size has more sets of flaws than this, there is no diagnosis. To try only some of them
/// could miss a rival, and so give a false name.
const MOST_SETS: usize = 50_000;
/// A program that hardly ever finds a route could be explained by almost anything. So it must have
/// printed at least this many different numbers.
const LEAST_VARIETY: usize = 2;
/// No route on a small map is longer than this, so a larger number stands for "Impossible".
const LONGEST_SMALL_ROUTE: u32 = 99;

pub struct Diagnosis {
    pub model: Model,
    /// Other sets of as many mistakes that explain the answers just as well.
    pub rivals: Vec<Model>,
}

impl Diagnosis {
    /// The mistakes of the model and of each rival, or nothing if it has none.
    pub fn tied_sets(&self) -> Vec<Vec<Mistake>> {
        let all = [&self.model].into_iter().chain(&self.rivals);
        all.filter(|_| !self.rivals.is_empty()).map(Model::mistakes).collect()
    }

    /// The mistakes that every explanation needs.
    pub fn certain(&self) -> Vec<Mistake> {
        let is_in_all =
            |mistake: &Mistake| self.rivals.iter().all(|rival| rival.mistakes().contains(mistake));
        self.model.mistakes().into_iter().filter(is_in_all).collect()
    }
}

pub fn diagnose(observations: &[Arc<Observation>], edition: Edition) -> Option<Diagnosis> {
    let answers = Answers::new(observations.iter().map(Arc::as_ref));
    if answers.small_squares.iter().filter_map(|observed| observed.reply.steps()).unique().count()
        < LEAST_VARIETY
    {
        return None;
    }
    let (with_habits, of_rules) = flaws_to_combine(edition);

    let (mut promising, mut most_matched) = (Vec::new(), None);
    for size in 0..=MOST_AT_ONCE {
        if size <= MOST_OF_THE_RULES {
            promising.push(most_promising(
                sets_of(&of_rules, size, edition)?,
                &answers,
                &mut most_matched,
            ));
        }
        let mut candidates = Vec::new();
        for (rules_size, rules) in promising.iter().enumerate() {
            if size - rules_size <= MOST_WITH_HABITS && !rules.is_empty() {
                let rest = sets_of(&with_habits, size - rules_size, edition)?;
                candidates
                    .extend(iproduct!(rules, &rest).filter_map(|(rules, rest)| rules.joined(rest)));
            }
        }
        let fits: Vec<Fit> = candidates
            .into_par_iter()
            .filter_map(|flaws| with_best_habits(flaws, &answers))
            .collect();
        let best = fits
            .into_iter()
            .min_set_by_key(|fit| (!fit.misfits.is_empty(), fit.model.mistakes().len()));
        let best = best.into_iter().ordered_by(|fit| fit.misfits.len());
        let mut models = best.map(|fit| fit.model).unique_by(Model::mistakes);
        if let Some(model) = models.next() {
            return Some(Diagnosis { model, rivals: models.collect() });
        }
    }
    None
}

/// The flaws that depend on habits, and those of the rules.
fn flaws_to_combine(edition: Edition) -> (Vec<Model>, Vec<Model>) {
    let tried = Mistake::all().filter(|mistake| mistake.record().tried == Tried::InCombination);
    tried
        .flat_map(|mistake| Model::forms_of(mistake, edition))
        .partition(|model| model.flaws().any(Flaw::depends_on_habits))
}

/// Every model that has `size` of these flaws, none of which excludes another.
fn sets_of(flaws: &[Model], size: usize, edition: Edition) -> Option<Vec<Model>> {
    let join = |set: Vec<&Model>| {
        set.into_iter().try_fold(Model::right(edition), |all, flaw| all.joined(flaw))
    };
    let sets = flaws.iter().combinations(size).filter_map(join).take(MOST_SETS + 1).collect_vec();
    (sets.len() <= MOST_SETS).then_some(sets)
}

/// The sets of rules that match the most answers, and more than any smaller set has.
fn most_promising(
    sets: Vec<Model>,
    answers: &Answers,
    most_matched: &mut Option<usize>,
) -> Vec<Model> {
    let least = most_matched.map_or(0, |matched| matched + 1);
    let matched = |rules| Some((matched_by(&rules, answers, least)?, rules));
    let mut ranked: Vec<_> = sets.into_par_iter().filter_map(matched).collect();
    ranked.sort_by_key(|&(matched, _)| Reverse(matched));
    *most_matched = ranked.first().map(|&(matched, _)| matched).or(*most_matched);
    // Those that tie for the lead all stay, since they may be rivals.
    let stays = |(rank, (matched, _)): &(usize, (usize, Model))| {
        *rank < MOST_PROMISING || Some(*matched) == *most_matched
    };
    ranked.into_iter().enumerate().take_while(stays).map(|(_, (_, rules))| rules).collect()
}

/// Counts the answers on small maps that these rules give exactly. Returns `None` if they are fewer
/// than `least`, or if an answer is shorter than the rules allow. No flaw that depends on habits
/// could explain that, since such a flaw miscounts by one at most.
fn matched_by(rules: &Model, answers: &Answers, least: usize) -> Option<usize> {
    let all = answers.small_squares.len();
    let spare =
        answers.small_squares.iter().try_fold(all.checked_sub(least)?, |spare, observed| {
            let said =
                observed.reply.steps().filter(|steps| (1..=LONGEST_SMALL_ROUTE).contains(steps));
            let matches = match (rules.search(&observed.dungeon), said) {
                (SearchEnd::Never, Some(_)) => return None,
                (SearchEnd::Steps(fewest), Some(said)) if said + 1 < fewest => return None,
                (SearchEnd::Steps(fewest), said) => fewest == said.unwrap_or(0),
                _ => true,
            };
            spare.checked_sub(usize::from(!matches))
        })?;
    Some(least + spare)
}

/// These flaws with the habits that leave the fewest answers unexplained.
fn with_best_habits<'a>(flaws: Model, answers: &Answers<'a>) -> Option<Fit<'a>> {
    let mut best: Option<Fit> = None;
    for model in flaws.with_any_habits() {
        let Some(words) = answers.words_if_fitting(&model) else { continue };
        // Large maps are slow to simulate. So other habits get a full trial only if they change the
        // result on a map that the best habits so far fail to explain.
        if let Some(Fit { model: best, misfits }) = &best {
            let Some(misfit) = misfits.first() else { break };
            if model.search(&misfit.dungeon) == best.search(&misfit.dungeon) {
                continue;
            }
        }
        let fit = answers.fit(&model, words);
        best = [best, Some(fit)].into_iter().flatten().min_by_key(|fit| fit.misfits.len());
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_catalog_stays_within_the_budget() {
        let (_, of_rules) = flaws_to_combine(Edition::ORIGINAL);
        assert!(sets_of(&of_rules, MOST_OF_THE_RULES, Edition::ORIGINAL).is_some());
    }
}
