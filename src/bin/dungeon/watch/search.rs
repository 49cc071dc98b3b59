//! One run's search, rebuilt from its log, with each step held against the rules.

use std::collections::{HashMap, HashSet};
use std::iter::successors;
use std::ops::Range;

use dungeon_escape::{Direction, Forbidden, Meeting, Position, State};
use itertools::Itertools;

use super::Recording;
use super::probes::{Observation, Probes, is_legal};
use super::segmenter::Segmenter;
use crate::order::Order;

pub struct Search<'a> {
    pub recording: &'a Recording,
    pub expansions: Vec<Expansion>,
    pub keeps: Vec<Observation>,
    /// The steps from each state that the program has reached by legal steps alone.
    pub steps: Vec<TracedStep>,
    /// The moment at which the program first acts on a meeting, if it prints a number.
    pub claim: Option<usize>,
    /// Whether we could follow it to its end.
    pub is_whole: bool,
}

pub struct Expansion {
    pub seen: Observation,
    pub moments: Range<usize>,
    /// The expansion that kept this state.
    pub parent: Option<usize>,
    pub depth: u32,
    /// Whether every step from the start to here is legal.
    pub is_sound: bool,
    /// A recursive search comes back to a state that it has not finished.
    pub is_resumed: bool,
}

pub struct TracedStep {
    pub expansion: usize,
    pub from: State,
    pub walk: Direction,
    pub by_the_rules: Result<dungeon_escape::Step, Forbidden>,
    /// The turn of this direction, which is empty if it was never tried. Where the turns are not
    /// known, it is the whole expansion.
    pub moments: Range<usize>,
    pub kept: Option<Observation>,
    pub handling: Handling,
}

/// What the program made of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Handling {
    Kept,
    Refused,
    AlreadySeen,
    Met,
    /// The search was over, or could not be followed, before this step.
    Unknown,
    WrongPlace,
    ForbiddenKept,
    Dropped,
    MissedMeeting,
}

impl Handling {
    pub fn is_right(self) -> bool {
        matches!(self, Self::Kept | Self::Refused | Self::AlreadySeen | Self::Met)
    }

    pub fn is_illegal(self) -> bool {
        matches!(self, Self::WrongPlace | Self::ForbiddenKept)
    }
}

impl TracedStep {
    pub fn meeting(&self) -> Option<Meeting> {
        self.by_the_rules.ok()?.meeting
    }

    pub fn to(&self) -> Option<State> {
        Some(self.by_the_rules.ok()?.to)
    }
}

impl<'a> Search<'a> {
    pub fn new(recording: &'a Recording, probes: &Probes, segmenter: &Segmenter) -> Self {
        let (log, observations) = (&recording.log, probes.expansions(recording));
        let mut search = Self {
            recording,
            expansions: Vec::new(),
            keeps: probes.keeps(recording),
            steps: Vec::new(),
            claim: None,
            is_whole: false,
        };
        search.link(&observations, segmenter.spans(&observations, log));
        search.is_whole =
            search.expansions.len() == observations.len() && recording.has_ended_well();
        if let Some(first) = search.expansions.first().filter(|_| recording.printed.is_some()) {
            let noticed = segmenter.first_noticing(first.moments.start..log.moments.len(), log);
            search.claim = noticed.or(log.moments.len().checked_sub(1));
        }
        let sound = search.expansions.iter().positions(|expansion| expansion.is_sound);
        let steps = sound.flat_map(|index| search.steps_of(index, segmenter)).collect_vec();
        search.steps = search.judged(steps, segmenter);
        search
    }

    /// Gives each expansion its parent. A state that comes from nowhere ends what we can follow.
    fn link(&mut self, observations: &[Observation], spans: Vec<Range<usize>>) {
        let dungeon = &self.recording.dungeon;
        let mut waiting: HashMap<State, Vec<usize>> = HashMap::new();
        let mut latest: HashMap<State, usize> = HashMap::new();
        for (index, (&seen, moments)) in observations.iter().zip(spans).enumerate() {
            let parents = waiting.entry(seen.state).or_default();
            let nearest =
                parents.iter().map(|&parent| self.expansions[parent].depth).position_min();
            let first = Expansion {
                seen,
                moments: moments.clone(),
                parent: None,
                depth: 0,
                is_sound: seen.state == dungeon.start(),
                is_resumed: false,
            };
            let expansion =
                match (nearest.map(|nearest| parents.remove(nearest)), latest.get(&seen.state)) {
                    (Some(parent), _) => {
                        let from = &self.expansions[parent];
                        let is_sound =
                            from.is_sound && is_legal(dungeon, from.seen.state, seen.state);
                        Expansion { parent: Some(parent), depth: from.depth + 1, is_sound, ..first }
                    }
                    (None, Some(&earlier)) => {
                        let Expansion { parent, depth, is_sound, .. } = self.expansions[earlier];
                        Expansion { parent, depth, is_sound, is_resumed: true, ..first }
                    }
                    (None, None) if index == 0 => first,
                    (None, None) => return,
                };
            for kept in within(&self.keeps, &moments) {
                waiting.entry(kept.state).or_default().push(index);
            }
            latest.insert(seen.state, index);
            self.expansions.push(expansion);
        }
    }

    /// The four steps of an expansion, each with the state that was kept for it.
    fn steps_of(&self, index: usize, segmenter: &Segmenter) -> Vec<TracedStep> {
        let Recording { dungeon, log, .. } = self.recording;
        let Expansion { seen, moments, .. } = &self.expansions[index];
        let step = |walk, moments: Range<usize>| TracedStep {
            expansion: index,
            from: seen.state,
            walk,
            by_the_rules: dungeon.step(seen.state, walk),
            moments,
            kept: None,
            handling: Handling::Unknown,
        };
        let Some(turns) = &segmenter.turns else {
            let mut steps = Direction::ALL.map(|walk| step(walk, moments.clone()));
            self.share_out(within(&self.keeps, moments), &mut steps);
            return steps.into();
        };
        let tried = Segmenter::turns_in(turns.statement, moments.clone(), log);
        let tried = tried.into_iter().pad_using(4, |_| moments.end..moments.end);
        let with_kept = |(&walk, moments): (&Direction, Range<usize>)| {
            let (keeps, step) = (within(&self.keeps, &moments), step(walk, moments));
            let unchecked = keeps.iter().find(|kept| self.is_unchecked(&step, kept));
            TracedStep { kept: unchecked.or(keeps.first()).copied(), ..step }
        };
        turns.order.iter().zip(tried).map(with_kept).collect()
    }

    /// Gives each kept state to the direction that explains it best, the legal ones first.
    fn share_out(&self, keeps: &[Observation], steps: &mut [TracedStep]) {
        let dungeon = &self.recording.dungeon;
        let misfit = |step: &TracedStep, kept: &Observation| {
            let aimed = step.to().unwrap_or(self.aimed(step));
            let is_off = [aimed.paris != kept.state.paris, aimed.helen != kept.state.helen];
            let is_needless = step.to().is_none_or(|to| self.was_kept_before(to, kept.moment));
            (is_off.iter().filter(|&&is_off| is_off).count(), is_needless, is_off[0])
        };
        for kept in keeps
            .iter()
            .ordered_by(|kept| !is_legal(dungeon, steps[0].from, kept.state))
            .collect_vec()
        {
            let unchecked = steps.iter().position(|step| self.is_unchecked(step, kept));
            let free = steps.iter().positions(|step| step.kept.is_none());
            if let Some(index) = unchecked.or(free.min_by_key(|&it| misfit(&steps[it], kept))) {
                steps[index].kept = Some(*kept);
            }
        }
    }

    /// Whether the kept state is where the step would lead if there were no rock or lava. Where an
    /// `else` is missing, it is kept beside the right state, and is the one to report.
    fn is_unchecked(&self, step: &TracedStep, kept: &Observation) -> bool {
        kept.state == self.aimed(step) && Some(kept.state) != step.to()
    }

    fn judged(&self, steps: Vec<TracedStep>, segmenter: &Segmenter) -> Vec<TracedStep> {
        let log = &self.recording.log;
        let mut first_kept = HashMap::from([(self.recording.dungeon.start(), 0)]);
        for kept in &self.keeps {
            first_kept.entry(kept.state).or_insert(kept.moment);
        }
        let expanded = self.expansions.iter().into_group_map_by(|expansion| expansion.seen.state);
        let taken: HashSet<_> = steps
            .iter()
            .filter(|step| step.kept.is_some())
            .map(|step| (step.from, step.walk))
            .collect();
        let is_noticed = |step: &TracedStep, to: State| {
            // Some programs test for a meeting only when its state leaves the queue.
            let later = expanded
                .get(&to)
                .into_iter()
                .flatten()
                .filter(|later| later.parent == Some(step.expansion));
            let mut spans = [&step.moments].into_iter().chain(later.map(|later| &later.moments));
            spans.any(|moments| segmenter.first_noticing(moments.clone(), log).is_some())
        };
        let handling = |step: &TracedStep| {
            let is_last = step.expansion + 1 == self.expansions.len();
            let is_over = self.claim.is_some_and(|claim| claim < step.moments.end || is_last)
                || is_last && !self.is_whole;
            match (step.by_the_rules, step.kept.map(|kept| kept.state)) {
                // A recursion may have returned to an earlier state without our seeing it.
                (_, Some(kept))
                    if segmenter.is_recursive
                        && Some(kept) != step.to()
                        && self.can_reach(kept) =>
                {
                    Handling::Unknown
                }
                (Err(_), Some(_)) => Handling::ForbiddenKept,
                (Ok(right), Some(kept)) if kept != right.to => Handling::WrongPlace,
                (Ok(right), _) if right.meeting.is_some() && is_noticed(step, right.to) => {
                    Handling::Met
                }
                _ if is_over => Handling::Unknown,
                (Err(_), None) => Handling::Refused,
                (Ok(right), _) if right.meeting.is_some() => Handling::MissedMeeting,
                (Ok(_), Some(_)) => Handling::Kept,
                (Ok(right), None)
                    if first_kept.get(&right.to).is_some_and(|&moment| {
                        moment < step.moments.end || segmenter.is_recursive
                    }) =>
                {
                    Handling::AlreadySeen
                }
                (Ok(_), None) if taken.contains(&(step.from, step.walk)) => Handling::Unknown,
                (Ok(_), None) => Handling::Dropped,
            }
        };
        steps.into_iter().map(|step| TracedStep { handling: handling(&step), ..step }).collect()
    }

    /// The cells that the two aim at, whatever is in them.
    pub fn aimed(&self, step: &TracedStep) -> State {
        let pull = self.recording.dungeon.magnet().pull(step.walk);
        State { paris: step.from.paris.toward(step.walk), helen: step.from.helen.toward(pull) }
    }

    pub fn was_kept_before(&self, state: State, moment: usize) -> bool {
        state == self.recording.dungeon.start()
            || within(&self.keeps, &(0..moment)).iter().any(|kept| kept.state == state)
    }

    /// The one or two numbers by which the program knows a cell.
    pub fn numbers_for(&self, at: Position) -> Vec<i32> {
        let coding = self.expansions[0].seen.reader.paris.coding;
        let count = if coding.width.is_some() { 1 } else { 2 };
        coding.encode(at, &self.recording.dungeon)[..count].to_vec()
    }

    /// The last expansion that has begun by this moment.
    pub fn expansion_at(&self, moment: usize) -> Option<usize> {
        self.expansions.iter().rposition(|expansion| expansion.moments.start <= moment)
    }

    /// Whether a legal step leads there from any state that the program has reached legally.
    pub fn can_reach(&self, state: State) -> bool {
        let mut sound = self.expansions.iter().filter(|expansion| expansion.is_sound);
        sound.any(|from| is_legal(&self.recording.dungeon, from.seen.state, state))
    }

    /// A state that some legal route reaches does not count, since it may only seem to come from such a step.
    pub fn keeps_a_forbidden_step(&self) -> bool {
        let mut kept =
            self.steps.iter().filter(|it| it.by_the_rules.is_err()).filter_map(|it| it.kept);
        kept.any(|kept| !self.recording.right.reachable.contains(&kept.state))
    }

    /// Whether the program has kept any state from this one.
    pub fn goes_on_from(&self, state: State) -> bool {
        self.expansions.iter().any(|expansion| {
            expansion.seen.state == state && !within(&self.keeps, &expansion.moments).is_empty()
        })
    }

    pub fn has_expanded(&self, state: State) -> bool {
        self.expansions.iter().any(|expansion| expansion.seen.state == state)
    }

    /// The program's own way from the start to a sound expansion.
    pub fn route_to(&self, expansion: usize) -> Vec<Direction> {
        let chain = successors(Some(expansion), |&index| self.expansions[index].parent);
        let states = chain.map(|index| self.expansions[index].seen.state).collect_vec();
        let walk = |(from, to): (&State, &State)| {
            Direction::ALL.into_iter().find(|&walk| from.paris.toward(walk) == to.paris)
        };
        states.iter().rev().tuple_windows().filter_map(walk).collect()
    }
}

fn within<'s>(observations: &'s [Observation], moments: &Range<usize>) -> &'s [Observation] {
    let [start, end] = [moments.start, moments.end]
        .map(|bound| observations.partition_point(|observation| observation.moment < bound));
    &observations[start..end]
}
