//! What a step does, in a program that may have the rules wrong.

use dungeon_escape::{Cell, Direction, Dungeon, Position, State};

use super::flaw::{Flaw, Sides, StartCells, Who};
use super::model::Model;
use crate::explain::replay::Move;

pub struct Moves<'a> {
    dungeon: &'a Dungeon,
    /// Where Paris and Helen go, in the order in which that is tried.
    directions: [(Direction, Direction); 4],
    /// The rows and columns that the program takes the map to have.
    bounds: (usize, usize),
    /// What the program takes floor, rock and lava for, first for Paris and then for Helen.
    terrain: [[Cell; 3]; 2],
    start_cells: Option<StartCells>,
}

impl<'a> Moves<'a> {
    pub fn new(dungeon: &'a Dungeon, model: &Model) -> Self {
        use Direction::{East, North, South, West};
        let (rows, cols) = (dungeon.rows(), dungeon.cols());
        let (mut bounds, mut start_cells) = ((rows, cols), None);
        let mut terrain = [[Cell::Floor, Cell::Rock, Cell::Lava]; 2];
        let mut directions = Direction::ALL.map(|walk| (walk, dungeon.magnet().pull(walk)));
        // Where north, south, west and east really lead, for Paris and for Helen.
        let mut compass = [Direction::ALL; 2];
        let each = |who: Who| {
            [Who::Paris, Who::Helen].into_iter().filter(move |&person| who.includes(person))
        };
        let mut turn = |who, to: [Direction; 4]| {
            each(who).for_each(|person| {
                compass[person as usize] = compass[person as usize].map(|way| to[way as usize])
            });
        };
        for flaw in model.flaws() {
            match *flaw {
                Flaw::MagnetOrder(order) => {
                    directions = directions.map(|(nth, pull)| (order[nth as usize], pull))
                }
                Flaw::MagnetInverted => directions = directions.map(|(walk, pull)| (pull, walk)),
                Flaw::NorthSouthFlipped(who) => turn(who, [South, North, West, East]),
                Flaw::AxesSwapped(who) => turn(who, [West, East, North, South]),
                Flaw::RockCancelsStep => {
                    terrain[Who::Helen as usize][Cell::Rock as usize] = Cell::Lava
                }
                Flaw::LavaAsRock => terrain[Who::Helen as usize][Cell::Lava as usize] = Cell::Rock,
                Flaw::LavaIgnored(who) => each(who)
                    .for_each(|person| terrain[person as usize][Cell::Lava as usize] = Cell::Floor),
                Flaw::StartCells(cells) => start_cells = Some(cells),
                Flaw::Sides(Sides::Swapped) => bounds = (cols, rows),
                Flaw::Sides(Sides::RowsForBoth) => bounds = (rows, rows),
                Flaw::Sides(Sides::ColsForBoth) => bounds = (cols, cols),
                _ => {}
            }
        }
        directions =
            directions.map(|(walk, pull)| (compass[0][walk as usize], compass[1][pull as usize]));
        directions.sort();
        let directions = model.habits.order.map(|walk| directions[walk as usize]);
        Self { dungeon, directions, bounds, terrain, start_cells }
    }

    /// What the program takes a cell for, when this person is to enter it.
    #[inline(always)]
    fn cell(&self, at: Position, person: Who) -> Cell {
        if at.row >= self.bounds.0 || at.col >= self.bounds.1 {
            return Cell::Rock;
        }
        if let Some(StartCells { letters, for_paris, for_helen }) = self.start_cells {
            let State { paris, helen } = self.dungeon.start();
            if letters.includes(Who::Paris) && at == paris
                || letters.includes(Who::Helen) && at == helen
            {
                return if person == Who::Paris { for_paris } else { for_helen };
            }
        }
        self.terrain[person as usize][self.dungeon.cell(at) as usize]
    }

    pub fn attempts(&self, from: State) -> impl Iterator<Item = Move> {
        self.directions.iter().map(move |&(walk, pull)| {
            let (paris, helen) = (from.paris.toward(walk), from.helen.toward(pull));
            let lands = match (self.cell(paris, Who::Paris), self.cell(helen, Who::Helen)) {
                (Cell::Floor, Cell::Floor) => Ok(State { paris, helen }),
                (Cell::Floor, Cell::Rock) => Ok(State { paris, helen: from.helen }),
                (Cell::Floor, Cell::Lava) => Err(helen),
                _ => Err(paris),
            };
            Move { walk, pull, from, lands }
        })
    }

    pub fn successors(&self, from: State) -> impl Iterator<Item = State> {
        self.attempts(from).filter_map(|attempt| attempt.lands.ok())
    }
}
