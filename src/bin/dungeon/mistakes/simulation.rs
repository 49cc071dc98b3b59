//! The breadth-first search that a student writes, with switches for the flaws.

use std::collections::{HashMap, VecDeque};

use dungeon_escape::{Cell, Direction, Dungeon, Position, State};

use super::flaw::{Flaw, Habits, Sides, StartCells, Who};
use crate::sketch::{area, is_border};

/// What the search finds, before any step limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchEnd {
    Steps(u32),
    Never,
    Overflow,
    /// It leaves the map, or otherwise does what no model can foresee.
    Unknown,
}

pub struct Simulation<'a> {
    dungeon: &'a Dungeon,
    flaws: &'a [Flaw],
    habits: Habits,
    /// Where Paris and Helen go, in the order in which they are tried.
    moves: [(Direction, Direction); 4],
    /// The rows and columns that the program takes the map to have.
    bounds: (usize, usize),
}

impl<'a> Simulation<'a> {
    pub fn new(dungeon: &'a Dungeon, flaws: &'a [Flaw], habits: Habits) -> Self {
        let (rows, cols) = (dungeon.rows(), dungeon.cols());
        let mut bounds = (rows, cols);
        let mut moves = Direction::ALL.map(|walk| (walk, dungeon.magnet().pull(walk)));
        let (mut inverted, mut flipped) = (false, None);
        for flaw in flaws {
            match *flaw {
                Flaw::MagnetOrder(order) => {
                    moves = moves.map(|(nth, pull)| (order.pull(nth), pull))
                }
                Flaw::MagnetInverted => inverted = true,
                Flaw::NorthSouthFlipped(who) => flipped = Some(who),
                Flaw::Sides(Sides::Swapped) => bounds = (cols, rows),
                Flaw::Sides(Sides::RowsForBoth) => bounds = (rows, rows),
                Flaw::Sides(Sides::ColsForBoth) => bounds = (cols, cols),
                _ => {}
            }
        }
        let flip = |direction, applies: fn(Who) -> bool| match direction {
            Direction::North if flipped.is_some_and(applies) => Direction::South,
            Direction::South if flipped.is_some_and(applies) => Direction::North,
            _ => direction,
        };
        moves = moves.map(|(walk, pull)| if inverted { (pull, walk) } else { (walk, pull) });
        moves = moves.map(|(walk, pull)| (flip(walk, Who::has_paris), flip(pull, Who::has_helen)));
        moves.sort();
        Self {
            dungeon,
            flaws,
            habits,
            moves: habits.order.map(|walk| moves[walk as usize]),
            bounds,
        }
    }

    fn has(&self, flaw: &Flaw) -> bool {
        self.flaws.contains(flaw)
    }

    /// What the program takes a cell for, when Paris or when Helen is to enter it.
    fn cell(&self, at: Position, is_paris: bool) -> Cell {
        let State { paris, helen } = self.dungeon.start();
        let mut cell = self.dungeon.cell(at);
        if at.row >= self.bounds.0 || at.col >= self.bounds.1 {
            return Cell::Rock;
        }
        for flaw in self.flaws {
            match (flaw, self.dungeon.cell(at)) {
                (Flaw::RockCancelsStep, Cell::Rock) => cell = Cell::Lava,
                (Flaw::LavaAsRock, Cell::Lava) => cell = Cell::Rock,
                (Flaw::LavaIgnored(who), Cell::Lava)
                    if [who.has_helen(), who.has_paris()][usize::from(is_paris)] =>
                {
                    return Cell::Floor;
                }
                (&Flaw::StartCells(StartCells { letters, stop_paris, for_helen }), _)
                    if letters.has_paris() && at == paris || letters.has_helen() && at == helen =>
                {
                    let for_paris = if stop_paris { Cell::Rock } else { Cell::Floor };
                    return if is_paris { for_paris } else { for_helen };
                }
                _ => {}
            }
        }
        cell
    }

    fn successors(&self, from: State) -> impl Iterator<Item = State> {
        self.moves.iter().filter_map(move |&(walk, pull)| {
            let (paris, helen) = (from.paris.toward(walk), from.helen.toward(pull));
            match (self.cell(paris, true), self.cell(helen, false)) {
                (Cell::Floor, Cell::Floor) => Some(State { paris, helen }),
                (Cell::Floor, Cell::Rock) => Some(State { paris, helen: from.helen }),
                _ => None,
            }
        })
    }

    fn is_exchange(&self, from: State, to: State) -> bool {
        let (paris_crosses, helen_crosses) = (to.paris == from.helen, to.helen == from.paris);
        let flawed = self.flaws.iter().find_map(|flaw| match flaw {
            Flaw::NoSwap => Some(false),
            Flaw::OneSidedSwap(who) => {
                Some(who.has_paris() && paris_crosses || who.has_helen() && helen_crosses)
            }
            _ => None,
        });
        flawed.unwrap_or(paris_crosses && helen_crosses)
    }

    pub fn search(&self) -> SearchEnd {
        let (rows, cols, start) = (self.dungeon.rows(), self.dungeon.cols(), self.dungeon.start());
        if rows != cols && self.has(&Flaw::Sides(Sides::Unknown)) {
            return SearchEnd::Unknown;
        }
        let (swaps_late, shares_late) =
            (self.has(&Flaw::SwapAfterSeen), self.has(&Flaw::LateMeeting));
        let mut room = (self.flaws.iter())
            .find_map(|flaw| if let Flaw::ShortQueue(room) = flaw { Some(*room) } else { None })
            .unwrap_or(usize::MAX);
        let mut seen = Marks::new(self.dungeon, self.flaws);
        let mut queue = VecDeque::from([(start, 0)]);
        if self.habits.marks_start && !self.habits.marks_late {
            seen.mark(start);
        }
        while let Some((from, steps)) = queue.pop_front() {
            if from.paris == from.helen {
                // At the limit, the cut-off may come before the meeting has left the queue.
                return if steps == crate::judge::MAX_STEPS {
                    SearchEnd::Unknown
                } else {
                    SearchEnd::Steps(steps)
                };
            }
            if is_border(from.paris, rows, cols) || is_border(from.helen, rows, cols) {
                return SearchEnd::Unknown;
            }
            if self.habits.marks_late && !seen.mark(from) {
                continue;
            }
            for to in self.successors(from) {
                let is_new = !seen.has(to);
                let shares = to.paris == to.helen
                    && !shares_late
                    && (is_new || !self.habits.skips_seen_first);
                if shares || self.is_exchange(from, to) && (is_new || !swaps_late) {
                    return SearchEnd::Steps(steps + 1);
                }
                if is_new {
                    let Some(left) = room.checked_sub(1) else { return SearchEnd::Overflow };
                    room = left;
                    queue.push_back((to, steps + 1));
                    if !self.habits.marks_late {
                        seen.mark(to);
                    }
                }
            }
        }
        SearchEnd::Never
    }

    /// The walks of fewer than `steps` that a search without a seen set makes, up to `enough`.
    pub fn walks(&self, steps: u32, enough: u64) -> u64 {
        let (mut ending_at, mut total) = (HashMap::from([(self.dungeon.start(), 1)]), 0);
        for _ in 0..steps {
            total += ending_at.values().sum::<u64>();
            if total >= enough {
                return enough;
            }
            for (from, walks) in std::mem::take(&mut ending_at) {
                self.successors(from).for_each(|to| *ending_at.entry(to).or_default() += walks);
            }
        }
        total
    }
}

/// A seen set, or what a program keeps in its place.
struct Marks<'a> {
    cols: usize,
    flaw: Option<&'a Flaw>,
    pairs: Vec<bool>,
    paris: Vec<bool>,
    helen: Vec<bool>,
}

impl<'a> Marks<'a> {
    fn new(dungeon: &Dungeon, flaws: &'a [Flaw]) -> Self {
        let flaw = flaws.iter().find(|flaw| matches!(flaw, Flaw::SeenIfAny(_) | Flaw::SeenIfEach));
        let [pairs, paris, helen] = [2, 1, 1].map(|people| vec![false; area(dungeon).pow(people)]);
        Self { cols: dungeon.cols(), flaw, pairs, paris, helen }
    }

    fn cells(&self, state: State) -> [usize; 2] {
        [state.paris, state.helen].map(|at| at.row * self.cols + at.col)
    }

    fn has(&self, state: State) -> bool {
        let [paris, helen] = self.cells(state);
        match self.flaw {
            None => self.pairs[paris * self.helen.len() + helen],
            Some(Flaw::SeenIfAny(who)) => {
                who.has_paris() && self.paris[paris] || who.has_helen() && self.helen[helen]
            }
            Some(_) => self.paris[paris] && self.helen[helen],
        }
    }

    /// Whether the state was new.
    fn mark(&mut self, state: State) -> bool {
        let (was_new, [paris, helen]) = (!self.has(state), self.cells(state));
        self.pairs[paris * self.helen.len() + helen] = true;
        (self.paris[paris], self.helen[helen]) = (true, true);
        was_new
    }
}
