//! `dungeon solve`, which is also what `dungeon` does without a command.

use std::io;
use std::path::{Path, PathBuf};

use clap::Args;
use dungeon_escape::{Dungeon, Meeting, Route, SolveError, Solver};
use serde::Serialize;

use super::Status;
use super::console::Console;
use super::flags::{JobsFlag, LimitFlags};
use crate::batch::{Answer, answer_all};
use crate::error::Result;
use crate::judge::IMPOSSIBLE;

#[derive(Args)]
pub struct Solve {
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[arg(long)]
    route: bool,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    jobs: JobsFlag,
}

impl Solve {
    pub fn run(self, console: Console) -> Result<Status> {
        let answer: Answer = match (self.json, self.route) {
            (true, _) => json,
            (false, true) => route,
            (false, false) => steps,
        };
        let files = if self.files.is_empty() { vec!["-".into()] } else { self.files };
        let open = move |path: &Path| console.open(path);
        answer_all(
            files,
            open,
            self.limits.limits(console),
            || self.jobs.get(),
            answer,
            io::stdout(),
        )?;
        Ok(Status::Yes)
    }
}

fn steps(solver: &mut Solver, dungeon: &Dungeon, line: &mut Vec<u8>) -> Result<(), SolveError> {
    let mut digits = itoa::Buffer::new();
    let answer = solver.steps(dungeon)?.map_or(IMPOSSIBLE, |steps| digits.format(steps));
    line.extend_from_slice(answer.as_bytes());
    line.push(b'\n');
    Ok(())
}

fn route(solver: &mut Solver, dungeon: &Dungeon, line: &mut Vec<u8>) -> Result<(), SolveError> {
    match solver.route(dungeon)? {
        Some(route) => {
            line.extend(itoa::Buffer::new().format(route.steps()).bytes().chain([b' ']));
            line.extend(route.directions().iter().map(|&direction| b"NSWE"[direction as usize]));
        }
        None => line.extend(IMPOSSIBLE.bytes()),
    }
    line.push(b'\n');
    Ok(())
}

#[derive(Serialize)]
struct JsonAnswer {
    steps: Option<u32>,
    route: Option<String>,
    meeting: Option<&'static str>,
}

fn json(solver: &mut Solver, dungeon: &Dungeon, line: &mut Vec<u8>) -> Result<(), SolveError> {
    let route = solver.route(dungeon)?;
    let answer = JsonAnswer {
        steps: route.as_ref().map(Route::steps),
        route: route.as_ref().map(Route::to_string),
        meeting: route.map(|route| match route.meeting() {
            Meeting::SameCell => "same-cell",
            Meeting::Exchange => "exchange",
        }),
    };
    serde_json::to_writer(&mut *line, &answer).expect("numbers and strings serialize");
    line.push(b'\n');
    Ok(())
}
