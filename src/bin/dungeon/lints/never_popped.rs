//! `queue.front()` with no `queue.pop()` anywhere.

use super::{Context, Finding, Lint, Sort};
use crate::program::Language;
use crate::program::roles::takes_from;
use crate::program::syntax::{Kind, Node};
use crate::program::variables::reads_in;

pub const LINT: Lint = Lint {
    id: "never-popped",
    sort: Sort::Sure,
    english: "`{}` only looks at the first state. Nothing takes it out, so the same one comes back for ever.",
    chinese: "`{}` 只是看一眼队首，并不会把它取出来，所以每次拿到的都是同一个状态。",
    check,
};

fn check(call: Node, _: &Context) -> Option<Finding> {
    call.within(Kind::Loop).filter(|_| matches!(call.callee(), Some("front" | "top" | "peek")))?;
    let queue = reads_in(call).into_iter().next()?;
    let fix = match call.code.language {
        Language::Java => call.part("name")?.replaced("poll"),
        _ => call.statement()?.followed_by(&format!("{}.pop();", queue.name)),
    };
    (!call.code.all(Kind::Call).any(|other| takes_from(other, queue.name)))
        .then(|| LINT.at(call).fixed_by([fix]))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(
        Cpp,
        "void f() { for (;;) { s = q.front(); } }",
        "void f() { for (;;) { s = q.front(); q.pop(); } }",
    );
    LINT.assert_ignores(Cpp, "void f() { for (;;) { s = q.front(); q.pop(); } }");
}
