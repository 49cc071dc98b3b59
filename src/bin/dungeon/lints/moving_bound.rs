//! `for (i = 0; i < queue.size(); i++) queue.pop();`

use super::{Context, Finding, Lint, Sort};
use crate::program::roles::takes_from;
use crate::program::syntax::{Kind, Node};
use crate::program::variables::reads_in;

pub const LINT: Lint = Lint {
    id: "moving-bound",
    sort: Sort::Sure,
    english: "`{}` is worked out again for each pass, and this loop changes it. So the loop does not take exactly one level.",
    chinese: "`{}` 每轮循环都会重新计算，而循环本身又在改变它，所以这个循环取出的不是恰好一层状态。",
    check,
};

fn check(level: Node, _: &Context) -> Option<Finding> {
    let test = level.condition().filter(|test| level.is(Kind::Loop) && test.uses("< <="))?;
    let (_, size) = test.sides().filter(|(_, size)| size.callee() == Some("size"))?;
    let queue = reads_in(size).into_iter().next()?;
    level.part("body")?.all(Kind::Call).find(|&call| takes_from(call, queue.name))?;
    let name = level.code.fresh_name("levelSize");
    let declaration = format!("int {};", level.code.joined("=", [&name, size.text()]));
    Some(LINT.at(size).fixed_by([level.preceded_by(&declaration).and(size.replaced(&name))]))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(
        Cpp,
        "void f() { for (k = 0; k < q.size(); k++) q.pop(); }",
        "void f() { int levelSize = q.size(); for (k = 0; k < levelSize; k++) q.pop(); }",
    );
    LINT.assert_ignores(Cpp, "void f() { for (k = 0; k < q.size(); k++) g(q[k]); }");
}
