//! A route, replayed. The pictures read this, and know no rule.

use dungeon_escape::{Direction, Dungeon, Forbidden, Meeting, State};

pub struct Trace {
    pub dungeon: Dungeon,
    pub moves: Vec<Move>,
    pub ending: Ending,
}

pub struct Move {
    pub walk: Direction,
    pub pull: Direction,
    pub from: State,
    pub to: State,
}

impl Move {
    pub fn rock_stops_helen(&self) -> bool {
        self.from.helen == self.to.helen
    }
}

#[derive(Clone, Copy)]
pub enum Ending {
    Met(Meeting),
    Apart,
    /// The step after the last move would break a rule.
    Refused(Direction, Forbidden),
}

impl Trace {
    /// Follows `directions` until they run out, the two meet, or a step is forbidden.
    pub fn replay(dungeon: &Dungeon, directions: &[Direction]) -> Self {
        let mut trace = Self { dungeon: dungeon.clone(), moves: Vec::new(), ending: Ending::Apart };
        for &walk in directions {
            let from = trace.end();
            trace.ending = match dungeon.step(from, walk) {
                Ok(step) => {
                    trace.moves.push(Move {
                        walk,
                        pull: dungeon.magnet().pull(walk),
                        from,
                        to: step.to,
                    });
                    step.meeting.map_or(Ending::Apart, Ending::Met)
                }
                Err(rule) => Ending::Refused(walk, rule),
            };
            if !matches!(trace.ending, Ending::Apart) {
                break;
            }
        }
        trace
    }

    /// The start, and the state after each move.
    pub fn states(&self) -> impl Iterator<Item = State> + Clone {
        [self.dungeon.start()].into_iter().chain(self.moves.iter().map(|made| made.to))
    }

    pub fn end(&self) -> State {
        self.moves.last().map_or(self.dungeon.start(), |made| made.to)
    }

    /// How they meet, if they do so at this step. Step 0 is the start.
    pub fn meeting_at(&self, step: usize) -> Option<Meeting> {
        match self.ending {
            Ending::Met(meeting) if step == self.moves.len() => Some(meeting),
            _ => None,
        }
    }
}
