//! Asking what a cell of the map is, in the way that the program does.

use itertools::{Itertools, iproduct};

use super::condition::Condition;
use crate::program::roles::{code_for, skipping_jump};
use crate::program::step::{StepVariables, halves, mentions, renaming};
use crate::program::syntax::{Code, Kind, Node};

pub const ROCK: char = '#';
pub const LAVA: char = '!';

pub fn is_terrain(letter: Node) -> bool {
    letter.is(Kind::Text) && letter.text().contains([ROCK, LAVA, '.'])
}

/// A place where the program asks what a cell of the map is.
#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub cell: Node<'a>,
    /// What the cell is compared with.
    symbols: Node<'a>,
    /// Whether the map holds the program's own numbers or names there, and not the symbols.
    is_coded: bool,
}

impl Look<'_> {
    pub fn test_for(self, kind: char, cell: &str) -> Option<Condition> {
        Some(Condition::comparing(cell, "==", &self.symbol_for(kind)?, self.cell.code))
    }

    /// Whether it asks about rock and lava at once, as `cell != '.'` and `cell in "#!"` do.
    pub fn is_for_both(self) -> bool {
        [ROCK, LAVA]
            .into_iter()
            .all(|it| self.symbol_for(it).as_deref() != Some(self.symbols.text()))
    }

    pub fn is_for_a_dot(self) -> bool {
        self.symbols.unquoted() == "."
    }

    /// Whether it is true of rock or lava, as `cell == '#'` and `cell != '.'` are.
    pub fn holds_for_obstacles(self) -> bool {
        let names_one = !self.is_for_both() || self.symbols.text().contains([ROCK, LAVA]);
        names_one == self.cell.parent().is_some_and(|test| test.uses("== in"))
    }

    fn symbol_for(self, kind: char) -> Option<String> {
        let code = self.cell.code;
        let quote = if code.is_python() && self.symbols.text().contains('"') { '"' } else { '\'' };
        if self.is_coded {
            code_for(kind, code).map(String::from)
        } else {
            Some(format!("{quote}{kind}{quote}"))
        }
    }
}

pub fn looks(code: &Code) -> Vec<Look<'_>> {
    let codes = [ROCK, LAVA].into_iter().filter_map(|kind| code_for(kind, code)).collect_vec();
    let is_a_code =
        |it: Node| codes.len() == 2 && (codes.contains(&it.text()) || it.value() == Some(0));
    let comparisons =
        code.all(Kind::Binary).filter(|it| it.uses("== != >") || it.tests_membership());
    let looks = comparisons.filter_map(Node::sides).filter_map(|(cell, symbols)| {
        let is_coded = is_a_code(symbols) && (1..=2).contains(&coordinates(cell).len());
        let is_plain =
            is_terrain(symbols) || symbols.is(Kind::List) && symbols.descendants().any(is_terrain);
        (is_coded || is_plain).then_some(Look { cell, symbols, is_coded })
    });
    looks.collect()
}

/// The row and column in `map[r][c]`, `map[r].charAt(c)` or `at(r, c)`.
fn coordinates(cell: Node) -> Vec<Node> {
    let of_the_object = cell.part("object").map(|row| row.indexed().1).unwrap_or_default();
    [of_the_object, cell.indexed().1, cell.arguments()].concat()
}

/// Ways to ask whether a person's new cell is of this kind, each modelled on one of the program's own
/// looks at the map. Whatever else it asks about the other's cell may be such a look too.
pub fn tests_for(kind: char, person: &[String], step: &StepVariables) -> Vec<Condition> {
    let code = step.around.code;
    let moved = |cell: Node, other: &String| match (person, &coordinates(cell)[..]) {
        ([row, column], [own_row, own_column]) => Some(
            own_row
                .replaced(row)
                .and(own_column.replaced(column))
                .applied_to(&code.text, cell.span()),
        ),
        ([position], _) => {
            Some(cell.renamed(other, position)).filter(|text| text.contains(position))
        }
        _ => None,
    };
    let asked = |(look, other): (Look, _)| look.test_for(kind, &moved(look.cell, other)?);
    let looks = looks(code);
    let other = halves(&step.new).into_iter().find(|&it| it != person).unwrap_or_default();
    let is_opaque = |term: &Node| !looks.iter().any(|look| term.contains(look.cell));
    let mirrored = terms_about(other, step).filter(is_opaque).filter_map(|term| {
        let (test, branch) =
            (Condition::like(term, &renaming(term, other, person)), term.statement()?);
        let is_an_obstacle = skipping_jump(branch).is_some() || step.moves_someone(branch);
        Some(if is_an_obstacle { test } else { test.negated() })
    });
    iproduct!(looks.clone(), &step.new).filter_map(asked).chain(mirrored).unique().collect()
}

/// The terms in the step that ask what a cell is.
pub fn terms_on_the_map<'a>(step: &StepVariables<'a>) -> Vec<Node<'a>> {
    let looks = looks(step.around.code);
    let of_one = halves(&step.new).into_iter().flat_map(|it| terms_about(it, step)).collect_vec();
    let is_a_look = |term: &Node| looks.iter().any(|look| term.contains(look.cell));
    step.terms().filter(|term| is_a_look(term) || of_one.contains(term)).collect()
}

/// The terms that have all of this person's new cell, and no other part of a state. A test of bounds
/// asks nothing about the map.
fn terms_about<'a>(person: &[String], step: &StepVariables<'a>) -> impl Iterator<Item = Node<'a>> {
    step.terms().filter(move |&term| {
        let mut variables = step.new.chunks(1).chain(step.old.chunks(1));
        variables.all(|it| mentions(term, it) == person.contains(&it[0]))
            && !term.descendants().any(|it| it.uses("< <= > >="))
    })
}
