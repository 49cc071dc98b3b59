//! A parser's trees, copied into one table.
//!
//! Tree-sitter finds a node's parent by searching from the root, and we ask for parents all the
//! time. In the table, each node comes before its descendants, and every way through it is an index.

use std::ops::Range;

use tree_sitter::Tree;

use super::Kind;

pub struct Row {
    pub kind: Kind,
    /// The grammar's name for this kind of node.
    pub name: String,
    /// The grammar's name for the field of its parent that it fills.
    pub role: Option<String>,
    pub span: Range<usize>,
    pub line: usize,
    pub depth: usize,
    pub parent: Option<usize>,
    /// The index of the first row after its descendants.
    pub end: usize,
    /// Punctuation and keywords are not named.
    pub is_named: bool,
    /// Comments are extra, and so is what the grammar could not parse.
    pub is_extra: bool,
    pub is_garbled: bool,
}

pub fn append(tree: &Tree, rows: &mut Vec<Row>) {
    let (mut cursor, mut ancestors) = (tree.walk(), Vec::new());
    loop {
        let (node, index) = (cursor.node(), rows.len());
        rows.push(Row {
            kind: if node.is_named() { Kind::called(node.kind()) } else { Kind::Other },
            name: node.kind().to_owned(),
            role: cursor.field_name().map(String::from),
            span: node.byte_range(),
            line: node.start_position().row + 1,
            depth: ancestors.len(),
            parent: ancestors.last().copied(),
            end: index + 1,
            is_named: node.is_named(),
            is_extra: node.is_extra(),
            is_garbled: node.has_error(),
        });
        if cursor.goto_first_child() {
            ancestors.push(index);
            continue;
        }
        while !cursor.goto_next_sibling() {
            let Some(parent) = ancestors.pop() else { return };
            rows[parent].end = rows.len();
            cursor.goto_parent();
        }
    }
}
