//! A route, replayed. The pictures read this, and know no rule.

use dungeon_escape::{Direction, Dungeon, Forbidden, Meeting, Position, State};

pub struct Replay {
    pub dungeon: Dungeon,
    /// All the directions that were given, though the replay may end before the last.
    pub directions: Vec<Direction>,
    pub moves: Vec<Move>,
    pub ending: Ending,
}

/// One direction, tried from some state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub walk: Direction,
    pub pull: Direction,
    pub from: State,
    /// Where the two end up, or else the cell that forbids the step.
    pub lands: Result<State, Position>,
}

impl Move {
    pub fn by_the_rules(dungeon: &Dungeon, from: State, walk: Direction) -> Self {
        let pull = dungeon.magnet().pull(walk);
        let lands = dungeon.step(from, walk).map(|step| step.to).map_err(|rule| match rule {
            Forbidden::HelenIntoLava => from.helen.toward(pull),
            _ => from.paris.toward(walk),
        });
        Self { walk, pull, from, lands }
    }

    /// The cells that the two aim at.
    pub fn aimed(&self) -> State {
        State { paris: self.from.paris.toward(self.walk), helen: self.from.helen.toward(self.pull) }
    }

    pub fn to(&self) -> State {
        self.lands.unwrap_or(self.from)
    }

    pub fn rock_stops_helen(&self) -> bool {
        self.lands.is_ok_and(|to| to.helen == self.from.helen)
    }
}

/// What one picture of the map shows.
#[derive(Clone, Copy)]
pub enum Scene {
    Still(State),
    After(Move),
}

impl Scene {
    pub fn state(self) -> State {
        match self {
            Self::Still(state) => state,
            Self::After(made) => made.to(),
        }
    }

    pub fn made(self) -> Option<Move> {
        match self {
            Self::Still(_) => None,
            Self::After(made) => Some(made),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Ending {
    Met(Meeting),
    Apart,
    /// This step, after the last move, would break a rule.
    Refused(Move, Forbidden),
}

impl Replay {
    /// Follows `directions` until they run out, the two meet, or a step is forbidden.
    pub fn new(dungeon: &Dungeon, directions: &[Direction]) -> Self {
        let mut replay = Self {
            dungeon: dungeon.clone(),
            directions: directions.to_vec(),
            moves: Vec::new(),
            ending: Ending::Apart,
        };
        for &walk in directions {
            let made = Move::by_the_rules(dungeon, replay.end(), walk);
            replay.ending = match dungeon.step(made.from, walk) {
                Ok(step) => {
                    replay.moves.push(made);
                    step.meeting.map_or(Ending::Apart, Ending::Met)
                }
                Err(rule) => Ending::Refused(made, rule),
            };
            if !matches!(replay.ending, Ending::Apart) {
                break;
            }
        }
        replay
    }

    /// The start, and the state after each move.
    pub fn states(&self) -> impl Iterator<Item = State> + Clone {
        [self.dungeon.start()].into_iter().chain(self.moves.iter().map(Move::to))
    }

    pub fn refused(&self) -> Option<&Move> {
        match &self.ending {
            Ending::Refused(tried, _) => Some(tried),
            _ => None,
        }
    }

    /// The frames of a replay: the start, each move, and last the one that is refused.
    pub fn scenes(&self) -> impl Iterator<Item = Scene> {
        let moves = self.moves.iter().chain(self.refused()).copied();
        [Scene::Still(self.dungeon.start())].into_iter().chain(moves.map(Scene::After))
    }

    pub fn end(&self) -> State {
        self.moves.last().map_or(self.dungeon.start(), Move::to)
    }

    /// How they meet, if they do so at this step. Step 0 is the start.
    pub fn meeting_at(&self, step: usize) -> Option<Meeting> {
        match self.ending {
            Ending::Met(meeting) if step == self.moves.len() => Some(meeting),
            _ => None,
        }
    }
}
