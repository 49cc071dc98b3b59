//! New code about the state after a step, written with the student's own variables.

use itertools::{Itertools, iproduct};

use super::Context;
use super::meeting::{excepting, seen_terms, skipping_jump, tests};
use crate::judge::MAX_SIDE;
use crate::repair::names::Names;
use crate::source::Language;
use crate::source::edit::Edit;
use crate::source::syntax::{Code, Kind, Node};

/// A guess at the variables of a step. Paris's coordinates come before Helen's.
#[derive(Clone)]
struct Step<'a> {
    /// The loop over the four directions.
    around: Node<'a>,
    new: Vec<String>,
    old: Vec<String>,
}

impl Step<'_> {
    fn all_equal(&self, pairs: impl Iterator<Item = (impl AsRef<str>, impl AsRef<str>)>) -> String {
        let code = self.around.code;
        code.joined("&&", pairs.map(|(a, b)| code.joined("==", [a.as_ref(), b.as_ref()])))
    }

    fn paris_and_helen(&self) -> impl Iterator<Item = (&String, &String)> {
        let (paris, helen) = self.new.split_at(self.new.len() / 2);
        paris.iter().zip(helen)
    }

    fn is_exchange(&self) -> String {
        let (paris, helen) = self.old.split_at(self.old.len() / 2);
        self.all_equal(self.new.iter().zip(helen.iter().chain(paris)))
    }
}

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
    let name = (0..)
        .map(|n| "seen".to_owned() + &"_".repeat(n))
        .find(|name| !code.text.contains(name))
        .unwrap_or_default();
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

/// Guesses the variables of a step. The new coordinates are those that index a seen set or the map,
/// or that have an entry of a table added to them.
fn steps<'a>(code: &'a Code, names: &Names<'a>) -> Vec<Step<'a>> {
    let mut steps = Vec::new();
    for around in code.all(Kind::Loop).filter(|inner| inner.all(Kind::Loop).count() == 1) {
        let sums = sums_in(around);
        let indices = around
            .all(Kind::Index)
            .map(|element| element.indexed().1)
            .filter(|indices| indices.len() == 4);
        let cells = around
            .all(Kind::Binary)
            .filter_map(Node::sides)
            .filter(|(_, right)| right.is(Kind::Text));
        let on_the_map =
            cells.flat_map(|(cell, _)| cell.indexed().1).unique_by(|index| index.key()).collect();
        let summed =
            sums.iter().map(|&(new, _)| new).unique_by(|variable| variable.key()).collect_vec();
        let keys = indices.chain([summed, on_the_map]).filter(|key| [2, 4].contains(&key.len()));
        for key in keys.unique_by(|key| key.iter().map(|part| part.key()).collect_vec()) {
            let old_of = |new: &Node| {
                sums.iter()
                    .find(|(target, old)| target.key() == new.key() && old.key() != new.key())
                    .map(|(_, old)| old.text().to_owned())
            };
            let olds: Vec<Vec<String>> = match key.iter().map(old_of).collect() {
                Some(old) => vec![old],
                // The new state has started as a copy of the old one.
                None => {
                    let copy = key[0].all(Kind::Name).next().map_or("", Node::text);
                    let others = names
                        .compounds(key[0])
                        .filter(|&other| other != copy && !key[0].is(Kind::Name));
                    others
                        .map(|other| key.iter().map(|new| new.renamed(copy, other)).collect())
                        .collect()
                }
            };
            let orders: &[&[usize]] =
                if key.len() == 4 { &[&[0, 1, 2, 3], &[0, 2, 1, 3]] } else { &[&[0, 1]] };
            steps.extend(iproduct!(olds, orders).map(|(old, order)| Step {
                around,
                new: order.iter().map(|&at| key[at].text().to_owned()).collect(),
                old: order.iter().map(|&at| old[at].clone()).collect(),
            }));
        }
    }
    steps
}

/// Finds each `new = old + something` where that something is not a constant, and returns `new` and
/// `old`.
fn sums_in(node: Node<'_>) -> Vec<(Node<'_>, Node<'_>)> {
    let settings = node
        .descendants()
        .filter(|node| !node.is(Kind::Binary))
        .filter_map(|node| Some((node, node.sides()?)));
    let pairs =
        settings.flat_map(|(setting, (left, right))| match left.is_called("pattern_list") {
            true => left
                .children()
                .into_iter()
                .zip(right.children())
                .map(|pair| (setting, pair))
                .collect(),
            false => vec![(setting, (left, right))],
        });
    let sums = pairs.filter_map(|(setting, (new, value))| {
        let (old, added) = if setting.uses("+=") {
            (new, value)
        } else {
            value.sides().filter(|_| value.uses("+"))?
        };
        (!added.is(Kind::Number)).then_some((new, old))
    });
    sums.collect()
}
