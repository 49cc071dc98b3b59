//! `if (a) if (b) f(); else g();`

use super::{Context, Finding, Lint, Sort};
use crate::program::syntax::{Kind, Node};

pub const LINT: Lint = Lint {
    id: "dangling-else",
    sort: Sort::Possible,
    english: "An `else` belongs to the nearest `if`, here the inner one, however it is indented.",
    chinese: "不管怎么缩进，`else` 总是和最近的 `if` 配对，在这里是里面的那个。",
    check,
};

fn check(outer: Node, _: &Context) -> Option<Finding> {
    let inner = outer.part("consequence").filter(|inner| inner.is(Kind::If))?;
    let (body, other) = inner.part("consequence").zip(inner.part("alternative"))?;
    Some(LINT.at(other).fixed_by([inner.braced_up_to(body)]))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(
        C,
        "void f() { if (a) if (b) g(); else h(); }",
        "void f() { if (a) { if (b) g(); } else h(); }",
    );
    LINT.assert_ignores(C, "void f() { if (a) { if (b) g(); } else h(); }");
}
