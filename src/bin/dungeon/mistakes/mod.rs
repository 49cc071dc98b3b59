//! The ways in which solutions go wrong, in words and as behaviour.
//!
//! - A **mistake** has a name, such as `lava-ignored`, and one record in `catalog`.
//! - A **flaw** is one exact form of a mistake: lava is ignored for Helen only.
//! - **Habits** are choices that do no harm in a right program, such as the order in which it tries
//!   the directions. They decide on which dungeons some flaws show.
//! - A **model** is a set of flaws and habits. It stands for a program, and foresees its replies.
//! - A **witness** of a mistake is a dungeon on which it makes the answer wrong.
//!
//! `docs/diagnosis.md` works through an example, and says how to add a mistake.

mod catalog;
mod flaw;
mod habits;
mod marks;
mod model;
mod moves;
mod prediction;
mod simulation;
mod symptom;
mod work;

pub use catalog::{Mistake, Tried};
pub use flaw::{Counter, Flaw, Marking, Sides, Who};
pub use model::Model;
pub use simulation::SearchEnd;
pub use symptom::{Mechanism, Symptom};
pub use work::Work;
