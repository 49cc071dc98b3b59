//! Conditions that are written from the rules, with the program's own variables.
//!
//! The rules say what such a condition comes to at every step, but not where a program has it wrong or
//! lacks it. So it is tried in three ways, and the steps that come right decide.
//!
//! ```text
//! if (lava(helen)) continue;                  in place of a term
//! if (rock(paris) || lava(helen)) continue;   beside a term
//! if (lava(helen)) continue; if (…            guarding a statement
//! ```

use crate::program::edit::Edit;
use crate::program::syntax::{AND, Code, Kind, Node};

const OPPOSITES: [[&str; 2]; 3] = [["==", "!="], ["<", ">="], [">", "<="]];

/// A program may ask whether to refuse a step or whether to take it, so there are two forms.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Condition {
    pub holds: String,
    pub fails: String,
}

impl Condition {
    pub fn new(holds: String, code: &Code) -> Self {
        Self { fails: code.not(&holds), holds }
    }

    pub fn comparing(left: &str, operator: &str, right: &str, code: &Code) -> Self {
        let mut pair = OPPOSITES.into_iter().filter(|pair| pair.contains(&operator)).flatten();
        let opposite = pair.find(|&it| it != operator).expect("the operator is a comparison");
        let [holds, fails] = [operator, opposite].map(|it| code.joined(it, [left, right]));
        Self { holds, fails }
    }

    /// One of the program's own terms, after this edit.
    pub fn like(term: Node, edit: &Edit) -> Self {
        let (term, code) = (term.bare(), term.code);
        let holds = edit.applied_to(&code.text, term.span());
        match term.children()[..] {
            [operand] if term.uses("! not") => Self::like(operand, edit).negated(),
            [left, right] if term.uses("== !=") => {
                let [left, right] = [left, right].map(|it| edit.applied_to(&code.text, it.span()));
                Self::comparing(&left, if term.uses("==") { "==" } else { "!=" }, &right, code)
            }
            _ if term.is(Kind::Binary) => Self::new(holds, code),
            _ => Self { fails: [code.pick("!", "not "), &holds].concat(), holds },
        }
    }

    pub fn negated(self) -> Self {
        Self { holds: self.fails, fails: self.holds }
    }

    pub fn and(&self, other: &Self, code: &Code) -> Self {
        let holds = code.joined("&&", [&self.holds, &other.holds]);
        Self { holds, fails: code.joined("||", [&self.fails, &other.fails]) }
    }

    pub fn or(&self, other: &Self, code: &Code) -> Self {
        self.clone().negated().and(&other.clone().negated(), code).negated()
    }

    /// Whether this term says the same, or the opposite.
    pub fn is_written_as(&self, term: Node) -> bool {
        [&self.holds, &self.fails].iter().any(|it| it.replace(' ', "") == term.bare().key())
    }

    pub fn in_place_of(&self, term: Node) -> [Edit; 2] {
        [&self.holds, &self.fails].map(|form| term.replaced(form))
    }

    /// Joins it to the term by `||` and by `&&`. The operator that already joins the term comes first.
    pub fn beside(&self, term: Node) -> [Edit; 2] {
        let mut edits = [term.or(&self.holds), term.joined_with("&&", &self.fails)];
        if term.parent().is_some_and(|chain| chain.uses(AND)) {
            edits.reverse();
        }
        edits
    }

    pub fn guarding(&self, statement: Node, action: &str) -> Edit {
        statement.preceded_by(&statement.code.if_then(&self.holds, action))
    }
}
