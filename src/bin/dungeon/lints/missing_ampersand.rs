//! `scanf("%d", n)`

use itertools::Itertools;

use super::{Context, Finding, Lint, Sort};
use crate::program::edit::Edit;
use crate::program::syntax::{Kind, Node};

pub const LINT: Lint = Lint {
    id: "missing-ampersand",
    sort: Sort::Pitfall,
    english: "scanf needs the address of each number or character that it reads, but gets the value of `{}`. Put & before the variable.",
    chinese: "scanf 读数字或字符时需要变量的地址，这里给的却是 `{}` 的值。请在变量前加上 &。",
    check,
};

fn check(call: Node, _: &Context) -> Option<Finding> {
    let arguments = matches!(call.callee()?, "scanf" | "fscanf").then(|| call.arguments())?;
    let mut arguments = arguments.into_iter().skip_while(|argument| !argument.is(Kind::Text));
    // What `%*d` reads is thrown away, so it has no argument.
    let conversions = arguments.next()?.text().split('%').skip(1).filter(|it| !it.starts_with('*'));
    let lacks_it = |(conversion, argument): &(&str, Node)| {
        !conversion.trim_start_matches(char::is_numeric).starts_with(['s', '['])
            && matches!(argument.kind(), Kind::Name | Kind::Member | Kind::Index)
    };
    let values = conversions.zip(arguments).filter(lacks_it).map(|(_, value)| value).collect_vec();
    let fix = Edit::all(values.iter().map(|value| Edit::insert(value.span().start, "&")));
    Some(LINT.at(*values.first()?).fixed_by([fix]))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(
        C,
        r#"void f() { scanf("%d%d", n, m); }"#,
        r#"void f() { scanf("%d%d", &n, &m); }"#,
    );
    LINT.assert_ignores(C, r#"void f() { scanf("%d%*d%s", &n, row); }"#);
}
