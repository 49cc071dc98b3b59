//! Lines of a source on a page.

use itertools::Itertools;
use maud::{Markup, html};
use similar::ChangeTag;

use crate::program::{Place, Source};
use crate::show::patch::{Line, dedented};

/// The lines that are shown on each side of a suspected one.
const CONTEXT: usize = 1;

fn lines(source: &Source) -> impl Iterator<Item = Line> {
    (1..)
        .zip(source.text.lines())
        .map(|(number, code)| Line::new(Some(number), ChangeTag::Equal, code))
}

pub fn whole(source: &Source, marked: &[usize]) -> Markup {
    block(&lines(source).collect_vec(), marked)
}

/// Each suspected line among its neighbours, unless an earlier excerpt has shown it.
pub fn excerpts(source: &Source, suspects: &[Place]) -> Markup {
    let marked = suspects.iter().map(|place| place.line).collect_vec();
    let mut centres: Vec<usize> = Vec::new();
    for &line in &marked {
        if centres.iter().all(|centre| centre.abs_diff(line) > CONTEXT) {
            centres.push(line);
        }
    }
    let around = |centre: usize| {
        lines(source).filter(move |line| {
            line.number.is_some_and(|number| number.abs_diff(centre) <= CONTEXT)
        })
    };
    html! { @for centre in centres { (block(&dedented(around(centre).collect()), &marked)) } }
}

/// A line's number and sign are drawn by the style sheet, so that the code can be copied without
/// them.
pub fn block(lines: &[Line], marked: &[usize]) -> Markup {
    html! {
        pre.code {
            @for line in lines {
                @let [before, changed, after] = line.parts();
                @let number = line.number.map(|number| number.to_string()).unwrap_or_default();
                @let is_marked = line.number.is_some_and(|number| marked.contains(&number));
                span.removed[line.tag == ChangeTag::Delete].added[line.tag == ChangeTag::Insert].marked[is_marked] data-margin={ (number) " " (line.tag) " " } {
                    (before) @if !changed.is_empty() { mark { (changed) } } (after) "\n"
                }
            }
        }
    }
}
