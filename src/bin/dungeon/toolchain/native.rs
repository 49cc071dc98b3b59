//! C and C++.

use std::ffi::OsString;
use std::path::Path;

use rayon::prelude::*;

use super::hint::{Hint, hint};
use super::tool::{Tool, words_in};
use super::{Build, Built, CompileError, Executable};
use crate::error::Result;
use crate::process::plain_path;
use crate::source::Language;

/// What most judges build with.
pub const USUAL_STANDARD: &str = "14";
/// Newer first, for the programs that use what is new. Older last, for those that use `gets`, or a
/// name that the library has taken since. Old compilers know the newer ones only by their drafts'
/// names.
const OTHER_STANDARDS: [(&str, &str); 4] = [("17", "1z"), ("20", "2a"), ("11", "0x"), ("98", "98")];

/// Is linked into every program. When we ask for it, output is not held back, so that we see what
/// a program has printed even if it never ends. On Windows it also sees to it that a crash
/// raises no dialog, which Wine would not inherit from us.
const PRELUDE: &str = r#"#include <stdio.h>
#include <stdlib.h>
#ifdef _WIN32
#ifdef __cplusplus
extern "C"
#endif
__declspec(dllimport) unsigned __stdcall SetErrorMode(unsigned);
#endif
__attribute__((constructor)) static void dungeon_prelude(void) {
    if (getenv("DUNGEON_UNBUFFERED")) setvbuf(stdout, NULL, _IONBF, 0);
#ifdef _WIN32
    SetErrorMode(3); /* SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX */
#endif
}
"#;

/// The standard that a source is tried with first, unless that is not ours to choose.
pub fn first_standard(language: Language) -> Option<&'static str> {
    let names_one = |flag: &String| flag.starts_with("-std=") || flag == "-ansi";
    let is_ours = language == Language::Cpp && !words_in("CXXFLAGS").iter().any(names_one);
    is_ours.then_some(USUAL_STANDARD)
}

impl Build<'_> {
    pub(super) fn native(&self) -> Built {
        let user_flags = words_in(self.flags_variable());
        if self.source.language == Language::C {
            return match self.with_flags(None, &[], &[])? {
                // Before version 5, GCC takes C for that of 1989.
                Err(refusal) if refusal.mentions(&["C99"]) => {
                    self.with_flags(None, &["-std=gnu11"], &[])
                }
                built => Ok(built),
            };
        }
        if first_standard(self.source.language).is_none() {
            return self.with_flags(None, &[], &[]);
        }
        let usual = match self.linked(USUAL_STANDARD, user_flags.is_empty())? {
            Err(refusal) if self.may_need_another_standard(&refusal) => refusal,
            built => return Ok(built),
        };
        let passes = |&(_, draft): &(&str, &'static str)| {
            let build = Build::new(self.source, self.scratch, self.memory);
            matches!(
                build.and_then(|it| it.with_flags(Some(draft), &["-fsyntax-only"], &[])),
                Ok(Ok(_))
            )
        };
        let Some(&(year, draft)) = OTHER_STANDARDS.par_iter().find_first(|it| passes(it)) else {
            return Ok(Err(usual));
        };
        let built = self.linked(draft, user_flags.is_empty())?;
        Ok(built.map(|built| Executable { other_standard: Some(year), ..built }))
    }

    /// A build like an earlier one, which has found the standard.
    pub fn with_standard(&self, standard: Option<&'static str>) -> Built {
        match standard {
            Some(standard) => self.linked(standard, words_in(self.flags_variable()).is_empty()),
            None => self.as_a_judge_does(),
        }
    }

    /// Puts a header before the source. Warnings are then turned off.
    pub fn include(&mut self, header: &str) -> Result<()> {
        let file = self.write("dungeon-header.h", header)?;
        self.extras = vec!["-w".into(), "-include".into(), file.into()];
        Ok(())
    }

    /// If not, trying them would only make the student wait.
    fn may_need_another_standard(&self, refusal: &CompileError) -> bool {
        let CompileError::Refused { message, stopped: None, .. } = refusal else { return false };
        let hint = hint(message, self.source);
        matches!(hint, None | Some(Hint::NameTaken(_) | Hint::MissingHeader { .. }))
    }

    /// Loading the C++ library takes most of a run, so it is linked in where that is possible.
    fn linked(&self, standard: &'static str, may_link_in: bool) -> Built {
        if may_link_in {
            match self.with_flags(Some(standard), &[], &["-static".into()])? {
                Err(refusal) if refusal.is_the_linkers() => {}
                built => return Ok(built),
            }
        }
        self.with_flags(Some(standard), &[], &[])
    }

    fn flags_variable(&self) -> &'static str {
        if self.source.language == Language::C { "CFLAGS" } else { "CXXFLAGS" }
    }

    /// The `options` shape the code, and the `extras` do not. Both come after the user's flags.
    pub fn with_flags(
        &self,
        standard: Option<&'static str>,
        options: &[&str],
        extras: &[OsString],
    ) -> Built {
        let (tool, language) =
            if self.source.language == Language::C { (Tool::C, "c") } else { (Tool::CPP, "c++") };
        let compiler = (tool.find()?.args(["-O2", "-DONLINE_JUDGE", "-Wreturn-type"]))
            .args(standard.map(|it| format!("-std=gnu++{it}")))
            .args(words_in(self.flags_variable()))
            .args(options);
        let home = plain_path(self.source.home());
        let files = [self.file()?, self.write("dungeon-prelude.c", PRELUDE)?];
        let build = |header: Option<&Path>| {
            let command = (compiler.clone())
                .args(header.into_iter().flat_map(|header| [Path::new("-include"), header]))
                .args(home.iter().flat_map(|home| [Path::new("-iquote"), home]))
                .args(self.stack_flag("-Wl,--stack,"))
                .args(extras.iter().chain(&self.extras));
            let command = command.args(["-x", language]).args(&files).args(["-lm", "-o"]);
            let built = self.binary_by(command.args([self.binary()]))?;
            Ok(built.map(|built| Executable { standard, ..built }))
        };
        let precompiled = (standard == Some(USUAL_STANDARD)).then(|| self.precompiled(&compiler));
        let Some((entry, header)) = precompiled.flatten() else { return build(None) };
        match build(Some(&header))? {
            Err(refusal)
                if refusal.lines_in(self.source).is_empty() && !refusal.is_the_linkers() =>
            {
                Ok(build(None)?.inspect(|_| entry.spurn()))
            }
            built => Ok(built),
        }
    }
}

impl CompileError {
    fn is_the_linkers(&self) -> bool {
        self.mentions(&["ld returned", "linker command failed", "-static"])
    }

    pub(super) fn mentions(&self, signs: &[&str]) -> bool {
        matches!(self, Self::Refused { message, .. } if signs.iter().any(|sign| message.contains(sign)))
    }
}
