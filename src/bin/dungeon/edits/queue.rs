//! Which end of the queue a state is put on, and taken from.

use itertools::iproduct;

use super::each_and_all;
use crate::program::Language;
use crate::program::edit::Edit;
use crate::program::model::Model;
use crate::program::syntax::{AND, Kind, Node};

/// Methods that make a stack, each with those that make a queue in its place.
const CPP: &[(&str, &str)] =
    &[("back", "front"), ("top", "front"), ("pop_back", "pop_front"), ("push_front", "push_back")];
const JAVA: &[(&str, &str)] = &[
    ("push", "add"),
    ("addFirst", "addLast"),
    ("offerFirst", "offerLast"),
    ("removeLast", "removeFirst"),
    ("pollLast", "pollFirst"),
    ("getLast", "getFirst"),
    ("peekLast", "peekFirst"),
    ("peek", "poll"),
];
const PYTHON: &[(&str, &str)] =
    &[("pop", "popleft"), ("appendleft", "append"), ("LifoQueue", "Queue")];

pub fn first_in_first_out(Model { code, .. }: &Model) -> Vec<Edit> {
    let methods = match code.language {
        Language::Python => PYTHON,
        Language::Java => JAVA,
        _ => CPP,
    };
    let renamed =
        iproduct!(code.all(Kind::Name), methods).filter(|(name, (old, _))| name.text() == *old);
    let renamed = renamed.map(|(name, (_, new))| name.replaced(*new));
    let stacks = code
        .nodes()
        .filter(|node| node.is_identifier() && node.text() == "stack" && node.is_the("name"));
    let headers = code.includes().filter(|header| header.text() == "<stack>");
    let retyped = stacks
        .map(|stack| stack.replaced("queue"))
        .chain(headers.map(|header| header.replaced("<queue>")));
    let from_the_front = |call: Node| match (call.callee()?, &call.arguments()[..]) {
        ("pop", []) if code.is_python() => Some(call.part("arguments")?.replaced("(0)")),
        ("pop" | "remove" | "get", [last]) if last.key().ends_with("-1") => {
            Some(last.replaced("0"))
        }
        _ => None,
    };
    // In an array, the loop's own test names the head and the tail.
    let from_the_head = |taking: Node| {
        let (head, tail) = taking.within(Kind::Loop)?.condition()?.terms(AND).first()?.sides()?;
        let takes_the_last = taking.uses("--") && taking.last_name() == Some(tail.text());
        takes_the_last.then(|| taking.replaced(format!("{}++", head.text())))
    };
    [
        code.all(Kind::Unary).filter_map(from_the_head).collect(),
        each_and_all(renamed.chain(retyped)),
        each_and_all(code.all(Kind::Call).filter_map(from_the_front)),
    ]
    .concat()
}
