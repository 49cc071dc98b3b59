//! Only Linux can confine a program for us.

use std::io;
use std::path::{Path, PathBuf};

use super::{Grants, Strength};

pub struct Confinement;

pub fn strength() -> Strength {
    Strength::None
}

impl Confinement {
    pub fn new(_shared: Vec<PathBuf>, _hidden: &[&Path]) -> Self {
        Self
    }

    pub fn inside<T>(&self, _: &Grants, start: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
        start()
    }
}
