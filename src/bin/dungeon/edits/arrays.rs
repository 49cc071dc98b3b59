//! Variables that are too short, too narrow, or not cleared.

use itertools::{Itertools, iproduct};

use super::Context;
use crate::judge::MAX_SIDE;
use crate::program::edit::Edit;
use crate::program::syntax::{Code, Kind, Node};

/// Safe lengths for the magnet, a side, the cells and the states, each with a margin for counting
/// from 1.
const ROOMY: [usize; 4] = [8, MAX_SIDE + 5, (MAX_SIDE + 5).pow(2), 200_000];

/// Enlarges one dimension, all the dimensions of one array, or a constant that dimensions are made
/// of.
pub fn enlarge(code: &Code, _: &Context) -> Vec<Edit> {
    let is_size = |node: &Node| {
        node.is_the("size")
            || node.parent().is_some_and(|parent| parent.is_called("dimensions_expr"))
    };
    let sizes = code.root().descendants().filter(is_size).collect_vec();
    let used = sizes.iter().flat_map(|size| size.all(Kind::Name)).map(Node::text).collect_vec();
    let is_named_size = |number: &Node| {
        number
            .parent()
            .and_then(|parent| parent.part("name declarator"))
            .is_some_and(|name| used.contains(&name.text()))
    };
    let constants = code.all(Kind::Number).filter(is_named_size).map(|constant| vec![constant]);
    let of_arrays = sizes.iter().copied().chunk_by(|size| {
        size.ancestors().take_while(|outer| !outer.is(Kind::Declaration)).last().map(Node::span)
    });
    let of_arrays = of_arrays.into_iter().map(|(_, sizes)| sizes.collect_vec()).collect_vec();
    let groups = constants
        .chain(of_arrays)
        .chain(sizes.iter().map(|&size| vec![size]))
        .chain([sizes.clone()]);

    let next =
        |size: &Node, skipped| {
            // An expression is as a rule the number of states.
            let now = size.number().map_or(ROOMY[2], |length| length as usize);
            let is_short =
                |&roomy: &usize| roomy > now && (size.number().is_some() || size.is(Kind::Binary));
            ROOMY.into_iter().filter(is_short).nth(skipped).map(|roomy| {
                size.replaced(size.text().replace(size.text().trim(), &roomy.to_string()))
            })
        };
    let groups = groups.collect_vec();
    let edits =
        iproduct!([0, 1], &groups).filter(|(skipped, group)| *skipped == 0 || group.len() == 1);
    edits
        .map(|(skipped, group)| Edit::all(group.iter().filter_map(|size| next(size, skipped))))
        .collect()
}

pub fn widen(code: &Code, _: &Context) -> Vec<Edit> {
    let is_narrow = |declared: &Node| {
        ["char", "byte", "int8_t"].iter().any(|name| declared.text().ends_with(name))
    };
    code.all(Kind::Declaration)
        .filter_map(|declaration| declaration.part("type"))
        .filter(is_narrow)
        .map(|narrow| narrow.replaced("int"))
        .collect()
}

/// Clears all of an array that is cleared in part, or one that is not cleared at all.
pub fn clear<'a>(code: &'a Code, Context { names, .. }: &Context<'a>) -> Vec<Edit> {
    let whole =
        code.all(Kind::Call).filter(|call| call.text().contains("memset")).filter_map(|call| {
            let arguments = call.part("arguments")?.children();
            Some(arguments.get(2)?.replaced(format!("sizeof({})", arguments[0].text())))
        });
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
    whole.chain(added).collect()
}

/// Sets a variable back to its first value at the start of a loop, if it is set to a constant
/// elsewhere, as a flag is.
pub fn reset_flag<'a>(code: &'a Code, Context { names, .. }: &Context<'a>) -> Vec<Edit> {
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
