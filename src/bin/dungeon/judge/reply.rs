//! What a program says to one input.

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Reply {
    /// Its words, a space apart.
    Says(String),
    /// It crashes, or runs out of something.
    Fails,
}

impl Reply {
    pub fn is(&self, words: &str) -> bool {
        matches!(self, Self::Says(said) if said == words)
    }

    pub fn is_number(&self, number: impl Into<i64>) -> bool {
        self.is(itoa::Buffer::new().format(number.into()))
    }

    pub fn steps(&self) -> Option<u32> {
        match self {
            Self::Says(words) => words.parse().ok(),
            Self::Fails => None,
        }
    }
}
