//! The kinds of node that the four grammars have in common.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Function,
    Block,
    If,
    Loop,
    /// A declaration of variables.
    Declaration,
    /// An expression that stands alone.
    Simple,
    /// `break`, `continue` or `goto`.
    Jump,
    Return,
    /// One variable of a declaration, with its value.
    Declarator,
    Assignment,
    Binary,
    Unary,
    Parentheses,
    Index,
    Member,
    Call,
    /// Arguments, a tuple, or values in braces.
    List,
    Name,
    Number,
    Text,
    Truth,
    Other,
}

const KINDS: [(Kind, &str); 21] = [
    (Kind::Function, "function_definition method_declaration constructor_declaration"),
    (Kind::Block, "compound_statement block constructor_body module"),
    (Kind::If, "if_statement elif_clause"),
    (
        Kind::Loop,
        "for_statement while_statement do_statement for_range_loop enhanced_for_statement",
    ),
    (Kind::Declaration, "declaration local_variable_declaration field_declaration"),
    (Kind::Simple, "expression_statement"),
    (Kind::Jump, "break_statement continue_statement goto_statement"),
    (Kind::Return, "return_statement"),
    (Kind::Declarator, "init_declarator variable_declarator"),
    (Kind::Assignment, "assignment_expression assignment augmented_assignment"),
    (Kind::Binary, "binary_expression binary_operator boolean_operator comparison_operator"),
    (Kind::Unary, "unary_expression update_expression unary_operator not_operator"),
    (Kind::Parentheses, "parenthesized_expression condition_clause"),
    (Kind::Index, "subscript_expression array_access subscript"),
    (Kind::Member, "field_expression field_access attribute"),
    (Kind::Call, "call_expression method_invocation call"),
    (Kind::List, "argument_list initializer_list array_initializer tuple list expression_list"),
    (Kind::Name, "identifier field_identifier"),
    (Kind::Number, "number_literal decimal_integer_literal integer preproc_arg"),
    (Kind::Text, "char_literal character_literal string_literal string"),
    (Kind::Truth, "true false"),
];

impl Kind {
    /// The kind of the nodes that a grammar calls `name`.
    pub(super) fn called(name: &str) -> Self {
        static BY_NAME: LazyLock<FxHashMap<&str, Kind>> = LazyLock::new(|| {
            KINDS
                .iter()
                .flat_map(|&(kind, names)| names.split(' ').map(move |name| (name, kind)))
                .collect()
        });
        BY_NAME.get(name).map_or(Self::Other, |&kind| kind)
    }
}
