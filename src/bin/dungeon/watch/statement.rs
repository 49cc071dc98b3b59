//! A statement of a watched copy, as its log knows it.

use itertools::Itertools;

use crate::program::syntax::{Kind, Node};
use crate::program::variables::writes_in;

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
    /// Whether it is the condition of a loop, or a part of that.
    pub controls_a_loop: bool,
}

impl<'a> Statement<'a> {
    pub fn new(node: Node<'a>, role: Role) -> Self {
        let function = node.ancestors().find(|outer| outer.is(Kind::Function));
        let loop_condition = node.within(Kind::Loop).and_then(|around| around.part("condition"));
        Self {
            node,
            role,
            function: function.map(|function| function.span().start),
            controls_a_loop: loop_condition.is_some_and(|condition| condition.contains(node)),
        }
    }

    /// Whether it may put something into a container or an array.
    pub fn stores(&self) -> bool {
        let writes = writes_in(self.node)
            .into_iter()
            .unique_by(|write| write.variable.clone())
            .collect_vec();
        let only_calls = self.node.is(Kind::Simple) && writes.is_empty();
        // Setting a field of a variable, as in `next.row += 1`, only works out the new state.
        let reaches_a_container = |part: Node| {
            let is_by_a_pointer = part.is(Kind::Member) && part.text().contains("->");
            let is_by_an_index = part.indexed().1.iter().any(|it| it.number().is_none());
            part.is(Kind::Call) || is_by_a_pointer || is_by_an_index
        };
        let sets_a_part = writes.iter().any(|write| !write.is_whole)
            && self.node.descendants().any(reaches_a_container);
        self.role == Role::Plain && (only_calls || sets_a_part)
    }

    pub fn is_in_a_recursion(&self) -> bool {
        self.node.code.recursions().any(|function| function.contains(self.node))
    }
}
