//! C and C++.

use std::ffi::OsStr;

use super::tool::{Tool, words_in};
use super::{Build, Built};
use crate::submission::source::Language;

impl Build<'_> {
    pub(super) fn native(&self) -> Built {
        // Loading the C++ library takes most of a run, so link it in where that is possible.
        if self.source.language == Language::Cpp && words_in("CXXFLAGS").is_empty() {
            let linked_in = self.with_flags(&["-static"])?;
            if linked_in.is_ok() {
                return Ok(linked_in);
            }
        }
        self.with_flags::<&str>(&[])
    }

    /// The `flags` come after the usual ones and the user's.
    pub fn with_flags<Flag: AsRef<OsStr>>(&self, flags: &[Flag]) -> Built {
        let (tool, language, variable) = match self.source.language {
            Language::C => (Tool::C, "c", "CFLAGS"),
            _ => (Tool::CPP, "c++", "CXXFLAGS"),
        };
        let usual =
            tool.find()?.args(["-O2", "-DONLINE_JUDGE", "-iquote"]).args([self.source.home()]);
        let input =
            usual.args(words_in(variable)).args(flags).args(["-x", language]).args([self.file()?]);
        self.binary_by(input.args(["-lm", "-o"]).args([self.binary()]))
    }
}
