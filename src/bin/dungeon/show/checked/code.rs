//! Lines of a source on a page.

use maud::{Markup, html};
use similar::ChangeTag;

use crate::show::code::Line;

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
