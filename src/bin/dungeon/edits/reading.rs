//! How the input is read, and how the program ends.

use itertools::Itertools;

use super::each_and_all;
use crate::program::edit::Edit;
use crate::program::model::Model;
use crate::program::roles::{reads, sides};
use crate::program::syntax::{Kind, Node};

/// Replaces the reading of a count of dungeons with the constant 1.
pub fn remove_count(Model { code, .. }: &Model) -> Vec<Edit> {
    let into_one =
        |(statement, variables): (Node, Vec<Node>)| match variables[..] {
            [count] => Some(statement.replaced(
                code.ended(&code.joined("=", [count.text().trim_start_matches('&'), "1"])),
            )),
            _ => None,
        };
    let reads_a_number = |call: &Node| {
        ["int(", "Integer.parseInt("].iter().any(|start| call.text().starts_with(start))
            || call.text().ends_with(".nextInt()")
    };
    let calls = code.all(Kind::Call).filter(reads_a_number).map(|call| call.replaced("1"));
    reads(code).filter_map(into_one).chain(calls).collect()
}

pub fn remove_files(Model { code, .. }: &Model) -> Vec<Edit> {
    let signs = ["freopen", "sys.stdin =", "sys.stdout =", "System.setIn", "System.setOut"];
    let redirects = code
        .all(Kind::Simple)
        .filter(|statement| signs.iter().any(|sign| statement.text().contains(sign)));
    vec![Edit::all(redirects.map(Node::removed))]
}

pub fn skip_line_breaks(Model { code, .. }: &Model) -> Vec<Edit> {
    let formats = reads(code)
        .flat_map(|(read, _)| read.all(Kind::Text))
        .filter(|format| format.text().starts_with("\"%c"));
    let formats = formats.map(|format| format.replaced(format.text().replacen('%', " %", 1)));
    let lines = code.all(Kind::Call).filter_map(|call| {
        let (callee, arguments) = (call.part("function name")?, call.part("arguments")?.children());
        match (callee.text(), &arguments[..]) {
            ("nextLine", []) => Some(callee.replaced("next")),
            ("gets", [row]) => Some(call.replaced(format!("scanf(\"%s\", {})", row.text()))),
            ("getline", [stream, row]) => {
                Some(call.replaced(code.joined(">>", [stream.text(), row.text()])))
            }
            _ => None,
        }
    });
    let skipping = code.calls(&["getchar"]).filter_map(|call| call.within(Kind::Loop));
    let skipping = skipping.map(|letters| letters.preceded_by("getchar();"));
    each_and_all(formats.chain(lines)).into_iter().chain(skipping).collect()
}

pub fn stop_at_the_end(Model { code, .. }: &Model) -> Vec<Edit> {
    let in_loops = reads(code).filter(|(read, _)| read.within(Kind::Loop).is_some()).map(
        |(statement, variables)| {
            let read = statement.text().trim_end_matches(';');
            let has_failed = match read.contains(">>") {
                true => code.not(read),
                false => code.joined("!=", [read, &variables.len().to_string()]),
            };
            statement.replaced(code.if_then(&has_failed, "break;"))
        },
    );
    let untested = code
        .all(Kind::Loop)
        .filter_map(Node::condition)
        .filter(|condition| condition.is(Kind::Call));
    in_loops.chain(untested.map(|condition| condition.joined_with(">", "0"))).collect()
}

/// Makes `main` return 0. Any other function becomes `void`, or gets a final `return`.
pub fn end_properly(Model { code, .. }: &Model) -> Vec<Edit> {
    let mut edits = Vec::new();
    for function in code.all(Kind::Function).filter(|_| code.language.is_c_or_cpp()) {
        let (Some(returned), Some(body)) = (function.part("type"), function.part("body")) else {
            continue;
        };
        let Some(last) = body.children().pop() else { continue };
        if function
            .part("declarator")
            .is_some_and(|declarator| declarator.text().starts_with("main"))
        {
            let values = body.all(Kind::Return).map(|exit| exit.replaced("return 0;"));
            edits.push(Edit::all(values).and(returned.replaced("int")));
        } else {
            edits.push(returned.replaced("void"));
            edits.extend(
                ["0", "1", "-1"].map(|value| last.followed_by(&format!("return {value};"))),
            );
        }
    }
    edits
}

/// Puts the number of rows for that of columns, or the reverse: in one place, or all along a line.
pub fn exchange_sides(Model { code, .. }: &Model) -> Vec<Edit> {
    let Some([rows, columns]) = sides(code) else { return Vec::new() };
    let other =
        |word: &str| (word == rows).then_some(columns).or((word == columns).then_some(rows));
    let uses = code.nodes().filter(|node| node.is(Kind::Name) && !node.is_the("declarator name"));
    let each =
        uses.filter_map(|it| Some((it.line(), it.replaced(other(it.text())?)))).collect_vec();
    let lines = each.chunk_by(|one, other| one.0 == other.0).flat_map(|line| {
        let edits = line.iter().map(|(_, edit)| edit.clone());
        edits.clone().chain([Edit::all(edits)])
    });
    lines.collect()
}

/// Reads a row or the magnet into its array from index 1, for a program that counts from there.
pub fn read_from_one(Model { code, .. }: &Model) -> Vec<Edit> {
    let is_text = |target: &Node| {
        let (table, indices) = target.indexed();
        let mut elements = code.all(Kind::Index).map(Node::indexed);
        elements.any(|(its, more)| its.text() == table.text() && more.len() > indices.len())
    };
    let texts = reads(code).flat_map(|(_, targets)| targets).filter(is_text);
    each_and_all(texts.map(|text| text.replaced(code.joined("+", [text.text(), "1"]))))
}
