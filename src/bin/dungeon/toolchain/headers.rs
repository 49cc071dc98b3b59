//! Most of a C++ build goes in the library's headers, so those that a source starts with are
//! precompiled.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::Build;
use super::cache::Entry;
use crate::process::Launch;
use crate::source::syntax::{Code, Node};

/// If any of these variables is set, `<name>` may be one of the user's files, which could change.
const SEARCH_PATHS: [&str; 3] = ["CXXFLAGS", "CPATH", "CPLUS_INCLUDE_PATH"];

impl Build<'_> {
    /// Returns a header to pass with `-include`. The `compiler` must have all the options that
    /// affect the code.
    pub(super) fn precompiled(&self, compiler: &Launch) -> Option<(Entry, PathBuf)> {
        let includes = first_includes(self.source.code()?);
        if includes.is_empty()
            || SEARCH_PATHS.iter().any(|variable| env::var_os(variable).is_some())
        {
            return None;
        }
        // The prelude may be compiled as C by the same command.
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

/// The `#include <…>` lines that nothing but comments comes before.
fn first_includes(code: &Code) -> String {
    let library_header = |line: Node| {
        let name = line.part("path").filter(|name| name.is_called("system_lib_string"))?.text();
        // Ours stands in for `conio.h`, and is not there when headers are precompiled.
        let is_in_library = name != "<conio.h>" && !name.contains("..") && !name.starts_with("</");
        (is_in_library && !line.is_garbled()).then(|| format!("#include {name}\n"))
    };
    code.root().children().into_iter().map_while(library_header).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Language;

    #[test]
    fn only_includes_that_nothing_could_change_are_taken() {
        let source = "/* a\n#include <no> */ // b\r\n#include<map> // c\r\n\n# include <set>\n";
        let both = "#include <map>\n#include <set>\n";
        for rest in
            ["", "#define NDEBUG\n#include <cassert>", "#include \"a.h\"", "// \\\n#include <no>"]
        {
            let code = Code::parse(Language::Cpp, &format!("{source}{rest}")).unwrap();
            assert_eq!(first_includes(&code), both, "{rest}");
        }
    }
}
