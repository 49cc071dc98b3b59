//! The terminal, and the language of whoever sits at it.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use dungeon_escape::Progress;
use indicatif::{ProgressBar, ProgressStyle};
use parking_lot::Mutex;

use crate::batch::limits::SearchWatcher;
use crate::error::{Error, Result};
use crate::files::input;
use crate::files::input::Input;
use crate::text::locale::Locale;
use crate::text::printable::printable;
use crate::words::Notice;

/// Further titles are skipped without a note.
const MAX_TITLE_NOTES: usize = 5;
const LONGEST_TITLE: usize = 60;

#[derive(Clone, Copy)]
pub struct Console {
    pub locale: Locale,
}

impl Console {
    /// Writes a finished report to stdout. A closed pipe is no error, so the exit code still
    /// counts.
    pub fn print(self, report: &str) -> Result<()> {
        match anstream::stdout().write_all(report.as_bytes()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Error::Stdout(error)),
            _ => Ok(()),
        }
    }

    pub fn tell(self, notice: Notice) {
        self.print_to_stderr(&self.locale.notice(notice));
    }

    /// Asks a question, if anybody is there to answer it. Anything but a yes is a no.
    pub fn agrees(self, question: Notice) -> bool {
        if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
            return false;
        }
        self.tell(question);
        let answer = io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
        ["y", "yes", "ｙ", "是"].contains(&&*answer.trim().to_lowercase())
    }

    pub fn complain(self, error: &Error) {
        self.print_to_stderr(&self.locale.error(error));
    }

    /// Writes a line to stderr. If that fails, there is nowhere left to say so.
    pub fn print_to_stderr(self, line: &str) {
        let _ = writeln!(io::stderr(), "{line}");
    }

    /// The columns of the terminal on stdout; `COLUMNS` overrides it.
    pub fn width(self) -> usize {
        let from_variable = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
        let measured = || Some(terminal_size::terminal_size_of(io::stdout())?.0.0.into());
        from_variable.or_else(measured).unwrap_or(80usize).clamp(30, 1000)
    }

    pub fn prompt_for(self, path: &Path) {
        if is_typed(path) {
            self.tell(Notice::WaitingForInput);
        }
    }

    /// Opens a file of dungeons, with notes about the lines that are skipped.
    pub fn open(self, path: &Path) -> Result<Input> {
        self.prompt_for(path);
        let mut skipped = 0;
        Input::open(path, move |file, line, title| {
            skipped += 1;
            if skipped <= MAX_TITLE_NOTES {
                let title = &printable(title.chars().take(LONGEST_TITLE).collect::<String>());
                self.tell(Notice::SkippedTitle { file, line, title });
            } else if skipped == MAX_TITLE_NOTES + 1 {
                self.tell(Notice::SkippingMoreTitles { file });
            }
        })
    }

    pub fn search_spinner(self) -> Arc<dyn SearchWatcher> {
        Arc::new(Spinner { locale: self.locale, bar: Mutex::default() })
    }

    pub fn progress_bar(self, length: u64, template: &str) -> ProgressBar {
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        ProgressBar::new(length).with_style(style)
    }
}

pub fn is_typed(path: &Path) -> bool {
    input::is_stdin(path) && io::stdin().is_terminal()
}

/// Appears on stderr once a search has run for a while.
struct Spinner {
    locale: Locale,
    bar: Mutex<Option<ProgressBar>>,
}

impl SearchWatcher for Spinner {
    fn show(&self, so_far: Progress) {
        let mut bar = self.bar.lock();
        let bar = bar.get_or_insert_with(ProgressBar::new_spinner);
        if bar.elapsed() > Duration::from_millis(300) {
            bar.set_message(self.locale.notice(Notice::Searching(so_far)));
            bar.tick();
        }
    }

    fn clear(&self) {
        if let Some(bar) = self.bar.lock().take() {
            bar.finish_and_clear();
        }
    }
}
