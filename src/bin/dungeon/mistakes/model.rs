//! A program, as far as its flaws describe it: what it says to a dungeon.

use dungeon_escape::Dungeon;

use super::simulation::{SearchEnd, Simulation};
use super::{Flaw, Habits, Mistake};
use crate::judge::{IMPOSSIBLE, MAX_STEPS};

/// Without a seen set, any program gets through the first number of walks, and none the second.
const FEW_WALKS: u64 = 1000;
const TOO_MANY_WALKS: u64 = 10_000_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// Its words, a space apart.
    Says(String),
    /// It crashes, or runs out of something.
    Fails,
}

impl Reply {
    pub fn is(&self, words: &str) -> bool {
        matches!(self, Self::Says(said) if said == words)
    }

    pub fn is_steps(&self, steps: u32) -> bool {
        self.is(itoa::Buffer::new().format(steps))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Model {
    pub flaws: Vec<Flaw>,
    pub habits: Habits,
}

impl Model {
    pub const RIGHT: Self = Self { flaws: Vec::new(), habits: Habits::USUAL };

    /// The programs that have these flaws, one for each set of habits that could matter.
    pub fn all_with(flaws: Vec<Flaw>) -> impl Iterator<Item = Self> {
        Habits::all_for(&flaws).map(move |habits| Self { flaws: flaws.clone(), habits })
    }

    pub fn mistakes(&self) -> Vec<Mistake> {
        let mut mistakes: Vec<_> = self.flaws.iter().map(Flaw::mistake).collect();
        mistakes.sort();
        mistakes
    }

    pub fn with(mut self, flaw: Flaw) -> Self {
        self.flaws.push(flaw);
        self
    }

    pub fn keeping(&self, keeps: impl Fn(&Flaw) -> bool) -> Self {
        Self { flaws: self.flaws.iter().filter(|flaw| keeps(flaw)).cloned().collect(), ..*self }
    }

    pub fn without(&self, mistake: Mistake) -> Self {
        self.keeping(|flaw| flaw.mistake() != mistake)
    }

    fn simulate<'a>(&'a self, dungeon: &'a Dungeon) -> Simulation<'a> {
        Simulation::new(dungeon, &self.flaws, self.habits)
    }

    pub fn outcome(&self, dungeon: &Dungeon) -> SearchEnd {
        self.simulate(dungeon).search()
    }

    fn limit(&self) -> u32 {
        let limit = |flaw: &Flaw| if let Flaw::Limit(limit) = flaw { Some(*limit) } else { None };
        self.flaws.iter().find_map(limit).unwrap_or(MAX_STEPS)
    }

    fn words_for_impossible(&self) -> Vec<&str> {
        let words = self.flaws.iter().find_map(|flaw| match flaw {
            Flaw::Words(words) => Some(words.iter().map(String::as_str).collect()),
            _ => None,
        });
        words.unwrap_or(vec![IMPOSSIBLE])
    }

    fn has_walks(&self, dungeon: &Dungeon, outcome: SearchEnd, walks: u64) -> bool {
        let steps = if let SearchEnd::Steps(steps) = outcome { steps } else { MAX_STEPS };
        self.simulate(dungeon).walks(steps, walks) == walks
    }

    /// Whether even a search without a seen set would be quick.
    pub fn finds_easy(&self, dungeon: &Dungeon) -> bool {
        !self.has_walks(dungeon, self.outcome(dungeon), FEW_WALKS)
    }

    /// The likeliest reply, if one can be foreseen.
    pub fn predict(&self, dungeon: &Dungeon) -> Option<Reply> {
        let outcome = self.outcome(dungeon);
        Some(match outcome {
            SearchEnd::Unknown => return None,
            SearchEnd::Overflow => Reply::Fails,
            _ if self.flaws.contains(&Flaw::NoSeen)
                && self.has_walks(dungeon, outcome, TOO_MANY_WALKS) =>
            {
                Reply::Fails
            }
            SearchEnd::Steps(steps) if steps <= self.limit() => Reply::Says(steps.to_string()),
            _ => Reply::Says(self.words_for_impossible()[0].to_owned()),
        })
    }

    pub fn allows(&self, dungeon: &Dungeon, reply: &Reply) -> bool {
        self.allows_after(self.outcome(dungeon), dungeon, reply)
    }

    /// [`Self::allows`], for a caller that has the outcome of the search at hand.
    pub fn allows_after(&self, outcome: SearchEnd, dungeon: &Dungeon, reply: &Reply) -> bool {
        let is_lost_in =
            |walks| self.flaws.contains(&Flaw::NoSeen) && self.has_walks(dungeon, outcome, walks);
        let gives_up = || self.words_for_impossible().iter().any(|word| reply.is(word));
        // A wrong limit may hold for only one kind of meeting, or be noticed a state late.
        let limit = self.limit();
        let printed_up_to = if limit < MAX_STEPS { limit + 1 } else { limit };
        let refused_above = if limit > MAX_STEPS { limit - 1 } else { limit };
        match outcome {
            SearchEnd::Unknown => true,
            SearchEnd::Overflow => *reply == Reply::Fails,
            _ if *reply == Reply::Fails => is_lost_in(FEW_WALKS),
            _ if is_lost_in(TOO_MANY_WALKS) => false,
            SearchEnd::Never => gives_up(),
            SearchEnd::Steps(steps) => {
                steps <= printed_up_to && reply.is_steps(steps)
                    || steps > refused_above && gives_up()
            }
        }
    }
}
