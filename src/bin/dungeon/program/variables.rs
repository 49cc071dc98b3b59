//! The variables that a piece of code reads and writes.
//!
//! This goes by names and scopes, and knows nothing of pointers.

use itertools::Itertools;

use super::syntax::{Code, Kind, Node};

/// Library methods that change their object.
const CHANGING_METHODS: &str = "push push_back push_front emplace emplace_back insert add addLast \
    addFirst addAll offer offerLast offerFirst put putIfAbsent set append appendleft extend update \
    setdefault clear put_nowait";
/// Library functions that change their first argument, and those that change any.
const CHANGING_THE_FIRST: &str = "memset fill heappush gets fgets";
const CHANGING_ALL: &str = "scanf fscanf getline tie swap";
const DECLARATORS: &str = "array_declarator pointer_declarator reference_declarator \
    structured_binding_declarator init_declarator variable_declarator";
const LISTS_OF_NAMES: &str = "reference_declarator structured_binding_declarator parameters \
    pattern_list tuple_pattern list_pattern";
const PARAMETERS: &str = "parameter_declaration formal_parameter typed_parameter default_parameter";

/// A variable, or one field of it: `u.x` and `u[0]` have a field, and `seen[x]` has none.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Variable<'a> {
    /// Where the function starts that it is local to.
    pub scope: Option<usize>,
    pub name: &'a str,
    pub field: Option<&'a str>,
}

impl<'a> Variable<'a> {
    /// The variable that an expression such as `queue[head].x` stands for.
    pub fn at(place: Node<'a>) -> Option<Self> {
        let place = place.bare();
        let parts = place.children();
        match place.kind() {
            kind if kind == Kind::Name || is_a_constructor_argument(place) => {
                Some(Self { scope: scope_of(place), name: place.text(), field: None })
            }
            Kind::Member if ["this", "self"].contains(&parts.first()?.text()) => {
                Some(Self { scope: None, name: parts.last()?.text(), field: None })
            }
            Kind::Member | Kind::Index => {
                let whole = Self::at(*parts.first()?)?;
                let field = match place.indexed().1.last() {
                    Some(index) => index.number().map(|_| index.text()),
                    None => parts.last().map(|field| field.text()),
                };
                Some(Self { field: whole.field.or(field), ..whole })
            }
            _ if place.is_called("pointer_expression") || place.is_called(DECLARATORS) => {
                Self::at(*parts.first()?)
            }
            _ => None,
        }
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        let fields_differ = self.field.zip(other.field).is_some_and(|(one, other)| one != other);
        (self.scope, self.name) == (other.scope, other.name) && !fields_differ
    }
}

pub struct Write<'a> {
    pub variable: Variable<'a>,
    /// Whether nothing of the old value is left, as after `x = 1` but not after `seen[x] = 1`.
    pub is_whole: bool,
}

/// The variables that an expression reads.
pub fn reads_in(expression: Node) -> Vec<Variable> {
    expression.descendants().flat_map(read_by).unique().collect()
}

/// The variable that this node reads, if it is the whole of an expression such as `u.x`.
fn read_by(node: Node) -> Option<Variable> {
    let parent = node.parent()?;
    let is_a_part = match parent.kind() {
        Kind::Member => !is_a_method(parent) || node.is_the("field attribute"),
        Kind::Index => parent.children().first() == Some(&node),
        Kind::Call => node.is(Kind::Member) || node.is_the("name"),
        _ => false,
    };
    let is_overwritten = node.is_the("left") && parent.uses("=") || is_declared_name(node);
    let is_a_place = matches!(node.kind(), Kind::Name | Kind::Member | Kind::Index)
        || is_a_constructor_argument(node);
    Variable::at(node).filter(|_| is_a_place && !is_a_part && !is_overwritten)
}

fn is_a_method(member: Node) -> bool {
    member.is_the("function")
}

/// The variables that a piece of code writes.
pub fn writes_in(code: Node) -> Vec<Write> {
    code.descendants().flat_map(writes_of).collect()
}

fn writes_of(node: Node) -> Vec<Write> {
    let (targets, may_be_whole) = match node.kind() {
        Kind::Name if is_declared_name(node) => (vec![node], true),
        Kind::Assignment => (node.part("left").map(places_in).unwrap_or_default(), node.uses("=")),
        Kind::Unary if node.uses("++ --") => (node.children(), false),
        Kind::Binary if node.uses(">>") && node.text().contains("cin") => {
            (node.part("right").into_iter().collect(), false)
        }
        Kind::Call => (changed_by(node), false),
        _ => return Vec::new(),
    };
    let write =
        |target: Node<'_>| may_be_whole && !target.descendants().any(|part| part.is(Kind::Index));
    let writes = targets.into_iter().filter_map(|target| {
        Some(Write { variable: Variable::at(target)?, is_whole: write(target) })
    });
    writes.collect()
}

/// Splits the target `a, (b, c)` of an assignment.
fn places_in(target: Node) -> Vec<Node> {
    match target.is_called("pattern_list tuple_pattern list_pattern") {
        true => target.children().into_iter().flat_map(places_in).collect(),
        false => vec![target],
    }
}

fn changed_by(call: Node) -> Vec<Node> {
    let Some(name) = call.callee() else { return Vec::new() };
    let is_among = |names: &str| names.split_whitespace().any(|known| known == name);
    let object = call.part("object").or_else(|| {
        call.part("function")
            .filter(|function| function.is(Kind::Member))?
            .children()
            .first()
            .copied()
    });
    let own = call.code.functions().find(|&(own, _)| own == name);
    match own {
        Some((_, function)) => {
            let pairs = call.arguments().into_iter().zip(parameters(function));
            pairs
                .filter(|&(_, parameter)| is_changed_for_the_caller(parameter, function))
                .map(|(argument, _)| argument)
                .collect()
        }
        None if is_among(CHANGING_ALL) => call.arguments(),
        None if is_among(CHANGING_THE_FIRST) => call.arguments().into_iter().take(1).collect(),
        None => object.filter(|_| is_among(CHANGING_METHODS)).into_iter().collect(),
    }
}

fn is_changed_for_the_caller(parameter: Node, function: Node) -> bool {
    let is_a_reference =
        parameter.parent().is_some_and(|parent| parent.is_called("reference_declarator"));
    function
        .descendants()
        .filter(|node| node.uses("= += -= ++ --"))
        .filter_map(|change| change.children().first().copied())
        .any(|target| {
            Variable::at(target).is_some_and(|variable| variable.name == parameter.text())
                && (is_a_reference || !target.is(Kind::Name))
        })
}

/// The names of a function's parameters, without Python's `self`.
pub fn parameters(function: Node) -> Vec<Node> {
    let list = function.descendants().find(|node| node.is_the("parameters"));
    let names = list.into_iter().flat_map(|list| list.all(Kind::Name));
    names.filter(|&name| is_declared_name(name) && name.text() != "self").collect()
}

/// Whether this is where a variable, a field or a parameter gets its name. In Python every
/// assignment is such a place.
pub fn is_declared_name(name: Node) -> bool {
    let Some(parent) = name.parent().filter(|_| name.is(Kind::Name)) else { return false };
    if parent.is_called(LISTS_OF_NAMES) {
        return true;
    }
    let declares = parent.is_called(DECLARATORS)
        || parent.is_called(PARAMETERS)
        || matches!(parent.kind(), Kind::Declaration | Kind::Loop);
    declares && name.is_the("declarator name left")
        || parent.is_called("typed_parameter")
        || is_a_construction(parent)
        || name.code.is_python() && parent.is_called("assignment") && name.is_the("left")
}

/// The grammar takes `State next(x, y);` for the declaration of a function, even inside another.
fn is_a_construction(node: Node) -> bool {
    node.is_called("function_declarator")
        && node.within(Kind::Block).is_some()
        && node.parent().is_some_and(|parent| parent.is_called("declaration"))
}

/// Whether it is `x` in such a declaration.
pub fn is_a_constructor_argument(node: Node) -> bool {
    node.is_called("type_identifier")
        && node.parent().is_some_and(|parameter| parameter.text() == node.text())
        && node.ancestors().nth(3).is_some_and(is_a_construction)
}

fn scope_of(name: Node) -> Option<usize> {
    let is_same = |other: &Node| other.text() == name.text();
    let declares = |function: &Node| {
        let uses = function.all(Kind::Name).filter(is_same).collect_vec();
        let is_from_outside = |name: &Node| {
            name.parent()
                .is_some_and(|parent| parent.is_called("global_statement nonlocal_statement"))
        };
        uses.iter().copied().any(is_declared_name) && !uses.iter().any(is_from_outside)
    };
    let function = name.ancestors().filter(|outer| outer.is(Kind::Function)).find(declares)?;
    Some(function.span().start)
}

/// Where a variable is first given its name.
pub fn definition<'a>(code: &'a Code, variable: &Variable) -> Option<Node<'a>> {
    let mut names =
        code.all(Kind::Name).filter(|name| name.text() == variable.name && is_declared_name(*name));
    names.find(|&name| Variable::at(name).is_some_and(|own| own.overlaps(variable)))
}
