//! Why a search with some mistake fails: the right search and a model's, up to where they part.
//!
//! Until then the two are one and the same breadth-first search, so a lesson has one tree of
//! states and a branch for each at the end.

mod parting;
mod smallest;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use dungeon_escape::{Direction, Dungeon, Meeting};
use itertools::Itertools;
use rayon::prelude::*;

use crate::diagnose::Witness;
use crate::explain::replay::Move;
use crate::judge::{Edition, Reply};
use crate::mistakes::{Flaw, Mistake, Model};
use crate::trace::{Act, Entry, Fate, Found, Numbered, Remark, Trace, Tree};

pub struct Lesson {
    pub mistake: Mistake,
    pub flaw: Flaw,
    pub edition: Edition,
    pub dungeon: Dungeon,
    /// The order in which both searches try the directions.
    pub order: [Direction; 4],
    pub tree: Tree,
    pub right: Branch,
    pub mistaken: Branch,
    /// The earlier state that the mistaken search confuses its step's result with, or queues a
    /// second time.
    pub earlier: Option<Numbered>,
}

/// What one of the two searches does where they first differ, and how it ends.
pub struct Branch {
    pub act: Act,
    pub from: usize,
    /// Where its step leads, if it tries one that is allowed.
    pub to: Option<Numbered>,
    /// The queue and the seen set after that act, as state numbers.
    pub queue: Vec<usize>,
    pub seen: Vec<usize>,
    /// It is `None` if no model can foresee how the search ends.
    pub reply: Option<Reply>,
    pub route: Option<Vec<Direction>>,
    pub last: Act,
}

impl Lesson {
    /// Makes a lesson on a given dungeon. It uses the first form of the mistake that makes the
    /// answer wrong, or else one that makes it unpredictable.
    pub fn on(dungeon: &Dungeon, mistake: Mistake, edition: Edition) -> Option<Self> {
        let right = Reply::Says(edition.answer(dungeon));
        let predicted: Vec<_> = models(mistake, edition)
            .collect_vec()
            .into_par_iter()
            .map(|model| (model.predict(dungeon), model))
            .collect();
        let (unforeseen, foreseen): (Vec<_>, Vec<_>) =
            predicted.into_iter().partition(|(reply, _)| reply.is_none());
        let wrong = foreseen.into_iter().filter(|(reply, _)| reply.as_ref() != Some(&right));
        wrong.chain(unforeseen).find_map(|(_, model)| Self::new(dungeon, &model))
    }

    /// Makes a lesson on the smallest dungeon that we can find for the mistake's usual form. There
    /// may be none, as for a limit that is too high in an edition without a limit.
    pub fn smallest(mistake: Mistake, edition: Edition) -> Option<Self> {
        let model = Model::forms_of(mistake, edition).next()?;
        Self::new(&smallest::witness_of(&model)?, &model)
    }

    /// Makes a lesson on a program's own witness, if some model gives the same answer there.
    /// Otherwise it uses the smallest dungeon.
    pub fn for_witness(witness: &Witness) -> Option<Self> {
        let mistake = witness.modelled_mistake()?;
        // A program with the wrong word searches rightly, and our model's word would not be its own.
        if mistake == Mistake::named("wrong-impossible-word") {
            return None;
        }
        let is_wrong = !witness.reply.is(&witness.expected);
        let dungeon = witness.dungeons.iter().exactly_one().ok().filter(|_| is_wrong);
        let on_its_own = dungeon.and_then(|dungeon| {
            let replies_alike =
                |model: &Model| model.predict(dungeon).as_ref() == Some(&witness.reply);
            Self::new(dungeon, &models(mistake, witness.edition).find(replies_alike)?)
        });
        on_its_own.or_else(|| Self::smallest(mistake, witness.edition))
    }

    fn new(dungeon: &Dungeon, model: &Model) -> Option<Self> {
        let (mistake, flaw) = (*model.mistakes().first()?, model.flaws().next()?.clone());
        let models = [&model.without(mistake), model];
        let traces = models.map(|model| model.trace(dungeon));
        let replies = models.map(|model| model.predict(dungeon));
        let parting @ [first_apart, _] = parting::find(&traces, replies[1].as_ref())?;
        let found = Found::by(&traces[0], dungeon.start(), first_apart.moment);
        let shown = parting::past_a_limit(&traces, parting);
        let [right, mistaken] = [0, 1]
            .map(|side| Branch::new(dungeon, &traces[side], shown[side], replies[side].clone()));

        let earlier = match (right.act.fate(), mistaken.act.step()) {
            _ if !right.act.is_same_choice(&mistaken.act) => None,
            (Some(Fate::Queued | Fate::Meets(_)), Some((made, Fate::Seen))) => {
                let marked = traces[1].holdings_after(shown[1].moment).seen;
                model.seen_since(dungeon, &marked, made.to())
            }
            (Some(Fate::Seen), Some((made, Fate::Queued))) => Some(made.to()),
            _ => None,
        };
        let earlier = earlier.and_then(|state| found.known(state));
        let mut remarks = vec![
            (right.act.from, Remark::RightGoesOn),
            (mistaken.act.from, Remark::MistakenGoesOn),
        ];
        let step_there = mistaken.act.step().filter(|_| mistaken.to == earlier);
        let visit = Remark::EarlierVisit(step_there.map(|(made, _)| made.walk));
        remarks.extend(earlier.map(|earlier| (earlier.state, visit)));
        let tree = found.tree(first_apart.act.from, &remarks)?;
        let (dungeon, order, edition) = (dungeon.clone(), model.order(), model.edition);
        Some(Self { mistake, flaw, edition, dungeon, order, tree, right, mistaken, earlier })
    }

    /// Whether both searches try the same step where they first differ, and only treat it
    /// differently.
    pub fn parts_on_one_step(&self) -> bool {
        self.right.act.is_same_choice(&self.mistaken.act)
    }

    /// The later meeting that a search finds while the right one still waits in its queue.
    pub fn overtaking_exchange(&self) -> Option<Move> {
        let (made, fate) = self.mistaken.last.step().filter(|_| self.flaw == Flaw::LateMeeting)?;
        (fate == Fate::Meets(Meeting::Exchange)).then_some(made)
    }
}

/// Each model of the mistake, the usual one first.
fn models(mistake: Mistake, edition: Edition) -> impl Iterator<Item = Model> {
    Model::forms_of(mistake, edition).flat_map(Model::with_textbook_habits)
}

impl Branch {
    fn new(
        dungeon: &Dungeon,
        trace: &Trace,
        Entry { moment, act }: Entry,
        reply: Option<Reply>,
    ) -> Self {
        let held = trace.holdings_after(moment);
        let to = act.step().and_then(|(made, _)| made.lands.ok());
        let found = [dungeon.start()].into_iter().chain(held.ever_queued).chain(to);
        let numbers: HashMap<_, _> = found.unique().zip(1..).collect();
        let number = |state| numbers[&state];
        Self {
            act,
            from: number(act.from),
            to: to.map(|state| Numbered { number: number(state), state }),
            queue: held.queue.into_iter().map(number).collect(),
            seen: held.seen.into_iter().map(number).collect(),
            reply,
            route: trace.route(),
            last: trace.entries().next_back().map_or(act, |last| last.act),
        }
    }
}
