//! The program's search beside the right one, up to its fault.

use super::blame::Blame;
use super::divergence::{Deed, Expanded, Fault};
use super::search::{Outcome, Search, Step};

const MOST_EXPANSIONS: usize = 12;

pub fn before(blame: &Blame) -> Vec<Expanded> {
    let search = blame.search;
    let is_shown = |step: &&Step| step.expansion <= blame.expansion;
    let steps: Vec<_> = search.steps.iter().take_while(is_shown).collect();
    let expansions = steps.chunk_by(|one, other| one.expansion == other.expansion);
    let expanded = |steps: &[&Step]| Expanded {
        number: steps[0].expansion + 1,
        wrong_step: blame.step.filter(|it| it.expansion == steps[0].expansion).map(|it| it.walk),
        state: steps[0].from,
        steps: steps
            .iter()
            .map(|step| (step.walk, by_the_rules(search, step), as_done(blame, step)))
            .collect(),
    };
    let mut history: Vec<_> = expansions.rev().take(MOST_EXPANSIONS).map(expanded).collect();
    history.reverse();
    history
}

/// A search need not skip a seen state at once, so keeping one is as right.
fn by_the_rules(search: &Search, step: &Step) -> Deed {
    match (step.to(), step.outcome) {
        (None, _) => Deed::Refuses,
        _ if step.meeting().is_some() => Deed::Meets,
        (Some(to), Outcome::Kept) => Deed::Keeps(to),
        (_, Outcome::AlreadySeen) => Deed::SkipsAsSeen,
        (Some(to), _) if search.was_kept_before(to, step.moments.start) => Deed::SkipsAsSeen,
        (Some(to), _) => Deed::Keeps(to),
    }
}

fn as_done(blame: &Blame, step: &Step) -> Option<Deed> {
    let is_claimed = blame.fault == Fault::FalseMeeting
        && blame.step.is_some_and(|blamed| std::ptr::eq(blamed, step));
    Some(match (step.outcome, step.kept) {
        _ if is_claimed => Deed::Meets,
        (Outcome::Met, _) => Deed::Meets,
        (Outcome::Unknown, _) => return None,
        (_, Some(kept)) => Deed::Keeps(kept.state),
        (Outcome::Refused, _) => Deed::Refuses,
        (Outcome::AlreadySeen, _) => Deed::SkipsAsSeen,
        _ => Deed::Drops,
    })
}
