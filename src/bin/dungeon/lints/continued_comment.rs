//! A `//` comment that ends in a backslash.

use super::{Context, Finding, Lint, Sort};
use crate::program::edit::Edit;
use crate::program::syntax::Node;

pub const LINT: Lint = Lint {
    id: "continued-comment",
    sort: Sort::Sure,
    english: "This comment ends in a backslash, so it goes on into the next line. The code there is never compiled.",
    chinese: "这条注释以反斜杠结尾，所以下一行也成了注释，那一行的代码根本没有被编译。",
    check,
};

fn check(comment: Node, _: &Context) -> Option<Finding> {
    let (first, rest) = comment.text().split_once('\n').filter(|_| comment.is_called("comment"))?;
    let kept = first
        .trim_end()
        .strip_suffix('\\')
        .filter(|_| first.starts_with("//") && rest.contains(';'))?;
    let backslash =
        comment.span().start + kept.trim_end().len()..comment.span().start + kept.len() + 1;
    Some(LINT.at(comment).fixed_by([Edit::splice(backslash, "")]))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(C, "// a \\\nint n;\n", "// a\nint n;\n");
    LINT.assert_ignores(C, "// a \\ b\nint n;\n");
}
