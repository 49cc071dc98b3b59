//! A copy of a source that logs each statement that it reaches, and each value that it uses.
//!
//! ```text
//! if (map[x][y] == '#') continue;
//! if (branch(LINE, test(7, see(31, map[see(29, x)][see(30, y)]) == '#'))) { at(8); continue; }
//! ```

use std::collections::HashSet;

use super::statement::{Role, Statement};
use crate::program::Language;
use crate::program::syntax::{AND_OR, Code, Kind, Node};
use crate::program::variables::{is_a_constructor_argument, is_declared_name};

/// A compiler needs what is inside these to be constant, or does not evaluate it.
const LEFT_ALONE: &str = "array_declarator template_argument_list sizeof_expression decltype \
    static_assert_declaration enum_specifier switch_label annotation preproc_def \
    preproc_function_def case_pattern";
const CONSTANT_MARKS: [&str; 2] = ["constexpr", "static"];

/// The numbers in a log are indices into `statements` and `expressions`.
pub struct Instrumented<'a> {
    pub code: &'a Code,
    pub text: String,
    pub statements: Vec<Statement<'a>>,
    pub expressions: Vec<Node<'a>>,
    /// Values on these lines are not logged, because the compiler refused that.
    plain_lines: Vec<usize>,
    variables: HashSet<&'a str>,
    macros: HashSet<&'a str>,
}

impl<'a> Instrumented<'a> {
    /// In C, C++ and Java every line of the copy keeps its number.
    pub fn new(code: &'a Code, plain_lines: Vec<usize>) -> Self {
        let macros = code.nodes().filter(|node| node.is_called("preproc_function_def"));
        let mut copy = Self {
            code,
            text: String::new(),
            statements: Vec::new(),
            expressions: Vec::new(),
            plain_lines,
            variables: code
                .nodes()
                .filter(|&node| is_declared_name(node))
                .map(Node::text)
                .collect(),
            macros: macros.filter_map(|definition| Some(definition.part("name")?.text())).collect(),
        };
        let root = code.root();
        copy.text = code.text[..root.span().start].to_owned() + &copy.rewritten(root) + "\n";
        copy
    }

    fn rewritten(&mut self, node: Node<'a>) -> String {
        if self.is_left_alone(node) {
            return node.text().to_owned();
        }
        let is_opaque = is_a_fill(node) || self.is_macro_call(node);
        let mut text =
            if is_opaque { node.text().to_owned() } else { self.with_rewritten_parts(node) };
        if !self.is_run(node) {
            return text;
        }
        // Brackets around a macro that lacks them would mend the program.
        let may_wrap = !self.plain_lines.contains(&node.line()) && !self.is_macro_call(node);
        if may_wrap && self.is_logged_value(node) {
            self.expressions.push(node);
            text = format!("{}({}, {text})", hook(self.code, "see"), self.expressions.len() - 1);
        }
        if may_wrap && is_a_test(node) {
            text = self.as_test(node, &text);
        }
        if may_wrap && decides_a_branch(node) {
            text = format!("{}({}, {text})", hook(self.code, "branch"), node.line());
        }
        if is_marked(node) {
            let mark = self.mark(node, Role::Plain);
            text = self.after_mark(node, &mark, &text);
        }
        if let Some((owner, role)) = owner_of_body(node) {
            let mark = self.mark(owner, role);
            text = self.starting_with(node, &mark, &text);
        }
        let [before, after] = saving_the_log(node).unwrap_or_default();
        [before, &text, after].concat()
    }

    fn with_rewritten_parts(&mut self, node: Node<'a>) -> String {
        let (mut text, mut copied) = (String::new(), node.span().start);
        for part in node.tokens() {
            text += &self.code.text[copied..part.span().start];
            text += &self.rewritten(part);
            copied = part.span().end;
        }
        text + &self.code.text[copied..node.span().end]
    }

    fn register(&mut self, node: Node<'a>, role: Role) -> usize {
        self.statements.push(Statement::new(node, role));
        self.statements.len() - 1
    }

    fn mark(&mut self, node: Node<'a>, role: Role) -> String {
        format!("{}({})", hook(self.code, "at"), self.register(node, role))
    }

    fn as_test(&mut self, node: Node<'a>, text: &str) -> String {
        let number = self.register(node, Role::Test);
        match self.code.language.is_c_or_cpp() {
            true => format!("dungeon_test({number}, {text})"),
            false => format!(
                "{}({}({number}), {text})",
                hook(self.code, "outcome"),
                hook(self.code, "at")
            ),
        }
    }

    /// The braces keep the two together as the body of an `if`, or of a loop that a macro hides.
    fn after_mark(&self, statement: Node, mark: &str, text: &str) -> String {
        if self.code.is_python() && statement.starts_its_line() {
            format!("{mark}\n{}{text}", statement.indentation())
        } else if self.code.is_python() || statement.is(Kind::Declaration) {
            format!("{mark}; {text}")
        } else {
            format!("{{ {mark}; {text} }}")
        }
    }

    fn starting_with(&self, body: Node, mark: &str, text: &str) -> String {
        let first = body.children().first().copied().unwrap_or(body);
        match text.strip_prefix('{') {
            _ if self.code.is_python() => self.after_mark(first, mark, text),
            // Nothing may come before a constructor's call of another.
            Some(_) if first.is_called("explicit_constructor_invocation") => text.to_owned(),
            Some(rest) => format!("{{ {mark};{rest}"),
            None => format!("{{ {mark}; {text} }}"),
        }
    }

    fn is_left_alone(&self, node: Node) -> bool {
        let is_a_constant = || {
            let marks = node.children().into_iter().filter(|part| !part.is(Kind::Declarator));
            marks.map(Node::text).any(|mark| {
                CONSTANT_MARKS.contains(&mark) && (mark != "static" || node.is(Kind::Declaration))
                    || ["const", "final"].contains(&mark) && !self.reads_an_element(node)
            })
        };
        let is_a_label = node.is_the("value")
            && node.parent().is_some_and(|case| case.is_called("case_statement"));
        node.is(Kind::Text)
            || node.is_called(LEFT_ALONE)
            || is_a_label
            || node.is(Kind::Declaration) && is_a_constant()
            || node.is(Kind::Function) && node.text().starts_with("constexpr")
    }

    /// Whether it reads an element, a field or the result of a call, which no constant does.
    fn reads_an_element(&self, node: Node) -> bool {
        node.descendants()
            .any(|part| matches!(part.kind(), Kind::Index | Kind::Member | Kind::Call))
    }

    fn is_run(&self, node: Node) -> bool {
        self.code.is_python() || node.ancestors().any(is_a_function_body)
    }

    fn is_macro_call(&self, node: Node) -> bool {
        node.callee().is_some_and(|name| self.macros.contains(name))
    }

    fn is_logged_value(&self, node: Node) -> bool {
        if is_a_constructor_argument(node) {
            return self.variables.contains(node.text());
        }
        let has_a_value = match node.kind() {
            Kind::Name => self.code.is_python() || self.variables.contains(node.text()),
            Kind::Member | Kind::Index | Kind::Call => true,
            Kind::Binary => node.uses("+ - * / // % &") && !is_constant(node, &self.variables),
            _ if node.is_called("object_creation_expression") => !node.text().contains('<'),
            _ => node
                .is_called("array_creation_expression conditional_expression ternary_expression"),
        };
        has_a_value && !node.is_garbled() && (is_used_as_a_value(node) || is_a_receiver(node))
    }
}

/// Whether one of the program's own methods is called on it, as in `paris.moved(way)`.
fn is_a_receiver(node: Node) -> bool {
    let call = node.ancestors().skip(1).find(|outer| !outer.is_the("function"));
    node.is_the("object argument")
        && !node.is(Kind::Call)
        && node.text() != "self"
        && call.and_then(Node::callee).is_some_and(|method| node.code.defines(method))
}

fn is_a_function_body(node: Node) -> bool {
    node.is(Kind::Block)
        && node.parent().is_some_and(|parent| {
            parent.is(Kind::Function) || parent.is_called("lambda_expression")
        })
}

fn is_constant(expression: Node, variables: &HashSet<&str>) -> bool {
    !expression.code.is_python()
        && expression.all(Kind::Name).all(|name| !variables.contains(name.text()))
}

fn is_used_as_a_value(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    match parent.kind() {
        // What stands beside `>>` and `<<` may be a stream, or a variable that is being read.
        Kind::Binary => !parent.uses(">> << && || and or"),
        Kind::Index => parent.children().first() != Some(&node),
        Kind::Assignment | Kind::Declarator => node.is_the("right value"),
        Kind::List | Kind::Parentheses => !is_a_target(parent) && !parent.is_the("function"),
        // In C and C++ a function with no value may return the call of another.
        Kind::Return => !(node.is(Kind::Call) && node.code.language.is_c_or_cpp()),
        _ => parent.is_called("subscript_argument_list yield"),
    }
}

/// Whether the variables in these parentheses or this list are written, and not read.
fn is_a_target(list: Node) -> bool {
    let Some(parent) = list.parent() else { return false };
    match parent.kind() {
        Kind::Assignment => list.is_the("left"),
        Kind::Unary => parent.uses("++ --"),
        Kind::Simple => list.is(Kind::Parentheses),
        _ => parent.is_called("pointer_expression delete_statement class_definition"),
    }
}

/// Whether it is a condition that has no `&&`, `||` or `!` of its own, or an operand of them.
fn is_a_test(node: Node) -> bool {
    let is_logical = |node: Node| node.uses(AND_OR) || node.uses("! not");
    let mut outer = node
        .ancestors()
        .skip(1)
        .take_while(|&outer| outer.is(Kind::Parentheses) || is_logical(outer));
    let is_a_condition = |node: Node| {
        node.is_the("condition")
            && node.parent().is_some_and(|owner| matches!(owner.kind(), Kind::If | Kind::Loop))
    };
    let is_decisive =
        is_a_condition(node) || outer.any(|outer| is_a_condition(outer) || outer.uses(AND_OR));
    let is_an_atom = match node.kind() {
        Kind::Name | Kind::Member | Kind::Index | Kind::Call | Kind::Assignment => true,
        Kind::Binary | Kind::Unary => !is_logical(node),
        _ => false,
    };
    is_decisive && is_an_atom && !node.is_garbled()
}

/// Whether it is the condition of an `if`, or a test that a helper returns. A library calls `operator<`
/// too often for its answers to be tried.
fn decides_a_branch(node: Node) -> bool {
    let Some(owner) = node.ancestors().skip(1).find(|outer| !outer.is(Kind::Parentheses)) else {
        return false;
    };
    let is_an_order =
        || node.within(Kind::Function).is_some_and(|it| it.key().contains("operator<"));
    let is_returned = owner.is(Kind::Return)
        && (node.uses("== != < <= > >=") || node.uses("&& ||"))
        && !is_an_order();
    (owner.is(Kind::If) && owner.condition() == Some(node) || is_returned)
        && !node.is(Kind::Declaration)
        && !node.is_garbled()
}

/// Whether a mark goes before it. An `if` or a loop shows in the log by its tests and its body.
fn is_marked(node: Node) -> bool {
    let is_simple =
        matches!(node.kind(), Kind::Declaration | Kind::Simple | Kind::Jump | Kind::Return);
    let is_labelled = node.parent().is_some_and(|parent| parent.is_called("labeled_statement"));
    let is_in_a_case =
        node.parent().is_some_and(|parent| parent.is_called("switch_block_statement_group"));
    // Only a docstring may come before `from __future__ import`.
    let is_a_docstring =
        node.is(Kind::Simple) && node.children().iter().all(|it| it.is(Kind::Text));
    (is_simple && !is_a_docstring || is_a_fill(node) && !is_labelled)
        && (node.is_statement() || is_in_a_case)
        && !node.is_garbled()
}

fn owner_of_body(body: Node) -> Option<(Node, Role)> {
    let owner = body.parent().filter(|_| body.is_the("body"))?;
    match owner.kind() {
        Kind::Function => Some((owner, Role::Entry)),
        Kind::Loop => Some((owner, Role::Iteration)),
        _ => None,
    }
}

/// Whether it only fills a table with a constant. Logged, such a loop would leave no room for the
/// search.
fn is_a_fill(node: Node) -> bool {
    if node.is_called("list_comprehension dictionary_comprehension") {
        return !node.descendants().any(|part| matches!(part.kind(), Kind::Index | Kind::Member));
    }
    node.is(Kind::Loop) && only_fills(node)
}

fn only_fills(node: Node) -> bool {
    let parts = node.children();
    match node.kind() {
        Kind::Loop => node.part("body").is_some_and(only_fills),
        Kind::Block | Kind::Simple => !parts.is_empty() && parts.into_iter().all(only_fills),
        Kind::Assignment => node.sides().is_some_and(|(target, value)| {
            target.is(Kind::Index)
                && node.uses("=")
                && value.descendants().all(|part| match part.kind() {
                    Kind::Index => false,
                    Kind::Call => part.arguments().iter().any(|it| it.is(Kind::Text)),
                    Kind::Binary => part.value().is_some(),
                    _ => true,
                })
        }),
        _ => matches!(node.callee(), Some("fill" | "memset")),
    }
}

/// How the program calls a function of the runtime.
pub fn hook(code: &Code, name: &str) -> String {
    let prefix = if code.language == Language::Java { "DungeonWatch." } else { "dungeon_" };
    format!("{prefix}{name}")
}

/// Java has no hook at the end of a run that works in a host, so each way out saves the log. If the
/// node is one, this returns what goes before it and after it.
pub fn saving_the_log(node: Node) -> Option<[&'static str; 2]> {
    let parent = node.parent().filter(|_| node.code.language == Language::Java)?;
    let name = parent.part("name").map(Node::text);
    if is_a_function_body(node) && matches!(name, Some("main" | "run")) {
        return Some(["{ try ", " finally { DungeonWatch.save(0); } }"]);
    }
    let is_an_exit = node.is(Kind::List) && parent.key().starts_with("System.exit(");
    is_an_exit.then_some(["(DungeonWatch.save", ")"])
}
