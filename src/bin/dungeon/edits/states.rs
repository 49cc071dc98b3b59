//! New code about the state after a step, written with the student's own variables.

use itertools::Itertools;

use super::Context;
use super::meeting::{excepting, seen_terms, skipping_jump, tests};
use crate::judge::MAX_SIDE;
use crate::program::Language;
use crate::program::edit::Edit;
use crate::program::step::{Step, steps};
use crate::program::syntax::{AND, Code, Kind, Node, OR};

pub fn test_shared_cell<'a>(code: &'a Code, Context { names, .. }: &Context<'a>) -> Vec<Edit> {
    let extend = |step: Step| also_when(&step, &step.all_equal(step.paris_and_helen()));
    steps(code, names).into_iter().flat_map(extend).collect()
}

/// Adds the test for an exchange to a program that has none.
pub fn test_exchange<'a>(code: &'a Code, Context { names, .. }: &Context<'a>) -> Vec<Edit> {
    let mut edits = Vec::new();
    for step in steps(code, names) {
        let exchange = step.is_exchange();
        if attempts_at_an_exchange(&step).is_empty() {
            edits.extend(also_when(&step, &exchange));
        }
        let guards = seen_terms(code).filter(|&(_, guard)| step.around.contains(guard));
        edits.extend(guards.map(|(term, guard)| excepting(term, guard, &exchange)));
    }
    edits
}

/// Completes or rewrites the program's own test for an exchange. If that comes before Helen has
/// moved, it is removed, and a later test is extended.
pub fn correct_exchange<'a>(code: &'a Code, Context { names, .. }: &Context<'a>) -> Vec<Edit> {
    let mut edits = Vec::new();
    for step in steps(code, names) {
        let (attempts, exchange) = (attempts_at_an_exchange(&step), step.is_exchange());
        for &attempt in &attempts {
            let own =
                attempt.terms(AND).into_iter().filter_map(|term| term.bare().sides()).collect_vec();
            let is_there = |new: &str, old: &str| {
                own.iter().any(|(left, right)| {
                    [[new, old], [old, new]].contains(&[left.text(), right.text()])
                })
            };
            let missing =
                step.exchanged_pairs().filter(|(new, old)| !is_there(new, old)).collect_vec();
            // One wrong term among the right number of them is a slip, which has a smaller edit.
            let is_a_slip = own.len() == step.new.len() && missing.len() == 1;
            edits.extend((!missing.is_empty() && !is_a_slip).then(|| {
                match own.len() + missing.len() == step.new.len() {
                    true => attempt.joined_with("&&", &step.all_equal(missing.into_iter())),
                    false => attempt.replaced(&exchange),
                }
            }));
            if let Some(early) =
                attempt.statement().filter(|test| test.condition() == Some(attempt))
            {
                let later = also_when(&step, &exchange)
                    .into_iter()
                    .filter(|edit| early.span().end <= edit.span().start);
                edits.extend(later.map(|extended| extended.and(early.removed())));
            }
        }
        // Each half of an exchange may have been taken for enough.
        for (one, other) in attempts.into_iter().tuple_windows() {
            let both = code.root().covering(one.span().start..other.span().end);
            if both.uses(OR) {
                edits.extend(
                    other
                        .ancestors()
                        .find_map(Node::dropped)
                        .map(|dropped| one.replaced(&exchange).and(dropped)),
                );
            }
        }
    }
    edits
}

/// The conjunctions in the step that compare a new coordinate with an old one.
fn attempts_at_an_exchange<'a>(step: &Step<'a>) -> Vec<Node<'a>> {
    let is_among =
        |variables: &[String], side: Node| variables.iter().any(|variable| variable == side.text());
    let crosses = |(left, right)| {
        is_among(&step.new, left) && is_among(&step.old, right)
            || is_among(&step.old, left) && is_among(&step.new, right)
    };
    let comparisons = step
        .around
        .all(Kind::Binary)
        .filter(|test| test.uses("==") && test.sides().is_some_and(crosses));
    let whole = |test: Node<'a>| {
        test.ancestors().skip(1).take_while(|outer| outer.uses(AND)).last().unwrap_or(test)
    };
    comparisons.map(whole).dedup().collect()
}

/// Adds this condition, with `||`, to each test in the step.
fn also_when(step: &Step, condition: &str) -> Vec<Edit> {
    let is_a_coordinate = |target: Node| step.new.iter().any(|new| new == target.text());
    let moves_someone = |test: Node| {
        let settings =
            test.part("consequence").into_iter().flat_map(|body| body.all(Kind::Assignment));
        settings.filter_map(|setting| setting.part("left")).any(is_a_coordinate)
    };
    let tests = tests(step.around.code)
        .filter(|&test| step.around.contains(test) && !moves_someone(test))
        .filter_map(Node::condition);
    tests.map(|own| own.or(condition)).collect()
}

/// Marks a state right after the guard that has looked it up.
pub fn mark_on_push(code: &Code, _: &Context) -> Vec<Edit> {
    let mark = |(term, guard): (Node, Node)| {
        let looked_at = term.descendants().find(|node| {
            node.is(Kind::Index) || node.is(Kind::Call) || node.text().contains(" in ")
        })?;
        let (set, key) = match looked_at.kind() {
            Kind::Index => (looked_at.indexed().0, looked_at),
            Kind::Call => {
                (looked_at.all(Kind::Name).next()?, looked_at.part("arguments")?.children().pop()?)
            }
            _ => looked_at.sides().map(|(key, set)| (set, key))?,
        };
        let marks_it = |statement: &Node| {
            statement.is(Kind::Simple) && statement.text().starts_with(set.text())
        };
        let own = code.statements().find(marks_it)?.children().pop()?;
        let old_key = own
            .sides()
            .map(|(target, _)| target)
            .or_else(|| own.part("arguments")?.children().pop())?;
        let mark = code.ended(&old_key.replaced(key.text()).applied_to(&code.text, own.span()));
        Some(match (skipping_jump(guard), guard.part("consequence")?) {
            (Some(_), _) => guard.followed_by(&mark),
            (None, body) if body.is(Kind::Block) => body.children().first()?.preceded_by(&mark),
            (None, body) => body.preceded_by(&mark),
        })
    };
    seen_terms(code).filter_map(mark).collect()
}

/// Adds a seen set to a program that has none. States are looked up as they enter the queue or, if
/// that happens in several places, as they leave it.
pub fn add_seen_set<'a>(code: &'a Code, Context { names, .. }: &Context<'a>) -> Vec<Edit> {
    let mut edits = Vec::new();
    for step in steps(code, names).into_iter().unique_by(|step| step.new.clone()) {
        let Some(search) = step.around.within(Kind::Loop) else { continue };
        let is_a_place = |node: &Node| {
            node.is_statement() && matches!(node.kind(), Kind::Simple | Kind::Declaration)
        };
        let on_entering =
            step.around.descendants().filter(is_a_place).collect_vec().into_iter().rev();
        for (place, key) in
            on_entering.map(|place| (place, &step.new)).chain([(step.around, &step.old)])
        {
            let (declaration, guard) = seen_set(code, key);
            edits.push(search.preceded_by(&declaration).and(place.preceded_by(&guard)));
        }
    }
    edits
}

/// The declaration of a seen set, and the statements that skip or mark this key.
fn seen_set(code: &Code, key: &[String]) -> (String, String) {
    let name = code.fresh_name("seen");
    let side = if key.len() == 4 { MAX_SIDE + 2 } else { (MAX_SIDE + 2).pow(2) };
    let sizes = format!("[{side}]").repeat(key.len());
    let (tuple, element) = (key.join(", "), format!("{name}[{}]", key.join("][")));
    let (declaration, is_seen, mark) = match code.language {
        Language::Python => (
            format!("{name} = set()"),
            format!("({tuple}) in {name}"),
            format!("{name}.add(({tuple}))"),
        ),
        Language::Java => (
            format!("boolean{} {name} = new boolean{sizes};", "[]".repeat(key.len())),
            element.clone(),
            format!("{element} = true;"),
        ),
        _ => (format!("char {name}{sizes} = {{0}};"), element.clone(), format!("{element} = 1;")),
    };
    (declaration, format!("{}\n{mark}", code.if_then(&is_seen, &code.ended("continue"))))
}
