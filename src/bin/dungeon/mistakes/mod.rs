//! The ways in which solutions go wrong: in words (`catalog`), and as behaviour (`flaw`, `model`).

mod catalog;
mod flaw;
mod model;
mod simulation;

pub use catalog::Mistake;
pub use flaw::{Flaw, Habits, Sides};
pub use model::{Model, Reply};
pub use simulation::SearchEnd;
