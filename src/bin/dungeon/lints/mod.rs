//! Code that is wrong in itself, whatever the puzzle. Each lint has one file, with its place, its
//! reason, its fix and its fixtures.
//!
//! A lint only proposes. It is shown if an experiment agrees, or if it is `Sure` and nothing better
//! is known. Compilers warn of some of this, but Python has none, and Dev-C++'s is too old.

mod assignment_as_test;
mod chained_comparison;
mod changed_alias;
mod changed_copy;
mod closed_before_flush;
mod compared_by_identity;
mod constant_as_test;
mod continued_comment;
mod dangling_else;
mod dangling_reference;
mod empty_body;
mod estimate_too_high;
mod falls_through;
mod foregone_conclusion;
mod glued_numbers;
mod guards_nothing;
mod hidden_variable;
mod list_and_tuple;
mod list_as_set;
mod macro_without_brackets;
mod missing_ampersand;
mod missing_braces;
mod missing_return;
mod mixed_streams;
mod moved_pointer;
mod moving_bound;
mod narrow_count;
mod never_popped;
mod no_effect;
mod not_overridden;
mod partly_cleared;
mod queue_as_test;
mod repeated_operand;
mod reused_loop_variable;
mod reversed_operator;
mod same_on_both_sides;
mod second_reader;
mod shared_field;
mod shared_rows;
mod swallowed_error;
mod text_as_number;
mod unflushed_writer;
mod wrong_file;

use std::ops::Range;

use itertools::Itertools;

use crate::mistakes::Mistake;
use crate::program::edit::Edit;
use crate::program::names::Names;
use crate::program::syntax::{Code, Node};
use crate::run::FileNames;
use crate::text::printable::{printable, shortened};

const LONGEST_SUBJECT: usize = 40;

const ALL: &[&Lint] = &[
    &assignment_as_test::LINT,
    &chained_comparison::LINT,
    &changed_alias::LINT,
    &changed_copy::LINT,
    &closed_before_flush::LINT,
    &compared_by_identity::LINT,
    &constant_as_test::LINT,
    &continued_comment::LINT,
    &dangling_else::LINT,
    &dangling_reference::LINT,
    &empty_body::LINT,
    &estimate_too_high::LINT,
    &falls_through::LINT,
    &foregone_conclusion::LINT,
    &glued_numbers::LINT,
    &guards_nothing::LINT,
    &hidden_variable::LINT,
    &list_and_tuple::LINT,
    &list_as_set::LINT,
    &macro_without_brackets::LINT,
    &missing_ampersand::LINT,
    &missing_braces::LINT,
    &missing_return::LINT,
    &mixed_streams::LINT,
    &moved_pointer::LINT,
    &moving_bound::LINT,
    &narrow_count::LINT,
    &never_popped::LINT,
    &no_effect::LINT,
    &not_overridden::LINT,
    &partly_cleared::LINT,
    &queue_as_test::LINT,
    &repeated_operand::LINT,
    &reused_loop_variable::LINT,
    &reversed_operator::LINT,
    &same_on_both_sides::LINT,
    &second_reader::LINT,
    &shared_field::LINT,
    &shared_rows::LINT,
    &swallowed_error::LINT,
    &text_as_number::LINT,
    &unflushed_writer::LINT,
    &wrong_file::LINT,
];

pub const REPEATED_OPERAND: &Lint = &repeated_operand::LINT;
pub const SWALLOWED_ERROR: &Lint = &swallowed_error::LINT;

#[derive(Debug)]
pub struct Lint {
    /// Programs rely on ids: they never change.
    pub id: &'static str,
    pub sort: Sort,
    /// Why the code is wrong. `{}` stands for the subject of a finding.
    pub english: &'static str,
    pub chinese: &'static str,
    /// It is given each node of the program in turn.
    check: for<'a> fn(Node<'a>, &Context<'a>) -> Option<Finding>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    /// Such code is hardly ever meant.
    Sure,
    /// Right programs have such code too.
    Possible,
    /// A trap in a library's input or output, which spoils a program whatever its search.
    Pitfall,
    /// It makes this mistake of input or output, which no input can work around.
    Slip(Mistake),
}

/// What a lint may need to know beside the code.
struct Context<'a> {
    names: Names<'a>,
    /// The files that a run is given.
    files: &'a FileNames,
}

#[derive(Clone)]
pub struct Finding {
    pub lint: &'static Lint,
    pub span: Range<usize>,
    pub line: usize,
    /// The name or the code that the reason speaks of. It is safe to show.
    pub subject: String,
    /// Each is another way to mend it.
    pub fixes: Vec<Edit>,
    /// An edit that tests the finding, but is no fix to show. It keeps every line's number.
    pub probe: Option<Edit>,
}

impl PartialEq for Lint {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Lint {
    fn at(&'static self, node: Node) -> Finding {
        let (span, line, subject) = (node.span(), node.line(), String::new());
        Finding { lint: self, span, line, subject, fixes: Vec::new(), probe: None }.about(node)
    }
}

impl Finding {
    fn about(self, subject: Node) -> Self {
        let text = subject.text().split_whitespace().join(" ").replace('`', "'");
        Self { subject: shortened(&printable(text), LONGEST_SUBJECT), ..self }
    }

    fn fixed_by(self, fixes: impl IntoIterator<Item = Edit>) -> Self {
        Self { fixes: fixes.into_iter().collect(), ..self }
    }

    fn tested_by(self, probe: Edit) -> Self {
        Self { probe: Some(probe), ..self }
    }
}

/// The findings of each lint stand together.
pub fn find(code: &Code, files: &FileNames) -> Vec<Finding> {
    if !code.is_modest() {
        return Vec::new();
    }
    let context = Context { names: Names::of(code), files };
    let checks = ALL.iter().cartesian_product(code.nodes().collect_vec());
    checks.filter_map(|(lint, node)| (lint.check)(node, &context)).collect()
}

/// The first finding of each lint, with the edit that rids the whole program of that lint.
pub fn with_remedies(findings: &[Finding]) -> impl Iterator<Item = (&Finding, Edit)> {
    findings.chunk_by(|one, other| one.lint == other.lint).map(|alike| {
        let remedies = alike.iter().filter_map(|it| it.probe.as_ref().or(it.fixes.first()));
        (&alike[0], Edit::all(remedies.cloned()))
    })
}

#[cfg(test)]
mod fixtures {
    use super::*;
    use crate::program::Language;

    impl Lint {
        fn findings(&self, language: Language, text: &str) -> Vec<Finding> {
            let code = Code::parse(language, text).unwrap();
            let all = find(&code, &FileNames::new(None, None));
            all.into_iter().filter(|finding| finding.lint == self).collect()
        }

        pub(super) fn assert_finds(&self, language: Language, text: &str) {
            assert!(!self.findings(language, text).is_empty(), "{text}");
        }

        pub(super) fn assert_ignores(&self, language: Language, text: &str) {
            assert!(self.findings(language, text).is_empty(), "{text}");
        }

        pub(super) fn assert_mends(&self, language: Language, before: &str, after: &str) {
            let fixes = self.findings(language, before).into_iter().flat_map(|it| it.fixes);
            let results = fixes.map(|fix| fix.applied(before)).collect_vec();
            assert!(results.iter().any(|result| result == after), "{results:#?}");
        }
    }
}

#[test]
fn no_right_program_has_a_lint_that_is_sure() {
    use crate::program::{Language, Source};
    let folders = ["benches/patches/right", "tests/data/students", "tests/toolchains/programs"];
    let files = folders.iter().flat_map(|folder| std::fs::read_dir(folder).unwrap());
    let sources = files.filter_map(|file| Source::read(&file.unwrap().path()).ok());
    let classes = std::fs::read_dir("benches/lines/classes").unwrap();
    let classes =
        classes.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).join("");
    let faults = regex::Regex::new("(?s)«.¦(.*?)¦.*?»").unwrap();
    let mended = faults.replace_all(&classes, "$1");
    let of_classes = mended.split("=== ").filter_map(|program| {
        let (name, text) = program.split_once('\n')?;
        Some(Source::decode(Language::of(name.as_ref())?, name.into(), text.as_bytes()))
    });
    let mut linted = 0;
    for source in sources.chain(of_classes) {
        let Some(code) = source.code() else { continue };
        let findings = find(code, &FileNames::new(None, None));
        let sure = findings.iter().find(|it| it.lint.sort == Sort::Sure);
        assert_eq!(sure.map(|it| (it.lint.id, it.line)), None, "{}", source.path.display());
        linted += 1;
    }
    assert!(linted > 500);
}
