//! Why a program does not compile.

use itertools::Itertools;

use super::log;
use crate::judge::verdict::Trouble;
use crate::program::Source;

pub enum CompileError {
    /// The compiler's first errors, the limit at which we stopped it, if we did, and all it said.
    Refused {
        message: String,
        stopped: Option<Trouble>,
        log: String,
    },
    NoMainMethod,
}

impl CompileError {
    /// Those with errors. A name may be missing only because another error has spoilt its
    /// declaration, so such lines count only if there are no others.
    pub fn lines_in(&self, source: &Source) -> Vec<usize> {
        let all_errors = self.all_errors();
        let may_follow =
            |error: &&str| error.contains("not declared") || error.contains("undeclared");
        let causes = source
            .lines_named_in(&all_errors.lines().filter(|error| !may_follow(error)).join("\n"));
        if causes.is_empty() { source.lines_named_in(&all_errors) } else { causes }
    }

    /// An error in a macro is reported at its definition. These are the lines that have used it.
    pub fn uses_of_macros_in(&self, source: &Source) -> Vec<usize> {
        let Self::Refused { log, .. } = self else { return Vec::new() };
        source.lines_named_in(
            &log.lines().filter(|it| it.contains("in expansion of macro")).join("\n"),
        )
    }

    /// The message of the first error, with its excerpt.
    pub fn first(&self) -> Option<&str> {
        if let Self::Refused { message, .. } = self {
            Some(log::first_error(message))
        } else {
            None
        }
    }

    /// How many errors the compiler reported.
    pub fn count(&self) -> usize {
        self.all_errors().lines().count()
    }

    fn all_errors(&self) -> String {
        if let Self::Refused { log, .. } = self { log::all_errors(log) } else { String::new() }
    }

    /// Whether a function or a Java class is missing, which another file may define.
    pub(super) fn lacks_a_definition(&self) -> bool {
        self.is_the_linkers() || self.mentions(&["undefined reference", "cannot find symbol"])
    }

    pub(super) fn is_the_linkers(&self) -> bool {
        self.mentions(&["ld returned", "linker command failed", "-static"])
    }

    pub(super) fn mentions(&self, signs: &[&str]) -> bool {
        matches!(self, Self::Refused { message, .. } if signs.iter().any(|sign| message.contains(sign)))
    }
}
