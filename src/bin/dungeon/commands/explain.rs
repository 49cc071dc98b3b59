//! `dungeon explain`.

use std::path::{Path, PathBuf};

use clap::Args;
use dungeon_escape::{Direction, Dungeon};

use super::Status;
use super::console::{Console, is_typed};
use super::flags::{LimitFlags, within};
use super::interrupt::exit_on_ctrl_c;
use crate::error::{BadValue, Error, Result};
use crate::explain::{Conclusion, Explainer, Explanation};
use crate::files::write_file;
use crate::input::{self, Input};
use crate::locale::Locale;
use crate::printable::path_name;
use crate::show::{figure, page, terminal};
use crate::words::{Label, Notice};

#[derive(Args)]
pub struct Explain {
    #[arg(default_value = "-")]
    file: PathBuf,
    #[arg(long, value_name = "N", value_parser = within(1, u32::MAX as usize))]
    pick: Option<usize>,
    #[arg(long, value_name = "LETTERS", value_parser = directions)]
    moves: Option<Directions>,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitFlags,
}

/// An alias, since clap takes a field that is spelled `Vec` for a repeated flag.
type Directions = Vec<Direction>;

fn directions(text: &str) -> Result<Directions, BadValue> {
    let letters = text.chars().filter(|&c| !c.is_whitespace() && c != ',');
    let direction =
        |(number, letter)| Direction::from_letter(letter).ok_or(BadValue::Move { number, letter });
    (1..).zip(letters).map(direction).collect()
}

fn picture_for(path: &Path) -> Result<fn(Locale, &str, &Explanation) -> String> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("svg") => Ok(figure::draw),
        Some("html" | "htm") => Ok(page::draw),
        _ => Err(Error::UnknownPicture(path_name(path))),
    }
}

impl Explain {
    pub fn run(self, console: Console) -> Result<Status> {
        let locale = console.locale;
        let picture = self.output.as_deref().map(picture_for).transpose()?;
        let mut input = console.open(&self.file)?;
        if let Some(path) =
            self.output.as_deref().filter(|path| input::is_same_file(&self.file, path))
        {
            return Err(Error::OverwritesInput(path_name(path)));
        }
        let dungeon = self.pick(&mut input)?;

        let limits = self.limits.limits(console);
        let solver = limits.solver(1).max_steps(None);
        let mut explainer = Explainer { solver, max_steps: limits.max_steps };
        let result = match &self.moves {
            Some(directions) => explainer.attempt(&dungeon, directions),
            None => explainer.answer(&dungeon),
        };
        limits.watcher.clear();
        let explanation =
            result.map_err(|_| Error::SearchMemory { limit: limits.max_memory, place: None })?;

        if let Some((path, draw)) = self.output.as_deref().zip(picture) {
            exit_on_ctrl_c(|| {})?;
            write_file(path, draw(locale, &self.title(locale), &explanation).as_bytes())?;
            console.print(&terminal::summary(locale, &explanation, console.width()))?;
        } else {
            console.print(&terminal::explanation(locale, &explanation, console.width()))?;
        }
        if self.pick.is_none() && !is_typed(&self.file) && input.next().transpose()?.is_some() {
            console.tell(Notice::MoreDungeons { file: &input.name });
        }
        let succeeds =
            self.moves.is_none() || matches!(explanation.conclusion, Conclusion::Meets { .. });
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
        Err(Error::NoSuchDungeon { file: input.name.clone(), wanted, found })
    }

    /// Without the folders, which are no business of a slide's audience.
    fn title(&self, locale: Locale) -> String {
        let file =
            self.file.file_name().filter(|&name| name != "-").map(|it| path_name(it.as_ref()));
        locale.label(Label::Title { file: file.as_deref(), picked: self.pick })
    }
}
