//! The program's search up to its fault, as a trace like that of a lesson.

use super::blame::Blame;
use super::divergence::Fault;
use super::search::{Handling, TracedStep};
use crate::explain::replay::Move;
use crate::trace::{Act, Action, Event, Fate, Found, Remark, Trace, Tree};

pub fn before(&Blame { search, fault, expansion, step }: &Blame) -> Option<Tree> {
    let (dungeon, from) = (&search.recording.dungeon, search.expansions[expansion].seen.state);
    let act = |step: &TracedStep| {
        let made = Move::by_the_rules(dungeon, step.from, step.walk);
        let fate = match step.to() {
            Some(to) if step.kept.is_some_and(|kept| kept.state == to) => Fate::Queued,
            _ if step.handling == Handling::AlreadySeen => Fate::Seen,
            _ => Fate::Forbidden,
        };
        let level = search.expansions[step.expansion].depth;
        Event::Acts(Act { from: step.from, level, action: Action::Tries(made, fate) })
    };
    let is_at_fault = |other: &TracedStep| {
        other.expansion == expansion && step.is_none_or(|step| step.walk == other.walk)
    };
    let until = search.steps.iter().position(is_at_fault).filter(|_| expansion > 0)?;
    let trace = Trace(search.steps[..=until].iter().map(act).collect());
    let overtaken = match fault {
        Fault::OutOfOrder { waiting, .. } => Some((waiting, Remark::Overtaken)),
        _ => None,
    };
    Found::by(&trace, dungeon.start(), until)
        .tree(from, overtaken.as_slice())
        .map(Tree::of_a_program)
}
