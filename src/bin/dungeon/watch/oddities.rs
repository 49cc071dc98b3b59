//! Code that is rarely what its author meant.
//!
//! Compilers warn of some of it, but Python has none, and Dev-C++'s is too old for the rest.

use itertools::Itertools;

use super::statement::{Role, Statement};
use crate::program::Language;
use crate::program::syntax::{AND, AND_OR, Code, Kind, Node, OR};
use crate::program::variables::{Variable, definition, is_declared_name, parameters, reads_in};

/// Each sign returns the node at fault, and has a weight.
type Sign = (fn(Node) -> Option<Node>, f64);

const SIGNS: &[Sign] = &[
    (falls_through, 1.0),
    (empty_body, 1.0),
    (misleading_indentation, 1.0),
    (assignment_as_a_test, 0.9),
    (constant_as_a_test, 1.0),
    (foregone_conclusion, 1.0),
    (repeated_list, 0.9),
    (reused_loop_variable, 0.9),
    (macro_without_brackets, 0.8),
    (hidden_global, 1.0),
    (unused_write, 0.6),
    (changed_alias, 0.9),
    (moving_bound, 0.9),
    (shared_row, 0.9),
    (no_effect, 1.0),
    (guards_nothing, 1.0),
    (same_on_both_sides, 1.0),
    (shallow_copy, 0.7),
    (text_by_identity, 1.0),
    (never_popped, 1.0),
    (repeated_operand, 0.5),
];

/// The line and the weight of each oddity.
pub fn all(code: &Code) -> impl Iterator<Item = (usize, f64)> {
    let nodes = code.is_modest().then(|| code.root().descendants()).into_iter().flatten();
    nodes
        .cartesian_product(SIGNS)
        .filter_map(|(node, &(sign, weight))| Some((sign(node)?.line(), weight)))
}

/// `case 'S': x++; case 'W':`
pub fn falls_through(case: Node) -> Option<Node> {
    let is_a_case = |node: &Node| node.is_called("case_statement switch_block_statement_group");
    Some(case).filter(is_a_case)?.next_sibling().filter(is_a_case)?;
    let mut last = case
        .children()
        .pop()
        .filter(|last| !last.is_the("value") && !last.is_called("switch_label"))?;
    while last.is(Kind::Block) {
        last = last.children().pop()?;
    }
    (!matches!(last.kind(), Kind::Jump | Kind::Return)).then_some(last)
}

/// `if (rock);`
pub fn empty_body(node: Node) -> Option<Node> {
    let body = node.part("consequence body").filter(|body| body.text() == ";")?;
    (node.is(Kind::If) || node.next_sibling()?.is(Kind::Block)).then_some(body)
}

/// `if (rock) x = u; y = v;`
pub fn misleading_indentation(node: Node) -> Option<Node> {
    let body = node
        .part("consequence")
        .filter(|body| !body.is(Kind::Block) && node.part("alternative").is_none())?;
    let next = node.next_sibling().filter(|next| !next.is(Kind::If))?;
    let looks_inside = match next.starts_its_line() {
        true => {
            next.indentation() == body.indentation()
                && next.indentation().len() > node.indentation().len()
        }
        false => next.line() == body.line() && node.starts_its_line(),
    };
    looks_inside.then_some(next)
}

fn is_a_truth_value(node: Node) -> bool {
    let outer = node.ancestors().skip(1).find(|outer| !outer.is(Kind::Parentheses));
    outer.is_some_and(|outer| {
        outer.is(Kind::If) && outer.condition() == Some(node) || outer.uses(AND_OR)
    })
}

/// `if (x = u)`
pub fn assignment_as_a_test(node: Node) -> Option<Node> {
    (node.is(Kind::Assignment) && is_a_truth_value(node)).then_some(node)
}

/// `cell == '#' or '!'`
pub fn constant_as_a_test(node: Node) -> Option<Node> {
    (node.is(Kind::Text) && is_a_truth_value(node)).then_some(node)
}

/// `cell != '#' || cell != '!'`
fn foregone_conclusion(node: Node) -> Option<Node> {
    let (joint, comparison) =
        [(OR, "!="), (AND, "==")].into_iter().find(|(joint, _)| node.uses(joint))?;
    let terms = node.terms(joint).into_iter().map(Node::bare).filter(|term| term.uses(comparison));
    let with_constants = terms
        .filter_map(Node::sides)
        .filter(|(_, right)| matches!(right.kind(), Kind::Text | Kind::Number));
    with_constants.map(|(left, _)| left.key()).duplicates().next().map(|_| node)
}

/// `[[False] * m] * n`
pub fn repeated_list(node: Node) -> Option<Node> {
    let (list, _) = node.sides().filter(|(list, _)| node.uses("*") && list.is_called("list"))?;
    let is_mutable = |element: Node| {
        element.descendants().any(|part| part.is_called("list list_comprehension set dictionary"))
    };
    list.children().into_iter().any(is_mutable).then_some(node)
}

pub fn loop_variable(node: Node) -> Option<Node> {
    let start = node.part("left initializer init").filter(|_| node.is(Kind::Loop))?;
    start.all(Kind::Name).next().filter(|name| name.text() != "_")
}

/// `for i in range(4): for i in range(4):`, even with a call in between.
pub fn reused_loop_variable(inner: Node) -> Option<Node> {
    let variable = Variable::at(loop_variable(inner)?);
    let has_the_same =
        |outer: Node| loop_variable(outer).is_some_and(|name| Variable::at(name) == variable);
    let function = inner.code.functions().find(|(_, function)| function.contains(inner));
    let calls = function.into_iter().flat_map(|(name, _)| {
        inner.code.all(Kind::Call).filter(move |call| call.callee() == Some(name))
    });
    let is_global = variable.as_ref()?.scope.is_none();
    [inner]
        .into_iter()
        .chain(calls.filter(|_| is_global))
        .any(|node| node.ancestors().skip(1).any(has_the_same))
        .then_some(inner)
}

/// `#define FREE(c) c == '.' || c == 'P'`
pub fn macro_without_brackets(definition: Node) -> Option<Node> {
    let body = definition.part("value").filter(|body| body.is_called("preproc_arg"))?.text().trim();
    let mut depth = 0;
    let outside_brackets: String = body
        .chars()
        .filter(|&symbol| {
            depth += i32::from("([{".contains(symbol)) - i32::from(")]}".contains(symbol));
            depth == 0
        })
        .collect();
    let has_an_operator =
        outside_brackets.trim_start_matches('-').contains(['|', '&', '+', '-', '?']);
    (has_an_operator && !body.contains(';')).then_some(definition)
}

/// A local variable with the name of a global one that is read, but never set.
pub fn hidden_global(name: Node) -> Option<Node> {
    let local = Variable::at(name).filter(|local| {
        local.scope.is_some()
            && is_declared_name(name)
            && name.statement().is_some_and(|statement| !statement.is(Kind::Loop))
    })?;
    let global = Variable { scope: None, ..local };
    let uses = name
        .code
        .all(Kind::Name)
        .filter(|other| other.text() == global.name && other.within(Kind::Function).is_some());
    let uses = uses
        .filter(|&other| {
            Variable::at(other).as_ref() == Some(&global) && !other.is_the("field attribute")
        })
        .filter_map(Node::statement)
        .collect_vec();
    let sets_it =
        |&statement: &Node| Statement::new(statement, Role::Plain).write_to(&global).is_some();
    let is_set_at_once = name.code.is_python()
        && definition(name.code, &global)
            .and_then(|name| name.parent()?.part("right"))
            .is_none_or(|value| !reads_in(value).is_empty());
    let is_a_field = definition(name.code, &global).is_none_or(|name| {
        name.within(Kind::Declaration).is_some_and(|declaration| {
            declaration.is_called("field_declaration") && !declaration.text().contains("static")
        })
    });
    (!uses.is_empty()
        && !uses.iter().any(sets_it)
        && !is_set_at_once
        && (!is_a_field || name.code.is_python()))
    .then_some(name)
}

/// An assignment to a local variable that nothing reads, such as a parameter that was meant to
/// change the caller's variable.
fn unused_write(assignment: Node) -> Option<Node> {
    let target = assignment.part("left").filter(|_| assignment.is(Kind::Assignment))?;
    let (variable, function) = (Variable::at(target)?, assignment.within(Kind::Function)?);
    let parameter = parameters(function).into_iter().find(|name| name.text() == variable.name);
    let is_shared = |name: Node| {
        !target.is(Kind::Name)
            || name.parent().is_some_and(|parent| parent.is_called("reference_declarator"))
    };
    let mut uses = function.all(Kind::Name).filter(|name| {
        name.text() == variable.name && !is_declared_name(*name) && !target.contains(*name)
    });
    let is_read = match parameter {
        Some(name) => {
            is_shared(name)
                || assignment.within(Kind::Loop).is_some()
                || uses.any(|name| assignment.precedes(name))
        }
        None => uses.next().is_some(),
    };
    (variable.scope.is_some() && !is_read).then_some(assignment)
}

/// `new = old` and then `new[0] += 1`, in a language where that changes `old` too.
fn changed_alias(node: Node) -> Option<Node> {
    let (alias, _) = node.sides().filter(|_| node.within(Kind::Loop).is_some()).filter(
        |(alias, original)| {
            !node.code.language.is_c_or_cpp()
                && !node.is(Kind::Binary)
                && alias.is(Kind::Name)
                && original.is(Kind::Name)
        },
    )?;
    let changes = node
        .within(Kind::Block)?
        .descendants()
        .filter(|change| node.precedes(*change) && change.uses("= += -= ++ --"));
    let mut targets = changes
        .filter_map(|change| change.children().first().copied())
        .filter(|target| !target.is(Kind::Name));
    targets
        .any(|target| Variable::at(target).is_some_and(|variable| variable.name == alias.text()))
        .then_some(node)
}

/// `seen[px][py][hx][hx]`
fn repeated_operand(node: Node) -> Option<Node> {
    let operands = if node.is(Kind::List) { node.children() } else { node.indexed().1 };
    let is_a_variable = |operand: &&Node| {
        !reads_in(**operand).is_empty() && !operand.descendants().any(|part| part.is(Kind::Call))
    };
    let counts = operands.iter().filter(is_a_variable).counts_by(|operand| operand.key());
    (operands.len() >= 4 && counts.len() >= 3 && counts.values().any(|&count| count > 1))
        .then_some(node)
}

/// `for (i = 0; i < queue.size(); i++) queue.pop();`
pub fn moving_bound(node: Node) -> Option<Node> {
    let (_, bound) =
        node.condition().filter(|test| node.is(Kind::Loop) && test.uses("< <="))?.sides()?;
    let queue = reads_in(bound).into_iter().next().filter(|_| bound.callee() == Some("size"))?;
    node.part("body")?.all(Kind::Call).any(|call| takes_from(call, queue.name)).then_some(node)
}

/// `Arrays.fill(table, row)`
pub fn shared_row(call: Node) -> Option<Node> {
    let row = call
        .arguments()
        .pop()
        .filter(|_| call.callee() == Some("fill") && call.code.language == Language::Java)?;
    let made =
        Variable::at(row).and_then(|row| definition(call.code, &row)?.parent()).unwrap_or(row);
    made.descendants().any(|part| part.is_called("array_creation_expression")).then_some(call)
}

/// `letter == "N"` in Java
fn text_by_identity(node: Node) -> Option<Node> {
    let has_a_string = node.children().iter().any(|side| side.is_called("string_literal"));
    (node.code.language == Language::Java && node.uses("== !=") && has_a_string).then_some(node)
}

/// `queue.front()` with no `queue.pop()` anywhere
fn never_popped(call: Node) -> Option<Node> {
    call.within(Kind::Loop).filter(|_| matches!(call.callee(), Some("front" | "top" | "peek")))?;
    let queue = reads_in(call).into_iter().next()?;
    (!call.code.all(Kind::Call).any(|other| takes_from(other, queue.name))).then_some(call)
}

fn takes_from(call: Node, queue: &str) -> bool {
    let is_a_taker =
        |name: &str| ["pop", "poll", "remove", "erase"].iter().any(|taker| name.starts_with(taker));
    call.callee().is_some_and(is_a_taker) && reads_in(call).iter().any(|read| read.name == queue)
}

/// `x == u` on a line of its own, or `if lava: pass` with no other branch.
pub fn no_effect(statement: Node) -> Option<Node> {
    let is_idle = match statement.children()[..] {
        [expression] if statement.is(Kind::Simple) => {
            expression.uses("== + -") && expression.all(Kind::Call).next().is_none()
        }
        _ => {
            statement.is_called("pass_statement")
                && statement
                    .within(Kind::If)
                    .is_some_and(|branch| branch.part("alternative").is_none())
        }
    };
    is_idle.then_some(statement)
}

/// `if (rock) continue;` as the last statement of a loop.
fn guards_nothing(jump: Node) -> Option<Node> {
    let guard = Some(jump).filter(|jump| jump.is_called("continue_statement"))?.within(Kind::If)?;
    let is_all_it_does = guard.descendants().filter(|node| node.is_statement()).count() == 2;
    let is_last = guard.next_sibling().is_none() && guard.parent()?.parent()?.is(Kind::Loop);
    (is_all_it_does && is_last).then_some(guard)
}

/// `count = count`, or `y1 == y1`
pub fn same_on_both_sides(node: Node) -> Option<Node> {
    let (left, right) = node.sides().filter(|_| node.uses("= == !="))?;
    (left.key() == right.key()).then_some(node)
}

/// `new = old.copy()` and then `new[0][1] += 1`, which changes `old` too.
pub fn shallow_copy(node: Node) -> Option<Node> {
    let is_a_copy = |value: Node| {
        matches!(value.callee(), Some("copy" | "clone" | "list")) || value.key().ends_with("[:]")
    };
    let (copy, _) =
        node.sides().filter(|&(_, value)| !node.is(Kind::Binary) && is_a_copy(value))?;
    let targets = node
        .within(Kind::Block)?
        .all(Kind::Assignment)
        .filter_map(|change| Some(change.part("left")?.indexed()));
    targets
        .into_iter()
        .any(|(array, indices)| array.key() == copy.key() && indices.len() > 1)
        .then_some(node)
}
