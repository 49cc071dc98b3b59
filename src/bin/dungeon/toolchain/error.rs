//! Why a program does not compile.

use itertools::Itertools;

use crate::judge::verdict::Trouble;
use crate::source::Source;

pub enum CompileError {
    /// The compiler's first errors, and the limit at which we stopped it, if we did.
    Refused {
        message: String,
        stopped: Option<Trouble>,
        all_errors: String,
    },
    NoMainMethod,
}

impl CompileError {
    /// Those with errors. A name may be missing only because another error has spoilt its
    /// declaration, so such lines count only if there are no others.
    pub fn lines_in(&self, source: &Source) -> Vec<usize> {
        let Self::Refused { all_errors, .. } = self else { return Vec::new() };
        let may_follow =
            |error: &&str| error.contains("not declared") || error.contains("undeclared");
        let causes = source
            .lines_named_in(&all_errors.lines().filter(|error| !may_follow(error)).join("\n"));
        if causes.is_empty() { source.lines_named_in(all_errors) } else { causes }
    }

    /// How many errors the compiler reported.
    pub(super) fn count(&self) -> usize {
        if let Self::Refused { all_errors, .. } = self { all_errors.lines().count() } else { 1 }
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
