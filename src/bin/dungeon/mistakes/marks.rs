//! A seen set, or what a program keeps in its place.

use dungeon_escape::{Dungeon, Position, State};

use super::flaw::{Flaw, Marking, Who};
use super::model::Model;
use crate::generate::sketch::area;

pub struct Marks {
    marking: Marking,
    cols: usize,
    /// It is indexed by key, or else has Paris's cells followed by Helen's.
    marked: Vec<bool>,
}

impl Marks {
    pub fn new(dungeon: &Dungeon, model: &Model) -> Self {
        let flawed = model
            .flaws()
            .find_map(|flaw| if let Flaw::Marks(how) = flaw { Some(*how) } else { None });
        let (cols, cells) = (dungeon.cols(), area(dungeon));
        let marking = flawed.unwrap_or(Marking::Weighted([cols * cells, cells, cols, 1]));
        let last = Position::new(dungeon.rows() - 1, cols - 1);
        let length = match marking {
            Marking::Weighted(weights) => key(weights, State { paris: last, helen: last }) + 1,
            Marking::Either(_) | Marking::Each => 2 * cells,
        };
        Self { marking, cols, marked: vec![false; length] }
    }

    /// The indices of Paris's mark and Helen's. If states have a key, both are that key.
    fn places(&self, state: State) -> [usize; 2] {
        let cell = |at: Position| at.row * self.cols + at.col;
        match self.marking {
            Marking::Weighted(weights) => [key(weights, state); 2],
            _ => [cell(state.paris), self.marked.len() / 2 + cell(state.helen)],
        }
    }

    pub fn has(&self, state: State) -> bool {
        let [paris, helen] = self.places(state);
        let (paris, helen) = (self.marked[paris], self.marked[helen]);
        match self.marking {
            Marking::Either(who) => {
                who.includes(Who::Paris) && paris || who.includes(Who::Helen) && helen
            }
            Marking::Each | Marking::Weighted(_) => paris && helen,
        }
    }

    pub fn mark(&mut self, state: State) {
        let [paris, helen] = self.places(state);
        (self.marked[paris], self.marked[helen]) = (true, true);
    }
}

fn key([a, b, c, d]: [usize; 4], State { paris, helen }: State) -> usize {
    a * paris.row + b * paris.col + c * helen.row + d * helen.col
}
