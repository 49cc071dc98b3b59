//! Many edits in one source, behind a switch that is set for each run. A build takes as long as a
//! thousand runs.
//!
//! Each edit belongs to a *site*: the smallest statement or value around it that can be written
//! several times over. With two edits of `a < b`, numbered 7 and 8, that becomes
//!
//! ```text
//! (dungeon_among(7, 8) ? (
//! dungeon_is(7) ? (a <= b) :
//! (a > b)
//! ) : (a < b))
//! ```
//!
//! Each variant has lines of its own, so a compiler's error tells which to leave out.

use std::cmp::Reverse;
use std::iter::Peekable;
use std::ops::{Range, RangeInclusive};

use itertools::Itertools;

use super::Purpose;
use crate::program::Language;
use crate::program::edit::Edit;
use crate::program::syntax::{AND_OR, Code, Kind, Node};

pub const HEADER: &str = include_str!("switch.h");
const JAVA: &str = include_str!("DungeonSwitch.java");
const PYTHON: &str = include_str!("switch.py");

/// An edit, and the site at which it is switched on. It has no site if it needs a build of its own,
/// as a change to the size of an array does.
#[derive(Clone)]
pub struct Candidate {
    pub edit: Edit,
    pub purpose: Purpose,
    /// Whether it is one of very few that a rule has aimed at this program's fault.
    pub is_well_aimed: bool,
    pub site: Option<Site>,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Site {
    pub span: Range<usize>,
    is_value: bool,
}

impl Candidate {
    pub fn new(code: &Code, edit: Edit, purpose: Purpose) -> Self {
        let site = match code.language {
            // Python is not compiled, so each variant can simply be a whole program.
            Language::Python => Some(Site { span: 0..0, is_value: false }),
            _ => {
                code.root().covering(edit.span()).ancestors().find_map(|node| site_at(node, &edit))
            }
        };
        Self { edit, purpose, is_well_aimed: false, site }
    }
}

fn site_at(node: Node, edit: &Edit) -> Option<Site> {
    let is_inserted_beside =
        edit.has_insertion_at(node.span().start) || edit.has_insertion_at(node.span().end);
    let is_code = node.within(Kind::Function).is_some() && !node.is(Kind::Declaration);
    let is_statement = node.is(Kind::Block) && !node.parent()?.is_called("switch_statement")
        || node.is_statement() && !node.is_garbled() && !(is_inserted_beside && node.is_in_block());
    let is_value = !is_inserted_beside && !node.is_garbled() && is_plain_value(node);
    (is_code && is_statement || is_value).then(|| Site { span: node.span(), is_value })
}

/// Whether it is a condition or an initial value, which any expression of the same type can
/// replace.
fn is_plain_value(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    let is_listed = parent.is_called("initializer_list array_initializer")
        && !node.is_called("initializer_pair");
    let is_initial = is_listed || parent.is(Kind::Declarator) && node.is_the("value");
    let is_condition = parent.uses(AND_OR)
        && node.operator() != parent.operator()
        && parent.children().contains(&node)
        || node.ancestors().skip(1).take(2).any(|outer| outer.condition() == Some(node));
    let declared = node.within(Kind::Declaration).map_or("", Node::text);
    let is_fixed = match node.code.language {
        Language::C => node.within(Kind::Function).is_none() || declared.starts_with("static"),
        Language::Cpp if !is_listed => {
            node.within(Kind::Function).is_none()
                || node.is(Kind::Number) && declared.contains("const")
        }
        _ => false,
    };
    let is_aggregate = node.is(Kind::List) || node.is(Kind::Text) && node.text().starts_with('"');
    (is_condition || is_initial) && !is_fixed && !is_aggregate
}

/// How the program calls a function of the switch.
fn call(language: Language, function: &str, arguments: &[usize]) -> String {
    let prefix = if language == Language::Java { "DungeonSwitch." } else { "dungeon_" };
    format!("{prefix}{function}({})", arguments.iter().join(", "))
}

/// Adds the switch to a source. C and C++ get it from [`HEADER`] instead.
fn with_switch(language: Language, sources: &[String]) -> String {
    match language {
        Language::Python => {
            let list = serde_json::to_string(sources).expect("strings serialize");
            PYTHON.replacen("= []", &format!("= {list}"), 1)
        }
        Language::Java => [&sources[0], JAVA].join("\n"),
        _ => sources[0].clone(),
    }
}

pub struct Woven {
    pub text: String,
    /// There is one variant for each candidate.
    pub variants: Vec<Variant>,
}

#[derive(Clone)]
pub struct Variant {
    /// Counting from 1.
    pub number: usize,
    pub lines: RangeInclusive<usize>,
    /// The lines of its site, which include all the other variants there.
    pub site_lines: RangeInclusive<usize>,
}

impl Variant {
    fn whole(number: usize) -> Self {
        Self { number, lines: 0..=0, site_lines: 0..=0 }
    }
}

/// A lone candidate is simply applied, and need not have a site.
pub fn weave(language: Language, text: &str, candidates: &[Candidate]) -> Woven {
    let variants = (1..=candidates.len()).map(Variant::whole).collect();
    if language == Language::Python || candidates.len() == 1 {
        let sources = candidates.iter().map(|candidate| candidate.edit.applied(text)).collect_vec();
        return Woven { text: with_switch(language, &sources), variants };
    }
    let sited = candidates
        .iter()
        .enumerate()
        .filter_map(|(index, candidate)| Some((candidate.site.as_ref()?, index)));
    let outermost_first =
        sited.sorted_by_key(|(site, _)| (site.span.start, Reverse(site.span.end)));
    let sites = outermost_first.chunk_by(|&(site, _)| site);
    let mut sites = sites
        .into_iter()
        .map(|(site, group)| (site, group.map(|(_, index)| index).collect()))
        .peekable();
    let mut weaver =
        Weaver { language, text, candidates, woven: String::new(), line: 1, numbered: 0, variants };
    weaver.copy(0..text.len(), &mut sites);
    Woven { text: with_switch(language, &[weaver.woven]), variants: weaver.variants }
}

struct Weaver<'a> {
    language: Language,
    text: &'a str,
    candidates: &'a [Candidate],
    woven: String,
    line: usize,
    numbered: usize,
    variants: Vec<Variant>,
}

impl<'a> Weaver<'a> {
    fn write(&mut self, text: &str) {
        self.line += text.matches('\n').count();
        self.woven += text;
    }

    /// Copies a part of the source, with a switch at each of the sites in it.
    fn copy(
        &mut self,
        part: Range<usize>,
        sites: &mut Peekable<impl Iterator<Item = (&'a Site, Vec<usize>)>>,
    ) {
        let mut copied = part.start;
        while let Some((site, candidates)) = sites.next_if(|(site, _)| site.span.end <= part.end) {
            self.write(&self.text[copied..site.span.start]);
            let first_line = self.line;
            self.write_variants(site, &candidates);
            self.write(if site.is_value { ") : (" } else { "} else {" });
            self.copy(site.span.clone(), sites);
            self.write(if site.is_value { "))" } else { "} }" });
            for index in candidates {
                self.variants[index].site_lines = first_line..=self.line;
            }
            copied = site.span.end;
        }
        self.write(&self.text[copied..part.end]);
    }

    fn write_variants(&mut self, site: &Site, candidates: &[usize]) {
        let last = self.numbered + candidates.len();
        let among = call(self.language, "among", &[self.numbered + 1, last]);
        self.write(&if site.is_value {
            format!("({among} ? (\n")
        } else {
            format!("{{ if ({among}) {{\n")
        });
        for &index in candidates {
            self.numbered += 1;
            let mut variant = self.candidates[index].edit.applied_to(self.text, site.span.clone());
            if site.is_value && self.language.is_c_or_cpp() {
                // This makes the compiler refuse a value of the wrong type on this line, and not on
                // a neighbour's.
                variant = format!("1 ? ({variant}) : ({})", &self.text[site.span.clone()]);
            }
            let (is_it, first_line) = (call(self.language, "is", &[self.numbered]), self.line);
            self.write(&match (site.is_value, self.numbered == last) {
                (true, false) => format!("{is_it} ? ({variant}) :\n"),
                (true, true) => format!("({variant})\n"),
                (false, false) => format!("if ({is_it}) {{ {variant}\n}} else\n"),
                (false, true) => format!("{{ {variant}\n}}\n"),
            });
            self.variants[index] =
                Variant { lines: first_line..=self.line - 1, ..Variant::whole(self.numbered) };
        }
    }
}
