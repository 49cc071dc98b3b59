//! Working around a program's slips of input and output, so that its search can be examined.

use std::borrow::Cow;
use std::time::Duration;

use dungeon_escape::Dungeon;
use itertools::{Itertools, iproduct};

use crate::error::Result;
use crate::judge;
use crate::judge::verdict::Verdict;
use crate::judge::{Edition, Reply};
use crate::mistakes::Mistake;
use crate::run::{Forgiven, OutputMode, Run, Subject, Trial};

pub const CASE_COUNT: Mistake = Mistake::named("case-count");
pub const NEWLINE_MISREAD: Mistake = Mistake::named("newline-misread");
pub const EXIT_CODE: Mistake = Mistake::named("exit-code");
pub const NO_EOF_TEST: Mistake = Mistake::named("no-eof-test");
pub const EXTRA_OUTPUT: Mistake = Mistake::named("extra-output");

/// A copy of the program with mistakes corrected in its source, because no input could work around
/// them.
pub struct Correction<'a> {
    pub mends: Vec<Mistake>,
    pub subject: &'a dyn Subject,
}

/// How dungeons are presented to a program, and how its answer is read from its output.
#[derive(Clone, Copy)]
pub struct Adapter<'a> {
    pub program: &'a dyn Subject,
    pub edition: Edition,
    pub correction: Option<&'a Correction<'a>>,
    /// Whether the input starts with the number of dungeons.
    pub counts: bool,
    pub layout: Layout,
    /// Whether the program is stopped after one line of output, before it can go wrong at the end
    /// of the input.
    pub first_line_only: bool,
    pub reading: Reading,
    /// A wrong exit code does not spoil an answer, unless that is what is being tested.
    pub forgiven: Forgiven,
}

/// The separators that replace the line breaks of a judge's input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Layout {
    pub after_size: &'static str,
    pub after_row: &'static str,
    pub before_magnet: &'static str,
}

/// This separator also replaces the character after it, so a program that reads the separator as
/// data stays in step with the input. After the size, the lost character is a corner of the map,
/// which never matters. Before the magnet, it is the pull for north.
const STAND_IN: &str = " ";

impl Layout {
    pub const USUAL: Self = Self { after_size: "\n", after_row: "\n", before_magnet: "\n" };

    /// Every layout that is tried, the usual one first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let crlf = Self { after_size: "\r\n", after_row: "\r\n", before_magnet: "\r\n" };
        iproduct!(["\n", "", STAND_IN], ["\n", STAND_IN], ["\n", ""])
            .map(|(before_magnet, after_size, after_row)| Self {
                after_size,
                after_row,
                before_magnet,
            })
            .chain([crlf])
    }

    /// A layout that loses the magnet's first letter works only on dungeons in which Paris can
    /// never go north.
    pub fn keeps_the_magnet(self) -> bool {
        self.before_magnet != STAND_IN
    }

    fn write(self, dungeon: &Dungeon) -> String {
        let text = dungeon.to_string();
        let lines = text.lines().collect_vec();
        let (size, rows, magnet) =
            (lines[0], lines[1..=dungeon.rows()].join(self.after_row), dungeon.magnet());
        let after =
            |gap: &str, text: String| format!("{gap}{}", &text[usize::from(gap == STAND_IN)..]);
        format!(
            "{size}{}{}\n",
            after(self.after_size, rows),
            after(self.before_magnet, magnet.to_string())
        )
    }
}

/// Which part of the output is the answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    Whole,
    /// The last number or "Impossible" in the output.
    Last,
    First,
}

impl<'a> Adapter<'a> {
    /// As on a judge.
    pub fn none(program: &'a dyn Subject, edition: Edition) -> Self {
        Self {
            program,
            edition,
            correction: None,
            counts: false,
            layout: Layout::USUAL,
            first_line_only: false,
            reading: Reading::Whole,
            forgiven: Forgiven::ExitCode,
        }
    }

    /// The mistakes that it works around.
    pub fn slips(&self) -> Vec<Mistake> {
        let own = [
            (CASE_COUNT, self.counts),
            (NEWLINE_MISREAD, self.layout != Layout::USUAL),
            (NO_EOF_TEST, self.first_line_only),
            (EXTRA_OUTPUT, self.reading != Reading::Whole),
        ];
        let own = own.into_iter().filter(|&(_, is_used)| is_used).map(|(slip, _)| slip);
        self.correction
            .into_iter()
            .flat_map(|correction| correction.mends.iter().copied())
            .chain(own)
            .collect()
    }

    /// The same, except that this slip has its effect.
    pub fn without(self, slip: Mistake) -> Self {
        match slip {
            CASE_COUNT => Self { counts: false, ..self },
            NEWLINE_MISREAD => Self { layout: Layout::USUAL, ..self },
            NO_EOF_TEST => Self { first_line_only: false, forgiven: Forgiven::Nothing, ..self },
            EXTRA_OUTPUT => Self { reading: Reading::Whole, ..self },
            EXIT_CODE => Self { forgiven: Forgiven::Nothing, ..self },
            _ => Self { correction: None, ..self },
        }
    }

    /// The same, for a copy of the program that it runs.
    pub fn around<'s>(&self, copy: &'s dyn Subject) -> Adapter<'s>
    where
        'a: 's,
    {
        Adapter { program: copy, correction: None, ..*self }
    }

    pub fn input(&self, dungeons: &[Dungeon]) -> String {
        let count = self.counts.then(|| format!("{}\n", dungeons.len()));
        count.into_iter().chain(dungeons.iter().map(|dungeon| self.layout.write(dungeon))).collect()
    }

    pub fn output_mode(&self) -> OutputMode {
        match self.reading {
            _ if self.first_line_only => OutputMode::FirstLineOnly,
            Reading::Whole => OutputMode::AsAJudge,
            Reading::First | Reading::Last => OutputMode::Unlimited,
        }
    }

    pub fn subject(&self) -> &'a dyn Subject {
        self.correction.map_or(self.program, |correction| correction.subject)
    }

    pub fn run(&self, dungeons: &[Dungeon], time_limits: f64, extra_time: Duration) -> Result<Run> {
        self.subject().run(Trial {
            time_limits,
            extra_time,
            output_mode: self.output_mode(),
            ..Trial::of(&self.input(dungeons))
        })
    }

    pub fn reply(&self, run: &Run) -> Reply {
        self.reading.applied_to(run).reply(self.forgiven)
    }

    pub fn verdict(&self, run: &Run, expected: &str) -> Verdict {
        self.reading.applied_to(run).verdict(expected, self.forgiven)
    }

    pub fn is_right(&self, run: &Run, dungeon: &Dungeon) -> bool {
        self.verdict(run, &self.edition.answer(dungeon)) == Verdict::Accepted
    }
}

impl Reading {
    /// The run as if it had printed only that part.
    fn applied_to(self, run: &Run) -> Cow<'_, Run> {
        let text = || String::from_utf8_lossy(&run.output);
        let output = match self {
            Self::Whole => return Cow::Borrowed(run),
            Self::First => answers_in(&text()).next().unwrap_or_default().into(),
            Self::Last => answers_in(&text()).last().unwrap_or_default().into(),
        };
        Cow::Owned(Run { output, trouble: run.trouble, ..Run::default() })
    }
}

/// The numbers in a text, and "Impossible" in any case.
pub fn answers_in(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    words.filter(|word| judge::is_answer(word))
}
