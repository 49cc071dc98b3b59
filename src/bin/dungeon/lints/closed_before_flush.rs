//! `fclose(stdout)`, while an unsynchronized `cout` still holds the answer.

use super::{Context, Finding, Lint, Sort};
use crate::program::syntax::Node;

pub const LINT: Lint = Lint {
    id: "closed-before-flush",
    sort: Sort::Pitfall,
    english: "After sync_with_stdio(false), cout keeps the answer in its own buffer, and fclose(stdout) closes the output before that is flushed. Delete the fclose, or write cout.flush() before it.",
    chinese: "用了 sync_with_stdio(false) 之后，cout 会把答案先留在自己的缓冲区里，而 fclose(stdout) 在它输出之前就把文件关掉了。请删掉 fclose，或者在它前面加上 cout.flush()。",
    check,
};

fn check(call: Node, _: &Context) -> Option<Finding> {
    let statement = call
        .statement()
        .filter(|_| call.callee() == Some("fclose") && call.text().contains("stdout"))?;
    call.code.mentions("sync_with_stdio").then(|| LINT.at(call).fixed_by([statement.removed()]))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(
        Cpp,
        "void f() { sync_with_stdio(0); fclose(stdout); }",
        "void f() { sync_with_stdio(0); }",
    );
    LINT.assert_ignores(Cpp, "void f() { fclose(stdout); }");
}
