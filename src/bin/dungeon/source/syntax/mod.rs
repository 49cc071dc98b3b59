//! Syntax trees of C, C++, Java and Python, in terms that the four have in common.

mod kind;
mod node;

use std::iter;

use tree_sitter::{Parser, Tree};

use super::Language;
pub use kind::Kind;
pub use node::Node;

/// The syntax tree of one source text.
pub struct Code {
    pub language: Language,
    pub text: String,
    tree: Tree,
    /// The grammar leaves the body of a `#define` as plain text, so each is parsed on its own.
    macro_bodies: Vec<Tree>,
}

impl Code {
    /// Returns `None` for Rust and Pascal, for which we have no grammar.
    pub fn parse(language: Language, text: &str) -> Option<Self> {
        let grammar = match language {
            Language::C => tree_sitter_c::LANGUAGE,
            Language::Cpp => tree_sitter_cpp::LANGUAGE,
            Language::Java => tree_sitter_java::LANGUAGE,
            Language::Python => tree_sitter_python::LANGUAGE,
            Language::Rust | Language::Pascal => return None,
        };
        let mut parser = Parser::new();
        parser.set_language(&grammar.into()).ok()?;
        let tree = parser.parse(text, None)?;
        let code = Self { language, text: text.to_owned(), tree, macro_bodies: Vec::new() };
        let bodies = code.nodes().filter(|node| node.is_called("preproc_arg"));
        let parse_body = |body: Node| {
            parser.set_included_ranges(&[body.inner.range()]).ok()?;
            parser.parse(text, None)
        };
        let macro_bodies = bodies.filter_map(parse_body).collect();
        Some(Self { macro_bodies, ..code })
    }

    /// Whether it is small and shallow enough for work that is quadratic or recursive.
    pub fn is_modest(&self) -> bool {
        /// This is about a thousand lines.
        const MOST_NODES: usize = 20_000;
        const MOST_DEPTH: u32 = 100;
        let nodes = self.tree.root_node().descendant_count();
        let mut cursor = self.tree.walk();
        let is_shallow = |index| {
            cursor.goto_descendant(index);
            cursor.depth() <= MOST_DEPTH
        };
        nodes <= MOST_NODES && (0..nodes).all(is_shallow)
    }

    /// Every node of the file, followed by those inside its macros. Unlike [`Node::descendants`],
    /// this also looks inside the parts that the grammar could not follow.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        let trees = [&self.tree].into_iter().chain(&self.macro_bodies);
        let nodes = trees.flat_map(|tree| {
            let mut cursor = tree.walk();
            iter::from_fn(move || {
                if !cursor.goto_first_child() {
                    while !cursor.goto_next_sibling() {
                        cursor.goto_parent().then_some(())?;
                    }
                }
                Some(cursor.node())
            })
        });
        nodes.filter(|inner| inner.is_named()).map(|inner| Node { code: self, inner })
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
        Node { code: self, inner: self.tree.root_node() }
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
