//! Most of a C++ build goes in the library's headers, so those that a source starts with are
//! precompiled.

use crate::program::syntax::{Code, Node};

/// The `#include <…>` lines that nothing but comments comes before.
pub fn first_includes(code: &Code) -> String {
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
    use crate::program::Language;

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
