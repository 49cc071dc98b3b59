//! Which of the student's variables hold the state before and after a step.

use itertools::{Itertools, iproduct};

use super::names::Names;
use super::syntax::{Code, Kind, Node};

/// A guess at the variables of a step. Paris's coordinates come before Helen's.
#[derive(Clone)]
pub struct Step<'a> {
    /// The loop over the four directions, or the function that tries one.
    pub around: Node<'a>,
    pub new: Vec<String>,
    pub old: Vec<String>,
}

impl Step<'_> {
    pub fn all_equal(
        &self,
        pairs: impl Iterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> String {
        let code = self.around.code;
        code.joined("&&", pairs.map(|(a, b)| code.joined("==", [a.as_ref(), b.as_ref()])))
    }

    pub fn paris_and_helen(&self) -> impl Iterator<Item = (&String, &String)> {
        let (paris, helen) = self.new.split_at(self.new.len() / 2);
        paris.iter().zip(helen)
    }

    /// Each new coordinate, with the old one that it equals after an exchange.
    pub fn exchanged_pairs(&self) -> impl Iterator<Item = (&String, &String)> {
        let (paris, helen) = self.old.split_at(self.old.len() / 2);
        self.new.iter().zip(helen.iter().chain(paris))
    }

    /// The statement that gives up this step.
    pub fn skip(&self) -> String {
        self.around.code.ended(if self.around.is(Kind::Function) { "return" } else { "continue" })
    }

    pub fn is_shared_cell(&self) -> String {
        self.all_equal(self.paris_and_helen())
    }

    pub fn is_exchange(&self) -> String {
        self.all_equal(self.exchanged_pairs())
    }
}

/// Guesses the variables of a step. The new coordinates are those that index a seen set or the map,
/// or that have an entry of a table added to them. A guess that agrees with `kept` rules out the rest.
pub(super) fn steps<'a>(code: &'a Code, names: &Names<'a>, kept: &[String]) -> Vec<Step<'a>> {
    let mut steps = Vec::new();
    // A loop that is written with a macro looks like a block that stands alone.
    let is_a_loop = |node: &Node| node.is(Kind::Loop) || node.is(Kind::Block) && node.is_in_block();
    let may_take_a_step = |node: &Node| is_a_loop(node) || node.is(Kind::Function);
    let looks_up_a_state = |node: Node| {
        let conditions = node.all(Kind::If).filter_map(Node::condition);
        conditions.flat_map(|it| it.all(Kind::Index)).any(|it| it.indexed().1.len() == 4)
    };
    let looks_at_both = |node: Node| cells_in(node).unique_by(|index| index.key()).count() == 4;
    let takes_one = |node: &Node| {
        may_take_a_step(node)
            && (sums_in(*node).len() >= 2 || looks_up_a_state(*node) || looks_at_both(*node))
    };
    // A loop that only adds, once for each person, is a part of the step around it.
    let decides = |node: &Node| node.all(Kind::If).next().is_some();
    let is_innermost = |outer: &Node| {
        !outer.descendants().skip(1).filter(takes_one).any(|it| decides(&it) || !decides(outer))
    };
    for around in code.root().descendants().filter(takes_one).filter(is_innermost) {
        let sums = sums_in(around);
        let indices = around
            .all(Kind::Index)
            .map(|element| element.indexed().1)
            .filter(|indices| indices.len() == 4);
        let on_the_map = cells_in(around).unique_by(|index| index.key()).collect();
        let summed =
            sums.iter().map(|&(new, _)| new).unique_by(|variable| variable.key()).collect_vec();
        let seen = kept.iter().filter_map(|text| around.descendants().find(|it| it.text() == text));
        let keys = [seen.collect()]
            .into_iter()
            .chain(indices)
            .chain([summed, on_the_map])
            .filter(|key| [2, 4].contains(&key.len()));
        for key in keys.unique_by(|key| key.iter().map(|part| part.key()).collect_vec()) {
            let old_of = |new: &Node| {
                sums.iter()
                    .find(|(target, old)| target.key() == new.key() && old.key() != new.key())
                    .map(|&(_, old)| old)
                    .or_else(|| first_value(*new, around))
                    .map(|old| old.text().to_owned())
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
    if steps.iter().any(|step| step.new == kept) {
        steps.retain(|step| step.new == kept);
    }
    steps
}

/// The indices of the cells that it compares with a symbol.
fn cells_in(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let looks = node.all(Kind::Binary).filter_map(Node::sides);
    looks.filter(|(_, symbol)| symbol.is(Kind::Text)).flat_map(|(cell, _)| cell.indexed().1)
}

/// The variable that another starts as, in a step that then changes it in place or is passed it.
fn first_value<'a>(variable: Node<'a>, around: Node<'a>) -> Option<Node<'a>> {
    let settings = around.descendants().filter(|it| it.is(Kind::Declarator) || it.uses("="));
    let set = settings.filter_map(Node::sides).find(|(set, _)| set.key() == variable.key());
    let passed = || {
        let (name, _) = around.code.functions().find(|&(_, function)| function == around)?;
        let parameters = around.descendants().find(|it| it.is_the("parameters"))?.children();
        let place = parameters.iter().position(|it| it.last_name() == Some(variable.text()))?;
        let call = around.code.all(Kind::Call).find(|call| call.callee() == Some(name))?;
        call.arguments().get(place)?.terms("+ -").first().copied()
    };
    let is_a_variable = |it: &Node| matches!(it.kind(), Kind::Name | Kind::Member | Kind::Index);
    passed().or(set.map(|(_, value)| value)).filter(is_a_variable)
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
        if setting.uses("+=") {
            return (!value.is(Kind::Number)).then_some((new, new));
        }
        // A position may be a pair, made from the parts of the old one.
        let parts = if value.is(Kind::List) { value.children() } else { value.arguments() };
        let is_a_pair = parts.len() == 2 && parts.iter().all(|part| part.uses("+"));
        let sum = if is_a_pair { parts[0] } else { value };
        let (old, _) = sum.sides().filter(|(_, added)| sum.uses("+") && !added.is(Kind::Number))?;
        Some((new, if is_a_pair { *old.children().first()? } else { old }))
    });
    sums.collect()
}
