//! `State& now = queue.front(); queue.pop();`

use super::{Context, Finding, Lint, Sort};
use crate::program::roles::takes_from;
use crate::program::syntax::{Kind, Node};
use crate::program::variables::reads_in;

pub const LINT: Lint = Lint {
    id: "dangling-reference",
    sort: Sort::Sure,
    english: "`{}` is a reference to the first element, and not a copy. After `pop` that element is gone.",
    chinese: "`{}` 是队首元素的引用，不是副本；`pop` 之后这个元素就不存在了。",
    check,
};

fn check(node: Node, _: &Context) -> Option<Finding> {
    let (reference, value) =
        node.sides().filter(|(name, _)| name.is_called("reference_declarator"))?;
    let queue = reads_in(value)
        .into_iter()
        .next()
        .filter(|_| matches!(value.callee(), Some("front" | "top" | "back")))?;
    let (block, name) = (node.within(Kind::Block)?, reference.children().pop()?);
    let pop =
        block.all(Kind::Call).find(|&call| node.precedes(call) && takes_from(call, queue.name))?;
    block.all(Kind::Name).find(|&used| pop.precedes(used) && used.text() == name.text())?;
    let is_apart = node.code.text[..reference.span().start].ends_with(' ');
    let copy = [if is_apart { "" } else { " " }, name.text()].concat();
    Some(LINT.at(reference).about(name).fixed_by([reference.replaced(copy)]))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(
        Cpp,
        "void f() { S& s = q.front(); q.pop(); g(s); }",
        "void f() { S s = q.front(); q.pop(); g(s); }",
    );
    LINT.assert_ignores(Cpp, "void f() { S& s = q.front(); g(s); q.pop(); }");
}
