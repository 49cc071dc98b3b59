//! New code about the state after a step, written with the student's own variables.

use itertools::Itertools;

use super::Context;
use super::meeting::{excepting, seen_terms, skipping_jump, tests};
use super::step::{Step, steps};
use crate::judge::MAX_SIDE;
use crate::source::Language;
use crate::source::edit::Edit;
use crate::source::syntax::{Code, Kind, Node};

pub fn test_shared_cell<'a>(code: &'a Code, Context { names, .. }: &Context<'a>) -> Vec<Edit> {
    let extend = |step: Step| also_when(&step, &step.all_equal(step.paris_and_helen()));
    steps(code, names).into_iter().flat_map(extend).collect()
}

pub fn test_exchange<'a>(code: &'a Code, Context { names, .. }: &Context<'a>) -> Vec<Edit> {
    let mut edits = Vec::new();
    for step in steps(code, names) {
        let (exchange, is_inside) = (step.is_exchange(), |node| step.around.contains(node));
        let guards = seen_terms(code).filter(|&(_, guard)| is_inside(guard));
        edits.extend(also_when(&step, &exchange));
        edits.extend(guards.map(|(term, guard)| excepting(term, guard, &exchange)));
        // Moving Helen onto Paris's cell lets the program's own test see the meeting, wherever that
        // test is.
        let mut together =
            step.paris_and_helen().map(|(paris, helen)| code.joined("=", [helen, paris]));
        let together = code.pick(format!("{{ {}; }}", together.join("; ")), String::new());
        let places =
            step.around.all(Kind::If).filter(|place| place.is_in_block() && !code.is_python());
        edits.extend(places.map(|place| place.preceded_by(&code.if_then(&exchange, &together))));
    }
    edits
}

/// Adds this condition, with `||`, to each test in the step.
fn also_when(step: &Step, condition: &str) -> Vec<Edit> {
    let tests = tests(step.around.code)
        .filter(|&test| step.around.contains(test))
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

pub fn add_seen_set<'a>(code: &'a Code, Context { names, .. }: &Context<'a>) -> Vec<Edit> {
    let name = code.fresh_name("seen");
    let mut edits = Vec::new();
    for step in steps(code, names).into_iter().unique_by(|step| step.new.clone()) {
        let Some(search) = step.around.within(Kind::Loop) else { continue };
        let side = if step.new.len() == 4 { MAX_SIDE + 2 } else { (MAX_SIDE + 2).pow(2) };
        let sizes = format!("[{side}]").repeat(step.new.len());
        let (key, element) = (step.new.join(", "), format!("{name}[{}]", step.new.join("][")));
        let (declaration, is_seen, mark) = match code.language {
            Language::Python => (
                format!("{name} = set()"),
                format!("({key}) in {name}"),
                format!("{name}.add(({key}))"),
            ),
            Language::Java => (
                format!("boolean{} {name} = new boolean{sizes};", "[]".repeat(step.new.len())),
                element.clone(),
                format!("{element} = true;"),
            ),
            _ => {
                (format!("char {name}{sizes} = {{0}};"), element.clone(), format!("{element} = 1;"))
            }
        };
        let guard = format!("{}\n{mark}", code.if_then(&is_seen, &code.ended("continue")));
        let places = step.around.descendants().filter(|node| {
            node.is_statement() && matches!(node.kind(), Kind::Simple | Kind::Declaration)
        });
        edits.extend(
            places
                .collect_vec()
                .iter()
                .rev()
                .map(|place| search.preceded_by(&declaration).and(place.preceded_by(&guard))),
        );
    }
    edits
}
