//! The binary, end to end, with nothing but Rust installed.

#[path = "../support/archives.rs"]
mod archives;
mod check;
#[path = "../support/command.rs"]
mod command;
mod docs;
mod explain;
mod generate;
mod language;
mod lessons;
#[path = "../support/maps.rs"]
mod maps;
mod package;
mod solve;
mod teaching;
mod validate;
