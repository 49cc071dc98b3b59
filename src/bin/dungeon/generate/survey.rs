//! What a right breadth-first search goes through on a dungeon.

use dungeon_escape::{Direction, Dungeon, Meeting, Position, State};
use itertools::{Itertools, iproduct};

use super::sketch::area;

const UNREACHED: u32 = u32::MAX;

pub struct Survey<'a> {
    dungeon: &'a Dungeon,
    /// The states that take 0, 1, 2, … steps to reach, until the two meet or none is left.
    pub levels: Vec<Vec<State>>,
    /// The states of the last level from which one more step is a meeting, and its kind.
    pub meetings: Vec<(State, Meeting)>,
    /// The level of each pair of cells.
    level_of: Vec<u32>,
}

impl<'a> Survey<'a> {
    /// Looks for meetings of at most `max_steps`.
    pub fn of(dungeon: &'a Dungeon, max_steps: u32) -> Self {
        let level_of = vec![UNREACHED; area(dungeon).pow(2)];
        let mut survey = Self { dungeon, levels: Vec::new(), meetings: Vec::new(), level_of };
        let start = survey.index(dungeon.start());
        survey.level_of[start] = 0;
        let mut level = vec![dungeon.start()];
        for steps in 1..=max_steps {
            let next = survey.step_from(&level, steps);
            survey.levels.push(level);
            if next.is_empty() || !survey.meetings.is_empty() {
                break;
            }
            level = next;
        }
        survey
    }

    fn step_from(&mut self, level: &[State], steps: u32) -> Vec<State> {
        let mut next = Vec::with_capacity(2 * level.len());
        for &from in level {
            for direction in Direction::ALL {
                let Ok(step) = self.dungeon.step(from, direction) else { continue };
                let index = self.index(step.to);
                if let Some(meeting) = step.meeting {
                    self.meetings.push((from, meeting));
                } else if self.level_of[index] == UNREACHED {
                    self.level_of[index] = steps;
                    next.push(step.to);
                }
            }
        }
        next
    }

    fn index(&self, State { paris, helen }: State) -> usize {
        let cell = |at: Position| at.row * self.dungeon.cols() + at.col;
        cell(paris) * area(self.dungeon) + cell(helen)
    }

    #[cfg(any(test, feature = "suite-maker"))]
    pub fn steps(&self) -> Option<u32> {
        (!self.meetings.is_empty()).then_some(self.levels.len() as u32)
    }

    pub fn states(&self) -> usize {
        self.levels.iter().map(Vec::len).sum()
    }

    pub fn widest_level(&self) -> usize {
        self.levels.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// The kind of meeting in which every shortest route ends, if there is just one.
    pub fn only_meeting(&self) -> Option<Meeting> {
        self.meetings.iter().map(|&(_, meeting)| meeting).all_equal_value().ok()
    }

    /// The states that every shortest route passes through, each with its level. A search that
    /// loses one of them gives a wrong answer.
    pub fn bottlenecks(&self) -> Vec<(usize, State)> {
        let mut on_a_route = self.meetings.iter().map(|&(from, _)| from).dedup().collect_vec();
        let mut bottlenecks = Vec::new();
        for level in (1..self.levels.len()).rev() {
            if let [only] = on_a_route[..] {
                bottlenecks.push((level, only));
            }
            let parents = on_a_route.iter().flat_map(|&state| self.parents(state, level));
            on_a_route = parents.unique().collect();
        }
        bottlenecks
    }

    /// The states of the level before from which a step leads to `to`.
    fn parents(&self, to: State, level: usize) -> impl Iterator<Item = State> {
        let back = |at: Position, direction: Direction| {
            let (down, right) = direction.delta();
            Position::new(at.row.wrapping_add_signed(-down), at.col.wrapping_add_signed(-right))
        };
        iproduct!(Direction::ALL, [true, false]).filter_map(move |(walk, helen_moved)| {
            let pull = self.dungeon.magnet().pull(walk);
            let helen = if helen_moved { back(to.helen, pull) } else { to.helen };
            let from = State { paris: back(to.paris, walk), helen };
            let is_parent = self.level_of[self.index(from)] as usize == level - 1
                && self.dungeon.step(from, walk).is_ok_and(|step| step.to == to);
            is_parent.then_some(from)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_corridor_is_all_bottlenecks_and_a_room_has_fewer() {
        let corridor = "3 7 ####### #P...H# ####### NSWE".parse().unwrap();
        let survey = Survey::of(&corridor, 255);
        assert_eq!((survey.steps(), survey.states()), (Some(4), 6));
        assert_eq!(survey.only_meeting(), Some(Meeting::SameCell));
        assert_eq!(survey.bottlenecks().iter().map(|&(steps, _)| steps).collect_vec(), [3, 2, 1]);
        assert_eq!(Survey::of(&corridor, 3).steps(), None);

        let room = "4 5 ##### #P..# #..H# ##### NSWE".parse().unwrap();
        let survey = Survey::of(&room, 255);
        assert_eq!((survey.steps(), survey.bottlenecks()), (Some(3), vec![]));
    }
}
