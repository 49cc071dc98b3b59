//! `for i in range(4): for i in range(4):`, even with a call in between.

use super::{Context, Finding, Lint, Sort};
use crate::program::edit::Edit;
use crate::program::syntax::{Kind, Node};
use crate::program::variables::Variable;

pub const LINT: Lint = Lint {
    id: "reused-loop-variable",
    sort: Sort::Sure,
    english: "This loop changes `{}`, while a loop around it is still counting with the same variable.",
    chinese: "这个循环会改变 `{}`，而外面的循环还在用同一个变量计数。",
    check,
};

fn check(inner: Node, _: &Context) -> Option<Finding> {
    let (code, name) = (inner.code, counter(inner)?);
    let variable = Variable::at(name)?;
    let function = code.functions().find(|(_, function)| function.contains(inner));
    let callers = function.into_iter().filter(|_| variable.scope.is_none());
    let calls = callers
        .flat_map(|(own, _)| code.all(Kind::Call).filter(move |call| call.callee() == Some(own)));
    let outer = [inner].into_iter().chain(calls).flat_map(|node| node.ancestors().skip(1));
    let other =
        outer.filter_map(counter).find(|&other| Variable::at(other).as_ref() == Some(&variable))?;

    let is_nested = other.within(Kind::Function) == inner.within(Kind::Function);
    let new = if is_nested { code.fresh_name("k") } else { name.text().to_owned() };
    let is_declared = code.is_python() || inner.part("initializer init")?.is(Kind::Declaration);
    let declaration = (!is_declared).then(|| inner.preceded_by(&format!("int {new};")));
    let renamed = is_nested.then(|| inner.replaced(inner.renamed(name.text(), &new)));
    Some(LINT.at(name).fixed_by([Edit::all(renamed.into_iter().chain(declaration))]))
}

fn counter(node: Node) -> Option<Node> {
    let start = node.part("left initializer init").filter(|_| node.is(Kind::Loop))?;
    start.all(Kind::Name).next().filter(|name| name.text() != "_")
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(
        Python,
        "for i in a:\n  for i in b: f(i)\n",
        "for i in a:\n  for k in b: f(k)\n",
    );
    LINT.assert_ignores(Python, "for i in a: f(i)\nfor i in b: f(i)\n");
}
