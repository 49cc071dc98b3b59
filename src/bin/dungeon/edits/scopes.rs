//! A name that stands for another variable than its author thought.

use itertools::Itertools;

use super::{Context, each_and_all, found};
use crate::program::Language;
use crate::program::edit::Edit;
use crate::program::syntax::{Code, Kind, Node};
use crate::program::variables::parameters;
use crate::watch::oddities;
use crate::watch::statement::{Role, Statement};

/// Turns a declaration that hides outer variables into an assignment to them.
pub fn unshadow<'a>(code: &'a Code, Context { names, .. }: &Context<'a>) -> Vec<Edit> {
    let assigned = |declaration: Node<'a>| {
        let declarators = declaration
            .children()
            .into_iter()
            .filter(|part| part.is_the("declarator"))
            .collect_vec();
        let hides = |declarator: &Node| {
            let own = declarator.all(Kind::Name).next().map_or("", Node::text);
            names.visible(declaration).contains(&own)
        };
        declaration.within(Kind::Function).filter(|_| declarators.iter().all(hides))?;
        let valued = declarators.iter().filter(|declarator| declarator.sides().is_some());
        let joint = if code.language == Language::Java { "; " } else { ", " };
        Some(match valued.map(|declarator| declarator.text()).join(joint) {
            none if none.is_empty() => declaration.removed(),
            assignments => declaration.replaced(assignments + ";"),
        })
    };
    let declared_global = |name: Node| {
        let first = name.within(Kind::Function)?.part("body")?.children().into_iter().next()?;
        Some(first.preceded_by(&format!("global {}", name.text())))
    };
    match code.language {
        Language::Python => {
            let hiding = found(code, oddities::hidden_global).unique_by(|name| name.text());
            each_and_all(hiding.filter_map(declared_global))
        }
        _ => each_and_all(
            code.all(Kind::Declaration).filter(|node| node.is_statement()).filter_map(assigned),
        ),
    }
}

/// Gives a loop a variable of its own, in place of that of a loop around it.
pub fn own_loop_variable(code: &Code, _: &Context) -> Vec<Edit> {
    let separated = |inner: Node| {
        let old = oddities::loop_variable(inner)?.text();
        let is_nested = inner
            .ancestors()
            .skip(1)
            .filter_map(oddities::loop_variable)
            .any(|outer| outer.text() == old);
        let new = if is_nested { code.fresh_name("k") } else { old.to_owned() };
        let is_declared = code.is_python() || inner.part("initializer init")?.is(Kind::Declaration);
        let declaration = (!is_declared).then(|| inner.preceded_by(&format!("int {new};")));
        Some(inner.replaced(inner.renamed(old, &new)).and(declaration.unwrap_or_default()))
    };
    found(code, oddities::reused_loop_variable).filter_map(separated).collect()
}

/// Assigns to the object's own field, where a method assigns to its parameter or to its class.
pub fn set_the_field(code: &Code, _: &Context) -> Vec<Edit> {
    let own = match code.language {
        Language::Python => "self.",
        Language::Java => "this.",
        _ => "this->",
    };
    let to_themselves =
        found(code, oddities::same_on_both_sides).filter(|node| node.is(Kind::Assignment));
    let through_the_class = |target: Node| {
        let class = target.ancestors().find(|outer| outer.is_called("class_definition"))?;
        let (object, field) = target.part("object").zip(target.part("attribute"))?;
        (object.text() == class.part("name")?.text())
            .then(|| target.replaced([own, field.text()].concat()))
    };
    let targets = code.all(Kind::Assignment).filter_map(|assignment| assignment.part("left"));
    let qualified = to_themselves.map(|assignment| Edit::insert(assignment.span().start, own));
    each_and_all(qualified.chain(targets.filter_map(through_the_class)))
}

/// Takes `static` from a field that stands among fields without it.
pub fn remove_static(code: &Code, _: &Context) -> Vec<Edit> {
    let removed = |field: Node| {
        let rest = field.text().split_once("static")?;
        let mut fields = field
            .parent()?
            .children()
            .into_iter()
            .filter(|other| other.is_called("field_declaration"));
        let is_constant = field.text().contains('=');
        (!is_constant && fields.any(|other| !other.text().contains("static")))
            .then(|| field.replaced([rest.0, rest.1.trim_start()].concat()))
    };
    each_and_all(
        code.all(Kind::Declaration)
            .filter(|node| node.is_called("field_declaration"))
            .filter_map(removed),
    )
}

/// Passes by reference the parameters that a C++ function changes.
pub fn pass_by_reference(code: &Code, _: &Context) -> Vec<Edit> {
    let by_reference = |function: Node| {
        let writes = Statement::new(function.part("body")?, Role::Plain).writes;
        let is_a_copy = |name: &Node| {
            name.parent().is_some_and(|parent| parent.is_called("parameter_declaration"))
        };
        let is_changed =
            |name: &Node| writes.iter().any(|write| write.variable.name == name.text());
        let changed = parameters(function).into_iter().filter(is_a_copy).filter(is_changed);
        Some(Edit::all(changed.map(|name| Edit::insert(name.span().start, "&"))))
    };
    code.all(Kind::Function)
        .filter(|_| code.language == Language::Cpp)
        .filter_map(by_reference)
        .collect()
}
