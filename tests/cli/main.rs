//! The binary, end to end, with nothing but Rust installed.

#[path = "../support/command.rs"]
mod command;
#[path = "../support/maps.rs"]
mod maps;
mod solve;
