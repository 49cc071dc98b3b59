//! Where in a log each expansion begins, each direction is tried, and a meeting is noticed.

use std::collections::HashSet;
use std::ops::Range;

use dungeon_escape::Direction;
use itertools::Itertools;

use super::Recording;
use super::instrument::Instrumented;
use super::log::{Log, Moment};
use super::probes::{Observation, Probes};
use super::statement::Role;
use crate::order::Order;

/// Fewer runs that find no meeting would leave some ordinary statements out.
const LEAST_FRUITLESS: usize = 4;

/// A statement, with its outcome if it is a test.
type Event = (usize, Option<bool>);

pub struct Segmenter {
    /// The loop or function that begins once for each expansion.
    opener: Option<usize>,
    /// The statements that are part of the search, and not of what follows it.
    searching: HashSet<usize>,
    /// Whether one expansion is interrupted by the next.
    pub is_recursive: bool,
    /// Pasted blocks have no such thing.
    pub turns: Option<Turns>,
    /// What happens only in a search that finds a meeting.
    noticing: HashSet<Event>,
}

/// The loop or function that begins once for each direction, and the order of the directions.
pub struct Turns {
    pub statement: usize,
    pub order: Vec<Direction>,
}

impl Segmenter {
    pub fn find(recordings: &[&Recording], probes: &Probes, copy: &Instrumented) -> Self {
        let starters = copy
            .statements
            .iter()
            .positions(|statement| matches!(statement.role, Role::Iteration | Role::Entry))
            .collect_vec();
        let opener = opener(recordings, probes, &starters);
        let between = run_between(recordings, probes);
        let searching = with_their_bodies(&between, copy);
        let noticing = noticing(recordings, &between, copy);
        let is_recursive = probes.is_recursive
            && opener.is_none_or(|opener| copy.statements[opener].role == Role::Entry);
        let segmenter = Self { opener, searching, is_recursive, turns: None, noticing };
        let log = &recordings[0].log;
        let start = segmenter
            .spans(&probes.expansions(recordings[0]), log)
            .first()
            .map_or(0, |span| span.start);
        let first_run =
            |&statement: &usize| log.executions(statement).iter().find(|&&moment| moment >= start);
        let mut starters = starters
            .into_iter()
            .filter(|&statement| Some(statement) != opener && !is_recursive)
            .ordered_by(first_run);
        Self {
            turns: starters.find_map(|statement| segmenter.turns_at(statement, recordings, probes)),
            ..segmenter
        }
    }

    /// The moments of each expansion.
    pub fn spans(&self, observations: &[Observation], log: &Log) -> Vec<Range<usize>> {
        let previous =
            [0].into_iter().chain(observations.iter().map(|observation| observation.moment + 1));
        let starts = observations.iter().zip(previous).map(|(observation, previous)| {
            let opened = (previous..=observation.moment)
                .rfind(|&moment| Some(log.moments[moment].statement) == self.opener);
            opened.unwrap_or(observation.moment)
        });
        let last =
            log.moments.iter().rposition(|moment| self.searching.contains(&moment.statement));
        let end = last
            .max(observations.last().map(|observation| observation.moment))
            .map_or(0, |last| last + 1);
        starts.chain([end]).tuple_windows().map(|(start, end)| start..end).collect()
    }

    /// Whether another expansion begins in these moments, of a state that was not seen.
    pub fn opens_again(&self, moments: Range<usize>, log: &Log) -> bool {
        log.moments[moments].iter().skip(1).any(|moment| Some(moment.statement) == self.opener)
    }

    /// The moments of each direction that is tried in an expansion.
    pub fn turns_in(statement: usize, expansion: Range<usize>, log: &Log) -> Vec<Range<usize>> {
        let starts = expansion.clone().filter(|&moment| log.moments[moment].statement == statement);
        // The call of a function is part of its turn, since it may pass the wrong direction.
        let starts = starts.map(|start| {
            let caller = log.moments[start].caller;
            caller.filter(|&caller| caller + 1 == start).unwrap_or(start)
        });
        starts.chain([expansion.end]).tuple_windows().map(|(start, end)| start..end).collect()
    }

    /// The first of these moments at which the program acts on a meeting.
    pub fn first_noticing(&self, mut moments: Range<usize>, log: &Log) -> Option<usize> {
        moments.find(|&moment| self.noticing.contains(&event(&log.moments[moment])))
    }

    /// The order of the directions, if the states that are kept in each turn agree on one.
    fn turns_at(
        &self,
        statement: usize,
        recordings: &[&Recording],
        probes: &Probes,
    ) -> Option<Turns> {
        // For each turn and direction: how often Paris went that way, and how often legally.
        let mut votes = [[(0, 0); 4]; 4];
        let mut most_turns = 0;
        for recording in recordings {
            let (observations, keeps) = (probes.expansions(recording), probes.keeps(recording));
            for (from, span) in observations.iter().zip(self.spans(&observations, &recording.log)) {
                let turns = Self::turns_in(statement, span, &recording.log);
                most_turns = most_turns.max(turns.len());
                for (votes, turn) in votes.iter_mut().zip(turns) {
                    let kept = keeps.iter().filter(|kept| turn.contains(&kept.moment));
                    for (kept, walk) in kept.cartesian_product(Direction::ALL) {
                        let is_legal = recording
                            .dungeon
                            .step(from.state, walk)
                            .is_ok_and(|step| step.to == kept.state);
                        votes[walk as usize].0 +=
                            usize::from(from.state.paris.toward(walk) == kept.state.paris);
                        votes[walk as usize].1 += usize::from(is_legal);
                    }
                }
            }
        }
        let support = |order: &[Direction]| {
            let chosen = votes.iter().zip(order).map(|(votes, &walk)| votes[walk as usize]);
            chosen.fold((0, 0), |(all, legal), (walked, is_legal)| (all + walked, legal + is_legal))
        };
        let orders = Direction::ALL.into_iter().permutations(4).collect_vec();
        let order =
            orders.into_iter().rev().max_by_key(|order| support(order).0 + 4 * support(order).1)?;
        let all_legal: usize = votes.iter().flatten().map(|&(_, legal)| legal).sum();
        let agrees = all_legal > 0 && 4 * support(&order).1 >= 3 * all_legal;
        (agrees && (3..=4).contains(&most_turns)).then_some(Turns { statement, order })
    }
}

/// The innermost loop or function that begins about as often as a state is expanded.
fn opener(recordings: &[&Recording], probes: &Probes, starters: &[usize]) -> Option<usize> {
    let observations =
        recordings.iter().map(|recording| probes.expansions(recording)).collect_vec();
    let expansions: usize = observations.iter().map(Vec::len).sum();
    let runs = recordings
        .iter()
        .flat_map(|recording| &recording.log.moments)
        .counts_by(|moment| moment.statement);
    let before = &recordings[0].log.moments[..=observations[0].first()?.moment];
    let mut begun = before.iter().rev().map(|moment| moment.statement);
    begun.find(|statement| {
        starters.contains(statement) && runs[statement].abs_diff(expansions) <= recordings.len()
    })
}

/// The statements that run between two expansions.
fn run_between(recordings: &[&Recording], probes: &Probes) -> HashSet<usize> {
    let between = recordings.iter().flat_map(|recording| {
        let observations = probes.expansions(recording);
        let ends = observations.first().zip(observations.last());
        &recording.log.moments[ends.map_or(0..0, |(first, last)| first.moment..last.moment)]
    });
    between.map(|moment| moment.statement).collect()
}

/// These statements, and all others in the loops and functions that begin among them.
fn with_their_bodies(statements: &HashSet<usize>, copy: &Instrumented) -> HashSet<usize> {
    let around = statements
        .iter()
        .map(|&statement| &copy.statements[statement])
        .filter(|statement| matches!(statement.role, Role::Iteration | Role::Entry))
        .collect_vec();
    let inside = copy
        .statements
        .iter()
        .positions(|statement| around.iter().any(|around| around.node.contains(statement.node)));
    inside.chain(statements.iter().copied()).collect()
}

fn event(moment: &Moment) -> Event {
    (moment.statement, moment.outcome)
}

/// The statements, and the ends of loops, that no search comes to unless it finds a meeting.
fn noticing(
    recordings: &[&Recording],
    between: &HashSet<usize>,
    copy: &Instrumented,
) -> HashSet<Event> {
    let is_fruitless =
        |recording: &&&Recording| recording.right.answer.is_none() && recording.printed.is_none();
    let fruitless = recordings.iter().filter(is_fruitless).collect_vec();
    let plain = copy.statements.iter().positions(|statement| statement.role == Role::Plain);
    if fruitless.len() < LEAST_FRUITLESS {
        return plain
            .filter(|statement| !between.contains(statement))
            .map(|statement| (statement, None))
            .collect();
    }
    let ordinary: HashSet<_> =
        fruitless.iter().flat_map(|recording| &recording.log.moments).map(event).collect();
    let loop_tests = copy
        .statements
        .iter()
        .positions(|statement| statement.role == Role::Test && statement.controls_a_loop);
    let events = plain
        .map(|statement| (statement, None))
        .chain(loop_tests.cartesian_product([Some(false), Some(true)]));
    events.filter(|event| !ordinary.contains(event)).collect()
}
