//! What the wrong steps have in common.

use dungeon_escape::{Cell, Direction, Meeting};
use itertools::{Itertools, chain};

use super::divergence::{Circumstance, Pattern};
use super::search::{Handling, Search, TracedStep};

/// Fewer steps, or steps from fewer dungeons, could agree by chance.
const LEAST_STEPS: usize = 6;
const LEAST_DUNGEONS: usize = 3;
/// A circumstance has to part wrong steps from right ones: of the steps that have it, at least this
/// share are wrong.
const LEAST_WRONG: f64 = 0.9;
/// A circumstance that holds for more of all steps tells nothing.
const MOST_SHARE: f64 = 0.75;
/// The most that the chance may be of so many steps having it by accident.
const MOST_CHANCE: f64 = 0.001;

/// The rarest circumstance that all steps with this handling share.
pub fn of(handling: Handling, searches: &[Search]) -> Option<Pattern> {
    let steps =
        searches.iter().flat_map(|search| search.steps.iter().map(move |step| (search, step)));
    let (right, wrong): (Vec<_>, Vec<_>) = steps
        .filter(|(_, step)| step.handling != Handling::Unknown)
        .partition(|(_, step)| step.handling.is_right());
    let alike = wrong.iter().filter(|(_, step)| step.handling == handling).collect_vec();
    if alike.len() < LEAST_STEPS
        || alike.iter().unique_by(|(search, _)| &search.recording.dungeon).count() < LEAST_DUNGEONS
    {
        return None;
    }
    // Only steps that could have gone wrong in the same way are compared.
    let peers = right.iter().filter(|(_, step)| match handling {
        Handling::ForbiddenKept => step.handling == Handling::Refused,
        Handling::MissedMeeting => step.handling == Handling::Met,
        _ => step.handling == Handling::Kept,
    });
    let peers = peers.chain(alike.iter().copied()).collect_vec();
    let share = |circumstance| {
        peers.iter().filter(|(search, step)| holds(circumstance, search, step)).count() as f64
            / peers.len() as f64
    };
    let shared = circumstances().filter(|&circumstance| {
        alike.iter().all(|(search, step)| holds(circumstance, search, step))
    });
    let (circumstance, share) = shared
        .map(|circumstance| (circumstance, share(circumstance)))
        .min_by(|(_, one), (_, other)| one.total_cmp(other))?;
    let is_the_only_one = wrong.iter().all(|(search, step)| holds(circumstance, search, step));
    let are_wrong = alike.len() as f64 / (share * peers.len() as f64);
    (are_wrong >= LEAST_WRONG
        && share <= MOST_SHARE
        && share.powi(alike.len() as i32) <= MOST_CHANCE)
        .then_some(Pattern { circumstance, is_the_only_one })
}

fn circumstances() -> impl Iterator<Item = Circumstance> {
    let directions = || {
        chain(Direction::ALL.map(|way| [way, way]), Direction::ALL.into_iter().array_combinations())
    };
    chain!(
        directions().map(Circumstance::Walk),
        directions().map(Circumstance::Pull),
        [Cell::Rock, Cell::Lava].map(Circumstance::ParisFaces),
        [Cell::Rock, Cell::Lava, Cell::Floor].map(Circumstance::HelenFaces),
        [Meeting::SameCell, Meeting::Exchange].map(Circumstance::Meeting),
        [Circumstance::StartCell, Circumstance::Oblong, Circumstance::SeenState],
    )
}

fn holds(circumstance: Circumstance, search: &Search, step: &TracedStep) -> bool {
    let dungeon = &search.recording.dungeon;
    let (aimed, start) = (search.aimed(step), dungeon.start());
    match circumstance {
        Circumstance::Walk(ways) => ways.contains(&step.walk),
        Circumstance::Pull(ways) => ways.contains(&dungeon.magnet().pull(step.walk)),
        Circumstance::ParisFaces(cell) => dungeon.cell(aimed.paris) == cell,
        Circumstance::HelenFaces(cell) => dungeon.cell(aimed.helen) == cell,
        Circumstance::StartCell => {
            [aimed.paris, aimed.helen].iter().any(|at| [start.paris, start.helen].contains(at))
        }
        Circumstance::Oblong => dungeon.rows() != dungeon.cols(),
        Circumstance::Meeting(meeting) => step.meeting() == Some(meeting),
        Circumstance::SeenState => {
            step.to().is_some_and(|to| search.was_kept_before(to, step.moments.start))
        }
    }
}
