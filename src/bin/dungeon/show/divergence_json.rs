//! A wrong step of a program's search, for programs.

use dungeon_escape::{Forbidden, State};
use itertools::Itertools;
use serde::Serialize;

use crate::text::locale::Locale;
use crate::watch::{Divergence, Fault};

#[derive(Serialize)]
pub struct JsonDivergence {
    kind: &'static str,
    dungeon: String,
    /// The program's own way from the start to `before`.
    route: String,
    before: JsonState,
    direction: Option<String>,
    expected: JsonResult,
    actual: JsonResult,
    message: String,
}

/// Rows and columns count from 1. A wrong step can leave the map, and so reach 0.
#[derive(Serialize)]
struct JsonState {
    paris: [usize; 2],
    helen: [usize; 2],
}

#[derive(Default, Serialize)]
struct JsonResult {
    state: Option<JsonState>,
    forbidden: Option<&'static str>,
    meeting: bool,
    steps: Option<u32>,
}

impl From<State> for JsonState {
    fn from(state: State) -> Self {
        let [paris, helen] = [state.paris, state.helen]
            .map(|at| [at.row, at.col].map(|number| number.wrapping_add(1)));
        Self { paris, helen }
    }
}

impl JsonResult {
    fn at(state: Option<State>) -> Self {
        Self { state: state.map(JsonState::from), ..Self::default() }
    }
}

impl From<&Divergence> for JsonDivergence {
    fn from(divergence: &Divergence) -> Self {
        Self {
            kind: divergence.fault.id(),
            dungeon: divergence.dungeon.to_string(),
            route: divergence.route.iter().join(""),
            before: divergence.from.into(),
            direction: divergence.walk.map(|walk| walk.to_string()),
            expected: expected(divergence),
            actual: actual(divergence),
            message: Locale::English.divergence(divergence),
        }
    }
}

fn expected(divergence: &Divergence) -> JsonResult {
    let steps =
        if let Fault::WrongCount { steps, .. } = divergence.fault { Some(steps) } else { None };
    match (divergence.by_the_rules(), divergence.fault) {
        (Some(Ok(step)), _) => {
            JsonResult { meeting: step.meeting.is_some(), steps, ..JsonResult::at(Some(step.to)) }
        }
        (Some(Err(rule)), _) => JsonResult { forbidden: Some(id(rule)), ..JsonResult::default() },
        (None, Fault::StartMisread(_) | Fault::StopsEarly) => JsonResult::at(Some(divergence.from)),
        (None, Fault::OutOfOrder { waiting, .. }) => JsonResult::at(Some(waiting)),
        (None, _) => JsonResult::default(),
    }
}

fn actual(divergence: &Divergence) -> JsonResult {
    match divergence.fault {
        Fault::FalseMeeting => JsonResult { meeting: true, ..JsonResult::default() },
        Fault::WrongCount { printed, .. } => {
            JsonResult { steps: Some(printed), ..expected(divergence) }
        }
        Fault::ExpandedTwice | Fault::OutOfOrder { .. } => JsonResult::at(Some(divergence.from)),
        fault => JsonResult::at(fault.actual()),
    }
}

fn id(rule: Forbidden) -> &'static str {
    match rule {
        Forbidden::ParisIntoRock => "paris-into-rock",
        Forbidden::ParisIntoLava => "paris-into-lava",
        Forbidden::HelenIntoLava => "helen-into-lava",
    }
}
