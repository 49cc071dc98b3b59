//! A statement of a watched copy, as its log knows it.

use itertools::Itertools;

use crate::program::syntax::{Kind, Node};
use crate::program::variables::{Variable, Write, read_by, writes_of};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A declaration, an expression, a jump or a return.
    Plain,
    /// One comparison in a condition.
    Test,
    /// The start of one pass through a loop.
    Iteration,
    /// The start of a function.
    Entry,
}

pub struct Statement<'a> {
    pub node: Node<'a>,
    pub role: Role,
    /// Where its function starts.
    pub function: Option<usize>,
    pub reads: Vec<Variable<'a>>,
    pub writes: Vec<Write<'a>>,
    /// All its nodes, without the body of a loop or a function.
    parts: Vec<Node<'a>>,
    /// Whether it is the condition of a loop, or a part of that.
    pub controls_a_loop: bool,
    /// Whether it tests two values for equality, neither of them a constant.
    pub compares: bool,
}

impl PartialEq for Statement<'_> {
    fn eq(&self, other: &Self) -> bool {
        (self.node, self.role) == (other.node, other.role)
    }
}

impl<'a> Statement<'a> {
    pub fn new(node: Node<'a>, role: Role) -> Self {
        let function = node.ancestors().find(|outer| outer.is(Kind::Function));
        let body = node.part("body").filter(|_| matches!(role, Role::Iteration | Role::Entry));
        let parts = node
            .descendants()
            .filter(|&part| body.is_none_or(|body| !body.contains(part)))
            .collect_vec();
        let loop_condition = node.within(Kind::Loop).and_then(|around| around.part("condition"));
        Self {
            node,
            role,
            function: function.map(|function| function.span().start),
            reads: parts.iter().copied().filter_map(read_by).unique().collect(),
            writes: parts
                .iter()
                .copied()
                .flat_map(writes_of)
                .unique_by(|write| write.variable.clone())
                .collect(),
            controls_a_loop: loop_condition.is_some_and(|condition| condition.contains(node)),
            compares: parts.iter().copied().any(is_a_comparison),
            parts,
        }
    }

    pub fn line(&self) -> usize {
        self.node.line()
    }

    pub fn parts(&self) -> impl Iterator<Item = Node<'a>> {
        self.parts.iter().copied()
    }

    /// Whether it has a character or a string that contains this symbol.
    pub fn mentions(&self, symbol: char) -> bool {
        self.parts().any(|part| part.text().contains(symbol) && part.is(Kind::Text))
    }

    /// Whether it may put something into a container or an array.
    pub fn stores(&self) -> bool {
        let only_calls = self.node.is(Kind::Simple) && self.writes.is_empty();
        self.role == Role::Plain && (only_calls || self.writes.iter().any(|write| !write.is_whole))
    }

    pub fn is_in_a_recursion(&self) -> bool {
        let mut functions =
            self.node.code.functions().filter(|(_, function)| function.contains(self.node));
        functions.any(|(name, function)| {
            function.all(Kind::Call).any(|call| call.callee() == Some(name))
        })
    }

    pub fn write_to(&self, variable: &Variable) -> Option<&Write<'a>> {
        self.writes.iter().find(|write| write.variable.overlaps(variable))
    }
}

fn is_a_comparison(node: Node) -> bool {
    let is_a_constant =
        |name: Node| name.text().len() > 2 && !name.text().contains(char::is_lowercase);
    let varies = |side: Node| !side.all(Kind::Name).all(is_a_constant);
    node.uses("== != is") && node.sides().is_some_and(|(left, right)| varies(left) && varies(right))
        || node.callee() == Some("equals")
}
