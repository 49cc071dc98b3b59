//! The first format of the folder, whose workbook has no hidden sheet.
//!
//! What was written in each row is read from the pages beside it. Without them, a score is the
//! teacher's if it is not the sum of the subtasks.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use itertools::Itertools;
use regex::Regex;

use super::sheet::Cells;
use super::{Decided, Earlier, Record, Seen, decision};
use crate::class::layout;
use crate::class::roster::Person;
use crate::error::WorkbookError;
use crate::files::is_signed;
use crate::order::Order;
use crate::text::printable::printable;

const ROW: &str = r#"<tr>(?:<td>(?<number>[^<]*)</td>)?<th><a href="(?<page>students/[^"/\\]+)">(?<name>[^<]*)</a></th><td class="number"><b>(?<score>[0-9]*)</b>.*?<td>(?<notes>(?:<code>[^<]*</code> )*[^<]*)</td></tr>"#;
const START_OF_THE_WORK_APART: &str = r#"id="apart""#;
const START_OF_THE_SOURCE: &str = r#"<section id="source">"#;

/// One row of `index.html`.
struct Shown {
    score: Option<f64>,
    /// The last cell, which ends in the remark.
    notes: String,
    page: String,
    /// Where it is on the page, which has the order of the list however the workbook was sorted.
    offset: usize,
    is_apart: bool,
}

pub fn read(rows: Vec<Cells>, folder: &Path) -> Result<Earlier, WorkbookError> {
    // A signed page is of a later format, and shows the teacher's scores in place of ours.
    let index = fs::read_to_string(folder.join(layout::INDEX)).ok();
    let mut shown = shown_in(&index.filter(|page| !is_signed(page.as_bytes())).unwrap_or_default());
    let (mut roster, mut decisions) = (Vec::new(), Vec::new());
    for cells in rows {
        let shown = shown.get_mut(&(cells.number.clone(), cells.name.clone())).and_then(Vec::pop);
        let Some(guess) = cells.as_written() else { continue };
        let is_listed = shown.as_ref().map_or(!cells.number.is_empty(), |shown| !shown.is_apart);
        if cells.has_numbers && is_listed {
            let [number, name] = [&cells.number, &cells.name].map(printable);
            let place = shown.as_ref().map_or(usize::MAX, |shown| shown.offset);
            roster.push((place, Person { number, name, ..Person::default() }));
        }
        let page =
            shown.as_ref().and_then(|shown| fs::read_to_string(folder.join(&shown.page)).ok());
        let program = page.as_deref().and_then(program_on);
        // The pages do not name the file. It may be hers wherever it can be held against the program.
        let file = if program.is_some() || !cells.has_verdict {
            String::new()
        } else {
            guess.file.clone()
        };
        let record = match shown {
            Some(Shown { score, notes, .. }) => {
                Record { tested: score, remark: our_part(&cells.remark, &notes), file, ..guess }
            }
            None => Record { file, ..guess },
        };
        let decision = decision(&cells, &record)?;
        let seen = if program.is_none() && cells.has_verdict {
            Seen::Unknown
        } else {
            Seen::Program(program)
        };
        let Record { number, name, .. } = record;
        decisions.extend((!decision.is_empty()).then_some(Decided {
            number,
            name,
            decision,
            seen,
        }));
    }
    let roster =
        roster.into_iter().ordered_by(|&(place, _)| place).map(|(_, person)| person).collect_vec();
    Ok(Earlier { roster: (!roster.is_empty()).then_some(roster), decisions, bytes: None })
}

fn shown_in(index: &str) -> HashMap<(String, String), Vec<Shown>> {
    let apart = index.find(START_OF_THE_WORK_APART).unwrap_or(index.len());
    let pattern = Regex::new(ROW).expect("the pattern is valid");
    let rows = pattern.captures_iter(index).map(|parts| {
        let text = |group| unescaped(parts.name(group).map_or("", |it| it.as_str()));
        let shown = Shown {
            score: text("score").parse().ok(),
            notes: text("notes"),
            page: text("page"),
            offset: parts.get_match().start(),
            is_apart: parts.get_match().start() > apart,
        };
        ((text("number"), text("name")), shown)
    });
    rows.collect_vec().into_iter().rev().into_group_map()
}

/// The longest start of a remark that the page ends in too. The teacher has typed the rest.
fn our_part(remark: &str, notes: &str) -> String {
    let ends = remark.char_indices().map(|(at, c)| at + c.len_utf8()).rev();
    let ours = ends.map(|end| &remark[..end]).find(|start| notes.ends_with(start));
    ours.unwrap_or_default().to_owned()
}

fn program_on(page: &str) -> Option<String> {
    let (_, section) = page.split_once(START_OF_THE_SOURCE)?;
    let (listing, _) = section.split_once("</h2>")?.1.split_once("</pre>")?;
    let between_tags = listing.split('<').filter_map(|piece| Some(piece.split_once('>')?.1));
    Some(Seen::text_of(&unescaped(&between_tags.collect::<String>())))
}

fn unescaped(html: &str) -> String {
    html.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&")
}
