//! Whether a search does what the name of a mistake claims that it does.
//!
//! Each answer is `None` unless the program had the chance to show it either way.

use std::collections::{HashMap, HashSet};

use dungeon_escape::{Direction, Dungeon, Meeting};
use itertools::Itertools;

use super::search::{Handling, Search, TracedStep};
use super::segmenter::Segmenter;
use crate::mistakes::Mechanism;

/// A habit counts as absent once this many runs have had the chance to show it.
const LEAST_CHANCES: usize = 3;
/// A smaller search has too few orders to choose from.
const SEVERAL_STATES: usize = 6;

/// `witness` is the dungeon that the mistake is said to spoil.
pub fn is_at_work(
    mechanism: Mechanism,
    witness: &Dungeon,
    searches: &[Search],
    segmenter: &Segmenter,
) -> Option<bool> {
    let in_any = |shows: &dyn Fn(&Search) -> Option<bool>| {
        let chances = searches.iter().filter_map(shows).collect_vec();
        let is_seen = chances.contains(&true);
        (is_seen || chances.len() >= LEAST_CHANCES).then_some(is_seen)
    };
    match mechanism {
        Mechanism::StatesOutOfOrder => in_any(&|search| goes_out_of_order(search, segmenter)),
        Mechanism::StatesRepeated => in_any(&repeats_a_state),
        Mechanism::KnownCellTakenForSeen => in_any(&refuses_a_known_cell),
        Mechanism::SharedCellQueued => in_any(&queues_a_shared_cell),
        Mechanism::ExchangeIntoSeenMissed => in_any(&misses_an_exchange_into_seen),
        // Two keys may collide in just one dungeon, so only the witness can refute it.
        Mechanism::NewStateTakenForSeen => {
            let search = searches.iter().find(|search| search.recording.dungeon == *witness)?;
            refuses_a_new_state(search, searches)
        }
    }
}

fn goes_out_of_order(search: &Search, segmenter: &Segmenter) -> Option<bool> {
    let fresh = search.expansions.iter().filter(|expansion| !expansion.is_resumed);
    // Where a state waits twice, its depths can be mixed up. A queue is in order all the same.
    let is_in_order = fresh.clone().is_sorted_by_key(|expansion| expansion.depth)
        || !segmenter.is_recursive && is_first_in_first_out(search);
    let branches = !fresh.clone().map(|expansion| expansion.depth).all_unique();
    (!is_in_order || branches && fresh.count() >= SEVERAL_STATES).then_some(!is_in_order)
}

fn is_first_in_first_out(search: &Search) -> bool {
    let start = search.recording.dungeon.start();
    let kept = [start].into_iter().chain(search.keeps.iter().map(|kept| kept.state));
    let places: HashMap<_, _> = kept.unique().zip(0..).collect();
    let expanded = search.expansions.iter().map(|expansion| expansion.seen.state);
    search.expansions.iter().all(|expansion| !expansion.is_resumed)
        && expanded.unique().map(|state| places.get(&state)).is_sorted()
}

/// A program that forgets to mark the start repeats only that, and does no harm.
fn repeats_a_state(search: &Search) -> Option<bool> {
    let fresh = search.expansions.iter().filter(|expansion| !expansion.is_resumed);
    let states = fresh.map(|expansion| expansion.seen.state);
    let start = search.recording.dungeon.start();
    let repeats = !states.filter(|&state| state != start).all_unique();
    let finds_it_waiting = |step: &TracedStep| {
        let earlier = &search.expansions[..=step.expansion];
        step.handling == Handling::AlreadySeen
            && earlier.iter().all(|expansion| Some(expansion.seen.state) != step.to())
    };
    (repeats || search.steps.iter().any(finds_it_waiting)).then_some(repeats)
}

fn queues_a_shared_cell(search: &Search) -> Option<bool> {
    let mut sharing = search.steps.iter().filter(|step| step.meeting() == Some(Meeting::SameCell));
    let decided = sharing.find(|step| step.kept.is_some() || step.handling == Handling::Met)?;
    Some(decided.kept.is_some())
}

fn misses_an_exchange_into_seen(search: &Search) -> Option<bool> {
    let into_seen = search.steps.iter().filter(|step| {
        step.meeting() == Some(Meeting::Exchange)
            && step.to().is_some_and(|to| search.was_kept_before(to, step.moments.start))
    });
    let is_missed = into_seen.filter_map(|step| match step.handling {
        Handling::MissedMeeting => Some(true),
        Handling::Met => Some(false),
        _ => None,
    });
    is_missed.max()
}

fn refuses_a_known_cell(search: &Search) -> Option<bool> {
    // For Paris and for Helen: whether the step leads to a cell where that one has been.
    let are_known = |step: &TracedStep| {
        let kept = search.keeps.iter().take_while(|kept| kept.moment < step.moments.start);
        let earlier = kept.map(|kept| kept.state).chain([search.recording.dungeon.start()]);
        earlier.cartesian_product(step.to()).fold([false; 2], |[paris, helen], (earlier, to)| {
            [paris || earlier.paris == to.paris, helen || earlier.helen == to.helen]
        })
    };
    let with = |handling| search.steps.iter().filter(move |step| step.handling == handling);
    let refuses = with(Handling::Dropped).any(|step| are_known(step).contains(&true));
    let tests_as_it_keeps = with(Handling::AlreadySeen).next().is_some();
    let accepts =
        tests_as_it_keeps && with(Handling::Kept).any(|step| are_known(step) == [true; 2]);
    (refuses || accepts).then_some(refuses)
}

fn refuses_a_new_state(search: &Search, all: &[Search]) -> Option<bool> {
    // A step of a kind that is never taken may be refused by some rule, and not by the seen set.
    let taken = all.iter().flat_map(|search| {
        search.steps.iter().filter(|step| step.kept.is_some()).map(|step| kind_of(step, search))
    });
    let taken: HashSet<_> = taken.collect();
    let drops_a_step = |search: &Search| {
        let mut dropped = search.steps.iter().filter(|step| step.handling == Handling::Dropped);
        dropped.any(|step| taken.contains(&kind_of(step, search)))
    };
    // A program that keeps every state, and tests it later, refuses one by never expanding it.
    let tests_late = all
        .iter()
        .all(|search| search.steps.iter().all(|step| step.handling != Handling::AlreadySeen));
    let refuses = all.iter().any(drops_a_step) || tests_late && passes_over_a_state(search);
    let drops_nothing = search.steps.iter().all(|step| step.handling != Handling::Dropped);
    (refuses || search.is_whole && drops_nothing).then_some(refuses)
}

/// All that the rules could tell one legal step from another by: its direction, whether Helen
/// stays, and whether anybody enters a cell where somebody started.
fn kind_of(step: &TracedStep, search: &Search) -> Option<(Direction, bool, bool)> {
    let (to, start) = (step.to()?, search.recording.dungeon.start());
    let enters_a_start =
        [to.paris, to.helen].iter().any(|&at| at == start.paris || at == start.helen);
    Some((step.walk, to.helen == step.from.helen, enters_a_start))
}

/// Whether the search has gone past the level of a state that it kept, and never expanded that.
fn passes_over_a_state(search: &Search) -> bool {
    let expanded: HashSet<_> = search.expansions.iter().map(|it| it.seen.state).collect();
    let deepest = search.expansions.iter().map(|expansion| expansion.depth).max().unwrap_or(0);
    let has_run_dry = search.is_whole && search.claim.is_none();
    search.steps.iter().any(|step| {
        step.handling == Handling::Kept
            && step.to().is_some_and(|to| !expanded.contains(&to))
            && (has_run_dry || search.expansions[step.expansion].depth + 1 < deepest)
    })
}
