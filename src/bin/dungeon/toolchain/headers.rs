//! Most of a C++ build goes in the library's headers, so those that a source starts with are
//! precompiled.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use itertools::Itertools;

use super::Build;
use super::cache::Entry;
use crate::process::Launch;

/// With any of these, `<name>` may be a file of the user's, which could change.
const SEARCH_PATHS: [&str; 3] = ["CXXFLAGS", "CPATH", "CPLUS_INCLUDE_PATH"];

impl Build<'_> {
    /// A header to `-include`. The `compiler` has all the options that shape the code.
    pub(super) fn precompiled(&self, compiler: &Launch) -> Option<(Entry, PathBuf)> {
        let includes = first_includes(&self.source.text);
        if includes.is_empty() || SEARCH_PATHS.iter().any(|it| env::var_os(it).is_some()) {
            return None;
        }
        // C files are built by the same command.
        let text = format!("#ifdef __cplusplus\n{includes}#endif\n");
        let mut key = DefaultHasher::new();
        (&text, compiler.identity()?).hash(&mut key);
        let entry = Entry::new(key.finish())?;
        // A confined compiler can write only in the folder of its build.
        let made = self.folder.join("precompiled");
        let precompile = |header: &Path, output: &Path| {
            let command = compiler.clone().args(["-x", "c++-header"]).args([header]);
            matches!(self.run_tool(&command.args(["-o"]).args([&made])), Ok(Ok(_)))
                && (fs::rename(&made, output).is_ok() || fs::copy(&made, output).is_ok())
        };
        let header = entry.header(&text, precompile).ok()??;
        Some((entry, header))
    }
}

/// Those in angle brackets that nothing but comments comes before.
fn first_includes(source: &str) -> String {
    let (mut rest, mut includes) = (source, String::new());
    loop {
        rest = rest.trim_start();
        if let Some(comment) = rest.strip_prefix("/*") {
            rest = comment.split_once("*/").map_or("", |it| it.1);
            continue;
        }
        let (line, after) = rest.split_once('\n').unwrap_or((rest, ""));
        let (code, _comment) = line.split_once("//").unwrap_or((line, ""));
        let code = code.split_whitespace().join("");
        let name = code.strip_prefix("#include<").and_then(|it| it.strip_suffix('>'));
        let is_continued = line.trim_end().ends_with('\\');
        match name {
            _ if line.is_empty() || is_continued => return includes,
            Some(name) if !name.contains("..") && !name.starts_with('/') => {
                includes += &format!("#include <{name}>\n")
            }
            None if code.is_empty() => {}
            _ => return includes,
        }
        rest = after;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_includes_that_nothing_could_change_are_taken() {
        let source = "/* a\n#include <no> */ // b\r\n#include<map> // c\r\n\n# include <set>\n";
        let both = "#include <map>\n#include <set>\n";
        for rest in
            ["", "#define NDEBUG\n#include <cassert>", "#include \"a.h\"", "// \\\n#include <no>"]
        {
            assert_eq!(first_includes(&format!("{source}{rest}")), both, "{rest}");
        }
    }
}
