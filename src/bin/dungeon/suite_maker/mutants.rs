//! Wrong programs: one right program, and tables of edits to it.

use itertools::{Itertools, iproduct};
use rand::prelude::*;

use crate::generate::random;

const SOLUTION: &str = include_str!("solution.c");
const KEY: &str = "((pr * 20 + pc) * 20 + hr) * 20 + hc";
const CUT_OFF: &str = "if (u.steps >= 255) break;";
const SAME_CELL: &str = "if (v.pr == v.hr && v.pc == v.hc)";
const EXCHANGE: &str = "if (v.pr == u.hr && v.pc == u.hc && v.hr == u.pr && v.hc == u.pc)";
const SEEN: &str = "if (!is_new(key(v.pr, v.pc, v.hr, v.hc))) continue;";
const PUSH: &str = "push(v);";
const COORDINATES: [&str; 4] = ["pr", "pc", "hr", "hc"];

/// One mutant in this many is kept out of the selection, so that the suite can be measured on it.
const KEPT_OUT_EVERY: usize = 3;
const TOKEN_EDITS: usize = 200;

pub struct Mutant {
    pub family: &'static str,
    pub source: String,
    pub is_kept_out: bool,
}

/// Each mutant also tries the directions in an order of its own.
pub fn all() -> Vec<Mutant> {
    let random = &mut random(1, 0);
    let token_edits = token_edits().sample(random, TOKEN_EDITS).cloned().collect();
    let families = [
        ("keys", keys()),
        ("bounds", bounds()),
        ("capacities", capacities()),
        ("limits", limits()),
        ("one-token edits", token_edits),
    ];
    let mut mutants = Vec::new();
    for (family, mut sources) in families {
        sources.shuffle(random);
        for (index, source) in sources.into_iter().enumerate() {
            let mut order = [0, 1, 2, 3];
            order.shuffle(random);
            let source = source.replace("0, 1, 2, 3", &order.iter().join(", "));
            mutants.push(Mutant { family, source, is_kept_out: index % KEPT_OUT_EVERY == 0 });
        }
    }
    mutants
}

fn edited(edits: &[(&str, &str)]) -> String {
    edits.iter().fold(SOLUTION.to_owned(), |source, (from, to)| {
        assert!(source.contains(from), "the solution has no {from}");
        source.replacen(from, to, 1)
    })
}

/// Keys that two states can share, with coordinates counted from 0 and from 1.
fn keys() -> Vec<String> {
    let digits = |[b, c, d]: [&str; 3]| format!("((pr * {b} + pc) * {c} + hr) * {d} + hc");
    let mut keys = Vec::new();
    for small in ["10", "15", "16", "17", "n", "m"] {
        let bases = [[small; 3], [small, "20", small], ["20", small, "20"], ["20", "20", small]];
        keys.extend(bases.map(digits));
    }
    for cells in ["100", "200", "256", "300", "324", "350", "n * n", "m * m", "(n + m)"] {
        keys.push(format!("(pr * 20 + pc) * {cells} + hr * 20 + hc"));
    }
    for (base, modulus) in iproduct!(["20", "31", "100"], [10_007, 65_521, 100_003, 131_071]) {
        keys.push(format!("({}) % {modulus}", digits([base; 3])));
    }
    for (base, modulus) in iproduct!(["32", "131"], [233_333, 999_983, 1_000_007]) {
        keys.push(format!("({}) % {modulus}", digits([base; 3])));
    }
    for (join, [a, b, c]) in
        iproduct!(["|", "^"], [[12, 8, 4], [14, 9, 4], [14, 10, 5], [14, 9, 5]])
    {
        keys.push(format!("pr << {a} {join} pc << {b} {join} hr << {c} {join} hc"));
    }
    keys.extend(["20", "21", "25", "32"].map(|base| format!("(short)({})", digits([base; 3]))));
    keys.push(format!("(int)({})", digits(["10000LL"; 3])));
    keys.push(format!("(float)({})", digits(["100"; 3])));
    keys.push("(unsigned char)(pr * 20 + pc) * 400 + (unsigned char)(hr * 20 + hc)".to_owned());
    // Decimal digits joined with no separator: of all four, and within each person.
    let [b, c, d] = ["pc", "hr", "hc"].map(|name| format!("({name} < 10 ? 10 : 100)"));
    keys.extend([digits([&b, &c, &d]), digits([&b, "100", &d]), digits(["100", &c, "100"])]);

    let from_one = |key: &String| {
        COORDINATES
            .iter()
            .fold(key.clone(), |key, name| key.replace(name, &format!("({name} + 1)")))
    };
    keys.iter()
        .flat_map(|key| [key.clone(), from_one(key)])
        .map(|key| edited(&[(KEY, &key)]))
        .collect()
}

/// Parts of the map that are never reached, or never searched for a start.
fn bounds() -> Vec<String> {
    let tests = |name: &str| {
        let (side, other) = if name.ends_with('r') { ("n", "m") } else { ("m", "n") };
        [">= 16", ">= 18", "<= 1", &format!(">= {side} - 2"), &format!(">= {other}")]
            .map(|bound| format!("{name} {bound}"))
    };
    let mut sources = Vec::new();
    for test in COORDINATES.into_iter().flat_map(tests) {
        sources.push(edited(&[(PUSH, &format!("if (!(v.{test})) {PUSH}"))]));
        sources.push(edited(&[(SAME_CELL, &format!("if (!(v.{test})) {SAME_CELL}"))]));
        sources.push(edited(&[(EXCHANGE, &format!("if (!(v.{test})) {EXCHANGE}"))]));
    }
    for (person, hidden) in iproduct!(["'P'", "'H'"], ["r < 18", "c < 18", "r < m", "c < n"]) {
        sources.push(edited(&[(person, &format!("{person} && {hidden}"))]));
    }
    sources
}

/// Queues that wrap around, refuse states or are not read to the end.
fn capacities() -> Vec<String> {
    let ring = |size: u32| edited(&[("QUEUE 160000", &format!("QUEUE {size}"))]);
    let mut sources = [100, 256, 400, 500, 1000, 1024, 2000, 3000, 4096, 5000].map(ring).to_vec();
    for size in [400, 1000, 8000, 10_000, 20_000, 32_767, 40_000, 50_000, 65_535, 80_000, 100_000] {
        sources.push(edited(&[("head < tail", &format!("head < tail && head < {size}"))]));
        sources.push(edited(&[(PUSH, &format!("if (tail == {size}) return -1; {PUSH}"))]));
        sources.push(edited(&[(PUSH, &format!("if (tail < {size}) {PUSH}"))]));
    }
    sources
}

/// A wrong limit for one kind of meeting, or a limit that is tested in the wrong place.
fn limits() -> Vec<String> {
    let mut sources = Vec::new();
    for (same_cell, exchange) in iproduct!(254..=257, 254..=257) {
        sources.push(edited(&[
            (CUT_OFF, ""),
            (SAME_CELL, &format!("if (v.steps <= {same_cell}) {SAME_CELL}")),
            (EXCHANGE, &format!("if (v.steps <= {exchange}) {EXCHANGE}")),
        ]));
    }
    let places = [SAME_CELL, EXCHANGE, SEEN, PUSH];
    for (place, steps, action) in iproduct!(places, 254..=256, ["return -1", "continue"]) {
        let test = format!("if (v.steps > {steps}) {action}; {place}");
        sources.push(edited(&[(CUT_OFF, ""), (place, &test)]));
    }
    for kind in ["signed char", "unsigned char"] {
        let narrow = format!("hc; {kind} steps;");
        sources.push(edited(&[("hc, steps;", &narrow), (">= 255", "> 255")]));
    }
    // Where a wrong limit shows depends on the order of the directions, so each mutant is made
    // twice, with different orders.
    [sources.clone(), sources].concat()
}

/// Every way to replace one token of the search by another of its group.
fn token_edits() -> Vec<String> {
    const GROUPS: [&[&str]; 10] = [
        &COORDINATES,
        &["u", "v"],
        &["n", "m"],
        &["walk", "pull"],
        &["dr", "dc"],
        &["0", "1", "2"],
        &["<", "<=", ">", ">=", "==", "!="],
        &["&&", "||"],
        &["+", "-"],
        &["break", "continue"],
    ];
    let span = SOLUTION.find("from here */").zip(SOLUTION.find("/* to here"));
    let (mut at, end) = span.expect("the solution marks its search");
    let class = |byte: &u8| (byte.is_ascii_alphanumeric(), b"<>=!&|+-".contains(byte));
    let mut sources = Vec::new();
    for token in SOLUTION.as_bytes()[at..end].chunk_by(|a, b| class(a) == class(b)) {
        let (before, after) = (&SOLUTION[..at], &SOLUTION[at + token.len()..]);
        let group =
            GROUPS.into_iter().find(|group| group.iter().any(|member| member.as_bytes() == token));
        let others = group.into_iter().flatten().filter(|other| other.as_bytes() != token);
        sources.extend(others.map(|other| format!("{before}{other}{after}")));
        at += token.len();
    }
    sources
}
