//! A file that a judge does not provide.

use super::{Context, Finding, Lint, Sort};
use crate::mistakes::Mistake;
use crate::program::edit::Edit;
use crate::program::stray_files::StrayFile;
use crate::program::syntax::Node;

pub const LINT: Lint = Lint {
    id: "wrong-file",
    sort: Sort::Slip(Mistake::named("wrong-file")),
    english: "A judge has no file `{}`.",
    chinese: "评测机上没有 `{}` 这个文件。",
    check,
};

fn check<'a>(literal: Node<'a>, Context { files, .. }: &Context<'a>) -> Option<Finding> {
    let file = StrayFile::named_by(literal).filter(|file| !files.contains(&file.name))?;
    let usual = if file.is_output { &files.outputs } else { &files.inputs };
    Some(LINT.at(literal).fixed_by([Edit::splice(file.span, format!("{:?}", usual[0]))]))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(Python, "f = open(BASE + 'in.txt')", r#"f = open("escape.in")"#);
    LINT.assert_ignores(Python, "f = open('escape.in')");
}
