//! The table of edits. Each row proposes, and only the tests decide.

mod arrays;
mod meeting;
mod moves;
mod printing;
mod reading;
mod states;
#[cfg(test)]
mod tests;
mod typos;

use super::names::Names;
use crate::judge::Edition;
use crate::mistakes::Mistake;
use crate::source::edit::Edit;
use crate::source::syntax::Code;

/// The tiers are tried in this order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tier {
    /// The usual cure for a mistake that has been named.
    Cure,
    LikelyTypo,
    OtherTypo,
    /// New code, in case no smaller edit will do.
    Addition,
}

impl Tier {
    pub const ALL: [Self; 4] = [Self::Cure, Self::LikelyTypo, Self::OtherTypo, Self::Addition];
}

/// What an edit may need to know beside the code itself.
pub struct Context<'a> {
    pub names: Names<'a>,
    pub edition: Edition,
}

type Propose = for<'a> fn(&'a Code, &Context<'a>) -> Vec<Edit>;

const fn id(id: &str) -> Mistake {
    Mistake::named(id)
}

const LIMITS: &[Mistake] =
    &[id("limit-too-high"), id("limit-too-low"), id("no-limit"), id("counter-overflow")];
const ORDER: &[Mistake] = &[id("swap-after-seen"), id("late-meeting"), id("meeting-before-rock")];

/// Each row's tier, and the mistakes that call for it as a cure.
const TABLE: [(Tier, &[Mistake], Propose); 24] = [
    (Tier::Addition, ORDER, meeting::reorder),
    (Tier::Addition, ORDER, meeting::split_seen_test),
    (Tier::Addition, ORDER, meeting::let_meetings_through),
    (Tier::Addition, &[id("late-meeting")], states::test_shared_cell),
    (Tier::Addition, &[id("swap-after-seen"), id("late-meeting")], states::test_exchange),
    (Tier::Addition, &[id("mark-on-pop")], states::mark_on_push),
    (Tier::Addition, &[id("no-seen")], states::add_seen_set),
    (Tier::LikelyTypo, LIMITS, printing::move_limit),
    (Tier::Addition, LIMITS, printing::add_limit),
    (Tier::LikelyTypo, &[id("wrong-impossible-word")], printing::respell),
    (
        Tier::Addition,
        &[id("wrong-impossible-word"), id("limit-too-high"), id("no-limit")],
        printing::guard_answer,
    ),
    (Tier::Addition, &[id("extra-output")], printing::remove_extra_output),
    (Tier::Addition, &[id("case-count")], reading::remove_count),
    (Tier::Addition, &[id("wrong-file")], reading::remove_files),
    (Tier::Addition, &[id("newline-misread")], reading::skip_line_breaks),
    (Tier::Addition, &[id("no-eof-test")], reading::stop_at_the_end),
    (Tier::Addition, &[id("exit-code"), id("missing-return")], reading::end_properly),
    (Tier::Addition, &[id("memory-error"), id("key-collision")], arrays::enlarge),
    (Tier::Addition, &[id("counter-overflow")], arrays::widen),
    (Tier::Addition, &[id("stale-state")], arrays::clear),
    (Tier::LikelyTypo, &[], typos::likely),
    (Tier::OtherTypo, &[], typos::others),
    (Tier::OtherTypo, &[], moves::rearrange),
    (Tier::Addition, &[], typos::add_terrain_test),
];

pub fn propose(code: &Code, tier: Tier, named: &[Mistake], edition: Edition) -> Vec<Edit> {
    let context = Context { names: Names::of(code), edition };
    let rows = TABLE.iter().filter(|(own, cures, _)| {
        tier == if cures.iter().any(|mistake| named.contains(mistake)) { Tier::Cure } else { *own }
    });
    rows.flat_map(|(.., propose)| propose(code, &context)).collect()
}
