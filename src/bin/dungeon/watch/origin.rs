//! Where a wrong coordinate first appears. That is no proof, since it may be made of a wrong table or
//! a wrong index, but it tells the experiments where to begin.

use std::ops::Range;

use dungeon_escape::State;
use itertools::Itertools;

use super::blame::Blame;
use super::instrument::Instrumented;
use super::search::Search;

const MOST_STEPS: usize = 40;
/// Small numbers agree by chance, so an expression has to have the wrong value in nearly all steps.
const LEAST_SHARE: f64 = 0.9;

/// The line of the first expression that has the wrong number, in the steps that end in a wrong place.
pub fn line(blames: &[&Blame], copy: &Instrumented) -> Option<usize> {
    let wrong_numbers = blames.iter().filter_map(|&&Blame { search, step, .. }| {
        let step = step?;
        let (right, kept) = (step.to()?, step.kept?.state);
        let numbers =
            |state: State| [state.paris, state.helen].map(|at| search.numbers_for(at)).concat();
        let pairs = numbers(right).into_iter().zip(numbers(kept)).enumerate();
        Some(
            pairs
                .filter(|(_, (right, kept))| right != kept)
                .map(move |(axis, (_, kept))| (axis, (search, step.moments.clone(), kept))),
        )
    });
    let by_axis = wrong_numbers.flatten().into_group_map();
    let (_, steps) = by_axis.into_iter().max_by_key(|(axis, steps)| (steps.len(), *axis))?;
    let having = |(search, moments, wrong): &(&Search, Range<usize>, i32)| {
        let log = &search.recording.log;
        let values = log.values[log.values_during(moments.clone())].iter();
        values
            .filter(|value| value.number == *wrong)
            .map(|value| value.channel)
            .unique()
            .enumerate()
            .collect_vec()
    };
    let steps = steps.iter().take(MOST_STEPS).map(having).collect_vec();
    let places = steps.iter().flatten().map(|&(nth, channel)| (channel, nth)).into_group_map();
    let usual = places
        .into_iter()
        .filter(|(_, places)| places.len() as f64 >= LEAST_SHARE * steps.len() as f64);
    let (first, _) =
        usual.min_by_key(|(channel, places)| (places.iter().sum::<usize>(), *channel))?;
    Some(copy.expressions[first.expression].line())
}
