//! When two states, cells or letters count as the same.

use itertools::Itertools;

use crate::judge::MAX_SIDE;
use crate::program::Language;
use crate::program::edit::Edit;
use crate::program::model::Model;
use crate::program::records::{Record, declared_type};
use crate::program::roles::comparisons_of_states;
use crate::program::syntax::{AND, Kind, Node};

/// Writes the methods by which a set recognizes a state, unless they already use all its fields.
pub fn define_equality(Model { code, .. }: &Model) -> Vec<Edit> {
    let mut edits = Vec::new();
    for record in Record::all(code) {
        for fields in record.positions() {
            let methods = match code.language {
                Language::Python => python_methods(fields),
                Language::Java => java_methods(&record, fields),
                _ => Vec::new(),
            };
            let written =
                methods.into_iter().filter_map(|(name, text)| match record.method(name) {
                    Some(own) if mentions_all(own, fields) => None,
                    Some(own) => Some(own.replaced(text.replace('\n', &own.new_line()))),
                    None => Some(record.body.children().pop()?.followed_by(&format!("\n{text}"))),
                });
            edits.push(Edit::all(written));
        }
    }
    edits
}

fn python_methods(fields: &[Node]) -> Vec<(&'static str, String)> {
    let of =
        |object: &str| fields.iter().map(|field| format!("{object}.{}", field.text())).join(", ");
    let (own, others, indent) = (of("self"), of("other"), fields[0].code.indent());
    vec![
        ("__eq__", format!("def __eq__(self, other):\n{indent}return ({own}) == ({others})")),
        ("__hash__", format!("def __hash__(self):\n{indent}return hash(({own}))")),
    ]
}

fn java_methods(
    Record { name, body, .. }: &Record,
    fields: &[Node],
) -> Vec<(&'static str, String)> {
    let (code, fields) = (body.code, fields.iter().map(|field| field.text()));
    let is_same = |field| match declared_type(code, field)
        .is_some_and(|kind| kind.starts_with(char::is_uppercase))
    {
        true => format!("{field}.equals(that.{field})"),
        false => code.joined("==", [field, &format!("that.{field}")]),
    };
    let (all_same, indent) = (code.joined("&&", fields.clone().map(is_same)), code.indent());
    let equals = format!("{indent}{name} that = ({name}) other;\n{indent}return {all_same};");
    let hash = format!("{indent}return java.util.Objects.hash({});", fields.format(", "));
    vec![
        ("equals", format!("public boolean equals(Object other) {{\n{equals}\n}}")),
        ("hashCode", format!("public int hashCode() {{\n{hash}\n}}")),
    ]
}

fn mentions_all(function: Node, fields: &[Node]) -> bool {
    fields.iter().all(|field| function.all(Kind::Name).any(|name| name.text() == field.text()))
}

/// Rewrites `operator<` so that it orders states by all their coordinates.
pub fn complete_order(Model { code, .. }: &Model) -> Vec<Edit> {
    let is_the_order = |function: &Node| function.key().contains("operator<(");
    let completed = |function: Node, fields: &[Node]| {
        let objects = function
            .part("declarator")?
            .all(Kind::Name)
            .map(|name| format!("{}.", name.text()))
            .collect_vec();
        let (left, right) = match &objects[..] {
            [other] => ("", other),
            [one, other] => (one.as_str(), other),
            _ => return None,
        };
        let compared = |operator, field: &Node| {
            code.joined(operator, [left, right].map(|object| [object, field.text()].concat()))
        };
        let decides = |field| format!("return {};", compared("<", field));
        let (last, others) = fields.split_last()?;
        let tests =
            others.iter().map(|field| code.if_then(&compared("!=", field), &decides(field)));
        let own = function.part("body")?.children();
        let (first, end) = (own.first()?, own.last()?.span().end);
        let gap = if first.starts_its_line() { first.new_line() } else { " ".into() };
        Some(Edit::splice(first.span().start..end, tests.chain([decides(last)]).join(&gap)))
    };
    let mut edits = Vec::new();
    for function in comparisons_of_states(code)
        .filter(is_the_order)
        .filter(|_| !code.mentions("priority_queue"))
    {
        for record in Record::all(code).filter(|record| function.text().contains(record.name)) {
            edits.extend(record.positions().filter_map(|fields| completed(function, fields)));
        }
    }
    edits
}

/// Adds the fourth coordinate to a key that a function makes of only three.
pub fn complete_key(Model { code, .. }: &Model) -> Vec<Edit> {
    let completed = |key: Node, fields: &[Node]| {
        let missing = fields.iter().filter(|&&it| !mentions_all(key, &[it])).exactly_one().ok()?;
        let parts = if key.is(Kind::List) { key.children() } else { key.terms("&& and +") };
        let last = *parts.last().filter(|_| fields.len() == 4 && parts.len() > 1)?;
        let own =
            last.all(Kind::Name).filter(|it| fields.iter().any(|field| field.text() == it.text()));
        let twin = Edit::all(own.map(|it| it.replaced(missing.text())))
            .applied_to(&code.text, last.span());
        Some(match () {
            _ if key.is(Kind::List) => Edit::insert(last.span().end, format!(", {twin}")),
            _ if key.uses(AND) => last.joined_with("&&", &twin),
            _ if key.all(Kind::Text).next().is_some() => {
                last.joined_with("+", &code.joined("+", ["\",\"", &twin]))
            }
            _ => key.replaced(code.number_of_digits([key.text(), &twin], MAX_SIDE + 1)),
        })
    };
    let keys = code.all(Kind::Return).filter_map(|it| it.children().pop()).collect_vec();
    let mut edits = Vec::new();
    for record in Record::all(code) {
        for fields in record.positions() {
            edits.extend(keys.iter().filter_map(|&key| completed(key, fields)));
        }
    }
    edits
}

/// A Java set tells arrays apart by identity, so it is given their text instead.
pub fn key_by_text(Model { code, .. }: &Model) -> Vec<Edit> {
    let keyed = |declaration: Node| {
        let may_hold_arrays = |kind: &Node| {
            ["Set<int[]", "Map<int[]", "Set<Object"].iter().any(|start| kind.key().contains(start))
        };
        declaration.part("type").filter(may_hold_arrays)?;
        let set = declaration.part("declarator")?.part("name")?;
        let keys = declaration.descendants().filter(|node| node.is_called("type_arguments"));
        let types =
            keys.filter_map(|arguments| Some(arguments.children().first()?.replaced("String")));
        let calls = code
            .all(Kind::Call)
            .filter(|call| call.part("object").is_some_and(|object| object.text() == set.text()));
        let arrays = calls.filter_map(|call| call.arguments().first().copied());
        Some(Edit::all(types.chain(
            arrays.map(|array| {
                array.replaced(format!("java.util.Arrays.toString({})", array.text()))
            }),
        )))
    };
    code.all(Kind::Declaration).filter_map(keyed).collect()
}

/// Rewrites a number that is made of four coordinates, with a base that is larger than any of them.
/// Nobody stands on the border, so the side of the map is enough even if it is counted from 1.
pub fn widen_base(Model { code, .. }: &Model) -> Vec<Edit> {
    const MIXING: &str = "+ * ^";
    let is_whole = |sum: &Node| {
        let outer = sum.ancestors().skip(1).find(|outer| !outer.is(Kind::Parentheses));
        sum.uses(MIXING) && !outer.is_some_and(|outer| outer.uses(MIXING))
    };
    let rebased = |key: Node| {
        let coordinates = key.terms(MIXING).into_iter().filter(|term| term.value().is_none());
        let digits: [_; 4] = coordinates.map(Node::text).collect_array()?;
        let is_a_number =
            key.all(Kind::Text).next().is_none() && key.all(Kind::Call).next().is_none();
        is_a_number.then(|| key.replaced(code.number_of_digits(digits, MAX_SIDE)))
    };
    vec![Edit::all(code.all(Kind::Binary).filter(is_whole).filter_map(rebased))]
}
