//! Lines for the failures that do not show in a search, found in the source alone.

use itertools::Itertools;

use super::suspects::Suspicion;
use crate::judge::{Edition, IMPOSSIBLE};
use crate::mistakes::Mistake;
use crate::program::syntax::{Code, Kind, Node};
use crate::program::variables::{Variable, definition, is_a_print, reads_in};

/// The comparisons with the step limit and the constants that stand for it. A program with none
/// needs one where it prints its answer.
pub fn of_the_limit(code: &Code, edition: Edition) -> Suspicion {
    let is_near = |node: &Node| {
        node.number().is_some_and(|number| number.abs_diff(edition.step_limit().into()) <= 2)
    };
    let is_compared = |node: &Node| {
        node.parent().is_some_and(|parent| {
            parent.uses("< <= > >= == !=")
                || parent.is(Kind::List)
                    && parent.within(Kind::Loop).is_some_and(|around| around.line() == node.line())
        })
    };
    let (compared, defined): (Vec<_>, Vec<_>) =
        code.root().descendants().filter(is_near).partition(is_compared);
    let constants = defined
        .iter()
        .filter_map(|value| value.parent()?.part("name declarator left"))
        .filter(|name| name.is(Kind::Name))
        .collect_vec();
    let is_a_use = |name: &Node| {
        is_compared(name) && constants.iter().any(|constant| constant.text() == name.text())
    };
    let tests = compared.into_iter().chain(code.all(Kind::Name).filter(is_a_use)).collect_vec();
    match tests.is_empty() {
        true => prints_of_a_variable(code),
        false => {
            Suspicion::on(tests.into_iter().map(Node::line), 1.0)
                + Suspicion::on(constants.into_iter().map(Node::line), 0.6)
        }
    }
}

/// The word for "no route" in a wrong spelling. A program with none needs one where it prints its
/// answer.
pub fn of_the_answer_word(code: &Code) -> Suspicion {
    let word = |text: Node| text.text().replace("\\n", "").trim_matches(['"', '\'']).to_owned();
    let is_near = |&text: &Node| {
        strsim::levenshtein(&word(text).to_lowercase(), &IMPOSSIBLE.to_lowercase()) <= 3
    };
    let (right, misspelt): (Vec<_>, Vec<_>) =
        code.all(Kind::Text).filter(is_near).partition(|&text| word(text) == IMPOSSIBLE);
    let guard = |text: Node| text.within(Kind::If).map_or(text.line(), Node::line);
    match (&misspelt[..], &right[..]) {
        ([], []) => Suspicion::on(
            code.root().descendants().filter(|&node| is_a_print(node)).map(Node::line),
            0.8,
        ),
        ([], _) => Suspicion::on(right.into_iter().map(guard), 0.8),
        _ => Suspicion::on(misspelt.into_iter().map(Node::line), 1.0),
    }
}

fn prints_of_a_variable(code: &Code) -> Suspicion {
    let prints =
        code.root().descendants().filter(|&node| is_a_print(node)).filter_map(Node::statement);
    let is_own = |variable: &Variable| definition(code, variable).is_some();
    let has_a_value =
        |print: &Node| reads_in(*print).iter().any(is_own) || print.all(Kind::Call).count() > 1;
    Suspicion::on(prints.filter(has_a_value).map(Node::line), 0.8)
}

/// The line of a crash, and the definitions of the arrays that it uses, which may be too small.
pub fn of_a_bad_index(code: &Code, line: usize) -> Suspicion {
    let on_the_line =
        code.all(Kind::Name).filter(|name| name.line() == line).filter_map(Variable::at);
    let has_a_size = |name: &Node| {
        let declarator = name
            .ancestors()
            .skip(1)
            .take_while(|outer| !outer.is_statement() && !outer.is(Kind::Declaration))
            .last();
        let parts = declarator.into_iter().flat_map(Node::descendants).collect_vec();
        parts.iter().any(|part| {
            part.is_called("array_declarator dimensions_expr") || part.uses("*") && code.is_python()
        }) && !parts.iter().any(|part| part.is_called("initializer_list"))
    };
    let arrays = on_the_line.filter_map(|variable| definition(code, &variable)).filter(has_a_size);
    let indexed = code
        .all(Kind::Index)
        .filter(|index| index.line() == line)
        .filter_map(|index| Variable::at(index.indexed().0))
        .collect_vec();
    let resizes = |assignment: &Node| {
        assignment.sides().is_some_and(|(target, value)| {
            target.is(Kind::Name)
                && value
                    .descendants()
                    .any(|part| part.is_called("slice list_comprehension dimensions_expr"))
                && Variable::at(target).is_some_and(|target| indexed.contains(&target))
        })
    };
    let loops = code
        .all(Kind::Index)
        .filter(|index| index.line() == line)
        .filter_map(|index| index.within(Kind::Loop));
    let too_long = loops.filter(|around| {
        around.condition().is_some_and(|test| test.uses("<="))
            && around.part("initializer init").is_some_and(|start| start.key().contains("=0"))
    });
    Suspicion::on([line], 1.0)
        + Suspicion::on(too_long.map(Node::line), 0.9)
        + Suspicion::on(
            arrays.chain(code.all(Kind::Assignment).filter(resizes)).map(Node::line),
            0.5,
        )
}

/// The code that is typical of a slip of input or output, once runs have shown that it is made.
pub fn of_a_slip(code: &Code, slip: Mistake) -> Suspicion {
    let is_typical: fn(Node) -> bool = match slip.record().id {
        "newline-misread" => takes_line_breaks,
        "extra-output" => prints_more_than_an_answer,
        "no-eof-test" => never_ends,
        "exit-code" => ends_with_another_code,
        "case-count" => {
            return Suspicion::on(
                code.root().descendants().find(|&node| is_a_read(node)).map(Node::line),
                1.0,
            );
        }
        _ => return Suspicion::default(),
    };
    Suspicion::on(code.root().descendants().filter(|&node| is_typical(node)).map(Node::line), 1.0)
}

fn texts_in(node: Node<'_>) -> impl Iterator<Item = &str> {
    node.statement()
        .unwrap_or(node)
        .all(Kind::Text)
        .map(|text| text.text().trim_matches(['"', '\'']))
}

fn is_a_read(node: Node) -> bool {
    matches!(node.callee(), Some("scanf" | "nextInt" | "readLine" | "input" | "readline"))
        || node.uses(">>") && node.text().starts_with("cin")
}

fn takes_line_breaks(node: Node) -> bool {
    match node.callee() {
        Some("scanf" | "fscanf") => {
            texts_in(node).any(|format| format.replace(" %c", "").contains("%c"))
        }
        Some("getchar" | "getc" | "fgetc" | "gets" | "fgets" | "getline" | "nextLine") => true,
        _ => {
            node.is(Kind::Call)
                && ["cin.get(", "System.in.read("].iter().any(|call| node.key().starts_with(call))
        }
    }
}

fn prints_more_than_an_answer(node: Node) -> bool {
    let has_words = |text: &str| {
        ["%d", "\\n", "%s", IMPOSSIBLE]
            .iter()
            .fold(text.to_owned(), |text, usual| text.replacen(usual, "", 1))
            .contains(|symbol: char| !symbol.is_whitespace())
    };
    match node.callee() {
        Some("input") => !node.arguments().is_empty(),
        _ => {
            is_a_print(node)
                && (texts_in(node).any(has_words)
                    || node.statement().is_some_and(|print| {
                        reads_in(print)
                            .iter()
                            .filter(|variable| definition(node.code, variable).is_some())
                            .count()
                            > 1
                            && texts_in(node).any(|text| text == " ")
                    }))
        }
    }
}

fn never_ends(node: Node) -> bool {
    let is_always_true = |test: Node| {
        matches!(test.kind(), Kind::Number | Kind::Truth) || test.callee() == Some("scanf")
    };
    node.is(Kind::Loop)
        && node.descendants().any(is_a_read)
        && node.condition().map_or(node.key().starts_with("for(;;"), is_always_true)
}

fn ends_with_another_code(node: Node) -> bool {
    let main =
        node.code.functions().find(|&(name, function)| name == "main" && function.contains(node));
    let is_not_zero =
        |values: Vec<Node>| values.first().is_some_and(|value| value.number() != Some(0));
    match node.kind() {
        Kind::Function => {
            node.code.language.is_c_or_cpp() && main.is_some() && !node.text().starts_with("int")
        }
        Kind::Return => {
            node.code.language.is_c_or_cpp() && main.is_some() && is_not_zero(node.children())
        }
        _ => node.callee() == Some("exit") && is_not_zero(node.arguments()),
    }
}
