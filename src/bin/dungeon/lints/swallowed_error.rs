//! `except: pass` around the search.

use super::{Context, Finding, Lint, Sort};
use crate::program::syntax::{Kind, Node};

pub const LINT: Lint = Lint {
    id: "swallowed-error",
    sort: Sort::Possible,
    english: "This `except` also catches every error of your own, and hides its message. Catch only `EOFError`, and check again to see the error.",
    chinese: "这个 `except` 会把程序自己的错误也一起捕获，报错信息就看不到了。请只捕获 `EOFError`，再测一次就能看到真正的错误。",
    check,
};

fn check(clause: Node, _: &Context) -> Option<Finding> {
    let keyword = clause.is_called("except_clause").then(|| clause.tokens())?.into_iter().next()?;
    let fix = match clause.children().into_iter().find(|part| !part.is(Kind::Block)) {
        None => keyword.replaced("except EOFError"),
        Some(caught) => caught
            .all(Kind::Name)
            .next()
            .filter(|name| name.text().ends_with("Exception"))?
            .replaced("EOFError"),
    };
    Some(LINT.at(keyword).fixed_by([fix]))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(Python, "try: f()\nexcept: pass\n", "try: f()\nexcept EOFError: pass\n");
    LINT.assert_ignores(Python, "try: f()\nexcept EOFError: pass\n");
}
