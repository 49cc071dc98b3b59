//! Where in a source an edit can be switched on while the program runs.

use std::ops::Range;

use crate::program::Language;
use crate::program::edit::Edit;
use crate::program::syntax::{AND_OR, Code, Kind, Node};

/// The smallest piece of code around an edit that can be written several times over.
#[derive(Clone, PartialEq, Eq)]
pub struct Site {
    pub span: Range<usize>,
    pub form: Form,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Form {
    Statement,
    /// A condition or an initial value, which any expression of the same type can replace.
    Value,
    /// A value that has to stay on one line.
    Macro,
    /// The whole declaration of a global that must start as a constant. A function after it
    /// overwrites the global before `main` begins.
    Global {
        name: String,
        value: Range<usize>,
    },
}

impl Site {
    /// Returns `None` if the edit needs a build of its own, as a change to the size of an array does.
    pub fn of(edit: &Edit, code: &Code) -> Option<Self> {
        // Python is not compiled, so each variant can simply be a whole program.
        if code.is_python() {
            return Some(Self { span: 0..0, form: Form::Statement });
        }
        // Code that a comment has swallowed is not in the syntax tree, so it gets no site.
        let holds_it = |it: Node| it.is_called("comment") && it.span().contains(&edit.span().start);
        if edit.only_insertion().is_none() && code.nodes().any(holds_it) {
            return None;
        }
        // A new test between two statements declares nothing, so it needs no copy of its block.
        let is_its_place = |it: Node| {
            it.span().start == edit.span().start && it.is_in_block() && it.is_statement()
        };
        if edit.only_insertion().is_some_and(|it| it.starts_with("if"))
            && code.nodes().any(is_its_place)
        {
            return Some(Self { span: edit.span(), form: Form::Statement });
        }
        code.root().covering(edit.span()).ancestors().find_map(|node| Self::at(node, edit))
    }

    fn at(node: Node, edit: &Edit) -> Option<Self> {
        let Range { start, end } = node.span();
        let is_inserted_beside = edit.has_insertion_at(start) || edit.has_insertion_at(end);
        let is_code = node.within(Kind::Function).is_some() && !node.is(Kind::Declaration);
        let is_statement = node.is(Kind::Block) && !node.parent()?.is_called("switch_statement")
            || node.is_statement()
                && !node.is_garbled()
                && !(is_inserted_beside && node.is_in_block());
        let form = match () {
            _ if is_code && is_statement => Form::Statement,
            _ if is_inserted_beside || node.is_garbled() || must_be_constant(node) => return None,
            _ if node.is_called("preproc_arg") && is_an_expression(node.text()) => Form::Macro,
            _ if is_a_plain_value(node) => Form::Value,
            _ => return Self::global(node),
        };
        Some(Self { span: node.span(), form })
    }

    fn global(value: Node) -> Option<Self> {
        let declarator = value.parent().filter(|_| is_a_global_table(value))?;
        let form = Form::Global {
            name: declarator.all(Kind::Name).next()?.text().into(),
            value: value.span(),
        };
        let end = declarator.parent()?.span().end;
        Some(Self { span: end..end, form })
    }
}

/// Whether it is the initial value of a global that only a constant can start.
pub fn is_a_global_table(value: Node) -> bool {
    let is_global = value.is_the("value")
        && value.ancestors().nth(3) == Some(value.code.root())
        && value.parent().is_some_and(|parent| parent.is(Kind::Declarator));
    is_global
        && (value.code.language == Language::C
            || value.code.language == Language::Cpp && fills_an_array(value))
}

fn is_an_expression(body: &str) -> bool {
    let body = body.trim();
    body.parse::<i64>().is_ok() || body.starts_with('(') && body.ends_with(')')
}

fn fills_an_array(text: Node) -> bool {
    let declared = text.parent().and_then(|declarator| declarator.part("declarator"));
    text.is(Kind::Text) && declared.is_some_and(|declared| declared.is_called("array_declarator"))
}

/// Whether the size of an array or the label of a case depends on it.
fn must_be_constant(value: Node) -> bool {
    let is_fixed = |node: &Node| {
        node.is_the("size")
            || node.is_called("switch_label template_argument_list")
            || node.is_the("value")
                && node.parent().is_some_and(|it| it.is_called("case_statement"))
    };
    let fixed = value.code.root().descendants().filter(is_fixed);
    let is_a_constant = value.is(Kind::Number) || value.is(Kind::Binary) && value.value().is_some();
    is_a_constant && fixed.flat_map(Node::numbers).any(|number| value.contains(number))
}

fn is_a_plain_value(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    let is_listed = parent.is_called("initializer_list array_initializer")
        && !node.is_called("initializer_pair");
    // A constructor's `: row(r)` gives a field its initial value too.
    let initializes_a_field = parent.is(Kind::List)
        && parent.parent().is_some_and(|it| it.is_called("field_initializer"));
    let is_initial =
        is_listed || initializes_a_field || parent.is(Kind::Declarator) && node.is_the("value");
    let is_condition = parent.uses(AND_OR)
        && node.operator() != parent.operator()
        && parent.children().contains(&node)
        || node.ancestors().skip(1).take(2).any(|outer| outer.condition() == Some(node));
    let declared = node.within(Kind::Declaration).map_or("", Node::text);
    let is_fixed = declared.contains("constexpr")
        || node.code.language == Language::C
            && (node.within(Kind::Function).is_none() || declared.starts_with("static"));
    // Java unboxes the arms of `?:` that differ in type, and a null then throws.
    let is_fixed = is_fixed || is_initial && declared.starts_with("Integer ");
    (is_condition || is_initial) && !is_fixed && !node.is(Kind::List) && !fills_an_array(node)
}

#[test]
fn a_size_that_is_worked_out_needs_a_build_of_its_own() {
    let text = "const int M = 1 << 8; int q[M];";
    let (code, at) = (Code::parse(Language::Cpp, text).unwrap(), text.find('8').unwrap());
    assert!(Site::of(&Edit::splice(at..at + 1, "18"), &code).is_none());
}
