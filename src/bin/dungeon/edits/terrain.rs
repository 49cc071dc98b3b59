//! What rock and lava do to a step.
//!
//! The rules have two things to do about a cell: to refuse the step, or to hold Helen back. A program
//! may lack the test for that, or have a wrong one, or have the right test and do something else.

use itertools::{Itertools, chain};

use super::condition::Condition;
use super::looks::{LAVA, Look, ROCK, looks, terms_on_the_map, tests_for};
use crate::program::edit::Edit;
use crate::program::model::Model;
use crate::program::roles::skipping_jump;
use crate::program::step::{StepVariables, halves, mentions, targets_in};
use crate::program::syntax::{AND, Kind, Node, OR};

/// Refuses a step that takes Paris into rock, or one of the two into lava, or in which Paris stays where
/// he is, as he does if he is moved by Helen's rule.
pub fn forbid(Model { code, steps, .. }: &Model) -> Vec<Edit> {
    // A step's variables are needed only to write a new cell. Any `if` in a search can be told to skip.
    let skip = |branch: Node| match steps.iter().find(|step| step.around.contains(branch)) {
        Some(step) => Some(step.skip()),
        None => branch.within(Kind::Loop).map(|_| code.ended("continue")),
    };
    let for_lava_too = |look: Look| {
        let branch = look.cell.statement().filter(|it| it.is(Kind::If) && it.is_in_block())?;
        let is_lava = look.test_for(LAVA, look.cell.text())?;
        let is_new = !code.all(Kind::Binary).any(|test| is_lava.is_written_as(test));
        is_new.then_some(is_lava.guarding(branch, &skip(branch)?))
    };
    let moving = code.all(Kind::If).filter(|it| {
        let is_in_a_search = steps.iter().any(|step| step.around.contains(*it))
            || it.within(Kind::Loop).is_some_and(|inner| inner.within(Kind::Loop).is_some());
        is_in_a_search && it.part("consequence").is_some_and(|it| targets_in(it).next().is_some())
    });
    let refused = moving.filter_map(|it| Some(with_the_action(it, LAVA, &[skip(it)?], &[])));
    let for_lava = looks(code).into_iter().filter_map(for_lava_too);
    chain!(refused.flatten(), for_lava, steps.iter().flat_map(refusals)).collect()
}

fn refusals(step: &StepVariables) -> Vec<Edit> {
    let [paris, helen] = halves(&step.new);
    // What holds Helen back refuses nothing.
    let holds_helen = |term: &Node| term.statement().is_some_and(|it| moves_only_helen(it, step));
    let refusals = terms_on_the_map(step).into_iter().filter(|it| !holds_helen(it)).collect_vec();
    let (mut edits, mut unlikely) = (Vec::new(), Vec::new());
    for (kind, person, other) in [(LAVA, helen, paris), (LAVA, paris, helen), (ROCK, paris, helen)]
    {
        // A missing test belongs with the others about the same person.
        let alike = refusals.iter().filter(|&&term| !mentions(term, other)).collect_vec();
        let skips = |term: &&Node| term.statement().and_then(skipping_jump).is_some();
        let needs_an_if = !alike.iter().any(|it| skips(it) && mentions(**it, person));
        for test in tests_for(kind, person, step) {
            unlikely.extend(refusals.iter().flat_map(|&term| test.in_place_of(term)));
            for [likelier, other] in alike.iter().map(|&&term| test.beside(term)) {
                edits.push(likelier);
                unlikely.push(other);
            }
            if needs_an_if {
                edits.extend(as_a_new_test(&test, &step.skip(), step));
            }
        }
    }
    // The budget may allow only the first few edits of a place. A missing test comes first, since
    // the rules for typos can correct a wrong one too.
    edits.extend(unlikely);
    let waits = Condition::new(step.paris_waits(), step.around.code);
    let skips = |it: Node| it.is(Kind::Jump) || it.children().is_empty();
    let guards = branches(step).filter(|&it| skipping_jump(it).is_some_and(skips));
    match guards.filter_map(Node::condition).filter(|it| it.terms(OR).len() > 1).collect_vec() {
        none if none.is_empty() => edits.extend(as_a_new_test(&waits, &step.skip(), step)),
        chains => edits.extend(chains.into_iter().map(|it| it.or(&waits.holds))),
    }
    edits
}

/// Holds Helen back if her new cell is rock.
pub fn hold_at_rock(Model { code, steps, .. }: &Model) -> Vec<Edit> {
    let mut edits = Vec::new();
    for step in steps {
        let ([paris, helen], terms) = (halves(&step.new), terms_on_the_map(step));
        let stays = step.helen_stays();
        let may_be_hers = |&it: &Node| !step.moves_someone(it) || moves_only_helen(it, step);
        let hers = step.around.all(Kind::If).filter(may_be_hers);
        edits.extend(hers.flat_map(|branch| with_the_action(branch, ROCK, &stays, paris)));
        for is_rock in tests_for(ROCK, helen, step) {
            edits.extend(terms.iter().flat_map(|&term| is_rock.in_place_of(term)));
            edits.extend(as_a_new_test(&is_rock, &code.block(&stays), step));
        }
    }
    edits
}

/// Puts it before each `if` of the step, unless the program has that test. A second one would only cover
/// for the first.
fn as_a_new_test(test: &Condition, action: &str, step: &StepVariables) -> Vec<Edit> {
    let is_new = !step.terms().any(|term| test.is_written_as(term));
    branches(step).filter(|_| is_new).map(|branch| test.guarding(branch, action)).collect()
}

/// Runs these statements where the `if` finds a cell of this kind: in place of its body, or under an `if`
/// of their own, to which one term is moved. No term is moved that mentions an `excluded` variable.
fn with_the_action(branch: Node, kind: char, action: &[String], excluded: &[String]) -> Vec<Edit> {
    let Some((test, body)) = branch.condition().zip(branch.part("consequence")) else {
        return Vec::new();
    };
    let terms = test.terms(if test.uses(AND) { AND } else { OR });
    let terms = terms.into_iter().filter(|&term| !mentions(term, excluded)).collect_vec();
    let moved = terms.iter().filter(|_| branch.is_in_block()).filter_map(|&term| {
        let (case, rest) = parted(term, kind, !test.uses(AND))?;
        // If the program has a test for that case already, a second one would cover for it.
        let others = branch.parent()?.children().into_iter().filter(|&it| it != branch);
        let mut others = others.filter_map(Node::condition).flat_map(|it| it.terms(OR));
        let is_new = !others.any(|term| case.is_written_as(term));
        is_new.then(|| rest.and(case.guarding(branch, &test.code.block(action))))
    });
    let is_short = body.descendants().filter(|it| it.is_statement()).count() <= 2;
    let in_its_place = rewritten_body(body, action).filter(|_| is_short && !terms.is_empty());
    in_its_place.into_iter().chain(moved).collect()
}

/// The case that can be taken out of this term, and the edit that takes it out. If the term asks about
/// both rock and lava, the case is the cells of this `kind`. `holds` says whether it is true of an obstacle.
fn parted(term: Node, kind: char, holds: bool) -> Option<(Condition, Edit)> {
    let other = if kind == ROCK { LAVA } else { ROCK };
    let is_its_own = |look: &Look| look.cell.parent() == Some(term.bare()) && look.is_for_both();
    if let Some(look) = looks(term.code).into_iter().find(is_its_own) {
        let [own, other] = [kind, other].map(|it| look.test_for(it, look.cell.text()));
        let rest = if look.holds_for_obstacles() { other?.holds } else { other?.fails };
        return Some((own?, term.replaced(rest)));
    }
    // The two symbols may be passed to a function that searches them.
    let both = term.all(Kind::Text).find(|it| it.unquoted().chars().sorted().eq([LAVA, ROCK]));
    let without = |symbol| both.map(|it| it.replaced(it.text().replace(symbol, "")));
    let case = Condition::like(term, &without(other).unwrap_or_default());
    Some((if holds { case } else { case.negated() }, without(kind).or(term.dropped())?))
}

/// Makes the body of an `if` run these statements. A body that lacks only one of two keeps its layout.
fn rewritten_body(body: Node, action: &[String]) -> Option<Edit> {
    let has = |it: &&String| body.key().contains(it.replace(' ', "").trim_end_matches(';'));
    let last = if body.is(Kind::Block) { body.children().pop() } else { Some(body) };
    match action.iter().filter(|it| !has(it)).collect_vec()[..] {
        [] => None,
        [missing] if action.len() == 2 && targets_in(body).count() == 1 => {
            Some(last?.followed_by(missing))
        }
        _ => Some(body.replaced(body.code.block(action))),
    }
}

/// Whether this `if` sets Helen's new cell, and nothing else.
fn moves_only_helen(branch: Node, step: &StepVariables) -> bool {
    let targets = branch.part("consequence").into_iter().flat_map(targets_in).collect_vec();
    let is_hers = |set: &Node| halves(&step.new)[1].iter().any(|it| it == set.text());
    !targets.is_empty() && targets.iter().all(is_hers)
}

fn branches<'a>(step: &StepVariables<'a>) -> impl Iterator<Item = Node<'a>> + use<'a> {
    step.around.all(Kind::If).filter(|branch| branch.is_in_block())
}
