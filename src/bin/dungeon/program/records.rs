//! The student's classes and structs, one of which may be the state.

use itertools::Itertools;

use crate::program::syntax::{Code, Kind, Node};

pub struct Record<'a> {
    pub name: &'a str,
    pub body: Node<'a>,
    /// The names of its fields where they are declared, in order.
    pub fields: Vec<Node<'a>>,
}

impl<'a> Record<'a> {
    pub fn all(code: &'a Code) -> impl Iterator<Item = Self> {
        let is_a_class = |node: &Node| {
            node.is_called("class_definition class_declaration class_specifier struct_specifier")
        };
        code.root().descendants().filter(is_a_class).filter_map(Self::new)
    }

    fn new(class: Node<'a>) -> Option<Self> {
        let (name, body) = (class.part("name")?.text(), class.part("body")?);
        let mut record = Self { name, body, fields: Vec::new() };
        record.fields = if class.code.is_python() {
            let members = record.method("__init__")?.all(Kind::Member);
            let own = members.filter(|member| member.text().starts_with("self."));
            own.filter_map(|member| member.part("attribute"))
                .unique_by(|field| field.text())
                .collect()
        } else {
            let is_a_field = |member: &Node| {
                member.is_called("field_declaration") && !member.text().contains("static")
            };
            let parts = body.children().into_iter().filter(is_a_field).flat_map(Node::children);
            let declarators = parts
                .filter(|part| part.is_the("declarator") && !part.is_called("function_declarator"));
            declarators.filter_map(|declarator| declarator.all(Kind::Name).next()).collect()
        };
        (record.fields.len() > 1).then_some(record)
    }

    pub fn method(&self, name: &str) -> Option<Node<'a>> {
        let mut functions = self.body.code.functions();
        functions
            .find(|&(own, function)| own == name && self.body.contains(function))
            .map(|(_, function)| function)
    }

    /// Guesses at the fields that say where the two stand: four coordinates or two cells, at the
    /// start or the end of the fields. The others count steps, or lead back to the start.
    pub fn positions(&self) -> impl Iterator<Item = &[Node<'a>]> {
        let count = if self.fields.len() >= 4 { 4 } else { 2 };
        [0, self.fields.len() - count]
            .into_iter()
            .dedup()
            .map(move |start| &self.fields[start..start + count])
    }
}

/// The type with which a Java variable or field of this name is first declared.
pub fn declared_type<'a>(code: &'a Code, name: &str) -> Option<&'a str> {
    let declared = code.all(Kind::Name).find(|own| {
        own.text() == name
            && own.is_the("name")
            && !own.parent().is_some_and(|parent| parent.is(Kind::Call))
    })?;
    Some(declared.ancestors().take(3).find_map(|outer| outer.part("type"))?.text())
}
