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
//! Each variant has lines of its own, so a compiler's error tells which to leave out. Many variants
//! never end, so every loop burns *fuel*. A run that has none left exits, which unlike a time-out is
//! quick, and happens at the same point every time.

mod build;
mod site;

use std::cmp::Reverse;
use std::iter::Peekable;
use std::ops::{Range, RangeInclusive};

use itertools::Itertools;

use crate::judge::verdict::Trouble;
use crate::order::Order;
use crate::program::Language;
use crate::program::edit::Edit;
use crate::program::syntax::{Code, Kind, Node};
use crate::run::Run;
pub use build::{Loom, Variant};
pub use site::Site;
use site::{Form, is_a_global_table};

const JAVA: &str = include_str!("DungeonSwitch.java");
const PYTHON: &str = include_str!("switch.py");

/// Whether it was ended for having burnt all its fuel.
pub fn is_out_of_fuel(run: &Run) -> bool {
    run.trouble == Some(Trouble::ExitCode(97)) || run.stderr.contains("dungeon: out of fuel")
}

/// How the program calls a function of the switch.
fn call(language: Language, function: &str, arguments: &[usize]) -> String {
    let prefix = if language == Language::Java { "DungeonSwitch." } else { "dungeon_" };
    format!("{prefix}{function}({})", arguments.iter().join(", "))
}

/// What every variant needs: fuel is burnt in each loop and recursion, and tables can be overwritten.
fn preparation(code: &Code) -> Edit {
    let burn = call(code.language, "burn", &[]);
    let repeating = code.all(Kind::Loop).chain(code.recursions());
    let burning = |body: Node| match (code.is_python(), body.is(Kind::Block)) {
        (true, _) => Some(body.children().first()?.preceded_by(&burn)),
        (_, true) => Some(Edit::insert(body.span().start + 1, format!("{burn};"))),
        // This form needs no closing brace, so it may be written twice at the edge of a site.
        _ => Some(Edit::insert(body.span().start, format!("if ({burn}) {{}} else "))),
    };
    // A range in Python is finite, and filling a table would be slow with a call for each element.
    let may_be_endless =
        |node: &Node| node.part("right").is_none_or(|over| over.callee() != Some("range"));
    let bodies = repeating.filter(may_be_endless).filter_map(|node| node.part("body"));
    let tables = code
        .root()
        .descendants()
        .filter(|&value| is_a_global_table(value) && !value.is(Kind::Number));
    let marks = tables.filter_map(|table| table.within(Kind::Declaration)).flat_map(Node::children);
    let constant = marks.filter(|mark| mark.text() == "const").map(|mark| mark.replaced(""));
    // Java wants each variant of a constructor to set a final field exactly once.
    let is_unset = |field: &Node| {
        field.is_called("field_declaration")
            && field.all(Kind::Declarator).all(|it| it.part("value").is_none())
    };
    let modifiers = code
        .all(Kind::Declaration)
        .filter(is_unset)
        .flat_map(Node::children)
        .flat_map(Node::tokens);
    let finals = modifiers.filter(|it| it.text() == "final").map(|it| it.replaced(""));
    Edit::all(bodies.filter_map(burning).chain(constant).chain(finals))
}

struct Woven {
    text: String,
    /// There is one for each edit.
    places: Vec<Place>,
}

/// Where a variant is in the woven text.
#[derive(Clone)]
struct Place {
    /// The setting of the switch that chooses it. The original has 0.
    number: usize,
    lines: RangeInclusive<usize>,
    /// The lines of its site, which include all the other variants there.
    site_lines: RangeInclusive<usize>,
}

impl Place {
    fn whole(number: usize) -> Self {
        Self { number, lines: 0..=0, site_lines: 0..=0 }
    }
}

/// C and C++ get the functions of the switch from a header instead.
fn weave(code: &Code, edits: &[(&Edit, &Site)], tracing: Option<&Edit>) -> Woven {
    let preparation = preparation(code).and(tracing.cloned().unwrap_or_default());
    let places = (1..=edits.len()).map(Place::whole).collect();
    if code.is_python() {
        let edited = edits.iter().map(|(edit, _)| preparation.clone().and((*edit).clone()));
        let all =
            [preparation.clone()].into_iter().chain(edited).map(|edit| edit.applied(&code.text));
        let list = serde_json::to_string(&all.collect_vec()).expect("strings serialize");
        return Woven { text: PYTHON.replacen("= []", &format!("= {list}"), 1), places };
    }
    let order = |&index: &usize| {
        let Site { span, form } = edits[index].1;
        let global = if let Form::Global { value, .. } = form { value.start } else { 0 };
        (span.start, Reverse(span.end), global)
    };
    let sites = (0..edits.len()).ordered_by(order).chunk_by(|&index| edits[index].1);
    let mut sites = sites.into_iter().map(|(site, group)| (site, group.collect())).peekable();
    let mut weaver = Weaver {
        code,
        preparation,
        edits,
        woven: Woven { text: String::new(), places },
        line: 1,
        numbered: 0,
    };
    weaver.copy(0..code.text.len(), &mut sites);
    if code.language == Language::Java {
        weaver.write(&format!("\n{JAVA}"));
    }
    weaver.woven
}

struct Weaver<'a> {
    code: &'a Code,
    preparation: Edit,
    edits: &'a [(&'a Edit, &'a Site)],
    woven: Woven,
    line: usize,
    numbered: usize,
}

impl<'a> Weaver<'a> {
    fn write(&mut self, text: &str) {
        self.line += text.matches('\n').count();
        self.woven.text += text;
    }

    /// Copies a part of the source, with a switch at each of the sites in it.
    fn copy(
        &mut self,
        part: Range<usize>,
        sites: &mut Peekable<impl Iterator<Item = (&'a Site, Vec<usize>)>>,
    ) {
        let mut copied = part.start;
        let is_inside = |site: &Site| site.span.end <= part.end && !part.is_empty();
        while let Some((site, edits)) = sites.next_if(|(site, _)| is_inside(site)) {
            self.write(&self.preparation.applied_to(&self.code.text, copied..site.span.start));
            let first_line = self.line;
            let (last, is_value) =
                (self.numbered + edits.len(), matches!(site.form, Form::Value | Form::Macro));
            let among = call(self.code.language, "among", &[self.numbered + 1, last]);
            if let Form::Global { .. } = site.form {
                self.write(&format!(
                    "__attribute__((constructor)) static void dungeon_set_{last}(void)"
                ));
            }
            self.write_line(
                site,
                &if is_value { format!("({among} ? (") } else { format!("{{ if ({among}) {{") },
            );
            edits.iter().for_each(|&index| self.write_variant(index, last));
            self.write(if is_value { ") : (" } else { "} else {" });
            self.copy(site.span.clone(), sites);
            self.write(if is_value { "))" } else { "} }" });
            for index in edits {
                self.woven.places[index].site_lines = first_line..=self.line;
            }
            copied = site.span.end;
        }
        self.write(&self.preparation.applied_to(&self.code.text, copied..part.end));
    }

    fn write_line(&mut self, site: &Site, line: &str) {
        self.write(line);
        self.write(if site.form == Form::Macro { "\\\n" } else { "\n" });
    }

    /// `last` is the number of the last variant at its site.
    fn write_variant(&mut self, index: usize, last: usize) {
        let ((edit, site), text) = (self.edits[index], &self.code.text);
        let variant = edit.applied_to(text, site.span.clone());
        let variant = match &site.form {
            Form::Statement => {
                self.preparation.clone().and(edit.clone()).applied_to(text, site.span.clone())
            }
            Form::Global { name, value } => format!(
                "static __typeof__({name}) dungeon_new = {}; \
                 __builtin_memcpy((void*)&{name}, &dungeon_new, sizeof {name});",
                edit.applied_to(text, value.clone())
            ),
            // This makes the compiler refuse a value of the wrong type on this line, and not on a
            // neighbour's.
            _ if self.code.language.is_c_or_cpp() => {
                format!("1 ? ({variant}) : ({})", &text[site.span.clone()])
            }
            _ => variant,
        };
        self.numbered += 1;
        let (is_it, first_line) = (call(self.code.language, "is", &[self.numbered]), self.line);
        let line = match (matches!(site.form, Form::Value | Form::Macro), self.numbered == last) {
            (true, false) => format!("{is_it} ? ({variant}) :"),
            (true, true) => format!("({variant})"),
            (false, false) => format!("if ({is_it}) {{ {variant}\n}} else"),
            (false, true) => format!("{{ {variant}\n}}"),
        };
        self.write_line(site, &line);
        self.woven.places[index] =
            Place { lines: first_line..=self.line - 1, ..Place::whole(self.numbered) };
    }
}
