//! Running many candidates side by side, with the outcome that running them in order would have.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use itertools::Itertools;
use parking_lot::Mutex;
use rayon::prelude::*;

use super::builder::Runnable;
use super::test_set::{Promise, TestSet, Tests};
use super::version::Version;
use crate::diagnose::CheckWatcher;
use crate::error::Result;

/// Takes a first look at each candidate, and stops soon after one that may be a fix.
pub fn first_looks(
    candidates: &[Runnable],
    current: &Version,
    test_set: &TestSet,
    progress: &dyn CheckWatcher,
) -> Result<Vec<Promise>> {
    let has_found = AtomicBool::new(false);
    let wanted = candidates.iter().take_while(|_| !has_found.load(Relaxed));
    map_in_order(wanted, |runnable| {
        let promise = test_set.first_look(&runnable.built, &current.targets)?;
        has_found.fetch_or(promise == Promise::Fix, Relaxed);
        progress.advance();
        Ok(promise)
    })
}

/// The tests that each candidate fails, if those are fewer than `to_beat` and than any candidate
/// before it fails.
pub fn scores(
    candidates: &[Runnable],
    current: &Version,
    test_set: &TestSet,
    to_beat: usize,
) -> Result<Vec<Option<Tests>>> {
    let failures_by_index = Mutex::new(BTreeMap::new());
    map_in_order(candidates.iter().enumerate(), |(index, runnable)| {
        let fewest = failures_by_index
            .lock()
            .range(..index)
            .map(|(_, &count)| count)
            .fold(to_beat, usize::min);
        if fewest <= 1 {
            return Ok(None);
        }
        let score =
            test_set.score(&runnable.built, &current.targets, &current.failing, fewest - 1)?;
        // It has failed before, so if it passes now, that is luck.
        let score = score.filter(|failing| !failing.is_empty());
        failures_by_index.lock().extend(score.as_ref().map(|failing| (index, failing.len())));
        Ok(score)
    })
}

/// Unlike a parallel iterator, this starts on the items in their order.
fn map_in_order<T: Send, R: Send>(
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let numbered = items.enumerate().par_bridge().map(|(index, item)| Ok((index, work(item)?)));
    let results = numbered.collect::<Result<Vec<_>>>()?.into_iter();
    Ok(results.sorted_by_key(|&(index, _)| index).map(|(_, result)| result).collect())
}
