//! Which of the student's variables hold the state before and after a step.

use std::ops::Range;

use itertools::Itertools;

use super::edit::Edit;
use super::names::is_member;
use super::roles::{seen_terms, skipping_jump};
use super::syntax::{AND, AND_OR, Code, Kind, Node};

/// The variables of a step. Paris's coordinates come before Helen's.
#[derive(Clone)]
pub struct StepVariables<'a> {
    /// The loop over the four directions, or the function that tries one.
    pub around: Node<'a>,
    pub new: Vec<String>,
    pub old: Vec<String>,
}

/// The variables of a step as watching has found them. `around` is the span of its loop or function.
#[derive(Debug)]
pub struct ObservedStep {
    pub around: Range<usize>,
    pub new: Vec<String>,
    pub old: Vec<String>,
}

impl ObservedStep {
    pub(super) fn in_code<'a>(&self, code: &'a Code) -> Option<StepVariables<'a>> {
        let is_it = |node: &Node| node.span() == self.around && !node.is(Kind::Block);
        let around = code.root().descendants().find(is_it)?;
        Some(StepVariables { around, new: self.new.clone(), old: self.old.clone() })
    }
}

impl<'a> StepVariables<'a> {
    /// The same step, if each cell is a tuple that is taken apart as `cell[0]` and `cell[1]`. A tuple can
    /// only be replaced whole.
    pub(super) fn in_tuples(&self) -> Option<Self> {
        let cells = |state: &[String]| -> Option<Vec<String>> {
            let cell = |half: &[String]| {
                let [row, column] = half else { return None };
                let owner =
                    row.strip_suffix("[0]").filter(|&it| Some(it) == column.strip_suffix("[1]"));
                owner.map(String::from)
            };
            halves(state).into_iter().map(cell).collect()
        };
        let (new, old) = cells(&self.new).zip(cells(&self.old))?;
        self.around.code.is_python().then_some(Self { around: self.around, new, old })
    }

    /// The loop around it, in which the state that leaves the queue plays the part of the new one.
    pub fn on_leaving(&self) -> Option<Self> {
        let around = self.around.within(Kind::Loop)?;
        Some(Self { around, new: self.old.clone(), old: self.old.clone() })
    }

    /// Whether the body of this `if` changes where one of the two is.
    pub fn moves_someone(&self, branch: Node) -> bool {
        let mut targets = branch.part("consequence").into_iter().flat_map(targets_in);
        targets.any(|target| self.new.iter().any(|new| new == target.text()))
    }

    /// The names in its lookups, other than those of the two states.
    pub fn names_looked_up(&self) -> impl Iterator<Item = (Node<'a>, &'a str)> {
        let names = self
            .lookups()
            .flat_map(|(term, _)| term.all(Kind::Name).map(move |it| (term, it.text())));
        names.filter(|(_, name)| self.new.iter().chain(&self.old).all(|it| owner_of(it) != *name))
    }

    /// The places before which new code can stand.
    pub fn statements(&self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        self.around.descendants().skip(1).filter(|it| it.is_statement() && it.is_in_block())
    }

    /// The terms of its `if`s.
    pub fn terms(&self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        self.around.all(Kind::If).filter_map(Node::condition).flat_map(|it| it.terms(AND_OR))
    }

    /// Whether all the code that moves one of the two comes before this place.
    pub fn has_moved_by(&self, place: Node) -> bool {
        self.around.all(Kind::If).filter(|&it| self.moves_someone(it)).all(|it| it.precedes(place))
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
            renaming(test, &self.new, &[one, other].concat()).applied_to(&code.text, test.span())
        });
        own.unwrap_or_else(|| {
            code.joined("&&", one.iter().zip(other).map(|(a, b)| code.joined("==", [a, b])))
        })
    }

    /// The program may compare two cells by a function, as two tuples, or by the fields of two objects.
    fn own_test_of_a_shared_cell(&self) -> Option<Node<'_>> {
        let is_of_both = |test: &Node| {
            let operands = match test.kind() {
                _ if test.uses("==") => test.all(Kind::List).flat_map(Node::children).collect(),
                _ if self.new.len() > 2 => Vec::new(),
                Kind::Call => test.part("object").into_iter().chain(test.arguments()).collect(),
                _ if test.uses(AND) => test
                    .terms("&& and ==")
                    .iter()
                    .filter_map(|it| it.children().first().copied())
                    .collect(),
                _ => Vec::new(),
            };
            operands.iter().map(|it| it.text()).unique().sorted().eq(self.new.iter().sorted())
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
        let Self { around, .. } = self;
        if !around.is(Kind::Function) {
            return around.code.ended("continue");
        }
        // A helper may have to return a value, and its first guard shows which.
        let own = around.all(Kind::If).find_map(skipping_jump).filter(|it| it.is(Kind::Return));
        own.map_or_else(|| around.code.ended("return"), |it| it.text().to_owned())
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

    /// The settings that put Helen back where she was.
    pub fn helen_stays(&self) -> Vec<String> {
        let pairs = halves(&self.new)[1].iter().zip(halves(&self.old)[1]);
        let code = self.around.code;
        pairs.map(|(new, old)| code.ended(&code.joined("=", [new, old]))).collect()
    }

    pub fn paris_waits(&self) -> String {
        self.is_same(halves(&self.new)[0], halves(&self.old)[0])
    }
}

/// The variable that an expression begins with, as `next` does in `next.paris.row`.
pub fn owner_of(expression: &str) -> &str {
    expression.split(['.', '[', '-']).next().unwrap_or_default()
}

/// Puts each of the `new` variables in place of its counterpart among the `old`, in this code.
pub fn renaming(code: Node, old: &[String], new: &[String]) -> Edit {
    let uses = code.descendants().filter(|&it| !is_member(it));
    Edit::all(
        uses.filter_map(|it| Some(it.replaced(&new[old.iter().position(|own| own == it.text())?]))),
    )
}

/// Whether the code has any of these variables.
pub fn mentions(code: Node, variables: &[String]) -> bool {
    code.descendants().any(|part| variables.iter().any(|it| it == part.text()))
}

/// What it assigns to. Python's `a, b = c, d` counts twice.
pub fn targets_in(code: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let targets = code.all(Kind::Assignment).filter_map(|setting| setting.part("left"));
    targets.flat_map(|it| if it.is_called("pattern_list") { it.children() } else { vec![it] })
}

/// Paris's part of a state, and Helen's.
pub fn halves(state: &[String]) -> [&[String]; 2] {
    state.split_at(state.len() / 2).into()
}

/// For a program whose search could not be watched. The step is in the innermost loop or function that
/// sets each of two cells, or of four coordinates, to an old one plus something that varies.
pub(super) fn guessed(code: &Code) -> Vec<StepVariables<'_>> {
    let may_take_one = |node: &Node| matches!(node.kind(), Kind::Loop | Kind::Function);
    let takes_one = |node: &Node| may_take_one(node) && [2, 4].contains(&sums_in(*node).len());
    let is_innermost = |outer: &Node| !outer.descendants().skip(1).any(|it| takes_one(&it));
    let in_each_order = |around| {
        let sums = sums_in(around);
        // The two rows may come before the two columns.
        let orders: &[&[usize]] =
            if sums.len() == 4 { &[&[0, 1, 2, 3], &[0, 2, 1, 3]] } else { &[&[0, 1]] };
        orders.iter().map(move |order| {
            let pairs = order.iter().map(|&at| (sums[at].0.to_owned(), sums[at].1.to_owned()));
            let (new, old) = pairs.unzip();
            StepVariables { around, new, old }
        })
    };
    let arounds = code.root().descendants().filter(takes_one).filter(is_innermost);
    arounds.flat_map(in_each_order).max_set_by_key(StepVariables::is_compared)
}

/// The `new` and the `old` of each `new = old + something`. Python's `a, b = c, d` counts twice.
fn sums_in(node: Node<'_>) -> Vec<(&str, &str)> {
    let settings = node.descendants().filter(|it| it.is(Kind::Declarator) || it.uses("="));
    let each = settings.filter_map(Node::sides).flat_map(|(left, right)| {
        match left.is_called("pattern_list") {
            true => left.children().into_iter().zip(right.children()).collect(),
            false => vec![(left, right)],
        }
    });
    let sums = each.filter_map(|(new, sum)| {
        let (old, _) = sum.sides().filter(|(_, added)| sum.uses("+") && !added.is(Kind::Number))?;
        Some((new.text(), old.text()))
    });
    sums.unique().collect()
}
