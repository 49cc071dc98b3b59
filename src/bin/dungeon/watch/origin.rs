//! Where a wrong coordinate first appears. That is no proof, since it may be made of a wrong table or
//! a wrong index, but it tells the experiments where to begin.

use dungeon_escape::State;
use itertools::Itertools;

use super::blame::Blame;
use super::instrument::Instrumented;
use super::log::Channel;
use super::search::{Search, TracedStep};

const MOST_STEPS: usize = 40;
/// Small numbers agree by chance, so an expression has to have the wrong value in nearly all steps.
const LEAST_SHARE: f64 = 0.9;

/// The line of the first expression that has the wrong number, in the steps that end in a wrong place.
/// If the right number has been worked out too, the line that keeps the other comes second.
pub fn lines(blames: &[&Blame], copy: &Instrumented) -> Option<Vec<usize>> {
    let wrong_numbers = blames.iter().filter_map(|&&Blame { search, step, .. }| {
        let step = step?;
        let (right, kept) = (step.to()?, step.kept?.state);
        let numbers =
            |state: State| [state.paris, state.helen].map(|at| search.numbers_for(at)).concat();
        let pairs = numbers(right).into_iter().zip(numbers(kept)).enumerate();
        Some(
            pairs
                .filter(|(_, (right, kept))| right != kept)
                .map(move |(axis, (right, kept))| (axis, (search, step, [right, kept]))),
        )
    });
    let by_axis = wrong_numbers.flatten().into_group_map();
    let (axis, steps) = by_axis.into_iter().max_by_key(|(axis, steps)| (steps.len(), *axis))?;
    let steps = &steps[..steps.len().min(MOST_STEPS)];
    let first_with =
        |nth| first_having(steps.iter().map(|&(search, step, it)| (search, step, it[nth])));
    let (search, step, _) = steps[0];
    let kept = step.kept?.reader.channels()[axis * 2 / search.numbers_for(step.from.paris).len()];
    let channels = first_with(1).into_iter().chain(first_with(0).map(|_| kept));
    Some(channels.map(|channel| copy.expressions[channel.expression].line()).collect())
}

/// The channel that is the first to have the number in nearly all of the steps.
fn first_having<'a>(
    steps: impl ExactSizeIterator<Item = (&'a Search<'a>, &'a TracedStep, i32)>,
) -> Option<Channel> {
    let least = LEAST_SHARE * steps.len() as f64;
    let places = steps.flat_map(|(search, step, number)| {
        let log = &search.recording.log;
        let values = log.values[log.values_during(step.moments.clone())].iter();
        values.filter(move |value| value.number == number).map(|it| it.channel).unique().zip(0..)
    });
    let usual =
        places.into_group_map().into_iter().filter(|(_, places)| places.len() as f64 >= least);
    Some(usual.min_by_key(|(channel, places)| (places.iter().sum::<usize>(), *channel))?.0)
}
