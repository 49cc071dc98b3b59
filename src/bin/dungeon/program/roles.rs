//! The parts that every solution has, as far as its source shows them. These are guesses, which
//! only propose: an experiment decides.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::Language;
use super::syntax::{AND, AND_OR, Code, Kind, Node, OR};
use super::variables::{Variable, definition, reads_in};

/// A constant outside this range is not taken for a step limit.
const LIMITS: RangeInclusive<i64> = 60..=100_000;

/// The terms that could be a lookup in the seen set, each with its guard.
pub fn seen_terms(code: &Code) -> impl Iterator<Item = (Node<'_>, Node<'_>)> {
    let map = tables_of_terrain(code);
    let looks_up = move |term: &Node| {
        let has = |kind| term.all(kind).next().is_some();
        let reads_the_map =
            has(Kind::Text) || term.all(Kind::Name).any(|name| map.contains(&name.text()));
        (has(Kind::Index) || has(Kind::Call) || term.descendants().any(Node::tests_membership))
            && !reads_the_map
    };
    code.all(Kind::If).flat_map(move |guard| {
        let terms = guard.condition().map(|condition| condition.terms(AND_OR)).unwrap_or_default();
        terms.into_iter().filter(looks_up.clone()).map(move |term| (term, guard))
    })
}

/// The methods by which a library's set or map tells states apart.
pub fn comparisons_of_states(code: &Code) -> impl Iterator<Item = Node<'_>> {
    const NAMES: [&str; 6] = ["equals", "compareTo", "__eq__", "__lt__", "operator==", "operator<"];
    code.all(Kind::Function).filter(|function| {
        let head = function.part("name declarator").map(Node::key).unwrap_or_default();
        NAMES.contains(&head.split('(').next().unwrap_or_default())
    })
}

/// The arrays that are filled from the symbols of the map.
fn tables_of_terrain(code: &Code) -> Vec<&str> {
    let is_a_symbol = |literal: Node| ["#", "!"].contains(&literal.unquoted());
    let is_terrain = |setting: &Node| {
        let condition = setting.within(Kind::If).and_then(Node::condition);
        let is_about_the_symbol = |test: &Node| test.terms(AND_OR).len() == 1;
        condition
            .filter(is_about_the_symbol)
            .into_iter()
            .chain([*setting])
            .any(|node| node.all(Kind::Text).any(is_a_symbol))
    };
    let is_in_the_reading =
        |setting: &Node| setting.part("left").is_some_and(|target| target.indexed().1.len() == 2);
    let settings = code.all(Kind::Assignment).filter(is_in_the_reading).filter(is_terrain);
    settings.filter_map(|setting| Some(setting.part("left")?.indexed().0.text())).collect()
}

/// The `if`s that could test for a meeting: they compare or call something, and do not skip the step.
pub fn meeting_tests(code: &Code) -> impl Iterator<Item = Node<'_>> + Clone {
    let compares = |condition: Node| {
        let terms = condition
            .terms(OR)
            .into_iter()
            .flat_map(|alternative| alternative.terms(AND))
            .map(Node::bare);
        terms.into_iter().any(|term| {
            (term.uses("==") || matches!(term.kind(), Kind::Call | Kind::Name))
                && term.all(Kind::Text).next().is_none()
                && !asks_a_table(term)
        })
    };
    let is_skipping =
        |test: Node| skipping_jump(test).is_some_and(|jump| jump.text().starts_with("continue"));
    code.all(Kind::If)
        .filter(move |&test| test.condition().is_some_and(compares) && !is_skipping(test))
}

/// As `seen[a][b] == 0` and `seen.find(state) == seen.end()` do.
fn asks_a_table(test: Node) -> bool {
    test.sides().is_some_and(|(asked, answer)| {
        asked.indexed().1.len() > 1 && answer.value().is_some() || answer.callee() == Some("end")
    })
}

/// The `continue` or `return` that is the whole body of this guard, if there is one.
pub fn skipping_jump(guard: Node) -> Option<Node> {
    let body = guard.part("consequence")?;
    let only =
        if body.is(Kind::Block) { body.children().into_iter().exactly_one().ok()? } else { body };
    matches!(only.kind(), Kind::Jump | Kind::Return).then_some(only)
}

/// Whether the call takes a state out of this queue.
pub fn takes_from(call: Node, queue: &str) -> bool {
    let is_a_taker =
        |name: &str| ["pop", "poll", "remove", "erase"].iter().any(|taker| name.starts_with(taker));
    call.callee().is_some_and(is_a_taker) && reads_in(call).iter().any(|read| read.name == queue)
}

/// The comparisons, and Python's ranges, that could hold the step limit, each with that constant.
pub fn limit_tests(code: &Code) -> impl Iterator<Item = (Node<'_>, Node<'_>)> {
    code.root().descendants().filter_map(|test| {
        let operands = match test.callee() {
            Some("range") => test.arguments(),
            _ => test.uses("< <= > >= == !=").then(|| test.children())?,
        };
        let is_a_limit = |side: &Node| side.value().is_some_and(|value| LIMITS.contains(&value));
        Some((test, operands.into_iter().find(is_a_limit)?))
    })
}

/// Where the sizes are set of the arrays that a line uses, each with its value.
pub fn sizes_used_on(code: &Code, line: usize) -> Vec<(Node<'_>, i64)> {
    let used = code.all(Kind::Name).filter(|name| name.line() == line).filter_map(Variable::at);
    let declarators = used.unique().filter_map(|array| {
        let around = definition(code, &array)?.ancestors();
        around.take_while(|outer| !outer.is(Kind::Declaration) && !outer.is_statement()).last()
    });
    let sizes = declarators.flat_map(Node::descendants).filter(|part| part.is_a_size());
    let set = sizes.filter_map(|size| {
        // In a product it is the choice of factors that falls short.
        let named = size.all(Kind::Name).find_map(Node::only_setting).filter(|_| !size.uses("*"));
        Some((named.unwrap_or(size), size.value()?))
    });
    set.collect()
}

pub fn prints(code: &Code) -> impl Iterator<Item = Node<'_>> {
    let starts =
        ["cout", "printf", "puts", "print(", "System.out.print", "out.print", "fprintf", "fout"];
    let is_print = move |text: &str| {
        starts.iter().any(|start| text.trim_start_matches("std::").starts_with(start))
    };
    code.statements()
        .filter(move |statement| statement.is(Kind::Simple) && is_print(statement.text()))
}

/// The last value that a statement prints, not counting string literals.
pub fn printed(print: Node) -> Option<Node> {
    let expression = print.children().pop()?;
    let parts = match expression.part("arguments") {
        Some(arguments) => arguments.children(),
        None => expression.terms("<<").split_off(1),
    };
    let is_text = |part: &Node| {
        part.is(Kind::Text) || part.text().ends_with("endl") || part.is_called("keyword_argument")
    };
    // In Java a label and a value are joined with `+`.
    let mut parts = parts.into_iter().flat_map(|part| {
        if part.terms("+").iter().any(is_text) { part.terms("+") } else { vec![part] }
    });
    parts.rfind(|part| !is_text(part))
}

/// Each statement of `scanf` or `cin`, with what it reads into.
pub fn reads(code: &Code) -> impl Iterator<Item = (Node<'_>, Vec<Node<'_>>)> {
    let statements = code
        .statements()
        .filter(|statement| statement.is(Kind::Simple) && code.language != Language::Python);
    statements.filter_map(|statement| {
        let read = statement.children().pop()?;
        let parts = match read.text().trim_start_matches("std::") {
            text if text.starts_with("scanf") => read.part("arguments")?.children(),
            text if text.starts_with("cin") => read.terms(">>"),
            _ => return None,
        };
        Some((statement, parts.get(1..)?.to_vec()))
    })
}

pub fn is_a_read(node: Node) -> bool {
    matches!(node.callee(), Some("scanf" | "nextInt" | "readLine" | "input" | "readline"))
        || node.uses(">>") && node.text().trim_start_matches("std::").starts_with("cin")
}

/// The first two variables that are read, which should be the numbers of rows and columns.
pub fn sides(code: &Code) -> Option<[&str; 2]> {
    fn targets(read: Node<'_>) -> Vec<Node<'_>> {
        let setting = read.ancestors().find(|it| it.is(Kind::Declarator) || it.uses("="));
        match setting.and_then(Node::sides) {
            _ if read.uses(">>") => read.terms(">>").split_off(1),
            _ if read.callee() == Some("scanf") => read.arguments(),
            sides => sides.into_iter().flat_map(|(target, _)| target.all(Kind::Name)).collect(),
        }
    }
    let read = code.root().descendants().filter(|&node| is_a_read(node)).flat_map(targets);
    read.filter_map(Node::last_name).unique().next_array()
}

/// How the program writes the cell that has this symbol, if it stores a number or a name for it.
pub fn code_for(symbol: char, code: &Code) -> Option<&str> {
    const MOST_NODES_APART: usize = 16;
    let is_stored = |constant: &Node| {
        let is_capitals = constant.is(Kind::Name) && !constant.text().contains(char::is_lowercase);
        let is_a_value = constant.is_the("right consequence")
            && !constant.within(Kind::Binary).is_some_and(|it| it.part("right") == Some(*constant))
            || constant.parent().is_some_and(|it| matches!(it.kind(), Kind::List | Kind::Return));
        (constant.is(Kind::Number) || is_capitals && constant.text().len() > 1) && is_a_value
    };
    let is_it = |literal: &Node| literal.unquoted().chars().eq([symbol]);
    let literal = code.all(Kind::Text).find(is_it)?;
    let named = literal.parent().filter(|it| it.is(Kind::Declarator)).and_then(Node::sides);
    let after = code.root().descendants().filter(|&node| literal.precedes(node));
    named
        .map(|(name, _)| name)
        .or_else(|| after.take(MOST_NODES_APART).find(is_stored))
        .map(Node::text)
}

/// Whether it is a string of the four letters, in any order.
pub fn is_the_compass(literal: Node) -> bool {
    literal.is(Kind::Text) && literal.unquoted().chars().sorted().eq("ENSW".chars())
}
