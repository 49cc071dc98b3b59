//! What a source needs that some judges do not have or do not allow.

use super::warnings::{Risk, Warning};
use crate::source::java::JUDGES_CLASS;
use crate::source::syntax::{Code, Kind, Node};
use crate::source::{Language, Source, java};
use crate::toolchain::{Dialect, Executable, USUAL_STANDARD, WINDOWS_HEADERS};

/// These warnings hold whatever the verdict is.
pub fn warnings(source: &Source, built: &Executable) -> Vec<Warning> {
    let risks = match source.code() {
        Some(code) if code.language == Language::Java => java_risks(code),
        Some(code) => system_call(code).into_iter().chain(windows_header(code)).collect(),
        None => Vec::new(),
    };
    let located =
        risks.into_iter().map(|(risk, node)| Warning { risk, place: source.place(node.line()) });
    located.chain(other_dialect(source, built)).collect()
}

fn system_call(code: &Code) -> Option<(Risk, Node<'_>)> {
    let has_command =
        |call: &Node| call.arguments().first().is_some_and(|first| first.is(Kind::Text));
    code.calls(&["system"]).find(has_command).map(|call| (Risk::SystemCall, call))
}

fn windows_header(code: &Code) -> Option<(Risk, Node<'_>)> {
    let mut included = code.includes().filter(|_| cfg!(windows));
    included.find_map(|name| {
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
