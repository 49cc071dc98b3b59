//! One node of a syntax tree, and the ways to its neighbours.

use std::collections::HashMap;
use std::iter::successors;
use std::ops::Range;
use std::sync::LazyLock;

use super::kind::KINDS;
use super::{Code, Kind};

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub code: &'a Code,
    pub(super) inner: tree_sitter::Node<'a>,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.inner == other.inner
    }
}

impl<'a> Node<'a> {
    fn wrap(self, inner: tree_sitter::Node<'a>) -> Self {
        Self { inner, ..self }
    }

    pub fn kind(self) -> Kind {
        static BY_NAME: LazyLock<HashMap<&str, Kind>> = LazyLock::new(|| {
            KINDS
                .iter()
                .flat_map(|&(kind, names)| names.split(' ').map(move |name| (name, kind)))
                .collect()
        });
        BY_NAME
            .get(self.inner.kind())
            .filter(|_| self.inner.is_named())
            .map_or(Kind::Other, |&kind| kind)
    }

    pub fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    /// Whether the grammar's name for this kind of node is among `names`, which are separated by
    /// spaces.
    pub fn is_called(self, names: &str) -> bool {
        let own = self.inner.kind();
        names.split(' ').any(|name| name == own)
    }

    /// Whether the grammar could not parse all of it, as happens around macros.
    pub fn is_garbled(self) -> bool {
        self.inner.has_error()
    }

    pub fn span(self) -> Range<usize> {
        self.inner.byte_range()
    }

    pub fn text(self) -> &'a str {
        &self.code.text[self.span()]
    }

    /// The line on which it starts, counting from 1.
    pub fn line(self) -> usize {
        self.inner.start_position().row + 1
    }

    /// Whether it names a variable, a function, a field or a type.
    pub fn is_identifier(self) -> bool {
        self.is_called("identifier field_identifier type_identifier")
    }

    /// The last name in it: `puts` in `std::puts`, and `next` in `input.next`.
    pub fn last_name(self) -> Option<&'a str> {
        let last_parts = successors(Some(self), |node| node.children().pop());
        last_parts.last().filter(|node| node.is_identifier()).map(Self::text)
    }

    /// If it is a call, the name of the function or method, without its namespace or object.
    pub fn callee(self) -> Option<&'a str> {
        self.part("function name").filter(|_| self.is(Kind::Call))?.last_name()
    }

    pub fn arguments(self) -> Vec<Self> {
        self.part("arguments").map(Self::children).unwrap_or_default()
    }

    /// Its text without spaces, for comparing.
    pub fn key(self) -> String {
        self.text().split_whitespace().collect()
    }

    pub fn number(self) -> Option<i64> {
        self.text().trim().parse().ok().filter(|_| self.is(Kind::Number))
    }

    pub fn contains(self, other: Self) -> bool {
        self.span().start <= other.span().start && other.span().end <= self.span().end
    }

    pub fn precedes(self, other: Self) -> bool {
        self.span().end <= other.span().start
    }

    pub fn parent(self) -> Option<Self> {
        self.inner.parent().map(|parent| self.wrap(parent))
    }

    pub fn next_sibling(self) -> Option<Self> {
        self.parent()?.children().into_iter().find(|&sibling| self.precedes(sibling))
    }

    /// The node itself, and then each node around it.
    pub fn ancestors(self) -> impl Iterator<Item = Self> + Clone {
        successors(Some(self), |node| node.parent())
    }

    /// The nearest node of this kind around it.
    pub fn within(self, kind: Kind) -> Option<Self> {
        self.ancestors().skip(1).find(|node| node.is(kind))
    }

    /// The statement that it is, or is part of.
    pub fn statement(self) -> Option<Self> {
        self.ancestors().find(|node| node.is_statement())
    }

    /// The smallest node that covers this much of its text.
    pub fn covering(self, span: Range<usize>) -> Self {
        self.inner
            .descendant_for_byte_range(span.start, span.end)
            .map_or(self, |node| self.wrap(node))
    }

    /// All its children, including punctuation and keywords.
    pub fn tokens(self) -> Vec<Self> {
        self.inner.children(&mut self.inner.walk()).map(|child| self.wrap(child)).collect()
    }

    /// Its children without punctuation, keywords, comments, and what the grammar could not parse.
    pub fn children(self) -> Vec<Self> {
        let is_part = |child: &Self| child.inner.is_named() && !child.inner.is_extra();
        self.tokens().into_iter().filter(is_part).collect()
    }

    /// Itself and all below it, in the order of the text.
    pub fn descendants(self) -> impl Iterator<Item = Self> + Clone {
        let (mut found, mut waiting) = (Vec::new(), vec![self]);
        while let Some(node) = waiting.pop() {
            found.push(node);
            waiting.extend(node.children().into_iter().rev());
        }
        found.into_iter()
    }

    pub fn all(self, kind: Kind) -> impl Iterator<Item = Self> + Clone {
        self.descendants().filter(move |node| node.is(kind))
    }

    /// The child with the first of these roles that it has. Roles are the grammar's field names,
    /// separated by spaces.
    pub fn part(self, roles: &str) -> Option<Self> {
        roles
            .split(' ')
            .find_map(|role| self.inner.child_by_field_name(role))
            .map(|child| self.wrap(child))
    }

    /// Whether it has one of these roles in its parent.
    pub fn is_the(self, roles: &str) -> bool {
        self.parent().is_some_and(|parent| {
            let mut cursor = parent.inner.walk();
            let mut has = |role| {
                parent
                    .inner
                    .children_by_field_name(role, &mut cursor)
                    .any(|child| child == self.inner)
            };
            roles.split(' ').any(&mut has)
        })
    }

    pub fn is_statement(self) -> bool {
        use Kind::*;
        matches!(self.kind(), If | Loop | Declaration | Simple | Jump | Return)
            && !self.is_called("elif_clause")
            && (self.is_in_block()
                || self.is_the("consequence alternative body")
                || self.parent().is_some_and(|parent| {
                    parent.is_called("else_clause case_statement labeled_statement")
                }))
    }

    pub fn is_in_block(self) -> bool {
        self.parent().is_some_and(|parent| parent.is(Kind::Block))
    }

    /// The expression without the parentheses around it.
    pub fn bare(self) -> Self {
        match self.children()[..] {
            [inner] if self.is(Kind::Parentheses) => inner.bare(),
            _ => self,
        }
    }

    pub fn operator(self) -> Option<Self> {
        let is_operation = matches!(self.kind(), Kind::Binary | Kind::Unary | Kind::Assignment);
        self.tokens().into_iter().find(|token| is_operation && !token.inner.is_named())
    }

    /// Whether its operator is one of these words.
    pub fn uses(self, operators: &str) -> bool {
        self.operator()
            .is_some_and(|own| operators.split(' ').any(|operator| operator == own.text()))
    }

    pub fn adds_one(self) -> bool {
        let is_one = |(_, added): (Self, Self)| added.number() == Some(1);
        self.uses("++") || self.uses("+ +=") && self.sides().is_some_and(is_one)
    }

    /// The two sides of a binary operation, an assignment, or a declarator.
    pub fn sides(self) -> Option<(Self, Self)> {
        match (self.kind(), &self.children()[..]) {
            (Kind::Binary | Kind::Assignment | Kind::Declarator, &[left, .., right]) => {
                Some((left, right))
            }
            _ => None,
        }
    }

    /// The condition of an `if` or a loop.
    pub fn condition(self) -> Option<Self> {
        self.part("condition").map(Self::bare)
    }

    /// The operands that these operators join, however they are nested. Any other node is its own
    /// only term.
    pub fn terms(self, operators: &str) -> Vec<Self> {
        match self.bare().sides().filter(|_| self.bare().uses(operators)) {
            Some((left, right)) => [left.terms(operators), right.terms(operators)].concat(),
            None => vec![self],
        }
    }

    /// Splits `seen[a][b]` into `seen` and the indices `a` and `b`.
    pub fn indexed(self) -> (Self, Vec<Self>) {
        match self.children()[..] {
            [array, index, ..] if self.is(Kind::Index) => {
                let (array, mut indices) = array.indexed();
                let is_wrapped = index.is_called("subscript_argument_list");
                indices.extend(if is_wrapped { index.children() } else { vec![index] });
                (array, indices)
            }
            _ => (self, Vec::new()),
        }
    }
}
