//! Edits as data, laid out as the student lays out code.

use std::cmp::Reverse;
use std::iter;
use std::ops::Range;

use itertools::Itertools;

use super::syntax::{AND_OR, Code, Kind, Node};
use crate::order::Order;

/// Replacements of spans of text. They are in order, and do not overlap.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Edit(Vec<(Range<usize>, String)>);

impl Edit {
    pub fn splice(span: Range<usize>, text: impl Into<String>) -> Self {
        Self(vec![(span, text.into())])
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self::splice(at..at, text)
    }

    /// Combines several edits. Of two that overlap, the one that starts first is kept, or else the
    /// longer.
    pub fn all(edits: impl IntoIterator<Item = Self>) -> Self {
        let splices = edits.into_iter().flat_map(|edit| edit.0);
        let mut splices = splices
            .ordered_by(|(span, _)| (span.start, !span.is_empty(), Reverse(span.end)))
            .collect_vec();
        splices.dedup_by(|later, earlier| later.0.start < earlier.0.end);
        Self(splices)
    }

    pub fn and(self, other: Self) -> Self {
        Self::all([self, other])
    }

    pub fn span(&self) -> Range<usize> {
        self.0.first().zip(self.0.last()).map_or(0..0, |(first, last)| first.0.start..last.0.end)
    }

    /// Each piece of `text` that it replaces, with what replaces it.
    pub fn replacements<'a>(&'a self, text: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.0.iter().map(|(span, new)| (&text[span.clone()], new.as_str()))
    }

    /// The lines of `text` that it changes, counting from 1. Where it adds code counts only if it
    /// changes none, since a statement that is moved is at fault where it stood.
    pub fn lines(&self, text: &str) -> Vec<usize> {
        let line_at = |at: usize| text[..at].matches('\n').count() + 1;
        let changed = self.0.iter().flat_map(|(span, new)| {
            let is_kept = |old: &str| new.lines().map(str::trim).contains(&old.trim());
            let old = (line_at(span.start)..).zip(text[span.clone()].lines());
            let changed = old.filter(move |(_, old)| !old.trim().is_empty() && !is_kept(old));
            // A statement that is taken out whole is known by its first line.
            changed.map(|(at, _)| at).take(if new.is_empty() { 1 } else { usize::MAX })
        });
        match changed.dedup().collect_vec() {
            none if none.is_empty() => {
                let first_difference = |(span, new): &(Range<usize>, String)| {
                    let pairs = text[span.clone()].lines().zip(new.lines());
                    line_at(span.start)
                        + pairs
                            .take_while(|(old, new)| old.trim() == new.trim())
                            .count()
                            .min(text[span.clone()].matches('\n').count())
                };
                self.0.iter().map(first_difference).dedup().collect()
            }
            changed => changed,
        }
    }

    /// Whether all of the old code is still there, in its place.
    pub fn only_adds(&self, text: &str) -> bool {
        // A longer operator or number is another one.
        let is_kept = |old: &str, new: &str| old.contains(char::is_alphabetic) && new.contains(old);
        self.replacements(text).all(|(old, new)| old.is_empty() || is_kept(old, new))
    }

    /// The length of all its new text.
    pub fn written(&self) -> usize {
        self.0.iter().map(|(_, new)| new.len()).sum()
    }

    pub fn spans(&self) -> impl Iterator<Item = Range<usize>> {
        self.0.iter().map(|(span, _)| span.clone())
    }

    /// If all that it does is to add whole lines in one place, the line that they come after.
    pub fn gap(&self, text: &str) -> Option<usize> {
        let added = self.only_insertion()?;
        let line = text[..self.span().start].matches('\n').count() + 1;
        match added.starts_with(['\r', '\n']) {
            true => Some(line),
            false => added.trim_end_matches([' ', '\t']).ends_with('\n').then_some(line - 1),
        }
    }

    /// What it inserts, if that is all it does.
    pub fn only_insertion(&self) -> Option<&str> {
        let (span, added) = self.0.iter().exactly_one().ok()?;
        span.is_empty().then_some(added)
    }

    pub fn has_insertion_at(&self, at: usize) -> bool {
        self.0.iter().any(|(span, _)| *span == (at..at))
    }

    /// The edit that makes `text` again of what this one has made of it.
    pub fn inverse(&self, text: &str) -> Self {
        let undo = |(index, (span, new)): (usize, &(Range<usize>, String))| {
            let start = Self(self.0[..index].to_vec()).shifted(span.start);
            (start..start + new.len(), text[span.clone()].to_owned())
        };
        Self(self.0.iter().enumerate().map(undo).collect())
    }

    /// The same edit, for the text that the other has made. Returns `None` if the two overlap.
    pub fn after(&self, other: &Self) -> Option<Self> {
        let moved = |(span, new): &(Range<usize>, String)| {
            let overlaps = other.spans().any(|it| it.start < span.end && span.start < it.end);
            let start = other.shifted(span.start);
            (!overlaps).then(|| (start..start + span.len(), new.clone()))
        };
        self.0.iter().map(moved).collect::<Option<_>>().map(Self)
    }

    /// Where this place of the old text is in the new one.
    pub(super) fn shifted(&self, at: usize) -> usize {
        let before = self.0.iter().filter(|(span, _)| span.end <= at);
        before.fold(at, |at, (span, new)| at + new.len() - span.len())
    }

    pub fn applied(&self, text: &str) -> String {
        self.applied_to(text, 0..text.len())
    }

    /// Returns only this part of the text, with the changes that lie inside it.
    pub fn applied_to(&self, text: &str, part: Range<usize>) -> String {
        let (mut edited, mut copied) = (String::new(), part.start);
        for (span, replacement) in
            self.0.iter().filter(|(span, _)| part.start <= span.start && span.end <= part.end)
        {
            edited += &text[copied..span.start];
            edited += replacement;
            copied = span.end;
        }
        edited + &text[copied..part.end]
    }
}

impl Code {
    /// Chooses between the form for languages with braces and the form for Python.
    pub fn pick<T>(&self, with_braces: T, python: T) -> T {
        if self.is_python() { python } else { with_braces }
    }

    /// Joins the operands with an operator. It is given in C's spelling, and written in this
    /// language's, with this student's spacing.
    pub fn joined(
        &self,
        operator: &str,
        operands: impl IntoIterator<Item: std::fmt::Display>,
    ) -> String {
        let is_dense = self.text.matches("==").count() > 2 * self.text.matches(" == ").count();
        let operator = match operator {
            "&&" if self.is_python() => " and ".into(),
            "||" if self.is_python() => " or ".into(),
            _ if is_dense => operator.into(),
            _ => format!(" {operator} "),
        };
        operands.into_iter().join(&operator)
    }

    /// The expression for the number that has these digits, such as `(a * 20 + b) * 20 + c`.
    pub fn number_of_digits<'d>(
        &self,
        digits: impl IntoIterator<Item = &'d str>,
        base: usize,
    ) -> String {
        let append = |number: String, digit: String| {
            let number = if number.contains('+') { format!("({number})") } else { number };
            self.joined("+", [self.joined("*", [number, base.to_string()]), digit])
        };
        digits.into_iter().map(String::from).reduce(append).unwrap_or_default()
    }

    pub fn ended(&self, statement: &str) -> String {
        format!("{statement}{}", self.pick(";", ""))
    }

    pub fn if_then(&self, condition: &str, statement: &str) -> String {
        let gap = if self.text.contains("if (") { " " } else { "" };
        self.pick(
            format!("if{gap}({condition}) {statement}"),
            format!("if {condition}: {statement}"),
        )
    }

    /// These statements as the body of an `if`, on one line.
    pub fn block(&self, statements: &[String]) -> String {
        match statements {
            [only] => only.clone(),
            all => self.pick(format!("{{ {} }}", all.join(" ")), all.join("; ")),
        }
    }

    pub fn not(&self, condition: &str) -> String {
        format!("{}({condition})", self.pick("!", "not "))
    }

    /// A name like this one that the program does not use.
    pub fn fresh_name(&self, name: &str) -> String {
        let numbered = (2..).map(|number| format!("{name}{number}"));
        iter::once(name.to_owned())
            .chain(numbered)
            .find(|name| !self.mentions(name))
            .unwrap_or_default()
    }

    /// One level of the student's indentation.
    pub fn indent(&self) -> &str {
        let margins =
            self.root().descendants().map(Node::indentation).filter(|margin| !margin.is_empty());
        margins.min_by_key(|margin| margin.len()).unwrap_or("    ")
    }

    fn line_break(&self) -> &'static str {
        if self.text.contains("\r\n") { "\r\n" } else { "\n" }
    }
}

impl<'a> Node<'a> {
    pub fn replaced(self, text: impl Into<String>) -> Edit {
        Edit::splice(self.span(), text)
    }

    /// Puts each of the two in the other's place.
    pub fn exchanged_with(self, other: Node) -> Edit {
        self.replaced(other.text()).and(other.replaced(self.text()))
    }

    /// Puts another value in place of this number.
    pub fn renumbered(self, value: i64) -> Edit {
        self.replaced(self.text().replacen(self.digits(), &value.to_string(), 1))
    }

    /// Appends an operator, in C's spelling, and another operand. Parentheses are added where they
    /// are needed.
    pub fn joined_with(self, operator: &str, operand: &str) -> Edit {
        let joined = self.code.joined(operator, [self.text(), operand]);
        if operator == "||" { self.replaced_by_a_test(&joined) } else { self.replaced(joined) }
    }

    /// A test that has alternatives gets parentheses, if an operator beside it would take it apart.
    pub fn replaced_by_a_test(self, test: &str) -> Edit {
        let is_bound_tighter = self.parent().is_some_and(|parent| parent.uses("&& and ! not"));
        let needs_them = is_bound_tighter && test.contains(self.code.pick("||", " or "));
        self.replaced(if needs_them { format!("({test})") } else { test.to_owned() })
    }

    pub fn or(self, condition: &str) -> Edit {
        let is_mixed = condition.contains(self.code.pick("&&", " and "));
        self.joined_with("||", &if is_mixed { format!("({condition})") } else { condition.into() })
    }

    /// The opposite condition.
    pub fn negation(self) -> String {
        let bare = self.bare();
        match (bare.children().first(), bare.operator()) {
            (Some(operand), _) if bare.uses("! not") => operand.text().to_owned(),
            (_, Some(operator)) if bare.uses("== !=") => {
                let opposite = if bare.uses("==") { "!=" } else { "==" };
                operator.replaced(opposite).applied_to(&self.code.text, bare.span())
            }
            _ if bare.is(Kind::Binary) => self.code.not(bare.text()),
            _ => format!("{}{}", self.code.pick("!", "not "), bare.text()),
        }
    }

    /// Removes this term from the condition that it is part of.
    pub fn dropped(self) -> Option<Edit> {
        let whole = self.parent().filter(|parent| parent.uses(AND_OR))?;
        let (left, right) = whole.sides()?;
        let (left, right, is_first) = (left.span(), right.span(), left == self);
        Some(Edit::splice(if is_first { left.start..right.start } else { left.end..right.end }, ""))
    }

    /// The text before it on its first line, and the text after it on its last.
    fn margins(self) -> (&'a str, &'a str) {
        let (text, span) = (&self.code.text, self.span());
        let before = text[..span.start].rsplit('\n').next().unwrap_or_default();
        (before, text[span.end..].split(['\r', '\n']).next().unwrap_or_default())
    }

    pub fn indentation(self) -> &'a str {
        let before = self.margins().0;
        &before[..before.len() - before.trim_start().len()]
    }

    pub fn starts_its_line(self) -> bool {
        self.margins().0.trim().is_empty()
    }

    /// The spaces and the comment after it, if nothing else follows on its line.
    fn rest_of_line(self) -> Option<&'a str> {
        let after = self.margins().1;
        (after.trim().is_empty() || after.trim().starts_with(self.code.pick("//", "#")))
            .then_some(after)
    }

    /// The statement's text for use elsewhere, with its comment and without its indentation.
    pub fn lifted(self) -> String {
        self.lifted_with(&Edit::default())
    }

    pub fn lifted_with(self, edit: &Edit) -> String {
        let text =
            edit.applied_to(&self.code.text, self.span()) + self.rest_of_line().unwrap_or_default();
        text.lines().map(|line| line.strip_prefix(self.indentation()).unwrap_or(line)).join("\n")
    }

    pub fn new_line(self) -> String {
        [self.code.line_break(), self.indentation()].concat()
    }

    pub fn preceded_by(self, statement: &str) -> Edit {
        let has_own_line =
            self.is_in_a_sequence() && self.starts_its_line() || statement.contains("//");
        let gap = if has_own_line { self.new_line() } else { self.code.pick(" ", "; ").into() };
        let (start, text) = (self.span().start, statement.replace('\n', &self.new_line()));
        self.in_a_block(Edit::insert(start, text + &gap))
    }

    pub fn followed_by(self, statement: &str) -> Edit {
        let (end, text) = (self.span().end, statement.replace('\n', &self.new_line()));
        let has_own_line = self.is_in_block() || self.is_in_a_sequence() && self.starts_its_line();
        let (at, text) = match self.rest_of_line().filter(|_| has_own_line) {
            // A statement that starts with a blank line gets no spaces on that line.
            Some(rest) if statement.starts_with('\n') => {
                (end + rest.len(), [self.code.line_break(), &text].concat())
            }
            Some(rest) => (end + rest.len(), self.new_line() + &text),
            None if statement.contains("//") => (end, format!(" {text}{}", self.new_line())),
            None => (end, format!(" {text}")),
        };
        self.in_a_block(Edit::insert(at, text))
    }

    /// Whether other statements can stand beside it, as in a block or a class, or under a `case`.
    fn is_in_a_sequence(self) -> bool {
        const SEQUENCES: &str =
            "translation_unit class_body case_statement switch_block_statement_group";
        self.is_in_block() || self.parent().is_some_and(|parent| parent.is_called(SEQUENCES))
    }

    /// Puts braces around the statements from this body of an `if` up to `last`.
    pub fn braced_up_to(self, last: Self) -> Edit {
        let Some(branch) = self.parent().filter(|_| self.starts_its_line()) else {
            return Edit::insert(self.span().start, "{ ").and(Edit::insert(last.span().end, " }"));
        };
        let head = branch.part("condition").unwrap_or(branch);
        let end = last.span().end + last.rest_of_line().map_or(0, str::len);
        Edit::insert(head.span().end, " {").and(Edit::insert(end, branch.new_line() + "}"))
    }

    /// Adds braces, if this statement was a body without any.
    fn in_a_block(self, edit: Edit) -> Edit {
        let Range { start, end } = self.span();
        match self.is_in_a_sequence() {
            true => edit,
            false => Edit::all([Edit::insert(start, "{ "), edit, Edit::insert(end, " }")]),
        }
    }

    /// Removes a statement, and its lines if nothing else is on them.
    pub fn removed(self) -> Edit {
        let is_alone = self.parent().is_some_and(|block| block.children().len() == 1);
        if !self.is_in_a_sequence() || is_alone && self.code.is_python() {
            return self.replaced(self.code.pick("{}", "pass"));
        }
        let (Range { start, end }, (before, after)) = (self.span(), self.margins());
        let span = match self.rest_of_line() {
            Some(rest) if self.starts_its_line() => {
                let next_line = self.code.text[end..].find('\n').map_or(rest.len(), |at| at + 1);
                start - before.len()..end + next_line
            }
            Some(_) => start - (before.len() - before.trim_end().len())..end,
            None => start..end + after.len() - after.trim_start_matches([' ', ';']).len(),
        };
        Edit::splice(span, "")
    }

    /// Its text, with one name in place of another.
    pub fn renamed(self, from: &str, to: &str) -> String {
        let uses = self
            .all(Kind::Name)
            .filter(|name| name.text() == from && !name.is_the("field attribute"));
        Edit::all(uses.map(|name| name.replaced(to))).applied_to(&self.code.text, self.span())
    }
}

#[test]
fn an_edit_is_undone_after_another_beside_it_but_not_inside_it() {
    let first = Edit::splice(0..1, "AA").and(Edit::splice(4..5, ""));
    let (undo, second) = (first.inverse("a b c"), Edit::splice(2..4, "-long-"));
    let both = second.applied(&first.applied("a b c"));
    assert_eq!(undo.after(&second).unwrap().applied(&both), "a-long- c");
    assert!(undo.after(&Edit::insert(1, "x")).is_none());
}
