//! `dungeon generate`.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use clap::builder::TypedValueParser;
use clap::{ArgGroup, Args};
use dungeon_escape::{Dungeon, Magnet};
use rand::TryRng;
use rand::rngs::SysRng;
use rayon::prelude::*;

use super::Status;
use super::console::Console;
use super::flags::{JobsFlag, seconds, within};
use super::interrupt::on_ctrl_c;
use crate::error::{BadValue, Error, Result};
use crate::generate::hardest::Hunt;
use crate::generate::{Recipe, random, with_answer};
use crate::judge;
use crate::words::Notice;

#[derive(Args)]
#[command(group = ArgGroup::new("search").args(["steps", "impossible", "hardest"]))]
pub struct Generate {
    #[arg(long, value_name = "N", default_value_t = judge::MAX_SIDE, value_parser = side())]
    rows: usize,
    #[arg(long, value_name = "N", default_value_t = judge::MAX_SIDE, value_parser = side())]
    cols: usize,
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "hardest")]
    count: u64,
    #[arg(long, value_name = "SHARE", value_parser = share)]
    rock: Option<f64>,
    #[arg(long, value_name = "SHARE", value_parser = share)]
    lava: Option<f64>,
    #[arg(long, value_name = "LETTERS")]
    magnet: Option<Magnet>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "N", value_parser = within(1, u32::MAX as usize).map(|steps| steps as u32))]
    steps: Option<u32>,
    #[arg(long)]
    impossible: bool,
    #[arg(long)]
    hardest: bool,
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds, requires = "search")]
    seconds: Duration,
    #[command(flatten)]
    jobs: JobsFlag,
}

fn side() -> impl TypedValueParser<Value = usize> {
    within(Dungeon::MIN_SIDE, Dungeon::MAX_SIDE)
}

fn share(text: &str) -> Result<f64, BadValue> {
    let (number, whole) = text.strip_suffix('%').map_or((text, 1.0), |percent| (percent, 100.0));
    let share = number.parse().ok().map(|number: f64| number / whole);
    share.filter(|share| (0.0..=1.0).contains(share)).ok_or(BadValue::Share)
}

impl Generate {
    pub fn run(self, console: Console) -> Result<Status> {
        let recipe = self.recipe()?;
        let seed = match self.seed {
            Some(seed) => seed,
            None => {
                let seed = SysRng.try_next_u32().or(Err(Error::NoSeed))?.into();
                console.tell(Notice::Seed(seed));
                seed
            }
        };
        self.jobs.start_pool()?;
        if self.hardest {
            self.print_hardest(console, recipe, seed)
        } else {
            self.print_all(console, recipe, seed)
        }
    }

    fn recipe(&self) -> Result<Recipe> {
        let Self { rows, cols, rock, lava, magnet, .. } = *self;
        let recipe = Recipe { rows, cols, rock, lava, magnet };
        let walls = rock.unwrap_or(0.0) + lava.unwrap_or(0.0);
        let states = recipe.inner_cells() * (recipe.inner_cells() - 1);
        match self.steps {
            _ if states == 0 => Err(Error::NoRoomForTwo),
            _ if walls > 1.0 + f64::EPSILON => Err(Error::TooManyWalls),
            Some(steps) if steps as usize > states => {
                Err(Error::TooManySteps { rows, cols, steps, states })
            }
            _ => Ok(recipe),
        }
    }

    fn print_all(&self, console: Console, recipe: Recipe, seed: u64) -> Result<Status> {
        let make = |index| {
            let (random, deadline) = (&mut random(seed, index), Instant::now() + self.seconds);
            let dungeon = match self.steps {
                Some(steps) => with_answer::with_steps(recipe, steps, random, deadline),
                None if self.impossible => with_answer::impossible(recipe, random, deadline),
                None => Some(recipe.dungeon(random)),
            };
            dungeon.as_ref().map(Dungeon::to_string)
        };
        // A search that fails uses all of its time, so each thread runs only one at a time.
        let is_search = self.steps.is_some() || self.impossible;
        let at_once = rayon::current_num_threads() * if is_search { 1 } else { 128 };
        let mut output = io::BufWriter::new(io::stdout());
        for first in (0..self.count).step_by(at_once) {
            let indices = first..self.count.min(first.saturating_add(at_once as u64));
            for dungeon in indices.into_par_iter().map(make).collect::<Vec<_>>() {
                let Some(text) = dungeon else { return Ok(self.give_up(console)) };
                output.write_all(text.as_bytes()).map_err(Error::Stdout)?;
            }
            output.flush().map_err(Error::Stdout)?;
        }
        Ok(Status::Yes)
    }

    fn print_hardest(&self, console: Console, recipe: Recipe, seed: u64) -> Result<Status> {
        static STOP: AtomicBool = AtomicBool::new(false);
        on_ctrl_c(|| STOP.store(true, Ordering::Relaxed))?;
        let bar = console.progress_bar(self.seconds.as_millis() as u64, "{bar:30} {elapsed} {msg}");
        let report = |spent: Duration, steps| {
            bar.set_message(console.locale.notice(Notice::BestSoFar(steps)));
            bar.set_position(spent.as_millis() as u64);
        };
        let best = Hunt { recipe, seed, duration: self.seconds, stop: &STOP }.run(report);
        bar.finish_and_clear();
        let Some((dungeon, steps)) = best else { return Ok(self.give_up(console)) };
        console.print(&dungeon.to_string())?;
        console.tell(Notice::ShortestRoute(steps));
        Ok(Status::Yes)
    }

    fn give_up(&self, console: Console) -> Status {
        let Self { rows, cols, seconds: time, .. } = *self;
        console.tell(Notice::FoundNoDungeon { rows, cols, time });
        Status::No
    }
}
