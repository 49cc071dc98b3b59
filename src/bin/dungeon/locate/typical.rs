//! The code in which a fault usually is, by its name or its symptoms.

use itertools::{Itertools, chain};

use crate::judge::IMPOSSIBLE;
use crate::mistakes::{Mistake, Symptom};
use crate::program::roles::{
    is_a_read, is_the_compass, limit_tests, meeting_tests, printed, prints, seen_terms,
};
use crate::program::syntax::{AND_OR, Code, Kind, Node};
use crate::program::variables::{reads_in, writes_in};
use crate::watch::Fault;

/// `keeping_line` is where states enter the queue, and so where a missing seen set belongs. The
/// `peculiar` lines run only in the wrong steps.
pub fn lines(
    mistake: Option<Mistake>,
    symptoms: &[Symptom],
    keeping_line: Option<usize>,
    peculiar: &[usize],
    code: &Code,
) -> Vec<usize> {
    let all = |is_typical: fn(Node) -> bool| {
        code.root().descendants().filter(|&it| is_typical(it)).collect_vec()
    };
    let lookups =
        seen_terms(code).map(|(term, _)| term).filter(|&term| is_a_lookup(term)).collect_vec();
    let has = |symptom| symptoms.contains(&symptom);
    let nodes = match mistake.map_or("", |mistake| mistake.record().id) {
        "newline-misread" => all(takes_line_breaks),
        "extra-output" => {
            all(is_a_prompt).into_iter().chain(prints(code).filter(|&it| says_more(it))).collect()
        }
        "no-eof-test" => all(never_ends),
        "exit-code" => all(ends_with_another_code),
        "case-count" => all(is_a_read).into_iter().take(1).collect(),
        _ if symptoms == [Symptom::WrongLimit] => limit_tests(code)
            .flat_map(|(test, limit)| chain!([test], limit.only_setting()))
            .collect(),
        "rock-cancels-step" | "lava-as-rock" => return peculiar.to_vec(),
        "magnet-order" => all(|it| is_the_compass(it) && it.unquoted() != "NSWE"),
        "no-swap" => meeting_tests(code).filter(|&it| compares_variables(it)).collect(),
        _ if symptoms == [Symptom::WrongWord] => all(is_a_misspelt_answer),
        _ if has(Symptom::Repetition) && lookups.is_empty() => return Vec::from_iter(keeping_line),
        _ if has(Symptom::FaultySeenSet) || has(Symptom::Repetition) => lookups,
        _ if has(Symptom::WrongOrder) && code.recursions().next().is_some() => lookups,
        _ => Vec::new(),
    };
    nodes.into_iter().map(Node::line).dedup().collect()
}

/// The lines that name the symbols of whatever the program misreads, or act on them.
pub fn reading(fault: &Fault, code: &Code) -> Vec<usize> {
    let symbols = match fault {
        Fault::MagnetMisread { .. } => "NSWE",
        Fault::StartMisread(_) => "PH",
        _ => return Vec::new(),
    };
    let is_of_them = |text: &str| !text.is_empty() && text.chars().all(|it| symbols.contains(it));
    let symbols = code.all(Kind::Text).filter(|&it| texts_in(it).any(is_of_them));
    let decided = symbols.clone().filter_map(|it| it.statement()?.part("consequence"));
    symbols.chain(decided.flat_map(|it| it.all(Kind::Simple))).map(Node::line).unique().collect()
}

/// Whether it looks at a table that the search also writes in. A test for a meeting may read
/// the queue, but compares two variables.
fn is_a_lookup(term: Node) -> bool {
    let written = writes_in(term.code.root());
    let is_written = |name: Node| {
        written.iter().any(|write| !write.is_whole && write.variable.name == name.text())
    };
    !is_between_variables(term) && term.all(Kind::Name).any(is_written)
}

fn is_between_variables(term: Node) -> bool {
    let is_a_variable = |side: &Node| !reads_in(*side).is_empty() && side.value().is_none();
    term.bare().uses("== !=") && term.bare().children().iter().all(is_a_variable)
}

fn compares_variables(test: Node) -> bool {
    test.condition().is_some_and(|it| it.terms(AND_OR).into_iter().all(is_between_variables))
}

fn texts_in(node: Node<'_>) -> impl Iterator<Item = &str> {
    node.all(Kind::Text).map(|text| text.unquoted())
}

fn is_a_misspelt_answer(text: Node) -> bool {
    let word = text.text().replace("\\n", "").trim_matches(['"', '\'']).to_owned();
    let is_near = || strsim::levenshtein(&word.to_lowercase(), &IMPOSSIBLE.to_lowercase()) <= 3;
    text.is(Kind::Text) && word != IMPOSSIBLE && is_near()
}

fn takes_line_breaks(node: Node) -> bool {
    match node.callee() {
        Some("scanf" | "fscanf") => {
            texts_in(node).any(|format| format.replace(" %c", "").contains("%c"))
        }
        Some("getchar" | "getc" | "fgetc" | "gets" | "fgets" | "getline" | "nextLine") => true,
        Some(_) => ["cin.get(", "System.in.read("].iter().any(|call| node.key().starts_with(call)),
        None => false,
    }
}

fn is_a_prompt(call: Node) -> bool {
    call.callee() == Some("input") && !call.arguments().is_empty()
}

/// Whether it prints words of its own, or several values.
fn says_more(print: Node) -> bool {
    let rest = |text: &str| {
        ["%d", "\\n", "%s", IMPOSSIBLE]
            .iter()
            .fold(text.to_owned(), |text, usual| text.replacen(usual, "", 1))
    };
    texts_in(print)
        .any(|text| !rest(text).trim().is_empty() || text == " " && printed(print).is_some())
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
    let is_in_main = || {
        let mut functions = node.code.functions();
        node.code.language.is_c_or_cpp()
            && functions.any(|(name, function)| name == "main" && function.contains(node))
    };
    let is_not_zero =
        |values: Vec<Node>| values.first().is_some_and(|value| value.number() != Some(0));
    match node.kind() {
        Kind::Function => is_in_main() && !node.text().starts_with("int"),
        Kind::Return => is_in_main() && is_not_zero(node.children()),
        _ => node.callee() == Some("exit") && is_not_zero(node.arguments()),
    }
}
