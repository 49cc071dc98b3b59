//! Why a program that answers correctly elsewhere does not finish on some dungeons.
//!
//! A time-out or a crash shows no mistake by itself. It does on a dungeon that is made so that
//! only that mistake can make it hard, beside *controls* that differ in nothing else.

use std::sync::Arc;

use dungeon_escape::{Dungeon, Solver};
use itertools::Itertools;
use rayon::prelude::*;

use super::cases;
use super::choose::shrunk;
use super::experiments::with_any_magnet;
use super::tester::{Observation, Tester};
use super::witness::{Cause, Evidence, Witness};
use crate::error::Result;
use crate::generate::sketch::images;
use crate::generate::with_answer::{pruned, shortened};
use crate::judge::Edition;
use crate::judge::verdict::{Crash, Trouble, Verdict};
use crate::mistakes::{Mistake, Model, SearchEnd, Work};

/// A mistake that searches the same states again and again.
struct Repeater {
    mistake: Mistake,
    /// Dungeons with few states that a search with this mistake can never finish, while one with a
    /// mistake further down the list can.
    probes: fn(Edition) -> Vec<Dungeon>,
    /// Whether a dungeon is still hopeless under the rules that the program follows.
    is_hopeless: fn(Work) -> bool,
    /// How many states such a search takes from its queue, or more.
    effort: fn(Work) -> u64,
}

const NO_SEEN: Mistake = Mistake::named("no-seen");
const MARK_ON_POP: Mistake = Mistake::named("mark-on-pop");
const REPEATERS: [Repeater; 3] = [
    Repeater {
        mistake: NO_SEEN,
        probes: |edition| {
            NO_SEEN
                .witnesses()
                .chain(MARK_ON_POP.witnesses().filter_map(|dungeon| pruned(&dungeon, edition)))
                .collect()
        },
        is_hopeless: |work| work.walks == Work::HOPELESS,
        effort: |work| work.walks,
    },
    Repeater {
        mistake: DEPTH_FIRST,
        probes: |_| ROOM_AND_CORRIDOR.parse().into_iter().collect(),
        is_hopeless: |work| work.states > ROOM_STATES && work.shortest_ways < 100 * Work::EASY,
        effort: |work| work.walks,
    },
    Repeater {
        mistake: MARK_ON_POP,
        probes: |_| MARK_ON_POP.witnesses().collect(),
        is_hopeless: |work| work.shortest_ways == Work::HOPELESS,
        effort: |work| work.shortest_ways,
    },
];

/// A search that unmarks states as it backtracks tries billions of paths through this room. The
/// corridor keeps the best route too long to cut them short.
const ROOM_AND_CORRIDOR: &str = "20 20 !!!!!!!!!!!!!!!!!!!! !PH.......!!!!!!!!!! !.........!!!!!!!!!! \
    !.........!!!!!!!!!! !.........!!!!!!!!!! !.........!!!!!!!!!! !.........!!!!!!!!!! \
    !.........!!!!!!!!!! !!!!!!!!..!!!!!!!!!! !!!!!!!!..!!!!!!!!!! !!!!!!!!..!!!!!!!!!! \
    !!!!!!!!..!!!!!!!!!! !!!!!!!!..!!!!!!!!!! !!!!!!!!..!!!!!!!!!! !!!!!!!!..!!!!!!!!!! \
    !!!!!!!!..!!!!!!!!!! !!!!!!!!..!!!!!!!!!! !!!!!!!!..!!!!!!!!!! !!!!!!!!...........# \
    !!!!!!!!!!!!!!!!!!!! NSWE";
const ROOM_STATES: u64 = 7 * 8;

/// In an empty room, a route of this length has hundreds of states, yet few enough walks for a
/// search without a seen set.
const SOME_STEPS: u32 = 9;
/// A search of fewer states than this fills no queue and no stack.
const NO_EFFORT: u64 = 100;
/// The number of hopeless dungeons that the program must fail.
const PROBES: usize = 2;
/// Any search finds a route this short at once.
const FEW_STEPS: u32 = 3;

const DEPTH_FIRST: Mistake = Mistake::named("depth-first");
/// The number of dungeons with a near meeting that are tried, since a depth-first search may head
/// the right way by luck.
const NEAR_MEETINGS: usize = 8;

const TOO_SLOW: Mistake = Mistake::named("too-slow");
/// A slow program gets this many time limits for the easiest dungeon that it did not finish.
const PATIENCE: f64 = 6.0;

/// Tries to name the cause of the `unanswered` runs. The `model` explains the answers that the
/// program does give.
pub fn examine(
    tester: &Tester,
    model: &Model,
    unanswered: &[Arc<Observation>],
    seed: u64,
) -> Result<Option<Witness>> {
    let named = |failed: &Observation, mistake, evidence| {
        Some(tester.witness(failed, Some(Cause { mistake, evidence })))
    };
    if unanswered.is_empty() {
        return Ok(None);
    }
    if let Some(failed) = lost_near_the_meeting(tester, model, seed)? {
        return Ok(named(&failed, DEPTH_FIRST, Evidence::Controlled));
    }
    for repeater in &REPEATERS {
        if let Some(failed) = repeats(tester, model, repeater, seed)? {
            return Ok(named(&failed, repeater.mistake, Evidence::Controlled));
        }
    }
    let time_outs = unanswered.iter().filter(|observed| observed.verdict == Verdict::TimeLimit);
    // A program that has finished a much larger search is not slow here, but endless.
    let is_within_its_reach = |late: &Observation| {
        let is_larger = |other: &Arc<Observation>| other.states > 2 * late.states;
        tester.observations().iter().any(|other| other.is_answered() && is_larger(other))
    };
    match time_outs.min_by_key(|observed| observed.states).filter(|it| !is_within_its_reach(it)) {
        Some(lightest) if tester.ask_without_keeping(&lightest.dungeon, PATIENCE)?.fits(model) => {
            Ok(named(lightest, TOO_SLOW, Evidence::MoreTime))
        }
        _ => Ok(None),
    }
}

/// Finds a dungeon on which the program runs out of resources although the meeting is a few steps
/// away. No breadth-first search does that. As a control, the program must find the meeting when
/// only the route's floor is left.
fn lost_near_the_meeting(
    tester: &Tester,
    model: &Model,
    seed: u64,
) -> Result<Option<Arc<Observation>>> {
    let is_near =
        |dungeon: &Dungeon| matches!(model.search(dungeon), SearchEnd::Steps(2..=FEW_STEPS));
    for dungeon in cases::roomy(seed).filter(is_near).take(NEAR_MEETINGS) {
        let Some(control) = pruned(&dungeon, model.edition).filter(is_near) else { continue };
        if !tester.ask(&control)?.fits(model) {
            break;
        }
        let observed = tester.ask(&dungeon)?;
        if is_exhausted(&observed) {
            return Ok(Some(observed));
        }
    }
    Ok(None)
}

/// Returns the program's failure on the repeater's probe, if the controls rule out other causes.
fn repeats(
    tester: &Tester,
    model: &Model,
    repeater: &Repeater,
    seed: u64,
) -> Result<Option<Arc<Observation>>> {
    let work = |dungeon: &Dungeon| Work::of(dungeon, model);
    let is_hopeless = |dungeon: &Dungeon| {
        matches!(model.search(dungeon), SearchEnd::Steps(_))
            && (repeater.is_hopeless)(work(dungeon))
    };
    let variants =
        (repeater.probes)(model.edition).into_iter().flat_map(|dungeon| images(&dungeon));
    let probes = variants
        .filter_map(|dungeon| with_any_magnet(&dungeon).find(is_hopeless))
        .take(PROBES)
        .collect_vec();
    let Some(probe) = probes.first() else { return Ok(None) };

    if repeater.mistake != DEPTH_FIRST && solves_a_hopeless_dungeon(tester, model) {
        return Ok(None);
    }
    // These controls rule out the number of states, the map itself, and the length of the route as
    // causes.
    if !answers_as_many_states(tester, model, work(probe).states, seed)? {
        return Ok(None);
    }
    let controls = [shortened(&mut Solver::new(), probe, FEW_STEPS), pruned(probe, model.edition)];
    for control in controls.iter().flatten().filter(|control| !is_hopeless(control)) {
        if !tester.ask(control)?.fits(model) {
            return Ok(None);
        }
    }
    let asked: Vec<_> = probes.par_iter().map(|probe| tester.ask(probe)).collect::<Result<_>>()?;
    if asked.iter().any(|observed| observed.is_answered()) {
        return Ok(None);
    }
    for failed in &asked {
        if fails_without_effort(tester, model, repeater, failed)? {
            return Ok(None);
        }
    }
    Ok(Some(asked[0].clone()))
}

/// Whether the run ended as a search that has too much to do would.
fn is_exhausted(observed: &Observation) -> bool {
    matches!(
        observed.run.trouble,
        Some(Trouble::Time(_) | Trouble::Memory(_) | Trouble::Crash(Crash::StackOverflow))
    )
}

/// Whether the program fails in the same way where the mistake would cost it nothing. The failure
/// then has some other cause.
fn fails_without_effort(
    tester: &Tester,
    model: &Model,
    repeater: &Repeater,
    failed: &Observation,
) -> Result<bool> {
    // A crash may come from a full queue, but also from any bad index. Shrinking tells them apart.
    if !is_exhausted(failed) && !failed.run.failed_slowly {
        shrunk(tester, failed, |_| Ok(true))?;
    }
    let is_effortless = |observed: &Observation| {
        let states_are_few = (observed.states as u64) < NO_EFFORT;
        states_are_few && (repeater.effort)(Work::of(&observed.dungeon, model)) < NO_EFFORT
    };
    let observations = tester.observations();
    Ok(observations
        .iter()
        .any(|other| other.run.trouble == failed.run.trouble && is_effortless(other)))
}

/// Whether it has found a route that only a search with a working seen set can reach.
fn solves_a_hopeless_dungeon(tester: &Tester, model: &Model) -> bool {
    let solved = MARK_ON_POP.witnesses().filter_map(|dungeon| tester.known(&dungeon));
    solved
        .filter(|observed| observed.reply.steps().is_some() && !observed.is_wrong())
        .any(|observed| Work::of(&observed.dungeon, model).shortest_ways == Work::HOPELESS)
}

/// Slow failures on tiny dungeons may have kept all larger ones from being asked. Then the one
/// with the fewest walks is asked now.
fn answers_as_many_states(tester: &Tester, model: &Model, states: u64, seed: u64) -> Result<bool> {
    let work = |dungeon: &Dungeon| Work::of(dungeon, model);
    if tester
        .observations()
        .iter()
        .rev()
        .any(|observed| observed.is_answered() && work(&observed.dungeon).states >= states)
    {
        return Ok(true);
    }
    let short = cases::roomy(seed)
        .filter(|dungeon| matches!(model.search(dungeon), SearchEnd::Steps(..=SOME_STEPS)));
    let enough =
        short.map(|dungeon| (work(&dungeon), dungeon)).filter(|(work, _)| work.states >= states);
    match enough.min_by_key(|(work, _)| work.walks) {
        Some((_, dungeon)) => Ok(tester.ask(&dungeon)?.is_answered()),
        None => Ok(false),
    }
}
