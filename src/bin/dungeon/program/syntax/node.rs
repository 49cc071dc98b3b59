//! One node of a syntax tree, and the ways to its neighbours.

use std::iter::successors;
use std::ops::Range;
use std::ptr;

use itertools::Itertools;

use super::table::Row;
use super::{AND_OR, Code, Kind};

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub code: &'a Code,
    pub(super) index: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index && ptr::eq(self.code, other.code)
    }
}

impl<'a> Node<'a> {
    fn row(self) -> &'a Row {
        &self.code.rows[self.index]
    }

    fn at(self, index: usize) -> Self {
        Self { index, ..self }
    }

    pub fn kind(self) -> Kind {
        self.row().kind
    }

    pub fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    /// Whether the grammar's name for this kind of node is among `names`, which are separated by
    /// spaces.
    pub fn is_called(self, names: &str) -> bool {
        is_among(&self.row().name, names)
    }

    /// Whether the grammar could not parse all of it, as happens around macros.
    pub fn is_garbled(self) -> bool {
        self.row().is_garbled
    }

    /// Whether it is inside the body of a `#define`.
    pub fn is_in_a_macro(self) -> bool {
        self.index >= self.code.root().row().end
    }

    pub fn span(self) -> Range<usize> {
        self.row().span.clone()
    }

    pub fn text(self) -> &'a str {
        &self.code.text[self.span()]
    }

    /// The line on which it starts, counting from 1.
    pub fn line(self) -> usize {
        self.row().line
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

    /// What a literal holds between its quotes.
    pub fn unquoted(self) -> &'a str {
        self.text().trim_matches(['\'', '"'])
    }

    /// Its text without spaces, for comparing.
    pub fn key(self) -> String {
        self.text().split_whitespace().collect()
    }

    pub fn number(self) -> Option<i64> {
        let digits = self.is(Kind::Number).then(|| self.digits())?;
        match digits.strip_prefix("0x") {
            Some(hexadecimal) => i64::from_str_radix(hexadecimal, 16).ok(),
            None => digits.parse().ok(),
        }
    }

    /// The body of a macro is one node, together with any comment after it.
    pub fn digits(self) -> &'a str {
        self.text().split("//").next().unwrap_or_default().trim()
    }

    pub fn contains(self, other: Self) -> bool {
        self.span().start <= other.span().start && other.span().end <= self.span().end
    }

    pub fn precedes(self, other: Self) -> bool {
        self.span().end <= other.span().start
    }

    pub fn parent(self) -> Option<Self> {
        self.row().parent.map(|index| self.at(index))
    }

    pub fn next_sibling(self) -> Option<Self> {
        self.parent()?.each_child().find(|&sibling| self.precedes(sibling))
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
        // One under `#ifdef` is in no block of its own, yet nothing around it must be taken for it.
        self.ancestors().find(|node| node.is_statement() || node.is(Kind::Simple))
    }

    /// The smallest node that covers this much of its text.
    pub fn covering(self, span: Range<usize>) -> Self {
        let covers = |child: &Self| {
            let own = child.span();
            own.start <= span.start
                && span.end <= own.end
                && (span.start < own.end || own.is_empty())
        };
        successors(Some(self), |node| node.each_token().find(covers)).last().unwrap_or(self)
    }

    /// All its children, including punctuation and keywords.
    pub fn tokens(self) -> Vec<Self> {
        self.each_token().collect()
    }

    fn each_token(self) -> impl Iterator<Item = Self> {
        successors(self.below(self.index + 1), move |token| self.below(token.row().end))
    }

    /// Whatever comes next in the file's tree, be it below this node or after it.
    pub(super) fn next_row(self) -> Option<Self> {
        self.code.root().below(self.index + 1)
    }

    /// The node at this index, unless that is past its last descendant.
    fn below(self, index: usize) -> Option<Self> {
        (index < self.row().end).then(|| self.at(index))
    }

    /// Its children without punctuation, keywords, comments, and what the grammar could not parse.
    pub fn children(self) -> Vec<Self> {
        self.each_child().collect()
    }

    fn each_child(self) -> impl Iterator<Item = Self> {
        self.each_token().filter(|token| token.is_code())
    }

    fn is_code(self) -> bool {
        self.row().is_named && !self.row().is_extra
    }

    /// Itself and all below it, in the order of the text.
    pub fn descendants(self) -> impl Iterator<Item = Self> + Clone {
        successors(Some(self), move |previous| {
            successors(self.below(previous.index + 1), |skipped| self.below(skipped.row().end))
                .find(|node| node.is_code())
        })
    }

    pub fn all(self, kind: Kind) -> impl Iterator<Item = Self> + Clone {
        self.descendants().filter(move |node| node.is(kind))
    }

    /// The child with the first of these roles that it has. Roles are the grammar's field names,
    /// separated by spaces.
    pub fn part(self, roles: &str) -> Option<Self> {
        let with_role = |role| self.each_token().find(|token| token.role() == Some(role));
        roles.split(' ').find_map(with_role)
    }

    /// Whether it has one of these roles in its parent.
    pub fn is_the(self, roles: &str) -> bool {
        self.role().is_some_and(|role| is_among(role, roles))
    }

    fn role(self) -> Option<&'a str> {
        self.row().role.as_deref()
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
        let inside = self.is(Kind::Parentheses).then(|| self.each_child().exactly_one().ok());
        inside.flatten().map_or(self, Self::bare)
    }

    pub fn operator(self) -> Option<Self> {
        let is_operation = matches!(self.kind(), Kind::Binary | Kind::Unary | Kind::Assignment);
        is_operation.then(|| self.each_token().find(|token| !token.row().is_named))?
    }

    /// Whether its operator is one of these words.
    pub fn uses(self, operators: &str) -> bool {
        self.operator().is_some_and(|own| is_among(own.text(), operators))
    }

    /// Whether it is Python's `in` or `not in`.
    pub fn tests_membership(self) -> bool {
        self.is(Kind::Binary) && self.operator().is_some_and(|it| it.text().ends_with("in"))
    }

    pub fn adds_one(self) -> bool {
        let is_one = |(_, added): (Self, Self)| added.number() == Some(1);
        self.uses("++") || self.uses("+ +=") && self.sides().is_some_and(is_one)
    }

    /// The two sides of a binary operation, an assignment, or a declarator.
    pub fn sides(self) -> Option<(Self, Self)> {
        let has_sides = matches!(self.kind(), Kind::Binary | Kind::Assignment | Kind::Declarator);
        let mut children = has_sides.then(|| self.each_child())?;
        children.next().zip(children.last())
    }

    /// The condition of an `if` or a loop.
    pub fn condition(self) -> Option<Self> {
        self.part("condition").map(Self::bare)
    }

    /// The condition and the two values of `a ? b : c`, or of Python's `b if a else c`.
    pub fn alternatives(self) -> Option<(Self, [Self; 2])> {
        let is_a_choice = self.is_called("conditional_expression ternary_expression");
        let [first, second, last] = self.each_child().collect_array().filter(|_| is_a_choice)?;
        Some(self.code.pick((first.bare(), [second, last]), (second.bare(), [first, last])))
    }

    /// Whether it is a whole condition of an `if`, or an operand of `&&` or `||`.
    pub fn is_a_truth_value(self) -> bool {
        let outer = self.ancestors().skip(1).find(|outer| !outer.is(Kind::Parentheses));
        outer.is_some_and(|outer| {
            outer.is(Kind::If) && outer.condition() == Some(self) || outer.uses(AND_OR)
        })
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

/// The `words` are separated by spaces.
fn is_among(word: &str, words: &str) -> bool {
    words.as_bytes().split(|&byte| byte == b' ').any(|one| one == word.as_bytes())
}
