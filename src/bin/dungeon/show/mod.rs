//! Facts as terminal text, SVG, HTML and JSON.

mod arrows;
mod board;
pub mod checked;
pub mod class;
mod code;
mod divergence;
mod divergence_json;
pub mod figure;
mod frames;
mod grid;
pub mod help;
mod html;
pub mod ink;
pub mod lesson;
mod overview;
pub mod page;
pub mod patch;
pub mod report;
pub mod report_json;
mod shapes;
mod svg;
pub mod terminal;
mod tree;
