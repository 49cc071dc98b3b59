//! What a model replies to a dungeon, given how its search ends.

use dungeon_escape::Dungeon;

use super::flaw::Flaw;
use super::model::Model;
use super::simulation::SearchEnd;
use super::work::Work;
use crate::judge::{IMPOSSIBLE, Reply};

impl Model {
    fn words_for_impossible(&self) -> Vec<&str> {
        let words = self.flaws().find_map(|flaw| match flaw {
            Flaw::Words(words) => Some(words.iter().map(String::as_str).collect()),
            _ => None,
        });
        words.unwrap_or(vec![IMPOSSIBLE])
    }

    /// If a flaw costs only time or memory: how many states leave the queue, and how many are
    /// sure to be too many.
    pub fn effort(&self, dungeon: &Dungeon) -> Option<(u64, u64)> {
        self.flaws().find_map(|flaw| match flaw {
            Flaw::NoSeen => Some((Work::of(dungeon, self).walks, Work::HOPELESS)),
            Flaw::MarksOnPop => Some((Work::of(dungeon, self).shortest_ways, Work::HOPELESS)),
            Flaw::SeenList => Some((Work::of(dungeon, self).states, Work::TOO_MANY_FOR_A_LIST)),
            _ => None,
        })
    }

    fn never_finishes(&self, dungeon: &Dungeon) -> bool {
        self.effort(dungeon).is_some_and(|(states, too_many)| states >= too_many)
    }

    /// The likeliest reply, if one can be foreseen.
    pub fn predict(&self, dungeon: &Dungeon) -> Option<Reply> {
        Some(match (self.search(dungeon), self.counter()) {
            (SearchEnd::Unknown, _) => return None,
            (SearchEnd::Overflow, _) => Reply::Fails,
            _ if self.never_finishes(dungeon) => Reply::Fails,
            (SearchEnd::Steps(steps), Some(counter)) if counter.wrap(steps) != i64::from(steps) => {
                Reply::Says(counter.wrap(steps).to_string())
            }
            (SearchEnd::Steps(steps), _) if steps <= self.limit() => Reply::Says(steps.to_string()),
            _ => Reply::Says(self.words_for_impossible()[0].to_owned()),
        })
    }

    /// Whether it can be foreseen not to give the right answer.
    pub fn fails(&self, dungeon: &Dungeon) -> bool {
        self.predict(dungeon).is_some_and(|reply| !reply.is(&self.edition.answer(dungeon)))
    }

    /// Whether such a program could reply so, after a search with this end.
    pub fn allows(&self, end: SearchEnd, reply: &Reply) -> bool {
        let gives_up = self.words_for_impossible().iter().any(|word| reply.is(word));
        // A wrong limit may hold for only one kind of meeting, or be noticed a state late.
        let limit = self.limit();
        let printed_up_to =
            limit.saturating_add(u32::from(limit < self.edition.step_limit()) + self.miscount());
        let refused_above =
            limit.saturating_sub(u32::from(limit > self.edition.step_limit()) + self.miscount());
        match end {
            SearchEnd::Unknown => true,
            SearchEnd::Overflow => *reply == Reply::Fails,
            SearchEnd::Never => gives_up,
            SearchEnd::Steps(steps) => {
                let counted = self.counter().map_or(steps.into(), |counter| counter.wrap(steps));
                // Many programs take a count of 0 or less to mean that nothing was found.
                reply.is_number(counted) && (steps <= printed_up_to || self.counter().is_some())
                    || gives_up && (steps > refused_above || counted <= 0)
            }
        }
    }
}
