//! Syntax trees of C, C++, Java and Python, in terms that the four have in common.

mod kind;
mod loop_macros;
mod node;
mod table;

use itertools::Itertools;
use tree_sitter::Parser;

use super::Language;
use super::edit::Edit;
pub use kind::Kind;
pub use node::Node;
use table::Row;

/// The syntax tree of one source text.
pub struct Code {
    pub language: Language,
    pub text: String,
    /// The nodes of the file, and then those of each macro. The grammar leaves the body of a
    /// `#define` as plain text, so each is parsed on its own.
    rows: Vec<Row>,
}

impl Code {
    /// Returns `None` for Rust and Pascal, for which we have no grammar.
    pub fn parse(language: Language, text: &str) -> Option<Self> {
        let literal = Self::as_written(language, text)?;
        let loops = loop_macros::spelled_out(&literal);
        if loops == Edit::default() {
            return Some(literal);
        }
        let Self { mut rows, .. } = Self::as_written(language, &loops.applied(text))?;
        let back = loops.inverse(text);
        for Row { span, .. } in &mut rows {
            *span = back.shifted(span.start)..back.shifted(span.end);
        }
        Some(Self { rows, ..literal })
    }

    fn as_written(language: Language, text: &str) -> Option<Self> {
        let grammar = match language {
            Language::C => tree_sitter_c::LANGUAGE,
            Language::Cpp => tree_sitter_cpp::LANGUAGE,
            Language::Java => tree_sitter_java::LANGUAGE,
            Language::Python => tree_sitter_python::LANGUAGE,
            Language::Rust | Language::Pascal => return None,
        };
        let mut parser = Parser::new();
        parser.set_language(&grammar.into()).ok()?;
        let (tree, mut rows) = (parser.parse(text, None)?, Vec::new());
        table::append(&tree, &mut rows);
        let mut cursor = tree.walk();
        let parse_body = |index| {
            cursor.goto_descendant(index);
            parser.set_included_ranges(&[cursor.node().range()]).ok()?;
            parser.parse(text, None)
        };
        let bodies = rows.iter().positions(|row| row.name == "preproc_arg");
        let macro_bodies = bodies.filter_map(parse_body).collect_vec();
        macro_bodies.iter().for_each(|tree| table::append(tree, &mut rows));
        Some(Self { language, text: text.to_owned(), rows })
    }

    /// Whether it is small and shallow enough for work that is quadratic or recursive.
    pub fn is_modest(&self) -> bool {
        /// This is about a thousand lines.
        const MOST_NODES: usize = 20_000;
        const MOST_DEPTH: usize = 100;
        let file = &self.rows[..self.rows[0].end];
        file.len() <= MOST_NODES && file.iter().all(|row| row.depth <= MOST_DEPTH)
    }

    /// Every node of the file, followed by those inside its macros. Unlike [`Node::descendants`],
    /// this also looks inside the parts that the grammar could not follow.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        let named = self.rows.iter().positions(|row| row.is_named && row.parent.is_some());
        named.map(|index| Node { code: self, index })
    }

    /// The calls, inside macros too, of any function or method with one of these names.
    pub fn calls<'a>(&'a self, names: &[&str]) -> impl Iterator<Item = Node<'a>> {
        self.nodes().filter(|node| node.callee().is_some_and(|name| names.contains(&name)))
    }

    /// Whether the name is used anywhere outside comments and strings.
    pub fn mentions(&self, name: &str) -> bool {
        self.nodes().any(|node| node.is_identifier() && node.text() == name)
    }

    pub fn is_python(&self) -> bool {
        self.language == Language::Python
    }

    pub fn root(&self) -> Node<'_> {
        Node { code: self, index: 0 }
    }

    pub fn all(&self, kind: Kind) -> impl Iterator<Item = Node<'_>> + Clone {
        self.root().all(kind)
    }

    /// The statements that stand in a block, or are the whole body of an `if` or a loop.
    pub fn statements(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        self.root().descendants().filter(|node| node.is_statement())
    }
}

pub const AND: &str = "&& and";
pub const OR: &str = "|| or";
pub const AND_OR: &str = "&& and || or";

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn calls_and_functions_are_found_where_conditionals_garble_the_tree() {
        let text = include_str!("../../package/assets/solution.cpp");
        let code = Code::parse(Language::Cpp, text).unwrap();
        assert!(code.root().is_garbled());
        assert_eq!(code.calls(&["scanf"]).count(), 3);
        assert!(code.functions().any(|(name, _)| name == "main"));
    }
}
