//! From a wrong answer to the place in the search that is to blame for it.
//!
//! A search may skip steps or take them in an odd order, and still be right. So only an illegal
//! step is a fault in itself. Anything else has to be what made an answer wrong.

use dungeon_escape::{Direction, Meeting, State};
use itertools::Itertools;

use super::divergence::Fault;
use super::misread;
use super::probes::{is_plausible, share};
use super::search::{Handling, Search, TracedStep};
use super::segmenter::Segmenter;

/// A program may keep any state, and test it only when it leaves the queue. Its illegal steps count
/// once it has gone on from this many states that no legal route reaches.
const LEAST_ASTRAY: usize = 2;

/// A habit of the program has to show in this many runs.
const LEAST_RUNS: usize = 3;

/// A fault, and where one search shows it.
#[derive(Clone)]
pub struct Blame<'a> {
    pub search: &'a Search<'a>,
    pub fault: Fault,
    pub expansion: usize,
    pub step: Option<&'a TracedStep>,
}

impl<'a> Blame<'a> {
    fn on_step(search: &'a Search<'a>, step: &'a TracedStep, fault: Fault) -> Self {
        Self { search, fault, expansion: step.expansion, step: Some(step) }
    }

    fn on_expansion(search: &'a Search<'a>, expansion: usize, fault: Fault) -> Self {
        Self { search, fault, expansion, step: None }
    }

    /// The way to the state that the fault is about, and that state.
    pub fn place(&self) -> (Vec<Direction>, State) {
        let mut route = self.search.route_to(self.expansion);
        let from = self.search.expansions[self.expansion].seen.state;
        match (self.fault, self.step) {
            (Fault::StartMisread(_), _) => (route, self.search.recording.dungeon.start()),
            (Fault::StopsEarly, Some(step)) => {
                route.push(step.walk);
                (route, step.to().unwrap_or(from))
            }
            _ => (route, from),
        }
    }
}

/// Every fault that the searches show, those that may cause others first.
pub fn all<'a>(searches: &'a [Search<'a>], segmenter: &Segmenter) -> Vec<Blame<'a>> {
    let is_wrong = searches.iter().any(|search| search.recording.is_wrong);
    let illegal = if is_wrong { illegal_steps(searches) } else { Vec::new() };
    let judge = Judge::new(searches, segmenter);
    let is_lawful =
        |search: &&Search| !illegal.iter().any(|blame| std::ptr::eq(blame.search, *search));
    let others =
        searches.iter().filter(is_lawful).filter_map(|search| judge.blame(search)).collect_vec();
    misread::refined([misread_starts(searches, segmenter), illegal, others].concat())
}

/// A recursion may first show its state after a step, and then it has not started there.
fn misread_starts<'a>(searches: &'a [Search<'a>], segmenter: &Segmenter) -> Vec<Blame<'a>> {
    let firsts =
        searches.iter().filter_map(|search| Some((search, search.expansions.first()?.seen.state)));
    let others = firsts.filter(|(search, first)| *first != search.recording.dungeon.start());
    let after_a_step =
        others.clone().map(|(search, first)| is_plausible(search.recording.dungeon.start(), first));
    let is_misread = !segmenter.is_recursive || share(after_a_step) < 0.5;
    others
        .filter(|_| is_misread)
        .map(|(search, first)| Blame::on_expansion(search, 0, Fault::StartMisread(first)))
        .collect()
}

pub fn illegal_steps<'a>(searches: &'a [Search<'a>]) -> Vec<Blame<'a>> {
    let blames = searches.iter().flat_map(|search| {
        search.steps.iter().filter(|step| step.handling.is_illegal()).filter_map(move |step| {
            let actual = step.kept?.state;
            let fault = step.by_the_rules.map_or_else(
                |rule| Fault::ForbiddenKept(rule, actual),
                |_| Fault::WrongPlace(actual),
            );
            Some(Blame::on_step(search, step, fault))
        })
    });
    let (mut misplaced, mut forbidden): (Vec<_>, Vec<_>) =
        blames.partition(|blame| matches!(blame.fault, Fault::WrongPlace(_)));
    let is_astray = |Blame { search, fault, .. }: &&Blame| {
        fault.actual().is_some_and(|actual| {
            !search.recording.right.reachable.contains(&actual) && search.goes_on_from(actual)
        })
    };
    let matters =
        |blames: &[Blame]| blames.iter().filter(is_astray).nth(LEAST_ASTRAY - 1).is_some();
    // A step that ends in the wrong place may also pass a test that the right place would fail.
    let is_misplacing =
        matters(&misplaced) || matters(&forbidden) && misplaced.len() >= forbidden.len();
    if !is_misplacing {
        misplaced.clear();
    }
    if !matters(&forbidden) {
        forbidden.clear();
    }
    [misplaced, forbidden].concat()
}

struct Judge<'a> {
    segmenter: &'a Segmenter,
    /// Whether its right answers come from a search that walks from the start to the meeting. One
    /// that starts from both ends does not. This is `None` if it has too few right answers.
    goes_all_the_way: Option<bool>,
    /// Whether it notices any meeting while it searches, and not in a table afterwards.
    notices_meetings: bool,
    /// If it takes states out of order, the kinds of meeting that it tests only as a state leaves
    /// the queue. Such a meeting that it has kept is still waiting, and not missed.
    overtaken: Vec<Meeting>,
    /// Whether it has printed a number where there is no route, though it had states left.
    stops_short: bool,
    /// Whether what it prints is a count at all. One that never changes is not.
    prints_a_count: bool,
}

impl<'a> Judge<'a> {
    fn new(searches: &[Search], segmenter: &'a Segmenter) -> Self {
        let solved = searches
            .iter()
            .filter(|search| !search.recording.is_wrong && search.recording.printed.is_some())
            .collect_vec();
        let reaching = solved.iter().filter(|search| first_meeting(search).is_some()).count();
        let has_met =
            |search: &&Search| search.steps.iter().any(|step| step.handling == Handling::Met);
        let steps = searches.iter().flat_map(|search| &search.steps);
        let met = steps.filter(|step| step.handling == Handling::Met);
        let is_out_of_order = searches.iter().any(|search| out_of_order(search).is_some());
        let is_tested_late = |&kind: &Meeting| {
            met.clone().filter(|step| step.meeting() == Some(kind)).all(|step| step.kept.is_some())
        };
        let has_states_left = |search: &Search| {
            search.recording.right.depths.keys().any(|&state| !search.has_expanded(state))
        };
        let claims = searches.iter().filter_map(|search| {
            Some((
                search.recording.printed?,
                search.expansions[search.expansion_at(search.claim?)?].depth,
            ))
        });
        let counts_its_steps = claims.clone().count() >= 4 * LEAST_RUNS
            && share(claims.map(|(printed, depth)| printed == depth + 1)) > 0.95;
        Self {
            segmenter,
            goes_all_the_way: (solved.len() >= LEAST_RUNS)
                .then_some(5 * reaching >= 4 * solved.len() || counts_its_steps),
            prints_a_count: !searches
                .iter()
                .filter_map(|search| search.recording.printed)
                .all_equal()
                || searches
                    .iter()
                    .all(|search| search.recording.printed.is_none() || has_met(&search)),
            notices_meetings: searches.iter().filter(has_met).count() >= LEAST_RUNS,
            overtaken: [Meeting::SameCell, Meeting::Exchange]
                .into_iter()
                .filter(|kind| is_out_of_order && is_tested_late(kind))
                .collect(),
            stops_short: searches.iter().any(|search| {
                search.recording.right.answer.is_none()
                    && search.claim.is_some()
                    && has_states_left(search)
            }),
        }
    }

    fn blame<'s>(&self, search: &'s Search<'s>) -> Option<Blame<'s>> {
        let recording = search.recording;
        if recording.log.is_full || recording.has_run_out {
            return repetition(search);
        }
        if !recording.is_wrong || !search.is_whole || self.goes_all_the_way == Some(false) {
            return None;
        }
        let Some(printed) = recording.printed else { return self.lost_route(search) };
        let is_too_long = recording.right.answer.is_some_and(|(answer, _)| printed > answer);
        match claimed_meeting(search) {
            _ if !self.prints_a_count => None,
            // Out of order, a state can wait with several counts, and we cannot tell which it took.
            Some((step, steps))
                if steps != printed && !(is_too_long && has_rival_counts(search)) =>
            {
                Some(Blame::on_step(search, step, Fault::WrongCount { steps, printed }))
            }
            _ if is_too_long => self.lost_route(search),
            None if first_meeting(search).is_none() => self.false_meeting(search, printed),
            _ => None,
        }
    }

    fn false_meeting<'s>(&self, search: &'s Search<'s>, printed: u32) -> Option<Blame<'s>> {
        let claim =
            search.claim.filter(|_| self.stops_short || self.goes_all_the_way == Some(true))?;
        let index = search.expansion_at(claim)?;
        let expansion = &search.expansions[index];
        if !expansion.is_sound
            || self.segmenter.opens_again(expansion.moments.start..claim, &search.recording.log)
        {
            return None;
        }
        let from = |index| search.steps.iter().filter(move |step| step.expansion == index);
        let step = match printed.checked_sub(expansion.depth)? {
            0 => from(expansion.parent?).find(|step| step.to() == Some(expansion.seen.state)),
            1 => from(index).filter(|step| step.moments.contains(&claim)).exactly_one().ok(),
            _ => return None,
        };
        Some(Blame {
            step,
            ..Blame::on_expansion(
                search,
                step.map_or(index, |step| step.expansion),
                Fault::FalseMeeting,
            )
        })
    }

    /// Follows the shortest routes as far as the program does, and asks what became of the next step.
    fn lost_route<'s>(&self, search: &'s Search<'s>) -> Option<Blame<'s>> {
        let recording = search.recording;
        recording.edition.steps(&recording.dungeon)?;
        let in_time = search.steps.iter().filter(|step| {
            recording.right.depths.get(&step.from) == Some(&search.expansions[step.expansion].depth)
        });
        let in_time = in_time.into_group_map_by(|step| (step.from, step.walk));
        let routes = recording.right.steps_of_shortest_routes(&recording.dungeon);
        let step = *routes
            .iter()
            .find_map(|step| in_time.get(step))?
            .iter()
            .min_by_key(|step| step.kept.is_none())?;
        let on_step = |fault| Some(Blame::on_step(search, step, fault));
        match step.handling {
            Handling::MissedMeeting if step.moments.is_empty() => on_step(Fault::Dropped),
            Handling::MissedMeeting
                if step.kept.is_some() && self.overtaken.contains(&step.meeting()?) =>
            {
                out_of_order(search)
            }
            Handling::MissedMeeting if self.notices_meetings => {
                on_step(Fault::MissedMeeting(step.meeting()?))
            }
            Handling::Dropped => on_step(Fault::Dropped),
            Handling::Kept | Handling::AlreadySeen => out_of_order(search).or_else(|| {
                let kept = step.kept.filter(|kept| !search.has_expanded(kept.state))?;
                let was_passed_over = search
                    .keeps
                    .iter()
                    .any(|later| later.moment > kept.moment && search.has_expanded(later.state));
                match was_passed_over {
                    true => on_step(Fault::Dropped),
                    false => on_step(Fault::StopsEarly).filter(|_| search.claim.is_none()),
                }
            }),
            _ => None,
        }
    }
}

fn steps_through(search: &Search, step: &TracedStep) -> u32 {
    search.expansions[step.expansion].depth + 1
}

fn first_meeting<'s>(search: &'s Search) -> Option<&'s TracedStep> {
    search.steps.iter().find(|step| step.meeting().is_some())
}

/// The meeting that the program acts on, and the length of its route there.
fn claimed_meeting<'s>(search: &'s Search) -> Option<(&'s TracedStep, u32)> {
    let claimed = search.expansion_at(search.claim?)?;
    let expansion = &search.expansions[claimed];
    let meetings = || search.steps.iter().filter(|step| step.meeting().is_some());
    let into_it = |step: &&TracedStep| {
        Some(step.expansion) == expansion.parent && step.to() == Some(expansion.seen.state)
    };
    let is_unmistakable = |step: &&TracedStep| {
        step.meeting() == Some(Meeting::SameCell) || step.handling == Handling::Met
    };
    let candidates = meetings()
        .filter(|step| step.expansion == claimed)
        .chain(meetings().filter(into_it).filter(is_unmistakable));
    // If either meeting has as many steps as were printed, the count is not at fault.
    let with_steps = candidates.map(|step| (step, steps_through(search, step)));
    with_steps.min_by_key(|&(_, steps)| Some(steps) != search.recording.printed)
}

fn has_rival_counts(search: &Search) -> bool {
    !search.keeps.iter().map(|kept| kept.state).all_unique() && out_of_order(search).is_some()
}

/// The first expansion that overtakes a state which is nearer to the start.
fn out_of_order<'s>(search: &'s Search<'s>) -> Option<Blame<'s>> {
    let sound = search.expansions.iter().enumerate().filter(|(_, expansion)| expansion.is_sound);
    sound.skip(1).find_map(|(index, expansion)| {
        let is_waiting = |step: &&TracedStep| {
            matches!(step.handling, Handling::Kept | Handling::MissedMeeting)
                && step.kept.is_some()
                && step.expansion < index
                && steps_through(search, step) < expansion.depth
                && !search.expansions[..index]
                    .iter()
                    .any(|earlier| Some(earlier.seen.state) == step.to())
        };
        let waiting = search.steps.iter().filter(is_waiting).find(|step| {
            search.claim.is_some() || step.to().is_some_and(|to| search.has_expanded(to))
        })?;
        let fault =
            Fault::OutOfOrder { waiting: waiting.to()?, steps: steps_through(search, waiting) };
        Some(Blame::on_expansion(search, index, fault))
    })
}

/// The first state that is expanded again with no shorter route, if most of the work is repeated.
fn repetition<'s>(search: &'s Search<'s>) -> Option<Blame<'s>> {
    let fresh =
        || search.expansions.iter().enumerate().filter(|(_, expansion)| !expansion.is_resumed);
    let states = fresh().unique_by(|(_, expansion)| expansion.seen.state).count();
    let is_mostly_repeated = 2 * fresh().count() > 3 * states;
    let (index, _) = fresh().take_while(|_| is_mostly_repeated).find(|&(index, again)| {
        again.is_sound
            && search.expansions[..index].iter().any(|earlier| {
                earlier.seen.state == again.seen.state && earlier.depth <= again.depth
            })
    })?;
    Some(Blame::on_expansion(search, index, Fault::ExpandedTwice))
}
