//! The last test of a diagnosis: each mistake must predict answers that it could get wrong.
//!
//! With dozens of flaws to combine, some mix fits almost any set of answers. Only new answers
//! tell such a mix from the truth.

use dungeon_escape::Dungeon;
use itertools::Itertools;

use super::tester::Tester;
use crate::error::Result;
use crate::mistakes::{Mistake, Model, Tried, Work};
use crate::order::Order;

/// Up to this many predictions are made for each mistake.
const PREDICTIONS: usize = 8;
/// The lightest are chosen from this many, since a slow program finishes no others.
const CANDIDATES: usize = 32;
/// A mistake needs this many right predictions if it also explains answers on its own.
const FEW: usize = 2;
/// Otherwise it needs this many. This many answers that it explains on its own will do as well,
/// since a mistake that shows only on large maps can predict nothing on small ones.
const MANY: usize = 5;

pub enum Outcome {
    /// These mistakes of the model have earned their names.
    Confirmed(Vec<Mistake>),
    /// A prediction was wrong, so the model is too.
    Refuted,
}

/// The `pool` holds dungeons from which the model was not made.
pub fn test(tester: &Tester, model: &Model, pool: &[Dungeon]) -> Result<Outcome> {
    let mut confirmed = Vec::new();
    for mistake in model.mistakes() {
        // The other mistakes are not fitted, but read off from how the answers differ.
        if mistake.record().tried != Tried::InCombination {
            confirmed.push(mistake);
            continue;
        }
        let mut foreseen = 0;
        for dungeon in decisive(tester, model, mistake, pool) {
            match tester.ask_if_quick(dungeon)?.filter(|observed| observed.is_answered()) {
                Some(observed) if !observed.fits(model) => return Ok(Outcome::Refuted),
                Some(observed) => foreseen += usize::from(observed.needs(model, mistake)),
                None => {}
            }
        }
        let alone = explained_alone(tester, model, mistake);
        if foreseen >= MANY || alone >= MANY || foreseen >= FEW && alone >= FEW {
            confirmed.push(mistake);
        }
    }
    Ok(Outcome::Confirmed(confirmed))
}

/// New dungeons on which the model gives another answer without the mistake. They are square, so
/// that no mix-up of rows and columns can interfere.
fn decisive<'a>(
    tester: &Tester,
    model: &Model,
    mistake: Mistake,
    pool: &'a [Dungeon],
) -> Vec<&'a Dungeon> {
    let corrected = model.without(mistake);
    let candidates = pool.iter().filter(|dungeon| {
        dungeon.rows() == dungeon.cols()
            && model.predict(dungeon) != corrected.predict(dungeon)
            && tester.known(dungeon).is_none()
    });
    let lightest_first =
        candidates.unique().take(CANDIDATES).ordered_by(|dungeon| Work::of(dungeon, model).walks);
    lightest_first.take(PREDICTIONS).collect()
}

/// How many wrong answers are just what a program with only this mistake would give.
fn explained_alone(tester: &Tester, model: &Model, mistake: Mistake) -> usize {
    let alone = model.with_only(mistake);
    let wrong = tester.observations().into_iter().filter(|observed| observed.is_wrong());
    wrong
        .filter(|observed| observed.needs(model, mistake) && observed.fits(&alone))
        .take(MANY)
        .count()
}
