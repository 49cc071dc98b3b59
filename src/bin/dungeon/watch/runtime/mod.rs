//! What a watched copy needs beside its own source, in each language.

/// A copy in C or C++ is built with this header, and linked with `C`.
pub const HEADER: &str = include_str!("watch.h");
pub const C: &str = include_str!("watch.c");
pub const PYTHON: &str = include_str!("watch.py");
pub const JAVA: &str = include_str!("DungeonWatch.java");
