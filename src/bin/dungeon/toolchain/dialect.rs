//! The versions of C and C++ that a source is tried as.

use crate::program::Language;

/// The year of the C++ standard that most judges build with.
pub const USUAL_STANDARD: &str = "14";

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Dialect {
    /// The compiler, or the user's own flags, decide.
    #[default]
    Unspecified,
    /// Old compilers know the newer standards only by the names of their drafts.
    Cpp { year: &'static str, draft: &'static str },
    /// Before version 5, GCC compiles the C of 1989 unless it is told otherwise.
    C11,
    /// Old textbooks leave out headers and `int`, and define their own `bool`. GCC 14 and recent
    /// Clang refuse that by default.
    OldC,
}

impl Dialect {
    pub const USUAL_CPP: Self = Self::Cpp { year: USUAL_STANDARD, draft: USUAL_STANDARD };
    /// The newer ones come first, for programs that use what is new. The older ones are for
    /// programs that call `gets`, or use a name that the library has taken since.
    pub const OTHER_CPP: [Self; 4] = [
        Self::Cpp { year: "17", draft: "1z" },
        Self::Cpp { year: "20", draft: "2a" },
        Self::Cpp { year: "11", draft: "0x" },
        Self::Cpp { year: "98", draft: "98" },
    ];

    /// The dialect that a source is tried as first.
    pub fn first_for(language: Language, user_flags: &[String]) -> Self {
        if language == Language::Cpp && !is_chosen_by(user_flags) {
            Self::USUAL_CPP
        } else {
            Self::Unspecified
        }
    }

    pub(super) fn flags(self) -> Vec<String> {
        match self {
            Self::Unspecified => Vec::new(),
            Self::Cpp { draft, .. } => vec![format!("-std=gnu++{draft}")],
            Self::C11 => vec!["-std=gnu11".into()],
            Self::OldC => [
                "-std=gnu11",
                "-fpermissive",
                "-Wno-error=implicit-function-declaration",
                "-Wno-error=implicit-int",
            ]
            .map(String::from)
            .to_vec(),
        }
    }
}

pub(super) fn is_chosen_by(user_flags: &[String]) -> bool {
    user_flags.iter().any(|flag| flag.starts_with("-std=") || flag == "-ansi")
}
