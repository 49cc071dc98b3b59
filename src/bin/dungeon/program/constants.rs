//! The values of constants, however they are written.

use itertools::Itertools;

use super::syntax::{Kind, Node};

/// A constant may be defined by others, but not in a circle.
const MOST_DEPTH: usize = 8;

impl<'a> Node<'a> {
    /// The value of a number, of a name that is set only once, or of a sum or product of those.
    pub fn value(self) -> Option<i64> {
        self.value_within(MOST_DEPTH)
    }

    fn value_within(self, depth: usize) -> Option<i64> {
        let (node, depth) = (self.bare(), depth.checked_sub(1)?);
        let Some((left, right)) = node.sides().filter(|_| node.is(Kind::Binary)) else {
            return node.number().or_else(|| node.only_setting()?.value_within(depth));
        };
        let (left, right) = (left.value_within(depth)?, right.value_within(depth)?);
        match node.operator()?.text() {
            "+" => left.checked_add(right),
            "-" => left.checked_sub(right),
            "*" => left.checked_mul(right),
            "<<" => left.checked_shl(right.try_into().ok()?),
            _ => None,
        }
    }

    /// What this name is set to, if the program does that once and never changes it.
    pub fn only_setting(self) -> Option<Self> {
        let is_a_setting = |node: &Self| {
            matches!(node.kind(), Kind::Declarator | Kind::Assignment)
                || node.uses("++ --")
                || node.is_called("preproc_def")
        };
        let sets_it =
            |node: &Self| node.children().first().is_some_and(|it| it.text() == self.text());
        let all = self.is(Kind::Name).then(|| self.code.root().descendants())?;
        all.filter(is_a_setting).filter(sets_it).exactly_one().ok()?.part("value right")
    }

    /// The numbers that it is made of, with those in the constants that it names.
    pub fn numbers(self) -> Vec<Self> {
        let named = self.all(Kind::Name).filter(|name| name.value().is_some());
        let defined = named.filter_map(Self::only_setting).flat_map(Self::numbers);
        self.all(Kind::Number).chain(defined).collect()
    }

    /// Whether it is the length of an array, in C, C++ or Java.
    pub fn is_a_size(self) -> bool {
        self.is_the("size")
            || self.parent().is_some_and(|parent| parent.is_called("dimensions_expr"))
    }
}

#[test]
fn a_constant_is_resolved_and_a_variable_is_not() {
    let text =
        "#define N 20 // rows\nconst int M = N + 0x2; int k = 1, a[M * N], b[k]; void f() { k++; }";
    let code = super::syntax::Code::parse(super::Language::Cpp, text).unwrap();
    let sizes = code.nodes().filter(|node| node.is_a_size());
    assert_eq!(sizes.map(Node::value).collect_vec(), [Some(440), None]);
}
