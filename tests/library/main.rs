//! The library, through its public interface.

mod building;
#[path = "../support/maps.rs"]
mod maps;
#[path = "../support/oracle.rs"]
mod oracle;
mod properties;
mod reading;
mod solving;

const SAMPLE: &str = include_str!("../../examples/sample.in");
