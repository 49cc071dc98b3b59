//! The languages that people read us in.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locale {
    English,
    /// Simplified.
    Chinese,
}

/// A fixed text in every language, so that one cannot be left out.
#[derive(Clone, Copy)]
pub struct Text {
    pub en: &'static str,
    pub zh: &'static str,
}

impl Locale {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    pub fn pick<T>(self, english: T, chinese: T) -> T {
        match self {
            Self::English => english,
            Self::Chinese => chinese,
        }
    }

    pub fn text(self, Text { en, zh }: Text) -> &'static str {
        self.pick(en, zh)
    }

    /// As `--lang` spells it.
    pub fn code(self) -> &'static str {
        self.pick("en", "zh")
    }
}
