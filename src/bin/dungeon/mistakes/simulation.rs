//! The search that a student writes, with switches for the flaws.

use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Break, Continue};

use dungeon_escape::{Dungeon, Meeting, State};

use super::flaw::{Descent, Early, Flaw, Sides, Who};
use super::habits::{Habits, MarksWhen};
use super::marks::Marks;
use super::model::Model;
use super::moves::Moves;
use crate::explain::replay::Move;
use crate::generate::sketch::is_border;
use crate::judge::Edition;
use crate::trace::{Act, Action, Event, Fate, Trace};

/// A search that repeats states would make an endless trace, so its queue is limited to this many.
const ROOM_FOR_REPEATS: usize = 20_000;
/// Without a step limit, recursion would go on until our own stack overflowed.
const DEEPEST: u32 = 1000;

/// What the search finds, before any step limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchEnd {
    Steps(u32),
    Never,
    Overflow,
    /// It leaves the map, or otherwise does what no model can foresee.
    Unknown,
}

#[derive(Default)]
struct Switches {
    swap_after_seen: bool,
    late_meeting: bool,
    no_swap: bool,
    one_sided_swap: Option<Who>,
    tests_early: Option<Early>,
    off_by_one: Option<(i32, Option<Meeting>)>,
    takes_least: bool,
    descent: Option<Descent>,
    queue_room: Option<usize>,
}

struct Simulation<'a, Watch> {
    dungeon: &'a Dungeon,
    moves: &'a Moves<'a>,
    edition: Edition,
    habits: Habits,
    flawed: Switches,
    marks: Marks,
    /// The best meeting of a search that goes on after the first.
    best: Option<u32>,
    watch: Watch,
}

impl Model {
    pub fn search(&self, dungeon: &Dungeon) -> SearchEnd {
        run(dungeon, self, self.habits, |_| {})
    }

    /// Its search, as far as its step limit lets that go.
    pub fn trace(&self, dungeon: &Dungeon) -> Trace {
        let (mut trace, end) = whole_trace(dungeon, self);
        // A count in one byte never gets as far as the limit.
        let outruns_limit = self.counter().is_some()
            || matches!(end, SearchEnd::Steps(steps) if steps <= self.limit());
        let is_stopped = !outruns_limit && trace.stop_at_level(self.limit());
        if !is_stopped && end == SearchEnd::Never {
            trace.run_dry();
        }
        trace
    }

    /// Of the states that it has marked, the one since which it takes `state` for seen.
    pub fn seen_since(&self, dungeon: &Dungeon, marked: &[State], state: State) -> Option<State> {
        let mut marks = Marks::new(dungeon, self);
        marked.iter().copied().find(|&earlier| {
            marks.mark(earlier);
            marks.has(state)
        })
    }
}

/// The same search, including the repeated states that `search` skips to save time.
fn whole_trace(dungeon: &Dungeon, model: &Model) -> (Trace, SearchEnd) {
    let marks = model.flaws().find_map(|flaw| match flaw {
        Flaw::NoSeen => Some(MarksWhen::Never),
        Flaw::MarksOnPop => Some(MarksWhen::LeavingWithoutDropping),
        _ => None,
    });
    let habits = Habits { marks: marks.unwrap_or(model.habits.marks), ..model.habits };
    let mut events = Vec::new();
    let end = run(dungeon, model, habits, |event| events.push(event));
    (Trace(events), end)
}

fn run(dungeon: &Dungeon, model: &Model, habits: Habits, watch: impl FnMut(Event)) -> SearchEnd {
    let repeats = matches!(habits.marks, MarksWhen::Never | MarksWhen::LeavingWithoutDropping);
    let mut flawed =
        Switches { queue_room: repeats.then_some(ROOM_FOR_REPEATS), ..Switches::default() };
    for flaw in model.flaws() {
        match *flaw {
            Flaw::SwapAfterSeen => flawed.swap_after_seen = true,
            Flaw::LateMeeting => flawed.late_meeting = true,
            Flaw::NoSwap => flawed.no_swap = true,
            Flaw::OneSidedSwap(who) => flawed.one_sided_swap = Some(who),
            Flaw::TestsEarly(early) => flawed.tests_early = Some(early),
            Flaw::OffByOne { by, only, takes_least } => {
                (flawed.off_by_one, flawed.takes_least) = (Some((by, only)), takes_least);
            }
            Flaw::DepthFirst(descent) => flawed.descent = Some(descent),
            Flaw::ShortQueue(room) => flawed.queue_room = Some(room),
            Flaw::Sides(Sides::Unknown) if dungeon.rows() != dungeon.cols() => {
                return SearchEnd::Unknown;
            }
            _ => {}
        }
    }
    let (moves, marks) = (&Moves::new(dungeon, model), Marks::new(dungeon, model));
    let mut search = Simulation {
        dungeon,
        moves,
        edition: model.edition,
        habits,
        flawed,
        marks,
        best: None,
        watch,
    };
    if habits.marks == MarksWhen::Entering {
        search.mark(dungeon.start());
    }
    let ended = match search.flawed.descent {
        None | Some(Descent::Stack) => search.with_queue(),
        Some(descent) => search.recurse(descent, dungeon.start(), 0),
    };
    ended.break_value().unwrap_or(search.best.map_or(SearchEnd::Never, SearchEnd::Steps))
}

impl<Watch: FnMut(Event)> Simulation<'_, Watch> {
    fn with_queue(&mut self) -> ControlFlow<SearchEnd> {
        let is_stack = self.flawed.descent.is_some();
        let (mut queue, mut pushed) = (VecDeque::from([(self.dungeon.start(), 0)]), 0);
        while let Some((from, steps)) = if is_stack { queue.pop_back() } else { queue.pop_front() }
        {
            if self.best.is_some_and(|best| best <= steps) {
                break;
            }
            (self.watch)(Event::Takes(from, steps));
            if self.flawed.late_meeting && from.paris == from.helen {
                // At the limit, the cut-off may come before the meeting has left the queue.
                let counted = SearchEnd::Steps(self.counted(steps, Meeting::SameCell));
                return Break(if steps == self.edition.step_limit() {
                    SearchEnd::Unknown
                } else {
                    counted
                });
            }
            self.stay_foreseeable(from, steps)?;
            match self.habits.marks {
                MarksWhen::Leaving if self.marks.has(from) => continue,
                MarksWhen::Leaving | MarksWhen::LeavingWithoutDropping => self.mark(from),
                _ => {}
            }
            for attempt in self.moves.attempts(from) {
                let is_full = self.flawed.queue_room.is_some_and(|room| pushed >= room);
                match self.decide(attempt, steps, is_full) {
                    Fate::Meets(meeting) => {
                        let found = self.counted(steps + 1, meeting);
                        if !self.flawed.takes_least {
                            return Break(SearchEnd::Steps(found));
                        }
                        self.best = Some(self.best.map_or(found, |best| best.min(found)));
                    }
                    Fate::Overflows => return Break(SearchEnd::Overflow),
                    Fate::Queued => {
                        queue.push_back((attempt.to(), steps + 1));
                        pushed += 1;
                    }
                    Fate::Forbidden | Fate::Seen => {}
                }
            }
        }
        Continue(())
    }

    fn recurse(&mut self, descent: Descent, from: State, steps: u32) -> ControlFlow<SearchEnd> {
        (self.watch)(Event::Takes(from, steps));
        self.stay_foreseeable(from, steps)?;
        if let Descent::Best { prunes_at: Some(margin), .. } = descent
            && self.best.is_some_and(|best| steps + margin >= best)
        {
            return Continue(());
        }
        for attempt in self.moves.attempts(from) {
            let fate = self.decide(attempt, steps, false);
            if let Fate::Meets(meeting) = fate {
                let found = self.counted(steps + 1, meeting);
                self.best = Some(self.best.map_or(found, |best| best.min(found)));
                match descent {
                    Descent::Best { returns_on_meeting: false, .. } => {}
                    Descent::Best { .. } => break,
                    Descent::First | Descent::Stack => return Break(SearchEnd::Steps(found)),
                }
            } else if fate == Fate::Queued {
                self.recurse(descent, attempt.to(), steps + 1)?;
            }
        }
        Continue(())
    }

    /// Decides what becomes of a step from a state of this level, and marks the state that it leads
    /// to.
    #[inline(always)]
    fn decide(&mut self, attempt: Move, level: u32, is_full: bool) -> Fate {
        let fate = match (self.meeting(attempt), attempt.lands) {
            (Some(meeting), _) => Fate::Meets(meeting),
            (None, Err(_)) => Fate::Forbidden,
            (None, Ok(to)) if self.marks.has(to) => Fate::Seen,
            (None, Ok(_)) if is_full => Fate::Overflows,
            (None, Ok(_)) => Fate::Queued,
        };
        if fate == Fate::Queued && self.habits.marks.is_on_entering() {
            self.mark(attempt.to());
        }
        (self.watch)(Event::Acts(Act {
            from: attempt.from,
            level,
            action: Action::Tries(attempt, fate),
        }));
        fate
    }

    fn mark(&mut self, state: State) {
        self.marks.mark(state);
        (self.watch)(Event::Marks(state));
    }

    /// Stops the simulation where it cannot be trusted. From the border, a program reads outside
    /// its map. And a depth-first search can cut off at the step limit in many ways, each with
    /// another answer.
    fn stay_foreseeable(
        &self,
        State { paris, helen }: State,
        steps: u32,
    ) -> ControlFlow<SearchEnd> {
        let is_outside = |at| is_border(at, self.dungeon.rows(), self.dungeon.cols());
        let is_too_deep =
            self.flawed.descent.is_some() && steps + 1 >= self.edition.step_limit().min(DEEPEST);
        if is_outside(paris) || is_outside(helen) || is_too_deep {
            Break(SearchEnd::Unknown)
        } else {
            Continue(())
        }
    }

    /// The meeting that the program notices as it makes this step.
    #[inline(always)]
    fn meeting(&self, attempt @ Move { from, lands, .. }: Move) -> Option<Meeting> {
        let to = match self.flawed.tests_early {
            None => lands.ok()?,
            Some(Early::BeforeHelenStays) => lands.ok().map(|_| attempt.aimed())?,
            Some(Early::BeforeAnyWall) => attempt.aimed(),
        };
        let (paris_crosses, helen_crosses) = (to.paris == from.helen, to.helen == from.paris);
        let is_exchange = match self.flawed.one_sided_swap {
            Some(who) => {
                who.includes(Who::Paris) && paris_crosses
                    || who.includes(Who::Helen) && helen_crosses
            }
            None => paris_crosses && helen_crosses && !self.flawed.no_swap,
        };
        let is_skipped = |tests_seen_first: bool| tests_seen_first && self.marks.has(to);
        if to.paris == to.helen
            && !self.flawed.late_meeting
            && !is_skipped(self.habits.skips_seen_first)
        {
            Some(Meeting::SameCell)
        } else {
            (is_exchange && !is_skipped(self.flawed.swap_after_seen)).then_some(Meeting::Exchange)
        }
    }

    fn counted(&self, steps: u32, meeting: Meeting) -> u32 {
        match self.flawed.off_by_one {
            Some((by, only)) if only.is_none_or(|kind| kind == meeting) => {
                steps.saturating_add_signed(by)
            }
            _ => steps,
        }
    }
}
