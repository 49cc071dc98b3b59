//! When two states, cells or letters count as the same.

use itertools::Itertools;

use crate::program::Language;
use crate::program::edit::Edit;
use crate::program::model::Model;
use crate::program::records::{Record, declared_type};
use crate::program::roles::comparisons_of_states;
use crate::program::syntax::{Kind, Node};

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

pub fn mentions_all(function: Node, fields: &[Node]) -> bool {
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
