//! A field of the class, where each object needs its own.

use super::{Context, Finding, Lint, Sort};
use crate::program::syntax::{Kind, Node};

pub const LINT: Lint = Lint {
    id: "shared-field",
    sort: Sort::Possible,
    english: "`{}` belongs to the class, so all its objects share one value.",
    chinese: "`{}` 属于整个类，所有的对象共用同一个值。",
    check,
};

fn check(node: Node, _: &Context) -> Option<Finding> {
    if node.is(Kind::Member) && node.is_the("left") {
        let class = node.ancestors().find(|outer| outer.is_called("class_definition"))?;
        let object = node
            .part("object")
            .filter(|object| class.part("name").is_some_and(|it| it.text() == object.text()))?;
        return Some(LINT.at(node).fixed_by([object.replaced("self")]));
    }
    let is_a_field = |member: &Node| member.is_called("field_declaration");
    let (before, after) = Some(node).filter(is_a_field)?.text().split_once("static")?;
    let mut fields = node.parent()?.children().into_iter().filter(is_a_field);
    let stands_among_others =
        !after.contains('=') && fields.any(|it| !it.text().contains("static"));
    let name = node.part("declarator").filter(|_| stands_among_others)?;
    Some(LINT.at(name).fixed_by([node.replaced([before, after.trim_start()].concat())]))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(Java, "class A { int p; static int h; }", "class A { int p; int h; }");
    LINT.assert_mends(
        Python,
        "class S:\n  def f(self): S.n = 1\n",
        "class S:\n  def f(self): self.n = 1\n",
    );
    LINT.assert_ignores(Java, "class A { static int n; static int m; }");
}
