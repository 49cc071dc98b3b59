//! An exact solver for "Escape the Dungeon" (脱离地牢, Sicily 1215).
//!
//! Whenever Paris takes a step, a magnet drags Helen one step in a scrambled direction. How few
//! steps bring them together? [`Dungeon::step`] states the rules.
//!
//! ```
//! use dungeon_escape::{Dungeon, Solver};
//!
//! let dungeon: Dungeon = "5 5  ##### #H..# #.!.# #.#P# #####  WNSE".parse()?;
//! let route = Solver::new().route(&dungeon)?.expect("they can meet");
//! assert_eq!((route.steps(), route.to_string().as_str()), (5, "NNWWS"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Reader`] streams dungeons from a file. To leave out the command line's dependencies, depend
//! on this crate with `default-features = false`.

mod compass;
mod dungeon;
mod read;
pub mod reference;
mod route;
mod rules;
mod search;

pub use compass::{Direction, Magnet, MagnetError};
pub use dungeon::{Cell, Dungeon, DungeonError, Position, State};
pub use read::{Fault, ParseError, ReadError, Reader};
pub use route::Route;
pub use rules::{Forbidden, Meeting, Step};
pub use search::{Progress, SolveError, Solver};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
