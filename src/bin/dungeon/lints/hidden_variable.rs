//! A new variable, where its author meant to set an outer one of the same name.

use itertools::Itertools;

use super::{Context, Finding, Lint, Sort};
use crate::program::Language;
use crate::program::syntax::{Kind, Node};
use crate::program::variables::{Variable, definition, is_declared_name};

pub const LINT: Lint = Lint {
    id: "hidden-variable",
    sort: Sort::Possible,
    english: "This makes a new `{}`, which hides the outer one. The outer one keeps its old value.",
    chinese: "这里新建了一个 `{}`，遮住了外层的同名变量，外层的那个并没有改变。",
    check,
};

fn check<'a>(node: Node<'a>, Context { names, .. }: &Context<'a>) -> Option<Finding> {
    let function = node.within(Kind::Function)?;
    if node.code.is_python() {
        return global(node, function);
    }
    let is_a_declaration = node.is(Kind::Declaration) && node.is_statement();
    let parts = is_a_declaration.then(|| node.children())?.into_iter();
    let declarators = parts.filter(|part| part.is_the("declarator")).collect_vec();
    let own =
        declarators.iter().filter_map(|declarator| declarator.all(Kind::Name).next()).collect_vec();
    let first = own
        .first()
        .filter(|_| own.iter().all(|name| names.visible(node).contains(&name.text())))?;
    // The elements of an array cannot be set by one assignment.
    let is_assignable = |(set, _): (Node, Node)| !set.is_called("array_declarator");
    let valued = declarators.iter().filter(|it| it.sides().is_some_and(is_assignable));
    let joint = if node.code.language == Language::Java { "; " } else { ", " };
    let fix = match valued.map(|declarator| declarator.text()).join(joint) {
        none if none.is_empty() => node.removed(),
        assignments => node.replaced(assignments + ";"),
    };
    Some(LINT.at(*first).fixed_by([fix]))
}

/// In Python an assignment makes a variable local, unless the function says otherwise.
fn global(name: Node, function: Node) -> Option<Finding> {
    let is_set_here =
        is_declared_name(name) && name.statement().is_some_and(|it| it.is(Kind::Simple));
    let local = Variable::at(name).filter(|local| is_set_here && local.scope.is_some())?;
    definition(name.code, &Variable { scope: None, ..local })?;
    let first = function.part("body")?.children().into_iter().next()?;
    Some(LINT.at(name).fixed_by([first.preceded_by(&format!("global {}", name.text()))]))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(
        C,
        "void f() { int c = 1; if (rock) { int c = 2; } }",
        "void f() { int c = 1; if (rock) { c = 2; } }",
    );
    LINT.assert_mends(
        Python,
        "n = 0\ndef f():\n  n = 1\n",
        "n = 0\ndef f():\n  global n\n  n = 1\n",
    );
    LINT.assert_mends(
        C,
        "int d[4]; void f() { int d[4] = {0}; g(); }",
        "int d[4]; void f() { g(); }",
    );
    LINT.assert_ignores(C, "void f() { int c = 1; if (rock) { int d = 2; } }");
    LINT.assert_ignores(Python, "n = 0\ndef f():\n  global n\n  n = 1\n");
}
