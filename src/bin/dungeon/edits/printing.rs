//! What is printed: the number or the word for no answer, and nothing else.

use itertools::Itertools;

use super::each_and_all;
use crate::judge::IMPOSSIBLE;
use crate::order::Order;
use crate::program::Language;
use crate::program::edit::Edit;
use crate::program::model::Model;
use crate::program::roles::{printed, prints};
use crate::program::syntax::{Code, Kind, Node};

/// Replaces each word or constant that may stand for "Impossible", one at a time and together with
/// all that are spelled alike.
pub fn respell(Model { code, .. }: &Model) -> Vec<Edit> {
    let word = |literal: Node| {
        let text = literal.text();
        let inner = text.trim_matches(['"', '\'']).trim_end_matches("\\n");
        let is_word = inner.len() > 1 && !inner.contains('%') || inner == "0";
        is_word.then(|| literal.replaced(text.replacen(inner, IMPOSSIBLE, 1)))
    };
    let constant = |print: Node| {
        printed(print)
            .filter(|value| value.text().parse::<i64>().is_ok())
            .map(|_| print.replaced(print_impossible(code)))
    };
    let words = code.all(Kind::Text).filter_map(|literal| Some((literal.key(), word(literal)?)));
    let in_a_choice = |print: Node| {
        let value = printed(print).filter(|_| !code.is_python())?;
        let (condition, arms) = value.bare().alternatives()?;
        let [first, second] = arms.map(|arm| match arm.text().parse::<i64>() {
            Ok(_) => print_impossible(code),
            Err(_) => value.replaced(arm.text()).applied_to(&code.text, print.span()),
        });
        let choice = format!("{} else {second}", code.if_then(condition.text(), &first));
        Some(print.replaced(choice)).filter(|_| print.is_in_block())
    };
    let constants =
        prints(code).filter_map(|it| Some((it.key(), constant(it).or(in_a_choice(it))?)));
    // In Python the word can stand wherever the number does: as what is returned, or in a choice.
    let returned = code.all(Kind::Return).filter_map(|exit| exit.children().pop());
    let chosen = code.nodes().filter_map(Node::alternatives).flat_map(|(_, arms)| arms);
    let numbers =
        returned.chain(chosen).filter(|it| code.is_python() && ["-1", "0"].contains(&it.text()));
    let numbers = numbers.map(|it| (it.key(), it.replaced(format!("\"{IMPOSSIBLE}\""))));
    let groups = words
        .chain(constants)
        .chain(numbers)
        .ordered_by(|(spelling, _)| spelling.clone())
        .chunk_by(|(spelling, _)| spelling.clone());
    let groups = groups.into_iter().map(|(_, group)| group.map(|(_, edit)| edit).collect_vec());
    groups.flat_map(|alike| [Edit::all(alike.clone())].into_iter().chain(alike)).collect()
}

/// The condition that decides whether this value is printed or the word, and the number in the value.
pub fn choice_of_the_word<'a>(print: Node<'a>, value: Node<'a>) -> Option<(Node<'a>, Node<'a>)> {
    let has_the_word = |node: Node| node.text().contains(IMPOSSIBLE);
    if let Some((condition, arms)) = value.bare().alternatives().filter(|_| has_the_word(value)) {
        let number = arms.into_iter().find(|&arm| !has_the_word(arm))?;
        let is_converted =
            matches!(number.callee(), Some("str" | "valueOf" | "toString" | "to_string"));
        let steps = if is_converted { number.arguments().pop()? } else { number };
        return Some((
            condition,
            steps
                .terms("+")
                .into_iter()
                .rfind(|it| !it.is(Kind::Text))
                .filter(|_| steps.all(Kind::Text).next().is_some())
                .unwrap_or(steps),
        ));
    }
    let is_the_choice = |outer: &Node| {
        let is_followed =
            outer.next_sibling().is_some_and(|it| it.is(Kind::Simple) && has_the_word(it));
        outer.is(Kind::If) && (has_the_word(*outer) || is_followed)
    };
    Some((print.ancestors().take(4).find(is_the_choice)?.condition()?, value))
}

/// Prints "Impossible" in place of a number that is out of range, or where nothing was printed.
pub fn guard_answer(Model { code, step_limit, .. }: &Model) -> Vec<Edit> {
    let (impossible, mut edits) = (print_impossible(code), Vec::new());
    let mut everywhere = [(); 3].map(|()| Vec::new());
    for (print, steps) in prints(code).filter_map(|print| Some((print, printed(print)?))) {
        if choice_of_the_word(print, steps).is_some() {
            continue;
        }
        // A search that is called in the print must not be called twice.
        let is_a_call = steps.callee().is_some_and(|it| code.defines(it)) && print.is_in_block();
        let name = if is_a_call { code.fresh_name("steps") } else { steps.text().to_owned() };
        let setting = code.ended(&code.joined("=", [&name, steps.text()]));
        let noting =
            is_a_call.then(|| print.preceded_by(&format!("{}{setting}", code.pick("int ", ""))));
        let own = steps.replaced(&name).applied_to(&code.text, print.span());

        let compared = |operator, limit: u32| code.joined(operator, [&name, &limit.to_string()]);
        let (too_many, too_few) = (compared(">", *step_limit), compared("<=", 0));
        let either = code.joined("||", [&too_few, &too_many]);
        for (is_none, all) in [too_many, too_few, either].iter().zip(&mut everywhere) {
            let choice = format!("{} else {own}", code.if_then(is_none, &impossible));
            let guarded = match code.language {
                Language::Python => {
                    steps.replaced(format!("\"{IMPOSSIBLE}\" if {is_none} else {name}"))
                }
                _ if print.is_in_block() => print.replaced(choice),
                _ => print.replaced(format!("{{ {choice} }}")),
            };
            all.push(guarded.and(noting.clone().unwrap_or_default()));
        }
    }
    edits.extend(
        everywhere.into_iter().flat_map(|all| [Edit::all(all.clone())].into_iter().chain(all)),
    );
    let searches = code.all(Kind::Loop).filter(|outer| outer.all(Kind::Loop).count() > 1);
    let giving_up = code.all(Kind::Return).filter(|exit| exit.within(Kind::Loop).is_some());
    edits.extend(searches.map(|search| search.followed_by(&impossible)));
    edits.extend(
        giving_up
            .flat_map(|exit| [exit.replaced(code.ended("break")), exit.preceded_by(&impossible)]),
    );
    edits
}

/// Removes prompts and labels, and keeps only one or two of the statements that print values.
pub fn remove_extra_output(Model { code, .. }: &Model) -> Vec<Edit> {
    let is_word = |node: &Node| node.text().contains(IMPOSSIBLE);
    let (of_values, of_words): (Vec<_>, Vec<_>) =
        prints(code).partition(|&print| printed(print).is_some());
    let prompts = of_words.iter().filter(|print| !is_word(print)).map(|print| print.removed());
    let asked = code
        .all(Kind::Call)
        .filter(|call| call.text().starts_with("input("))
        .filter_map(|call| call.part("arguments"));
    let prompts = Edit::all(prompts.chain(asked.map(|arguments| arguments.replaced("()"))));
    let of_word = prints(code).filter(|print| is_word(print) && printed(*print).is_none());
    let unlabelled = Edit::all(of_word.map(|print| print.replaced(print_impossible(code))));

    let mut edits = vec![prompts.clone()];
    for kept in
        of_values.iter().copied().combinations(1).chain(of_values.iter().copied().combinations(2))
    {
        let others =
            of_values.iter().filter(|print| !kept.contains(print)).map(|print| print.removed());
        let quiet = Edit::all(others).and(prompts.clone());
        let bare =
            Edit::all(kept.iter().filter_map(|&print| {
                Some(print.replaced(print_value(print, printed(print)?.text())))
            }));
        edits.extend([
            quiet.clone(),
            quiet.clone().and(bare.clone()),
            quiet.and(bare).and(unlabelled.clone()),
        ]);
    }
    edits
}

/// A statement that prints `value` in the same style as the statement `like`.
fn print_value(like: Node, value: &str) -> String {
    let space = if like.text().starts_with("std::") { "std::" } else { "" };
    let is_word = value.starts_with('"');
    match like.code.language {
        Language::Python => format!("print({value})"),
        Language::Java => {
            format!("{}println({value});", like.text().split("print").next().unwrap_or_default())
        }
        _ if like.text().contains("<<") => {
            let stream = like.text().split("<<").next().unwrap_or_default().trim();
            like.code.joined("<<", [stream, value, &format!("{space}endl;")])
        }
        _ if is_word => format!("{space}puts({value});"),
        _ => format!("{space}printf(\"%d\\n\", {value});"),
    }
}

/// A statement that prints "Impossible": the student's own, if there is one.
fn print_impossible(code: &Code) -> String {
    let word = format!("\"{IMPOSSIBLE}");
    let own = prints(code).find(|&print| {
        print.text().contains(&word)
            && print.all(Kind::Text).count() == 1
            && printed(print).is_none()
    });
    let new = || print_value(prints(code).last().unwrap_or(code.root()), &format!("{word}\""));
    own.filter(|print| {
        print.text().contains(&format!("{word}\""))
            || print.text().contains(&format!("{word}\\n\""))
    })
    .map_or_else(new, |print| print.text().to_owned())
}

/// Ends the program once the search has printed its answer.
pub fn stop_after_the_answer(Model { code, .. }: &Model) -> Vec<Edit> {
    let stop = match code.language {
        Language::Python => "exit()",
        Language::Java => "System.exit(0);",
        _ => "return 0;",
    };
    let stopped = |print: Node| match print.next_sibling() {
        Some(next) if next.is(Kind::Jump) => Some(next.replaced(stop)),
        Some(_) => None,
        None => Some(print.followed_by(stop)),
    };
    let in_the_search = prints(code).filter(|print| print.within(Kind::Loop).is_some());
    each_and_all(in_the_search.filter(|print| printed(*print).is_some()).filter_map(stopped))
}
