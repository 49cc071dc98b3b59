//! Loops that are written with a macro, as in `rep(i, 0, n) { … }`.
//!
//! To the grammar that is a call that lacks its semicolon, and then an unrelated block. So it is
//! given `for(i, 0, n;;) { … }` to read instead.

use std::iter::successors;

use itertools::Itertools;

use super::{Code, Kind, Node};
use crate::program::edit::Edit;

/// The edit that makes a `for` of each use of such a macro.
pub fn spelled_out(code: &Code) -> Edit {
    let heads_a_loop = |definition: &Node| {
        let body = definition.part("value").map_or("", Node::digits);
        let is_a_for = body.strip_prefix("for").is_some_and(|it| it.trim_start().starts_with('('));
        definition.is_called("preproc_function_def") && is_a_for && body.ends_with(')')
    };
    let names = code.nodes().filter(heads_a_loop).filter_map(|it| it.part("name")).collect_vec();
    let is_a_use = |it: &Node| names.iter().any(|own| own.text() == it.text() && own != it);
    let as_a_for = |name: Node| {
        let end = closing_bracket(name)?.span().start;
        // Each semicolon is an insertion of its own, so that each maps back to an empty span.
        Some(Edit::all([name.replaced("for"), Edit::insert(end, ";"), Edit::insert(end, ";")]))
    };
    let words = code.nodes().filter(|it| it.is_identifier() && !it.is_in_a_macro());
    Edit::all(words.filter(is_a_use).filter_map(as_a_for))
}

impl Node<'_> {
    /// Whether it is the first argument of such a loop, which the macro declares as a rule.
    pub fn is_the_counter_of_a_macro(self) -> bool {
        let is_a_macro = |it: &Node| it.tokens().first().is_some_and(|it| it.text() != "for");
        let around = self.within(Kind::Loop).filter(is_a_macro);
        let arguments = around.and_then(|it| it.part("initializer"));
        arguments.and_then(|it| it.all(Kind::Name).next()) == Some(self)
    }
}

/// The end of the arguments after this name. Only tokens are trusted, since the tree is garbled here.
fn closing_bracket(name: Node) -> Option<Node> {
    let later = successors(name.next_row(), |it| it.next_row());
    let mut tokens = later.filter(|it| it.tokens().is_empty()).peekable();
    tokens.peek().filter(|it| it.text() == "(")?;
    let mut depth = 0;
    tokens.find(|token| {
        depth += i32::from(token.text() == "(") - i32::from(token.text() == ")");
        depth == 0
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::Language;

    #[test]
    fn such_a_loop_has_its_body_and_keeps_its_text() {
        let text = "#define F(i, n) for (int i = 0; i < n; i++)\n#define ID(i) (i)\n\
            void f() { F(i, n) F(j, (m)) { g(ID(j)); } h(); }";
        let code = Code::parse(Language::Cpp, text).unwrap();
        let bodies = code.all(Kind::Loop).map(|it| it.part("body").unwrap().text()).collect_vec();
        assert_eq!(bodies, ["F(j, (m)) { g(ID(j)); }", "{ g(ID(j)); }"]);
        assert_eq!(code.calls(&["ID", "h"]).map(Node::text).collect_vec(), ["ID(j)", "h()"]);
        assert!(!code.root().is_garbled());
        let counters = code.nodes().filter(|it| it.is_the_counter_of_a_macro());
        assert_eq!(counters.map(Node::text).collect_vec(), ["i", "j"]);
    }
}
