//! `memset(seen, 0, 400)`, where the array has more bytes than that.

use super::{Context, Finding, Lint, Sort};
use crate::program::syntax::{Kind, Node};

pub const LINT: Lint = Lint {
    id: "partly-cleared",
    sort: Sort::Possible,
    english: "`memset` counts bytes, and not elements. To fill all of the array, give it `sizeof({})`.",
    chinese: "`memset` 的长度按字节算，不是按元素个数算。要填满整个数组，长度应写 `sizeof({})`。",
    check,
};

fn check(call: Node, _: &Context) -> Option<Finding> {
    let arguments = (call.callee() == Some("memset")).then(|| call.arguments())?;
    let [array, _, length] = arguments.try_into().ok()?;
    let is_its_size = length.is_called("sizeof_expression")
        && length.all(Kind::Name).map(Node::text).eq([array.text()]);
    let whole = length.replaced(format!("sizeof({})", array.text()));
    (array.is(Kind::Name) && !is_its_size).then(|| LINT.at(length).about(array).fixed_by([whole]))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    let with = |length| format!("void f() {{ memset(seen, 0, {length}); }}");
    LINT.assert_mends(C, &with("400"), &with("sizeof(seen)"));
    LINT.assert_mends(Cpp, &with("sizeof(map)"), &with("sizeof(seen)"));
    LINT.assert_ignores(C, &with("sizeof(seen)"));
    LINT.assert_ignores(Cpp, &with("sizeof seen"));
}
