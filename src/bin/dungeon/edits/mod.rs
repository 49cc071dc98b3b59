//! The rules that make edits. Each rule proposes, and only the tests decide.

mod arrays;
mod copies;
mod directions;
mod equality;
mod expressions;
mod flow;
mod meeting;
mod moves;
mod printing;
mod purpose;
mod queue;
mod reading;
mod scopes;
mod siblings;
mod states;
pub mod switch;
mod terrain;
#[cfg(test)]
mod tests;
mod typos;

use std::ops::Range;

use itertools::Itertools;

use crate::judge::Edition;
use crate::mistakes::Mistake;
use crate::program::edit::Edit;
use crate::program::names::Names;
use crate::program::syntax::{Code, Node};
use crate::repair::Clues;
use crate::watch::oddities;
use crate::watch::suspects::WORTH_A_LOOK;
use Purpose::*;
pub use purpose::Purpose;
use switch::Candidate;

/// What sort of edit a rule makes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sort {
    /// It rewrites code that looks wrong in itself.
    Oddity,
    /// It changes or moves the code that makes one of the rule's mistakes.
    Correction,
    /// It writes code that the program lacks. This is tried after the slips at the suspected
    /// lines, since it could leave a wrong line in place and cover for it.
    Addition,
    /// It is tried everywhere before any slip, or a slip elsewhere could make a harmful statement
    /// harmless and leave it there.
    Removal,
    /// It changes which statements run when. There are few such edits, and the wrong step often
    /// points beside them.
    Structure,
    LikelySlip,
    UnlikelySlip,
}

use Sort::*;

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

const KEYS: &[Mistake] = &[id("no-seen"), id("key-collision"), id("seen-per-person")];
const LAVA: &[Mistake] = &[id("lava-as-rock"), id("lava-ignored")];
const TERRAIN: &[Mistake] = &[id("lava-ignored"), id("start-cells-blocked")];
const ANSWER: &[Mistake] = &[id("wrong-impossible-word"), id("limit-too-high"), id("no-limit")];

/// A rule that proposes no more edits than this has aimed at the fault, and is not guessing.
const MOST_AIMED_EDITS: usize = 4;

struct Rule {
    sort: Sort,
    purpose: Purpose,
    propose: Propose,
    /// The mistakes that call for it.
    cures: &'static [Mistake],
}

const fn rule(sort: Sort, purpose: Purpose, propose: Propose, cures: &'static [Mistake]) -> Rule {
    Rule { sort, purpose, propose, cures }
}

/// Of two edits that both pass, the one from the earlier rule is shown.
const TABLE: &[Rule] = &[
    rule(Oddity, Break, flow::add_break, &[]),
    rule(Oddity, Semicolon, flow::remove_semicolon, &[]),
    rule(Oddity, Braces, flow::add_braces, &[]),
    rule(Oddity, FixedBound, flow::fix_the_bound, &[]),
    rule(Oddity, Replace, expressions::compare_or_assign, &[]),
    rule(Oddity, EachComparison, expressions::repeat_comparison, &[]),
    rule(Oddity, MacroBrackets, expressions::bracket_macro, &[]),
    rule(Oddity, OuterVariable, scopes::unshadow, &[]),
    rule(Oddity, OwnLoopVariable, scopes::own_loop_variable, &[]),
    rule(Oddity, OwnField, scopes::set_the_field, &[]),
    rule(Oddity, OwnField, scopes::remove_static, &[]),
    rule(Oddity, ByReference, scopes::pass_by_reference, &[]),
    rule(Oddity, ByValue, equality::compare_values, &[]),
    rule(Oddity, SeparateRows, copies::separate_rows, &[]),
    rule(Oddity, Copy, copies::copy, &[]),
    rule(Correction, MeetingFirst, meeting::reorder, ORDER),
    rule(Correction, MeetingFirst, meeting::split_seen_test, ORDER),
    rule(Correction, MeetingFirst, meeting::look_up_at_the_mark, ORDER),
    rule(Correction, Exchange, states::correct_exchange, &[id("no-swap"), id("one-sided-swap")]),
    rule(Correction, Limit, printing::move_limit, LIMITS),
    rule(Correction, Limit, printing::retarget_limit, LIMITS),
    rule(Correction, Word, printing::respell, &[id("wrong-impossible-word")]),
    rule(Correction, OnlyTheAnswer, printing::remove_extra_output, &[id("extra-output")]),
    rule(Correction, NoCount, reading::remove_count, &[id("case-count")]),
    rule(Correction, NoFiles, reading::remove_files, &[id("wrong-file")]),
    rule(Correction, SkipLineBreaks, reading::skip_line_breaks, &[id("newline-misread")]),
    rule(Correction, StopAtTheEnd, reading::stop_at_the_end, &[id("no-eof-test")]),
    rule(Correction, ReturnValue, reading::end_properly, &[id("exit-code"), id("missing-return")]),
    rule(Correction, SameState, equality::define_equality, KEYS),
    rule(Correction, SameState, equality::complete_order, KEYS),
    rule(Correction, SameState, equality::key_by_text, KEYS),
    rule(Correction, SameState, equality::widen_base, KEYS),
    rule(Correction, SameState, equality::separate_numbers, KEYS),
    rule(Correction, Queue, queue::first_in_first_out, &[id("depth-first"), id("no-seen")]),
    rule(Correction, DirectionOrder, directions::sort, &[id("magnet-order")]),
    rule(Correction, Terrain, terrain::extend_test, TERRAIN),
    rule(Correction, Widen, arrays::widen, &[id("counter-overflow")]),
    rule(Removal, Remove, moves::remove, &[]),
    rule(LikelySlip, Replace, expressions::add_without_changing, &[]),
    rule(LikelySlip, Brackets, expressions::regroup, &[]),
    rule(LikelySlip, Replace, typos::exchange_names, &[]),
    rule(LikelySlip, Replace, typos::likely, &[]),
    rule(LikelySlip, Replace, flow::change_jump, &[]),
    rule(Structure, NoElse, flow::remove_else, &[]),
    rule(Structure, Else, flow::add_else, &[]),
    rule(Structure, BothLoops, flow::leave_both_loops, &[]),
    rule(LikelySlip, Replace, expressions::change_all_joints, &[]),
    rule(LikelySlip, ListOrTuple, equality::compare_alike, &[]),
    rule(Structure, MoveIn, moves::move_in, &[]),
    rule(Structure, MoveOut, moves::move_out, &[]),
    rule(Structure, Sibling, siblings::complete, &[]),
    rule(Structure, Reset, arrays::reset_flag, &[]),
    rule(LikelySlip, Replace, typos::shift_by_one, &[]),
    rule(UnlikelySlip, Replace, typos::in_every_copy, &[]),
    rule(UnlikelySlip, Remove, typos::remove_term, &[]),
    rule(UnlikelySlip, Replace, typos::others, &[]),
    rule(UnlikelySlip, Move, moves::reorder, &[]),
    rule(Addition, MeetingPassesSeen, meeting::let_meetings_through, ORDER),
    rule(Addition, Lava, terrain::forbid_lava, LAVA),
    rule(Addition, Rock, terrain::stay_at_rock, &[id("rock-cancels-step"), id("lava-ignored")]),
    rule(Addition, SharedCell, states::test_shared_cell, &[id("late-meeting")]),
    rule(
        Addition,
        Exchange,
        states::test_exchange,
        &[id("no-swap"), id("swap-after-seen"), id("late-meeting")],
    ),
    rule(Addition, MarkOnPush, states::mark_on_push, &[id("mark-on-pop")]),
    rule(Addition, SeenSet, states::add_seen_set, &[id("no-seen")]),
    rule(Addition, Limit, printing::add_limit, LIMITS),
    rule(Addition, NoAnswer, printing::guard_answer, ANSWER),
    rule(Addition, Enlarge, arrays::enlarge, &[id("memory-error"), id("key-collision")]),
    rule(Addition, Clear, arrays::clear, &[id("stale-state")]),
];

/// The edits are tried in rounds, the most plausible first.
#[derive(Clone, Copy, Debug)]
pub enum Round {
    /// The corrections of the named mistakes, and of code that looks wrong in itself.
    Cures,
    /// The likely slips and the structure at the suspected lines, removals anywhere, and the
    /// additions that the named mistakes call for.
    Suspects,
    /// Any other slip at those lines, the corrections that fit the wrong step, and the structure of
    /// the whole program.
    SuspectsInFull,
    /// The likely slips at all other lines, and the additions that fit the wrong step.
    Elsewhere,
    /// Any slip anywhere. With a wrong step to go by, that is not plausible enough to wait for.
    ElsewhereInFull,
}

impl Round {
    pub const ALL: [Self; 5] =
        [Self::Cures, Self::Suspects, Self::SuspectsInFull, Self::Elsewhere, Self::ElsewhereInFull];

    /// Whether an edit that mends only a named mistake is taken after this round, without waiting
    /// for a better one.
    pub fn settles_for_a_part(self) -> bool {
        matches!(self, Self::Cures | Self::Suspects)
    }

    /// The weights of suspicion at which this round applies a rule, if it does at all.
    fn applies(self, rule: &Rule, clues: &Clues) -> Option<Range<f64>> {
        let is_named = clues.name_any_of(rule.cures);
        let fits = !is_named && clues.fit_any_of(rule.cures);
        let (anywhere, suspected, others) =
            (0.0..f64::INFINITY, WORTH_A_LOOK..f64::INFINITY, 0.0..WORTH_A_LOOK);
        Some(match (self, rule.sort) {
            (Self::Cures, Oddity) | (Self::Suspects, Removal) => anywhere,
            (Self::Cures, Correction) | (Self::Suspects, Addition) if is_named => anywhere,
            (Self::Suspects, Structure | LikelySlip) => suspected,
            (Self::SuspectsInFull, Correction) | (Self::Elsewhere, Addition) if fits => anywhere,
            (Self::SuspectsInFull, UnlikelySlip) => suspected,
            (Self::SuspectsInFull, Structure) | (Self::Elsewhere, LikelySlip) => others,
            (Self::ElsewhereInFull, UnlikelySlip) if !clues.is_traced => others,
            _ => return None,
        })
    }
}

/// The edits of one round, rule by rule, and for each rule the most suspect lines first.
pub fn propose(code: &Code, round: Round, clues: &Clues, edition: Edition) -> Vec<Candidate> {
    let context = Context { names: Names::of(code), edition };
    let mut candidates = Vec::new();
    // An addition would leave such code in place, and cover for it.
    let has_an_odd_suspect = oddities::all(code).any(|(line, _)| clues.point_at(line));
    let is_allowed = |rule: &&Rule| {
        rule.sort != Addition || !has_an_odd_suspect || clues.name_any_of(rule.cures)
    };
    for rule in TABLE.iter().filter(is_allowed) {
        let Some(weights) = round.applies(rule, clues) else { continue };
        let edits = (rule.propose)(code, &context).into_iter();
        let mut edits = edits.map(|edit| (clues.against(&edit, &code.text), edit)).collect_vec();
        edits.retain(|(weight, _)| weights.contains(weight));
        // The cures come in an order of their own, the neatest first.
        if matches!(rule.sort, Removal | Structure | LikelySlip | UnlikelySlip) {
            edits.sort_by(|(one, _), (other, _)| other.total_cmp(one));
        }
        let is_well_aimed =
            matches!(rule.sort, Oddity | Correction) && edits.len() <= MOST_AIMED_EDITS;
        let candidate =
            |(_, edit)| Candidate { is_well_aimed, ..Candidate::new(code, edit, rule.purpose) };
        candidates.extend(edits.into_iter().map(candidate));
    }
    candidates
}

/// The nodes at which one of the signs in `oddities` is found.
fn found<'a>(code: &'a Code, sign: fn(Node) -> Option<Node>) -> impl Iterator<Item = Node<'a>> {
    code.root().descendants().filter_map(sign)
}

/// Each edit alone, and then all together, since a slip of the mind is often made throughout.
fn each_and_all(edits: impl Iterator<Item = Edit>) -> Vec<Edit> {
    let each = edits.collect_vec();
    each.iter().cloned().chain([Edit::all(each.clone())]).collect()
}
