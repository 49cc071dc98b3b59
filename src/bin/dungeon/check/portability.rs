//! What a source needs that some judges do not have or do not allow.

use std::mem::discriminant;

use encoding_rs::UTF_8;
use itertools::Itertools;

use super::warnings::{Risk, Warning};
use crate::error::Result;
use crate::process::Scratch;
use crate::program::edit::Edit;
use crate::program::java::JUDGES_CLASS;
use crate::program::syntax::{Code, Kind, Node};
use crate::program::{Language, Source, java};
use crate::toolchain::{Build, Dialect, Executable, USUAL_STANDARD, WINDOWS_HEADERS};

/// These warnings hold whatever the verdict is.
pub fn warnings(source: &Source, built: &Executable, scratch: &Scratch) -> Result<Vec<Warning>> {
    let risks = match source.code() {
        Some(code) if code.language == Language::Java => java_risks(code),
        Some(code) => system_calls(code).chain(windows_headers(code)).collect(),
        None => Vec::new(),
    };
    let risks = compiled_on_a_judge(risks, source, built, scratch)?;
    let located =
        risks.into_iter().map(|(risk, node)| Warning { risk, place: source.place(node.line()) });
    let all = located.unique_by(|warning| discriminant(&warning.risk));
    Ok(all.chain(other_dialect(source, built)).chain(other_encoding(source)).collect())
}

/// Leaves out the risks in code that a judge's preprocessor drops. Each is replaced by a marker, so
/// that the preprocessor itself can say which are left.
fn compiled_on_a_judge<'a>(
    risks: Vec<(Risk, Node<'a>)>,
    source: &Source,
    built: &Executable,
    scratch: &Scratch,
) -> Result<Vec<(Risk, Node<'a>)>> {
    let Some(code) = source.code().filter(|_| source.language.is_c_or_cpp() && !risks.is_empty())
    else {
        return Ok(risks);
    };
    let marker = |node: Node| format!(" dungeon_marker_{}_ ", node.span().start);
    let includes = code.includes().filter_map(|name| {
        let span = name.parent()?.span().start..name.span().end;
        Some(Edit::splice(span, marker(name)))
    });
    let calls = risks.iter().map(|&(_, node)| node).filter(|node| node.is(Kind::Call));
    let marked = calls.map(|call| Edit::insert(call.span().start, marker(call)));
    let copy = source.edited(&Edit::all(includes.chain(marked)));
    let Ok(text) = Build::new(&copy, built.recipe.clone(), scratch, 0)?.preprocessed()? else {
        return Ok(risks);
    };
    Ok(risks.into_iter().filter(|&(_, node)| text.contains(marker(node).trim())).collect())
}

fn system_calls(code: &Code) -> impl Iterator<Item = (Risk, Node<'_>)> {
    let has_command =
        |call: &Node| call.arguments().first().is_some_and(|first| first.is(Kind::Text));
    code.calls(&["system"]).filter(has_command).map(|call| (Risk::SystemCall, call))
}

fn windows_headers(code: &Code) -> impl Iterator<Item = (Risk, Node<'_>)> {
    code.includes().filter(|_| cfg!(windows)).filter_map(|name| {
        let is_named = |header: &&str| name.text().to_ascii_lowercase().contains(header);
        Some((Risk::WindowsHeader(WINDOWS_HEADERS.into_iter().find(is_named)?), name))
    })
}

fn java_risks(code: &Code) -> Vec<(Risk, Node<'_>)> {
    let Some(entry) = java::entry_point(code) else { return Vec::new() };
    let package = java::package(code).map(|name| (Risk::Package, name));
    let class_name = entry.class_names().join(".");
    let other_class = (entry.classes.last().and_then(|class| class.part("name")))
        .filter(|_| class_name != JUDGES_CLASS)
        .map(|name| (Risk::OtherMainClass(class_name), name));
    let new_main = (!entry.is_classic()).then_some((Risk::Java25, entry.method));
    [package, other_class, new_main].into_iter().flatten().collect()
}

/// We convert a source before we build it, and a judge does not.
fn other_encoding(source: &Source) -> Option<Warning> {
    let is_utf_8 = source.encoding == UTF_8;
    let is_refused = match source.language {
        _ if source.has_mark && !is_utf_8 => true,
        // These compilers pass over whatever bytes are in comments and strings.
        Language::C | Language::Cpp | Language::Pascal => false,
        Language::Java => source.has_mark || !is_utf_8,
        Language::Python | Language::Rust => !is_utf_8 && !source.is_usable,
    };
    let name = match source.has_mark {
        true if is_utf_8 => "UTF-8 with BOM",
        true => "UTF-16",
        false => "GBK (ANSI)",
    };
    is_refused.then(|| Risk::Encoding(name).anywhere())
}

fn other_dialect(source: &Source, built: &Executable) -> Option<Warning> {
    // Compilers that still accept old C by default only warn of it.
    let is_old_c = |line: &&str| {
        line.ends_with("[-Wimplicit-int]") || line.ends_with("[-Wimplicit-function-declaration]")
    };
    let old_c = built.log.lines().find(is_old_c);
    match built.recipe.dialect {
        Dialect::Cpp { year, .. } => {
            (year != USUAL_STANDARD).then(|| Risk::Standard(year).anywhere())
        }
        dialect if dialect == Dialect::OldC || old_c.is_some() => Some(Warning {
            risk: Risk::OldC,
            place: old_c.and_then(|line| source.places_in(line).next()),
        }),
        _ => None,
    }
}
