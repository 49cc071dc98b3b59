//! What a file defines and what it takes from other files, for programs that have several.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::syntax::{Code, Kind, Node};
use super::{Language, Source, java};

/// A larger file is no student's program.
pub const LARGEST_SOURCE: u64 = 256 << 10;
/// No more files than this are read from a program's folder.
const MOST_NEIGHBOURS: usize = 500;

pub fn is_header(path: &Path) -> bool {
    path.extension()
        .is_some_and(|ending| ["h", "hpp"].iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

impl Code {
    /// The names in its `#include` lines, with their quotes or angle brackets.
    pub fn includes(&self) -> impl Iterator<Item = Node<'_>> {
        self.nodes()
            .filter(|node| node.is_called("preproc_include"))
            .filter_map(|line| line.part("path"))
    }

    /// The name of each function or method that it defines, and the definition.
    pub fn functions(&self) -> impl Iterator<Item = (&str, Node<'_>)> {
        self.nodes().filter(|node| node.is(Kind::Function)).filter_map(|function| {
            let declarator =
                || function.descendants().find(|node| node.is_called("function_declarator"));
            let name = function.part("name").or_else(|| declarator()?.part("declarator"))?;
            Some((name.last_name()?, function))
        })
    }

    /// The functions that call themselves.
    pub fn recursions(&self) -> impl Iterator<Item = Node<'_>> {
        let calls_itself = |&(name, function): &(&str, Node)| {
            function.all(Kind::Call).any(|call| call.callee() == Some(name))
        };
        self.functions().filter(calls_itself).map(|(_, function)| function)
    }

    pub fn defines(&self, function: &str) -> bool {
        self.functions().any(|(name, _)| name == function)
    }
}

impl Source {
    /// Whether it defines `main`. Python needs none, and Rust and Pascal have no tree to show it.
    pub fn may_be_a_program(&self) -> bool {
        self.language == Language::Python || self.code().is_none_or(|code| code.defines("main"))
    }

    /// Whether this file imports or includes the other, or uses something that only it defines.
    pub fn needs(&self, other: &Self) -> bool {
        let (Some(code), Some(other_code)) = (self.code(), other.code()) else { return false };
        match self.language {
            _ if other.language != self.language || other.path == self.path => false,
            Language::Python => {
                let imports = code
                    .nodes()
                    .filter(|node| node.is_called("import_statement import_from_statement"));
                let module = other.path.file_stem().unwrap_or_default();
                imports.flat_map(|import| import.all(Kind::Name)).any(|name| name.text() == module)
            }
            Language::Java => java::top_level_types(other_code)
                .filter_map(java::name_of)
                .any(|class| code.mentions(class) && !java::declared_types(code).contains(&class)),
            _ => {
                let is_wanted = |(name, _)| code.mentions(name) && !code.defines(name);
                self.includes(other)
                    || !other.may_be_a_program() && other_code.functions().any(is_wanted)
            }
        }
    }

    pub fn includes(&self, other: &Self) -> bool {
        let quoted = format!("\"{}\"", other.name().to_string_lossy());
        self.code().is_some_and(|code| code.includes().any(|name| name.text() == quoted))
    }

    /// The files in its folder that it needs, directly or through each other.
    pub fn parts(&self) -> Vec<Self> {
        let (mut others, mut needed) = (self.neighbours(), vec![self.clone()]);
        let mut next = 0;
        while let Some(file) = needed.get(next).cloned() {
            needed.extend(
                others.extract_if(.., |other| file.needs(other) && !self.is_rival_of(other)),
            );
            next += 1;
        }
        needed.split_off(1)
    }

    /// Whether both declare a Java class of the same name, as separate programs in a folder do.
    fn is_rival_of(&self, other: &Self) -> bool {
        let (Some(code), Some(other_code)) = (self.code(), other.code()) else { return false };
        let classes = |code| java::top_level_types(code).filter_map(java::name_of);
        self.language == Language::Java
            && classes(code).any(|class| classes(other_code).contains(&class))
    }

    /// The other files of its language in its folder.
    fn neighbours(&self) -> Vec<Self> {
        let paths =
            fs::read_dir(self.home()).into_iter().flatten().flatten().map(|entry| entry.path());
        let is_same_language = |path: &Path| {
            Language::of(path) == Some(self.language)
                || is_header(path) && self.language.is_c_or_cpp()
        };
        let is_small_file = |path: &Path| {
            path.metadata().is_ok_and(|about| about.is_file() && about.len() <= LARGEST_SOURCE)
        };
        let wanted = paths
            .filter(|path| *path != self.path && is_same_language(path) && is_small_file(path));
        let read = |path: PathBuf| {
            let bytes = fs::read(&path).ok()?;
            Some(Self::decode(self.language, path, &bytes))
        };
        wanted.sorted().take(MOST_NEIGHBOURS).filter_map(read).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_needs_what_it_names_and_does_not_define() {
        let cases = [
            ("import sys, grid", "grid.py", "", true),
            ("from grid import read", "grid.py", "", true),
            ("grid = 1 # import grid", "grid.py", "", false),
            ("class Main { Grid map; }", "a.java", "class Grid {}", true),
            ("class Main { Grid map; class Grid {} }", "a.java", "class Grid {}", false),
            ("#include \"a.cpp\"\n", "a.cpp", "", true),
            ("int main() { Solver().run(); }", "a.cpp", "int* Solver::run() {}", true),
            ("int bfs(); int main() { bfs(); }", "a.cpp", "int bfs() {} int main() {}", false),
        ];
        for (text, name, other, is_needed) in cases {
            let language = Language::of(name.as_ref()).unwrap();
            let file =
                |name: &str, text: &str| Source::decode(language, name.into(), text.as_bytes());
            assert_eq!(file("main", text).needs(&file(name, other)), is_needed, "{text}");
        }
    }
}
