//! `dungeon explain`.

use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use dungeon_escape::{Direction, Dungeon};

use super::Status;
use super::console::{Console, is_typed};
use super::flags::{LimitFlags, within};
use super::interrupt::exit_on_ctrl_c;
use crate::error::{BadValue, Error, Result};
use crate::explain::{Conclusion, Explainer};
use crate::files::input::Input;
use crate::files::{Destination, input};
use crate::judge;
use crate::judge::Edition;
use crate::lesson::Lesson;
use crate::mistakes::{Mistake, Model};
use crate::show::ink::paragraph;
use crate::show::{figure, lesson, page, terminal};
use crate::text::locale::Locale;
use crate::text::printable::path_name;
use crate::words::{Label, Notice};

#[derive(Args)]
pub struct Explain {
    file: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = within(1, u32::MAX as usize))]
    pick: Option<usize>,
    #[arg(long, value_name = "ID", conflicts_with = "moves", ignore_case = true, value_parser = mistakes())]
    mistake: Option<Mistake>,
    #[arg(long, value_name = "LETTERS", value_parser = directions)]
    moves: Option<Directions>,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long, requires = "output")]
    force: bool,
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

fn mistakes() -> impl TypedValueParser<Value = Mistake> {
    PossibleValuesParser::new(Mistake::all().map(|mistake| mistake.record().id))
        .map(|id| Mistake::named(&id))
}

#[derive(Clone, Copy)]
enum Picture {
    Figure,
    Page,
}

impl Picture {
    fn for_name(path: &Path) -> Result<Self> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => Ok(Self::Figure),
            Some("html" | "htm") => Ok(Self::Page),
            _ => Err(Error::UnknownPicture(path_name(path))),
        }
    }
}

/// The picture that is asked for, and where it goes.
type Output<'a> = Option<(Picture, Destination<'a>)>;

impl Explain {
    pub fn run(self, console: Console) -> Result<Status> {
        let file = self.file.as_deref().unwrap_or("-".as_ref());
        let output = self.output(file)?;
        let edition = self.limits.steps.edition();
        if let Some(mistake) = self.mistake {
            let id = mistake.record().id;
            if !mistake.is_testable() {
                return Err(Error::NoSearchToShow(id));
            } else if self.file.is_none() && self.pick.is_none() {
                let lesson = Lesson::smallest(mistake, edition).ok_or(Error::NoWitness(id))?;
                return teach(&lesson, output, console);
            }
        }

        let mut input = console.open(file)?;
        let dungeon = self.pick(&mut input)?;
        let status = match self.mistake {
            Some(mistake) => teach_on(&dungeon, mistake, edition, output, console)?,
            None => self.replay(&dungeon, output, console)?,
        };
        if self.pick.is_none() && !is_typed(file) && input.next().transpose()?.is_some() {
            console.tell(Notice::MoreDungeons { file: &input.name });
        }
        Ok(status)
    }

    fn output(&self, input: &Path) -> Result<Output<'_>> {
        let Some(path) = &self.output else { return Ok(None) };
        let picture = Picture::for_name(path)?;
        if input::is_same_file(input, path) {
            return Err(Error::OverwritesInput(path_name(path)));
        }
        Ok(Some((picture, Destination::new(path, self.force)?)))
    }

    fn replay(&self, dungeon: &Dungeon, output: Output, console: Console) -> Result<Status> {
        let (locale, width) = (console.locale, console.width());
        let limits = self.limits.limits(console);
        let solver = limits.solver(1).max_steps(None);
        let mut explainer = Explainer { solver, max_steps: limits.max_steps };
        let result = match &self.moves {
            Some(directions) => explainer.attempt(dungeon, directions),
            None => explainer.answer(dungeon),
        };
        limits.watcher.clear();
        let explanation =
            result.map_err(|_| Error::SearchMemory { limit: limits.max_memory, place: None })?;

        if let Some((picture, destination)) = output {
            let draw = match picture {
                Picture::Figure => figure::draw,
                Picture::Page => page::draw,
            };
            let summary = terminal::summary(locale, &explanation, width);
            save(destination, &draw(locale, &self.title(locale), &explanation), &summary, console)?;
        } else {
            console.print(&terminal::explanation(locale, &explanation, width))?;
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

    /// The title leaves out the folders, which the audience of a slide need not see.
    fn title(&self, locale: Locale) -> String {
        let name = self.file.as_deref().and_then(Path::file_name).filter(|&name| name != "-");
        let file = name.map(|name| path_name(name.as_ref()));
        locale.label(Label::Title { file: file.as_deref(), picked: self.pick })
    }
}

fn teach_on(
    dungeon: &Dungeon,
    mistake: Mistake,
    edition: Edition,
    output: Output,
    console: Console,
) -> Result<Status> {
    let (rows, cols) = (dungeon.rows(), dungeon.cols());
    if rows.max(cols) > judge::MAX_SIDE {
        return Err(Error::TooLargeToModel { rows, cols });
    }
    if let Some(lesson) = Lesson::on(dungeon, mistake, edition) {
        return teach(&lesson, output, console);
    }
    let effort = Model::forms_of(mistake, edition)
        .find_map(|model| model.effort(dungeon))
        .map(|(states, _)| states);
    let refusal = console.locale.does_not_show(mistake, edition, &edition.answer(dungeon), effort);
    console.print(&paragraph(&refusal, console.width()))?;
    if let Some((_, Destination { path, .. })) = output {
        console.tell(Notice::NotWritten { path: &path_name(path) });
    }
    Ok(Status::No)
}

fn teach(taught: &Lesson, output: Output, console: Console) -> Result<Status> {
    let (locale, width) = (console.locale, console.width());
    if let Some((picture, destination)) = output {
        let draw = match picture {
            Picture::Figure => lesson::slide::draw,
            Picture::Page => lesson::page::draw,
        };
        let summary = lesson::terminal::summary(locale, taught, width);
        save(destination, &draw(locale, taught), &summary, console)?;
    } else {
        console.print(&lesson::terminal::draw(locale, taught, width))?;
    }
    Ok(Status::Yes)
}

fn save(destination: Destination, picture: &str, summary: &str, console: Console) -> Result<()> {
    exit_on_ctrl_c(|| {})?;
    destination.write(picture)?;
    console.print(summary)?;
    console.tell(Notice::Drawn { path: &path_name(destination.path) });
    Ok(())
}
