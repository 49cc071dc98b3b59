//! Variables that keep a value from the last dungeon, or from the last pass of a loop.

use itertools::{Itertools, iproduct};

use crate::program::edit::Edit;
use crate::program::model::Model;
use crate::program::syntax::{Kind, Node};

/// Clears an array or a queue before each search.
pub fn clear(Model { code, names, .. }: &Model) -> Vec<Edit> {
    let is_outermost = |repeat: &Node| repeat.within(Kind::Loop).is_none();
    let searches = code.all(Kind::Loop).filter(|outer| outer.all(Kind::Loop).count() > 1);
    let around =
        searches.filter(is_outermost).flat_map(|outer| [Some(outer), outer.within(Kind::Function)]);
    let added = around.flatten().filter_map(first_statement).flat_map(|start| {
        let clearings = names.compounds(start).flat_map(|name| {
            let in_c = [
                format!("memset({name}, 0, sizeof({name}));"),
                format!("while (!{name}.empty()) {name}.pop();"),
            ];
            in_c.into_iter()
                .filter(|_| code.language.is_c_or_cpp())
                .chain([code.ended(&format!("{name}.clear()"))])
        });
        clearings.map(move |clearing| start.preceded_by(&clearing))
    });
    added.collect()
}

/// Sets a variable back to its first value at the start of a loop, if it is set to a constant
/// elsewhere, as a flag is.
pub fn reset_flag<'a>(Model { code, names, .. }: &Model<'a>) -> Vec<Edit> {
    let lowered = |(flag, value): (Node<'a>, Node)| {
        let opposite = match value.text() {
            "true" => "false",
            "false" => "true",
            "True" => "False",
            "False" => "True",
            "1" => "0",
            _ => return None,
        };
        flag.is(Kind::Name).then_some((flag.text(), opposite))
    };
    let settings = code
        .all(Kind::Assignment)
        .filter(|setting| setting.uses("=") && setting.within(Kind::If).is_some());
    let flags = settings.filter_map(Node::sides).filter_map(lowered).unique().collect_vec();
    let starts = code.all(Kind::Loop).filter_map(first_statement);
    iproduct!(starts, flags)
        .filter(|(start, (flag, _))| names.visible(*start).contains(flag))
        .map(|(start, (flag, value))| {
            start.preceded_by(&code.ended(&code.joined("=", [flag, value])))
        })
        .collect()
}

fn first_statement(outer: Node) -> Option<Node> {
    outer.part("body")?.children().first().copied().filter(|first| first.is_in_block())
}
