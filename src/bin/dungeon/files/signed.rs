//! Pages and pictures that end in a checksum, by which we know them again.
//!
//! Writing one anew loses nothing. A file without the checksum, or one that has been edited since,
//! is somebody's work.

use std::fs;
use std::path::Path;

use itertools::Itertools;
use sha2::{Digest, Sha256};

use super::write_file;
use crate::error::{Error, Result};
use crate::text::printable::path_name;

/// No page of ours is this large, so a larger file need not be read.
const LARGEST: u64 = 256 << 20;

/// Where a page or a picture is to be written.
#[derive(Clone, Copy)]
pub struct Destination<'a> {
    pub path: &'a Path,
    is_forced: bool,
}

impl<'a> Destination<'a> {
    /// Fails at once if the write would be refused, so that long work is not done in vain.
    pub fn new(path: &'a Path, is_forced: bool) -> Result<Self> {
        let destination = Self { path, is_forced };
        destination.ensure_nothing_is_lost().map(|()| destination)
    }

    pub fn write(self, markup: &str) -> Result<()> {
        self.ensure_nothing_is_lost()?;
        write_file(self.path, signed(markup).as_bytes())
    }

    fn ensure_nothing_is_lost(self) -> Result<()> {
        let about = self.path.metadata().ok().filter(|about| about.is_file());
        match about.map_or(0, |about| about.len()) {
            _ if self.is_forced => Ok(()),
            0 => Ok(()),
            ..LARGEST if fs::read(self.path).is_ok_and(|old| is_signed(&old)) => Ok(()),
            _ => Err(Error::NotOurs(path_name(self.path))),
        }
    }
}

/// The `markup` is HTML or SVG.
pub fn signed(markup: &str) -> String {
    [markup, &signature(markup.as_bytes())].concat()
}

fn signature(markup: &[u8]) -> String {
    let checksum = Sha256::digest(markup)[..8].iter().map(|byte| format!("{byte:02x}")).join("");
    format!("<!-- Written by dungeon, checksum {checksum} -->\n")
}

pub fn is_signed(file: &[u8]) -> bool {
    let (markup, end) = file.split_at(file.len().saturating_sub(signature(b"").len()));
    end == signature(markup).as_bytes()
}
