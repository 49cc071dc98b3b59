//! One program: building it, running it and checking it.

pub mod build;
pub mod program;
pub mod sanitizer;
