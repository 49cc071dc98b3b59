//! Changes to a program, as data. Each rule only proposes, and may propose too much: the compiler
//! and the experiments of `locate` decide.

mod condition;
mod counts;
mod directions;
mod equality;
mod exchanges;
mod expressions;
mod floor;
mod flow;
mod keys;
mod letters;
mod limit;
mod looks;
mod meeting;
mod meeting_first;
mod moves;
mod places;
mod printing;
mod purpose;
mod queue;
mod reading;
mod repeats;
mod resets;
mod seen;
mod siblings;
pub mod switch;
mod terrain;
#[cfg(test)]
mod tests;
mod tokens;
mod typos;
mod widening;

use itertools::Itertools;

use crate::lints::{Finding, Sort};
use crate::mistakes::Mistake;
use crate::program::edit::Edit;
use crate::program::model::Model;
use Genre::*;
pub use purpose::Purpose;
use purpose::Purpose::*;

/// Of two edits that help equally, the one of the earlier genre is the likelier to undo the fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Genre {
    /// It rewrites code that is wrong in itself.
    LintFix,
    /// It changes or moves the code that makes one of the rule's mistakes.
    Cure,
    /// A harmful statement should be taken out, and not bent until it does nothing.
    Removal,
    Widening,
    /// One operator, constant or name for a similar one.
    Typo,
    /// It changes which statements run when.
    Structure,
    /// It writes a part of the search of which the program shows no trace.
    MissingPart,
    /// It writes a condition afresh, from the rules and the program's own variables.
    Restatement,
    /// It adds code, which could leave a wrong line in place and cover for it.
    Addition,
    /// Any name, constant or place for any other. Such an edit is often evidence, but no fix.
    Wild,
}

#[derive(Clone)]
pub struct Candidate {
    pub edit: Edit,
    pub genre: Genre,
    pub purpose: Purpose,
    /// The mistakes that call for it.
    pub cures: &'static [Mistake],
}

impl Candidate {
    pub fn fixes_a_sure_lint(&self) -> bool {
        matches!(self.purpose, Lint(lint, _) if lint.sort == Sort::Sure)
    }
}

type Propose = for<'a> fn(&Model<'a>) -> Vec<Edit>;

pub struct Rule {
    pub genre: Genre,
    purpose: Purpose,
    propose: Propose,
    pub cures: &'static [Mistake],
}

const fn rule(genre: Genre, purpose: Purpose, propose: Propose, cures: &'static [Mistake]) -> Rule {
    Rule { genre, purpose, propose, cures }
}

const fn id(id: &str) -> Mistake {
    Mistake::named(id)
}

const LIMITS: &[Mistake] =
    &[id("limit-too-high"), id("limit-too-low"), id("no-limit"), id("counter-overflow")];
const ORDER: &[Mistake] = &[id("swap-after-seen"), id("late-meeting"), id("meeting-before-rock")];
const MEETINGS: &[Mistake] = &[id("no-swap"), id("one-sided-swap"), id("late-meeting")];
const TABLES: &[Mistake] = &[id("magnet-order"), id("north-south-flipped")];
const KEYS: &[Mistake] = &[id("no-seen"), id("key-collision"), id("seen-per-person")];
const LAVA: &[Mistake] = &[id("lava-as-rock"), id("lava-ignored")];
const ROCK: &[Mistake] = &[id("rock-cancels-step"), id("lava-ignored")];
const TERRAIN: &[Mistake] = &[id("lava-ignored"), id("start-cells-blocked")];
const ANSWER: &[Mistake] = &[id("wrong-impossible-word"), id("limit-too-high"), id("no-limit")];

pub const RULES: &[Rule] = &[
    rule(Cure, MeetingFirst, meeting_first::reorder, ORDER),
    rule(Cure, MeetingFirst, meeting_first::look_up_at_the_mark, ORDER),
    rule(Cure, Limit, limit::move_limit, LIMITS),
    rule(Cure, NoAnswer, limit::on_the_answer, ANSWER),
    rule(Cure, Word, printing::respell, &[id("wrong-impossible-word")]),
    rule(Cure, OnlyTheAnswer, printing::remove_extra_output, &[id("extra-output")]),
    rule(Cure, NoCount, reading::remove_count, &[id("case-count")]),
    rule(Cure, NoFiles, reading::remove_files, &[id("wrong-file")]),
    rule(Cure, SkipLineBreaks, reading::skip_line_breaks, &[id("newline-misread")]),
    rule(Cure, StopAtTheEnd, reading::stop_at_the_end, &[id("no-eof-test")]),
    rule(Cure, ReturnValue, reading::end_properly, &[id("exit-code"), id("missing-return")]),
    rule(Cure, SameState, equality::define_equality, KEYS),
    rule(Cure, SameState, equality::complete_order, KEYS),
    rule(Cure, SameState, keys::complete_key, KEYS),
    rule(Cure, SameState, equality::key_by_text, KEYS),
    rule(Cure, BothPeople, seen::key_by_both, &[id("seen-per-person")]),
    rule(Cure, Queue, queue::first_in_first_out, &[id("depth-first"), id("no-seen")]),
    rule(Cure, ShorterWay, seen::improve_distance, &[id("depth-first")]),
    rule(Cure, DirectionOrder, directions::sort, TABLES),
    rule(Cure, DirectionOrder, directions::sort_letters, &[id("magnet-order")]),
    rule(Cure, InvertMagnet, directions::invert, &[id("magnet-inverted")]),
    rule(Cure, Terrain, floor::restate_looks, TERRAIN),
    rule(Cure, StartsAreFloor, floor::clear_starts, &[id("start-cells-blocked")]),
    rule(Removal, Remove, moves::remove, &[]),
    rule(Widening, Enlarge, widening::numbers, &[id("memory-error"), id("key-collision")]),
    rule(Widening, Enlarge, widening::types, &[id("counter-overflow")]),
    rule(Typo, Replace, reading::exchange_sides, &[id("rows-cols-swapped")]),
    rule(Typo, Replace, reading::read_from_one, &[]),
    rule(Typo, Replace, exchanges::exchange_letters, &[]),
    rule(Typo, Replace, exchanges::move_offset, &[]),
    rule(Typo, Brackets, expressions::regroup, &[]),
    rule(Typo, Replace, flow::change_jump, &[]),
    rule(Typo, Replace, typos::use_unread_table, &[]),
    rule(Typo, Replace, typos::unbalanced, &[]),
    rule(Typo, Replace, typos::likely, &[]),
    rule(Typo, Replace, repeats::in_parallel, &[]),
    rule(Typo, Replace, exchanges::exchange_names, &[]),
    rule(Typo, Replace, counts::shift_the_answer, &[id("off-by-one")]),
    rule(Typo, Replace, counts::shift_by_one, &[id("off-by-one")]),
    rule(Typo, Replace, counts::shift_the_range, &[]),
    rule(Typo, Replace, counts::count_before_or_after, &[]),
    rule(Structure, Remove, typos::remove_term, &[]),
    rule(Structure, Replace, typos::change_joint, &[]),
    rule(Structure, Stop, printing::stop_after_the_answer, &[id("extra-output")]),
    rule(Structure, NoElse, flow::remove_else, &[]),
    rule(Structure, Else, flow::add_else, &[]),
    rule(Structure, BestAnswer, flow::keep_the_best, &[]),
    rule(Structure, BothLoops, flow::leave_both_loops, &[]),
    rule(Structure, MoveIn, moves::move_in, &[]),
    rule(Structure, MoveOut, moves::move_out, &[]),
    rule(Structure, Sibling, siblings::complete, &[]),
    rule(Structure, Reset, resets::reset_flag, &[]),
    rule(MissingPart, Limit, limit::in_the_search, LIMITS),
    rule(MissingPart, MarkOnPush, seen::mark_on_push, &[id("mark-on-pop"), id("no-seen")]),
    rule(MissingPart, Clear, resets::clear, &[id("stale-state")]),
    rule(MissingPart, NoAnswer, printing::guard_answer, ANSWER),
    rule(Restatement, Meeting, meeting::restate_meeting, MEETINGS),
    rule(Restatement, Together, meeting::bring_together, MEETINGS),
    rule(Restatement, Meeting, meeting::add_the_other_half, &[id("one-sided-swap")]),
    rule(Restatement, SameState, keys::restate_key, KEYS),
    rule(Restatement, Forbid, terrain::forbid, LAVA),
    rule(Restatement, Rock, terrain::hold_at_rock, ROCK),
    rule(Addition, MeetingPassesSeen, meeting::let_meetings_through, ORDER),
    rule(Addition, SeenSet, seen::add_seen_set, &[id("no-seen")]),
    rule(Wild, Replace, repeats::in_every_copy, &[]),
    rule(Wild, Move, moves::reorder, &[]),
    rule(Wild, Replace, typos::others, &[]),
];

impl Rule {
    pub fn candidates(&self, model: &Model) -> impl Iterator<Item = Candidate> {
        let Self { genre, cures, .. } = *self;
        let edits = (self.propose)(model).into_iter();
        edits.map(move |edit| Candidate { edit, genre, purpose: self.purpose.clone(), cures })
    }
}

/// Each fix of each finding, and those that mend all findings of one lint.
pub fn of_findings(findings: &[Finding]) -> impl Iterator<Item = Candidate> {
    let each = findings
        .iter()
        .flat_map(|finding| finding.fixes.iter().map(move |fix| (finding, fix.clone())));
    let by_lint = findings.chunk_by(|one, other| one.lint == other.lint);
    let all = by_lint.map(|alike| {
        (&alike[0], Edit::all(alike.iter().filter_map(|it| it.fixes.first().cloned())))
    });
    let all = all.filter(|(_, edit)| *edit != Edit::default());
    each.chain(all).map(|(Finding { lint, subject, .. }, edit)| Candidate {
        edit,
        genre: LintFix,
        purpose: Lint(lint, subject.clone()),
        cures: &[],
    })
}

/// Each edit alone, and then all together, since a confusion is often made throughout.
fn each_and_all(edits: impl Iterator<Item = Edit>) -> Vec<Edit> {
    let each = edits.collect_vec();
    each.iter().cloned().chain([Edit::all(each.clone())]).collect()
}
