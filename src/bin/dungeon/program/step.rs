//! Which of the student's variables hold the state before and after a step.

use itertools::{Itertools, iproduct};

use super::edit::Edit;
use super::names::{Names, is_member};
use super::roles::seen_terms;
use super::syntax::{AND, Code, Kind, Node};

/// A guess at the variables of a step. Paris's coordinates come before Helen's.
#[derive(Clone)]
pub struct StepVariables<'a> {
    /// The loop over the four directions, or the function that tries one.
    pub around: Node<'a>,
    pub new: Vec<String>,
    pub old: Vec<String>,
}

impl<'a> StepVariables<'a> {
    /// Whether the body of this `if` changes where one of the two is.
    pub fn moves_someone(&self, branch: Node) -> bool {
        let settings =
            branch.part("consequence").into_iter().flat_map(|it| it.all(Kind::Assignment));
        let mut targets = settings.filter_map(|setting| setting.part("left"));
        targets.any(|target| self.new.iter().any(|new| new == target.text()))
    }

    /// The terms in it that could be a lookup in the seen set, each with its guard.
    pub fn lookups(&self) -> impl Iterator<Item = (Node<'a>, Node<'a>)> {
        let terms = seen_terms(self.around.code);
        terms.filter(|&(_, guard)| self.around.contains(guard) && !self.moves_someone(guard))
    }

    /// The test of whether two cells are the same, in the shape of the program's own if it has one.
    fn is_same(&self, one: &[String], other: &[String]) -> String {
        let code = self.around.code;
        let own = self.own_test_of_a_shared_cell().map(|test| {
            let put = |(new, value): (&String, &String)| {
                let uses = test.descendants().filter(|it| it.text() == new && !is_member(*it));
                Edit::all(uses.map(|it| it.replaced(value)))
            };
            let renaming = Edit::all(self.new.iter().zip(one.iter().chain(other)).map(put));
            renaming.applied_to(&code.text, test.span())
        });
        own.unwrap_or_else(|| {
            code.joined("&&", one.iter().zip(other).map(|(a, b)| code.joined("==", [a, b])))
        })
    }

    /// Where a cell is an object, the program compares two by a function or by their fields.
    fn own_test_of_a_shared_cell(&self) -> Option<Node<'_>> {
        let [paris, helen] = self.new.as_array()?;
        let is_of_both = |test: &Node| {
            let operands = match test.kind() {
                Kind::Call => test.part("object").into_iter().chain(test.arguments()).collect(),
                _ if test.uses(AND) => test
                    .terms("&& and ==")
                    .iter()
                    .filter_map(|it| it.children().first().copied())
                    .collect(),
                _ => Vec::new(),
            };
            operands
                .iter()
                .map(|it| it.text())
                .unique()
                .sorted()
                .eq([paris, helen].into_iter().sorted())
        };
        self.around.descendants().filter(|it| it.is_a_truth_value()).find(is_of_both)
    }

    /// Whether the program holds each of Paris's coordinates against Helen's, as this guess pairs them.
    fn is_compared(&self) -> bool {
        let tests =
            self.around.all(Kind::Binary).filter(|it| it.uses("==")).filter_map(Node::sides);
        let pairs =
            tests.flat_map(|(a, b)| [(a.text(), b.text()), (b.text(), a.text())]).collect_vec();
        self.paris_and_helen().all(|(paris, helen)| pairs.contains(&(paris, helen)))
    }

    pub fn paris_and_helen(&self) -> impl Iterator<Item = (&String, &String)> {
        let [paris, helen] = halves(&self.new);
        paris.iter().zip(helen)
    }

    /// The statement that gives up this step.
    pub fn skip(&self) -> String {
        self.around.code.ended(if self.around.is(Kind::Function) { "return" } else { "continue" })
    }

    pub fn is_shared_cell(&self) -> String {
        let [paris, helen] = halves(&self.new);
        self.is_same(paris, helen)
    }

    pub fn is_exchange(&self) -> String {
        let ([paris, helen], [old_paris, old_helen]) = (halves(&self.new), halves(&self.old));
        self.around
            .code
            .joined("&&", [self.is_same(paris, old_helen), self.is_same(helen, old_paris)])
    }

    pub fn paris_waits(&self) -> String {
        self.is_same(halves(&self.new)[0], halves(&self.old)[0])
    }
}

/// Paris's part of a state, and Helen's.
pub fn halves(state: &[String]) -> [&[String]; 2] {
    state.split_at(state.len() / 2).into()
}

/// Guesses the variables of a step. The new coordinates are those that index a seen set or the map,
/// or that have an entry of a table added to them. A guess that agrees with `kept`, or with the
/// test for a shared cell, rules out the rest.
pub(super) fn steps<'a>(
    code: &'a Code,
    names: &Names<'a>,
    kept: &[String],
) -> Vec<StepVariables<'a>> {
    let mut steps = Vec::new();
    // A loop that is written with a macro looks like a block that stands alone.
    let is_a_loop = |node: &Node| node.is(Kind::Loop) || node.is(Kind::Block) && node.is_in_block();
    let may_take_a_step = |node: &Node| is_a_loop(node) || node.is(Kind::Function);
    let looks_up_a_state = |node: Node| {
        let conditions = node.all(Kind::If).filter_map(Node::condition);
        conditions.flat_map(|it| it.all(Kind::Index)).any(|it| is_a_key(&it.indexed().1, node))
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
            .filter(|indices| is_a_key(indices, around));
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
                    let original =
                        key[0].all(Kind::Name).next().and_then(|it| first_value(it, around));
                    let others = names.compounds(key[0]).filter(|_| original.is_none());
                    let others = original
                        .map(Node::text)
                        .into_iter()
                        .chain(others)
                        .filter(|&other| other != copy && !key[0].is(Kind::Name));
                    others
                        .map(|other| key.iter().map(|new| new.renamed(copy, other)).collect())
                        .collect()
                }
            };
            let orders: &[&[usize]] =
                if key.len() == 4 { &[&[0, 1, 2, 3], &[0, 2, 1, 3]] } else { &[&[0, 1]] };
            steps.extend(iproduct!(olds, orders).map(|(old, order)| StepVariables {
                around,
                new: order.iter().map(|&at| key[at].text().to_owned()).collect(),
                old: order.iter().map(|&at| old[at].clone()).collect(),
            }));
        }
    }
    let with_helpers = code.root().descendants().filter(may_take_a_step).filter_map(by_a_helper);
    let with_helpers = with_helpers.unique_by(|it| it.new.clone()).map(|step| (step, false));
    let all = steps.into_iter().map(|step| (step, true)).chain(with_helpers);
    let best = all.max_set_by_key(|(step, adds)| (step.new == kept, step.is_compared(), *adds));
    best.into_iter().map(|(step, _)| step).collect()
}

/// Whether these indices could be a state: four coordinates, or two cells that the step compares.
fn is_a_key(indices: &[Node], around: Node) -> bool {
    let mut tests = around.all(Kind::Binary).filter(|it| it.uses("==")).filter_map(Node::sides);
    match indices {
        [one, other] => tests.any(|(a, b)| (a.text(), b.text()) == (one.text(), other.text())),
        _ => indices.len() == 4,
    }
}

/// A step such as `p = ahead(paris, way); h = ahead(helen, pull)`, which asks one function or table
/// about each of the two.
fn by_a_helper(around: Node) -> Option<StepVariables> {
    /// The function or table, and all that it is given.
    fn asked(value: Node<'_>) -> Option<(&str, Vec<Node<'_>>)> {
        let method = value.part("function").filter(|it| it.is(Kind::Member));
        let object = value.part("object").or_else(|| method?.children().first().copied());
        let (helper, given) = match value.indexed() {
            (table, indices) if !indices.is_empty() => (table.text(), indices),
            _ => (value.callee()?, object.into_iter().chain(value.arguments()).collect()),
        };
        (given.len() > 1).then_some((helper, given))
    }
    let own = settings_in(around).filter(|(setting, _)| {
        setting.within(Kind::Loop).or(setting.within(Kind::Function)) == Some(around)
    });
    let moves = own.filter_map(|(_, (new, value))| Some((new, asked(value)?))).collect_vec();
    let texts = |nodes: [Node; 2]| nodes.map(|it| it.text().to_owned()).into();
    moves
        .iter()
        .tuple_windows()
        .filter_map(|((paris, one), (helen, other))| {
            let (&old_paris, &old_helen) =
                one.1.iter().zip(&other.1).find(|(a, b)| a.key() != b.key())?;
            let (new, old) = (texts([*paris, *helen]), texts([old_paris, old_helen]));
            (one.0 == other.0).then_some(StepVariables { around, new, old })
        })
        .last()
}

/// Each assignment or declarator, with what it sets and the value. Python's `a, b = c, d` counts twice.
fn settings_in(node: Node<'_>) -> impl Iterator<Item = (Node<'_>, (Node<'_>, Node<'_>))> {
    let settings = node.descendants().filter(|node| !node.is(Kind::Binary));
    settings.filter_map(|node| Some((node, node.sides()?))).flat_map(|(setting, (left, right))| {
        match left.is_called("pattern_list") {
            // A helper may return the new cell first, and then what is in it.
            true if right.is(Kind::Call) => {
                Vec::from_iter(left.children().first().map(|&it| (setting, (it, right))))
            }
            true => {
                left.children().into_iter().zip(right.children()).map(|it| (setting, it)).collect()
            }
            false => vec![(setting, (left, right))],
        }
    })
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
        let passed = *call.arguments().get(place)?.terms("+ -").first()?;
        // A variable of the caller's is out of sight here, but what it was set to may not be.
        let local = call
            .within(Kind::Function)?
            .all(Kind::Declarator)
            .filter_map(Node::sides)
            .find(|(set, _)| set.key() == passed.key());
        Some(local.map_or(passed, |(_, value)| value))
    };
    let is_a_variable = |it: &Node| matches!(it.kind(), Kind::Name | Kind::Member | Kind::Index);
    passed().or(set.map(|(_, value)| value)).filter(is_a_variable)
}

/// Finds each `new = old + something` where that something is not a constant, and returns `new` and
/// `old`.
fn sums_in(node: Node<'_>) -> Vec<(Node<'_>, Node<'_>)> {
    let sums = settings_in(node).filter_map(|(setting, (new, value))| {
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
