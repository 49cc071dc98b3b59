//! Tests that need more than Rust: gcc, g++, python3, a JDK and fpc.
//!
//! `cargo test` leaves them out; `cargo test --test toolchains` runs them.

#[path = "../support/archives.rs"]
mod archives;
#[path = "../support/bugs.rs"]
mod bugs;
mod cache;
mod classes;
#[allow(dead_code, reason = "the other tests use the rest")]
#[path = "../support/command.rs"]
mod command;
#[cfg(target_os = "linux")]
mod confinement;
mod decisions;
mod edits;
mod fairness;
mod hosts;
mod judges;
mod languages;
mod mistakes;
mod names;
mod own_tests;
mod patches;
mod slips;
mod watching;
