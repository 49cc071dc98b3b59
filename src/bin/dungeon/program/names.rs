//! Which names could stand in place of which. There is no type checker here: two variables are
//! taken to be alike if the program uses them alike, and the compiler refuses the rest.

use std::collections::HashMap;
use std::ops::Range;

use itertools::Itertools;

use crate::program::edit::Edit;
use crate::program::records::Record;
use crate::program::syntax::{Code, Kind, Node};

/// How a name is used, anywhere in the program.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Shape {
    indices: usize,
    has_members: bool,
    is_called: bool,
}

pub struct Names<'a> {
    /// Each declared name, and its scope.
    declared: Vec<(Node<'a>, Node<'a>)>,
    shapes: HashMap<&'a str, Shape>,
    members: Vec<&'a str>,
    /// The members that have members or elements of their own.
    nested: Vec<&'a str>,
    /// The fields of each struct or class.
    records: Vec<Vec<&'a str>>,
}

impl<'a> Names<'a> {
    pub fn of(code: &'a Code) -> Self {
        let (members, variables): (Vec<_>, Vec<_>) =
            code.all(Kind::Name).partition(|name| is_member(*name));
        let mut shapes = HashMap::<_, Shape>::new();
        for &name in &variables {
            let shape = shapes.entry(name.text()).or_default();
            let is_indexed = |node: &Node| {
                node.is_the("argument array value")
                    && node.parent().is_some_and(|parent| parent.is(Kind::Index))
            };
            shape.indices = shape.indices.max(name.ancestors().take_while(is_indexed).count());
            shape.has_members |= name.is_the("argument object")
                && name
                    .parent()
                    .is_some_and(|parent| parent.is(Kind::Member) || parent.is(Kind::Call));
            // Whatever `in` looks into is a collection, even if nothing is ever added to it.
            shape.has_members |= name.parent().is_some_and(|parent| {
                parent.tests_membership() && parent.sides().is_some_and(|(_, set)| set == name)
            });
            shape.is_called |= is_called(name)
                || name.parent().is_some_and(|parent| {
                    parent.is_called("function_declarator preproc_function_def")
                        || parent.is(Kind::Function)
                });
        }
        let declared =
            variables.into_iter().filter(|&name| is_declared(name)).map(|name| (name, scope(name)));
        let is_nested = |member: &&Node| {
            let whole = member.parent().filter(|it| it.is_the("argument object array value"));
            whole
                .and_then(Node::parent)
                .is_some_and(|it| matches!(it.kind(), Kind::Member | Kind::Index))
        };
        let nested = members.iter().filter(is_nested).map(|it| it.text()).collect();
        let records =
            Record::all(code).map(|it| it.fields.iter().map(|it| it.text()).collect()).collect();
        let members =
            members.into_iter().filter(|&name| !is_called(name)).map(Node::text).unique().collect();
        Self { declared: declared.collect(), shapes, members, nested, records }
    }

    /// The program's own names that can be used there, the latest first.
    pub fn visible(&self, at: Node) -> impl Iterator<Item = &'a str> {
        // In Python a function sees what is assigned further down.
        let is_seen = move |(name, scope): &&(Node, Node)| {
            let is_being_set =
                name.parent().is_some_and(|it| it.is(Kind::Declarator) && it.contains(at));
            scope.contains(at) && (name.precedes(at) && !is_being_set || at.code.is_python())
        };
        self.declared.iter().rev().filter(is_seen).map(|(name, _)| name.text()).unique()
    }

    /// Whether the edit writes a variable where that is out of scope. A compiler for C or C++ reports a
    /// missing name only once, so each such edit would cost a build.
    pub fn is_out_of_scope(&self, edit: &Edit, code: &Code) -> bool {
        let changes = || edit.spans().zip(edit.replacements(&code.text));
        // An edit that moves or rewrites a declaration takes its names along.
        let may_declare = |span: &Range<usize>| {
            self.declared.iter().any(|(name, _)| span.contains(&name.span().start))
        };
        let is_missing = |word: &str, at: usize| {
            let mut declared =
                self.declared.iter().filter(|(name, _)| name.text() == word).peekable();
            declared.peek().is_some()
                && !declared
                    .any(|(name, scope)| (name.span().start..=scope.span().end).contains(&at))
        };
        // A macro uses the names of the place where it is pasted.
        code.language.is_c_or_cpp()
            && !code.root().covering(edit.span()).is_called("preproc_arg")
            && !edit.spans().any(|span| may_declare(&span))
            && changes().any(|(span, (old, new))| {
                !self.members.contains(&old)
                    && variables_in(new).any(|word| is_missing(word, span.start))
            })
    }

    /// Whether all the variables that `node` uses are in scope at the other place too.
    pub fn can_move(&self, node: Node, to: Node) -> bool {
        let [here, there] = [node, to].map(|at| self.visible(at).collect_vec());
        let mut used = node.all(Kind::Name).filter(|&name| !is_member(name)).map(Node::text);
        used.all(|name| !here.contains(&name) || there.contains(&name))
    }

    /// Whether the statement declares something that the other mentions.
    pub fn is_needed_by(&self, statement: Node, other: Node) -> bool {
        let mut declared = self
            .declared
            .iter()
            .filter(|&&(name, _)| statement.is(Kind::Declaration) && statement.contains(name));
        declared.any(|(name, _)| other.all(Kind::Name).any(|used| used.text() == name.text()))
    }

    /// The names in scope that are never indexed or called, and have no members.
    pub fn scalars(&self, at: Node) -> impl Iterator<Item = &'a str> {
        self.visible(at).filter(|name| self.shapes[name] == Shape::default())
    }

    /// The names in scope that hold several values, such as arrays and structs.
    pub fn compounds(&self, at: Node) -> impl Iterator<Item = &'a str> {
        self.visible(at)
            .filter(|name| self.shapes[name] != Shape::default() && !self.shapes[name].is_called)
    }

    /// How unlike two names are: by their spelling, and then by how far apart they are declared.
    pub fn distance(&self, name: Node, other: &str) -> (usize, Option<usize>) {
        let places = |wanted| self.declared.iter().positions(move |(own, _)| own.text() == wanted);
        let gaps = places(name.text())
            .cartesian_product(places(other).collect_vec())
            .map(|(one, other)| one.abs_diff(other));
        (strsim::levenshtein(name.text(), other), gaps.min())
    }

    /// The other fields of its struct, if that is the program's own, which are used as this one is.
    pub fn fields_beside(&self, field: &str) -> Vec<&'a str> {
        let records = self.records.iter().filter(|fields| fields.contains(&field)).collect_vec();
        let is_beside =
            |other: &&str| records.is_empty() || records.iter().any(|it| it.contains(other));
        let is_alike = |other: &&str| self.nested.contains(other) == self.nested.contains(&field);
        self.members.iter().copied().filter(is_beside).filter(is_alike).collect()
    }

    /// What could stand here in place of this name.
    pub fn alternatives(&self, name: Node<'a>) -> Vec<&'a str> {
        let (own, shape) = (name.text(), self.shapes.get(name.text()));
        let is_in_a_struct = name.ancestors().any(|it| it.is_called("field_declaration_list"));
        let mut others = match name.parent() {
            _ if is_declared(name) && !name.code.is_python() => Vec::new(),
            _ if is_member(name) && self.members.contains(&own) => self.fields_beside(own),
            _ if is_member(name) => Vec::new(),
            // A method in C++ uses its own fields with no object before them.
            _ if is_in_a_struct
                && self.members.contains(&own)
                && !self.visible(name).contains(&own) =>
            {
                self.fields_beside(own)
            }
            // Only Python gets as far as running with an undeclared name. Elsewhere such a name is
            // the library's.
            _ if !self.visible(name).contains(&own)
                && (!name.code.is_python() || is_called(name)) =>
            {
                Vec::new()
            }
            // Where an array or struct is used whole, the wrong one may have been used, even one of
            // another shape.
            Some(user)
                if shape != Some(&Shape::default())
                    && !matches!(user.kind(), Kind::Index | Kind::Member | Kind::Call) =>
            {
                self.compounds(name).collect()
            }
            Some(user) if shape != Some(&Shape::default()) => {
                let is_alike = |other: Shape| match user.kind() {
                    Kind::Index => shape.is_some_and(|own| own.indices == other.indices),
                    _ if is_called(name) => other.is_called,
                    _ => other.has_members,
                };
                self.visible(name).filter(|other| is_alike(self.shapes[other])).collect()
            }
            // A Python tuple may never be indexed, so it cannot be told from a scalar.
            _ if name.code.is_python() => {
                self.visible(name).filter(|other| !self.shapes[other].is_called).collect()
            }
            _ => self.scalars(name).collect(),
        };
        others.retain(|&other| other != own);
        others
    }
}

/// The words of a piece of code, without those that name a member. A literal keeps its quotes.
fn variables_in(code: &str) -> impl Iterator<Item = &str> {
    let paths = code.split(|it: char| !it.is_alphanumeric() && !"_.>'\"".contains(it));
    paths.filter_map(|path| path.split(['.', '>']).next())
}

/// The tables that the program fills and never reads, as it would write them.
pub fn unread_tables(code: &Code) -> Vec<&str> {
    let settings = code.all(Kind::Assignment).filter_map(Node::sides);
    let is_a_table = |(target, value): &(Node, Node)| {
        target.indexed().1.len() == 1
            || value.is_called("list_comprehension dictionary_comprehension dictionary")
            || matches!(value.callee(), Some("dict" | "list"))
    };
    let tables = settings.filter(is_a_table).map(|(target, _)| target.indexed().0).collect_vec();
    let is_read = |table: &Node| {
        let mut uses = code.all(Kind::Name).filter(|it| Some(it.text()) == table.last_name());
        uses.any(|it| !is_declared(it) && !tables.iter().any(|set| set.contains(it)))
    };
    tables.iter().filter(|it| !is_read(it)).map(|it| it.text()).unique().collect()
}

pub fn is_member(name: Node) -> bool {
    let is_method =
        name.is_the("name") && name.parent().is_some_and(|call| call.part("object").is_some());
    is_method || name.is_called("field_identifier") || name.is_the("field attribute")
}

pub fn is_called(name: Node) -> bool {
    let callee =
        name.parent().filter(|parent| parent.is(Kind::Member) && is_member(name)).unwrap_or(name);
    callee.is_the("function name") && callee.parent().is_some_and(|parent| parent.is(Kind::Call))
}

fn is_declared(name: Node) -> bool {
    const GROUPS: &str = "pattern_list tuple_pattern list_pattern parameters typed_parameter structured_binding_declarator reference_declarator";
    let Some(parent) = name.parent() else { return false };
    let is_assigned =
        name.is_the("left") && parent.is_called("assignment for_statement for_in_clause");
    is_assigned
        || name.is_the_counter_of_a_macro()
        || parent.is_called(GROUPS)
        || name.is_the("declarator name") && !parent.is(Kind::Call)
}

fn scope(name: Node) -> Node {
    let is_a_function =
        |node: &Node| node.is(Kind::Function) || node.is_called("lambda_expression lambda");
    let is_scope = |node: &Node| match name.code.is_python() {
        true => node.is_called("list_comprehension generator_expression set_comprehension"),
        false => matches!(node.kind(), Kind::Block | Kind::Loop) || node.is_called("class_body"),
    };
    // A function's own name is seen outside it.
    let names_it = |function: &Node| {
        function.part("name").or_else(|| function.part("declarator")?.part("declarator"))
            == Some(name)
    };
    let mut around = name.ancestors();
    around
        .find(|node| is_scope(node) || is_a_function(node) && !names_it(node))
        .unwrap_or(name.code.root())
}

#[test]
fn an_edit_may_use_only_the_variables_that_are_in_scope() {
    let text = "#define ID (2)\nstruct S { int k; } s; void f(int a) { g(0); for (int k = 0; ; k++) g(1); }";
    let code = Code::parse(super::Language::C, text).unwrap();
    let is_out = |old, new| {
        let at = text.find(old).unwrap();
        Names::of(&code).is_out_of_scope(&Edit::splice(at..at + 1, new), &code)
    };
    assert!(is_out("0)", "a + k"));
    assert!(!is_out("0)", "a + s.k + abs('k')") && !is_out("1)", "a + k"));
    assert!(!is_out("2)", "a"));
}
