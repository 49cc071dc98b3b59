//! C's and C++'s streams together, after `sync_with_stdio(false)`.

use super::{Context, Finding, Lint, Sort};
use crate::program::syntax::Node;

pub const LINT: Lint = Lint {
    id: "mixed-streams",
    sort: Sort::Pitfall,
    english: "After sync_with_stdio(false), cin and scanf each read ahead into their own buffer, so one takes the other's input; cout and printf get out of order too. Delete that call, or use only cin and cout.",
    chinese: "用了 sync_with_stdio(false) 之后，cin 和 scanf 各有各的缓冲区，一个会把另一个要读的内容提前读走；cout 和 printf 的顺序也会乱。请删掉这句，或者只用 cin 和 cout。",
    check,
};

fn check(call: Node, _: &Context) -> Option<Finding> {
    const OF_C: [&str; 8] =
        ["scanf", "getchar", "gets", "fgets", "fscanf", "printf", "puts", "putchar"];
    let setting = (call.callee()? == "sync_with_stdio").then(|| call.arguments())?.pop()?;
    call.code.calls(&OF_C).next().filter(|_| !["true", "1"].contains(&setting.text()))?;
    Some(LINT.at(call).fixed_by([setting.replaced("true")]))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(
        Cpp,
        "void f() { sync_with_stdio(0); getchar(); }",
        "void f() { sync_with_stdio(true); getchar(); }",
    );
    LINT.assert_ignores(Cpp, "void f() { sync_with_stdio(0); cin >> n; }");
}
