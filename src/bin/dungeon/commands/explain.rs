//! `dungeon explain`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::Args;
use dungeon_escape::{Direction, Dungeon};

use super::Status;
use super::flags::{LimitFlags, within};
use crate::console::{self, count, path_name};
use crate::explain::{Explainer, Explanation};
use crate::files::write_file;
use crate::input::Input;
use crate::limits::SearchProgress;
use crate::show::{figure, page, terminal};

#[derive(Args)]
pub struct Explain {
    /// A file of dungeons; `-` or none reads stdin
    #[arg(default_value = "-", hide_default_value = true)]
    file: PathBuf,

    /// Which dungeon of several, counting from 1 [default: the first]
    #[arg(long, value_name = "N", value_parser = within(1, u32::MAX as usize))]
    pick: Option<usize>,

    /// Replay your own route, such as NNWWS; exit 1 unless it ends in a meeting
    #[arg(long, value_name = "LETTERS", value_parser = directions)]
    moves: Option<Directions>,

    /// Write a figure (.svg) or an animated page (.html)
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    limits: LimitFlags,
}

/// An alias, since clap takes a field that is spelled `Vec` for a repeated flag.
type Directions = Vec<Direction>;

fn directions(text: &str) -> Result<Directions, String> {
    let letters = text.chars().filter(|&c| !c.is_whitespace() && c != ',');
    let direction = |(index, letter): (usize, char)| {
        let unknown =
            || format!("move {} is {letter:?}, which is not one of N, S, W, E", index + 1);
        Direction::from_letter(letter).ok_or_else(unknown)
    };
    letters.enumerate().map(direction).collect()
}

fn picture_for(path: &Path) -> Result<fn(&str, &Explanation) -> String> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("svg") => Ok(figure::draw),
        Some("html" | "htm") => Ok(page::draw),
        _ => {
            bail!("cannot tell what to draw in {}: end the name in .svg or .html", path_name(path))
        }
    }
}

impl Explain {
    pub fn run(self) -> Result<Status> {
        let picture = self.output.as_deref().map(picture_for).transpose()?;
        let mut input = Input::open(&self.file)?;
        let dungeon = self.pick(&mut input)?;

        let (limits, progress) = (self.limits.limits(), SearchProgress::default());
        let solver = limits.solver(1, &progress).max_steps(None);
        let mut explainer = Explainer { solver, max_steps: limits.max_steps };
        let result = match &self.moves {
            Some(directions) => explainer.attempt(&dungeon, directions),
            None => explainer.answer(&dungeon).map(|explanation| (explanation, true)),
        };
        progress.clear();
        let (explanation, succeeds) = result.map_err(|error| limits.explain(error))?;

        if let Some((path, draw)) = self.output.as_deref().zip(picture) {
            write_file(path, draw(&self.title(), &explanation).as_bytes())?;
            console::print(&terminal::summary(&explanation, terminal::width()))?;
        } else {
            console::print(&terminal::explanation(&explanation, terminal::width()))?;
        }
        let is_typed = self.file == Path::new("-") && io::stdin().is_terminal();
        if self.pick.is_none() && !is_typed && input.next().transpose()?.is_some() {
            let name = input.name;
            console::tell(format_args!("note: {name} has more dungeons; choose one with --pick N"));
        }
        Ok(if succeeds { Status::Yes } else { Status::No })
    }

    fn pick(&self, input: &mut Input) -> Result<Dungeon> {
        let (wanted, mut found) = (self.pick.unwrap_or(1), 0);
        for dungeon in input.by_ref() {
            let dungeon = dungeon?;
            found += 1;
            if found == wanted {
                return Ok(dungeon);
            }
        }
        bail!("cannot pick dungeon {wanted}: {} has {}", input.name, count(found, "dungeon"))
    }

    /// Without the folders, which are no business of a slide's audience.
    fn title(&self) -> String {
        let file = self.file.file_name().filter(|&name| name != "-");
        let name = file.map_or("Escape the Dungeon".into(), |name| path_name(name.as_ref()));
        self.pick.map_or(name.clone(), |number| format!("{name}, dungeon {number}"))
    }
}
