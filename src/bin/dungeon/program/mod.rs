//! A source file, in whatever encoding its editor saved it.

mod constants;
pub mod edit;
pub mod java;
pub mod model;
pub mod names;
pub mod outline;
mod places;
mod reach;
pub mod records;
pub mod roles;
pub mod step;
pub mod stray_files;
pub mod syntax;
pub mod variables;

use std::ffi::OsStr;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::sync::{Arc, OnceLock};

use encoding_rs::{Encoding, GB18030, GBK, UTF_8};

use crate::error::{Error, Result};
use crate::text::encoding::decoded;
use crate::text::printable::path_name;
use edit::Edit;
pub use places::Place;
use syntax::Code;

/// The name under which a source is built if an old compiler could not open its real name.
const STAND_IN: &str = "dungeon-source";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Python,
    Java,
    Pascal,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        Some(match extension.to_ascii_lowercase().as_str() {
            "c" if extension == "c" => Self::C,
            "c" | "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "rs" => Self::Rust,
            "py" => Self::Python,
            "java" => Self::Java,
            "pas" | "pp" => Self::Pascal,
            _ => return None,
        })
    }

    pub fn extension(self) -> &'static str {
        ["c", "cpp", "rs", "py", "java", "pas"][self as usize]
    }

    pub fn is_c_or_cpp(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }
}

#[derive(Clone)]
pub struct Source {
    pub language: Language,
    /// The path is absolute.
    pub path: PathBuf,
    pub text: String,
    /// Whether the compiler can be given the file itself. If not, `text` is written to a copy.
    pub is_usable: bool,
    pub encoding: &'static Encoding,
    /// Whether the file starts with a byte order mark, which `text` lacks.
    pub has_mark: bool,
    /// The text is parsed when the tree is first needed.
    code: OnceLock<Option<Arc<Code>>>,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = fs::read(path).map_err(Error::reading(path))?;
        let language = Language::of(path).ok_or_else(|| Error::UnknownLanguage(path_name(path)))?;
        Ok(Self::decode(language, path::absolute(path).map_err(Error::reading(path))?, &bytes))
    }

    pub fn decode(language: Language, path: PathBuf, bytes: &[u8]) -> Self {
        let has_mark = Encoding::for_bom(bytes).is_some();
        let (text, encoding) = decoded(bytes);
        // GB18030 holds all of GBK, and can write any character back.
        let encoding = if encoding == GBK { GB18030 } else { encoding };
        let is_plain = !has_mark && encoding == UTF_8;
        // A Python file may declare an encoding other than the one that its editor saved it in.
        let declared =
            declared_encoding(&text).filter(|_| language == Language::Python && !has_mark);
        let is_usable = is_plain
            || declared.is_some_and(|(_, name)| !name.to_ascii_lowercase().starts_with("utf"));
        let (text, code) = (text.into_owned(), OnceLock::new());
        Self { language, path, text, is_usable, encoding, has_mark, code }
    }

    /// The same file, as it would be after an edit.
    pub fn with_text(&self, text: String) -> Self {
        Self { text, is_usable: false, path: self.path.clone(), code: OnceLock::new(), ..*self }
    }

    pub fn edited(&self, edit: &Edit) -> Self {
        self.with_text(edit.applied(&self.text))
    }

    /// The syntax tree, which Rust and Pascal do not have.
    pub fn code(&self) -> Option<&Code> {
        self.code.get_or_init(|| Code::parse(self.language, &self.text).map(Arc::new)).as_deref()
    }

    /// A copy is in UTF-8, so any declaration of another encoding is removed.
    pub fn text_for_a_copy(&self) -> String {
        match declared_encoding(&self.text).filter(|_| self.language == Language::Python) {
            Some((line, _)) => self.text.replacen(line, "#", 1),
            None => self.text.clone(),
        }
    }

    pub fn name(&self) -> &OsStr {
        self.path.file_name().unwrap_or_default()
    }

    /// The name of the copy that is built when the file itself cannot be.
    pub fn copy_name(&self) -> PathBuf {
        let stand_in =
            || Path::new(STAND_IN).with_extension(self.path.extension().unwrap_or_default());
        if cfg!(windows) && !self.name().is_ascii() { stand_in() } else { self.name().into() }
    }

    /// Replaces the copy's name in a message with the file's real name.
    pub fn with_own_name(&self, message: &str) -> String {
        message.replace(&path_name(&self.copy_name()), &path_name(self.name().as_ref()))
    }

    pub fn home(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }
}

/// The comment in which a Python file names its encoding, as PEP 263 has it, and that name.
fn declared_encoding(text: &str) -> Option<(&str, &str)> {
    let mut comments = text.lines().take(2).filter(|line| line.trim_start().starts_with('#'));
    comments.find_map(|line| {
        let (_, rest) = line.split_once("coding:").or(line.split_once("coding="))?;
        let name = rest.split_whitespace().next()?;
        name.starts_with(|c: char| c.is_ascii_alphanumeric()).then_some((line, name))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn python_is_converted_unless_it_truly_names_its_encoding() {
        let decode = |bytes: &[u8]| {
            let source = Source::decode(Language::Python, "a.py".into(), bytes);
            (!source.is_usable).then(|| source.text_for_a_copy())
        };
        let gbk = |text| GB18030.encode(text).0.into_owned();
        assert_eq!(decode(&gbk("# happy coding\n# 地牢")).unwrap(), "# happy coding\n# 地牢");
        assert_eq!(decode(&gbk("# -*- coding: utf-8 -*-\n# 地牢")).unwrap(), "#\n# 地牢");
        assert_eq!(decode(&gbk("# coding=gbk\n# 地牢")), None);
        let utf16: Vec<u8> =
            "\u{FEFF}# coding: gbk\nx".encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(decode(&utf16).unwrap(), "#\nx");
    }
}
