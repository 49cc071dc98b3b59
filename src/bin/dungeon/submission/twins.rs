//! Copies of a source with one mistake mended, for the mistakes that no input can work around.

use std::ops::Range;
use std::sync::OnceLock;

use itertools::Itertools;

use super::build::{Build, Executable};
use super::program::Program;
use super::source::{Language, Place, Source};
use crate::diagnose::{Run, Subject, Trial};
use crate::error::Result;
use crate::mistakes::Mistake;
use crate::printable::printable;
use crate::verdict::{Crash, Trouble};

pub const WRONG_FILE: Mistake = Mistake::named("wrong-file");
pub const MISSING_RETURN: Mistake = Mistake::named("missing-return");

/// A file that a source opens, and that a check does not provide.
#[derive(Clone)]
pub struct StrayFile {
    /// Safe to show.
    pub name: String,
    pub is_output: bool,
    pub place: Option<Place>,
    /// Where its name is in the source, inside the quotes.
    span: Range<usize>,
}

/// Is built only if it is ever run.
pub struct Mended<'a> {
    pub mends: Vec<Mistake>,
    pub source: Source,
    like: &'a Program<'a>,
    program: OnceLock<Option<Program<'a>>>,
}

/// What the source and the compiler's warnings make us suspect.
pub struct Suspicions {
    pub files: Vec<StrayFile>,
    /// The closing braces of functions that can end without a value.
    pub missing_returns: Vec<Place>,
}

impl Suspicions {
    pub fn of(source: &Source, built: &Executable, program: &Program) -> Self {
        let is_usual = |file: &StrayFile| {
            program.files.inputs.iter().chain(&program.files.outputs).contains(&file.name)
        };
        let warned = built.log.lines().filter(|line| line.ends_with("[-Wreturn-type]"));
        let places = warned.filter_map(|line| source.places_in(line).next());
        Self {
            files: files_opened(source).into_iter().filter(|file| !is_usual(file)).collect(),
            missing_returns: places.filter(|place| place.code.contains('}')).dedup().collect(),
        }
    }

    /// A twin for each suspicion, and one for both.
    pub fn twins<'a>(&self, source: &Source, like: &'a Program<'a>) -> Vec<Mended<'a>> {
        let suspected =
            [(WRONG_FILE, self.files.len()), (MISSING_RETURN, self.missing_returns.len())];
        let sets = suspected.into_iter().filter(|it| it.1 > 0).map(|it| it.0).powerset().skip(1);
        let twin = |mends: Vec<Mistake>| {
            let mut text = source.text.clone();
            if mends.contains(&WRONG_FILE) {
                for file in self.files.iter().rev() {
                    let usual =
                        if file.is_output { &like.files.outputs } else { &like.files.inputs };
                    text.replace_range(file.span.clone(), &usual[0]);
                }
            }
            if mends.contains(&MISSING_RETURN) {
                text = self.with_returns(&text, source.language);
            }
            Mended {
                mends,
                source: Source { text, is_usable: false, ..source.clone() },
                like,
                program: OnceLock::new(),
            }
        };
        sets.map(twin).collect()
    }

    fn with_returns(&self, text: &str, language: Language) -> String {
        let statement = if language == Language::C { "; return 0; }" } else { "; return {}; }" };
        let mend = |(number, line): (usize, &str)| match line.rsplit_once('}') {
            Some((before, after)) if self.missing_returns.iter().any(|it| it.line == number) => {
                [before, statement, after].concat()
            }
            _ => line.to_owned(),
        };
        (1..).zip(text.split_inclusive('\n')).map(mend).collect()
    }
}

impl Subject for Mended<'_> {
    fn run(&self, trial: Trial) -> Result<Run> {
        let build = || {
            let build =
                Build::new(&self.source, self.like.scratch, self.like.allowance.memory).ok()?;
            Some(self.like.with_launch(build.as_a_judge_does().ok()?.ok()?.launch))
        };
        match self.program.get_or_init(build) {
            Some(program) => program.run(trial),
            None => Ok(Run { trouble: Some(Trouble::Crash(Crash::Other)), ..Run::default() }),
        }
    }
}

/// The quoted texts that look like names of files. A wrong guess costs only an experiment.
fn files_opened(source: &Source) -> Vec<StrayFile> {
    const ENDINGS: [&str; 5] = [".txt", ".in", ".out", ".ans", ".dat"];
    const OPENERS: [&str; 6] =
        ["open(", "fstream", "file(", "filereader(", "filewriter(", "assign("];
    const WRITERS: [&str; 7] =
        ["\"w", "'w", "stdout", "ofstream", "write", "output", "printstream"];
    let mut files = Vec::new();
    for (number, start, line) in source.code_lines() {
        let mut statement_start = 0;
        for statement in line.split_inclusive(';') {
            let code = statement.to_ascii_lowercase().replace(' ', "");
            let opens = OPENERS.iter().any(|it| code.contains(it));
            for (nth, span) in quoted(statement).enumerate() {
                let name = &statement[span.clone()];
                let lower = name.to_ascii_lowercase();
                if opens && nth == 0 && !is_a_mode(&lower)
                    || ENDINGS.iter().any(|it| lower.ends_with(it))
                {
                    let base = lower.rsplit(['/', '\\']).next().unwrap_or_default();
                    let is_output = match opens {
                        true => WRITERS.iter().any(|it| {
                            code.replacen(
                                &format!("{}{lower}", &statement[span.start - 1..span.start]),
                                "",
                                1,
                            )
                            .contains(it)
                        }),
                        false => base.contains("out") || base.contains("ans"),
                    };
                    let at = start + statement_start;
                    let span = at + span.start..at + span.end;
                    files.push(StrayFile {
                        name: printable(name.replace("\\\\", "\\")),
                        is_output,
                        place: source.place(number),
                        span,
                    });
                }
            }
            statement_start += statement.len();
        }
    }
    files
}

/// In `fopen(name, "r")` the first quoted text is no name.
fn is_a_mode(text: &str) -> bool {
    text.chars().all(|c| "rwabt+".contains(c)) || ["utf-8", "utf8", "gbk"].contains(&text)
}

/// The spans between pairs of quotes of one kind.
fn quoted(code: &str) -> impl Iterator<Item = Range<usize>> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let open = from + code[from..].find(['"', '\''])?;
        let close = open + 1 + code[open + 1..].find(&code[open..=open])?;
        from = close + 1;
        Some(open + 1..close)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_of_files_are_found_with_their_direction() {
        let text = r#"// freopen("old.txt", "r", stdin);
            freopen("D:\\work\\a.txt", "r", stdin); freopen("d", "w", stdout); puts("Impossible");
            const char* OUT = "result.out"; ifstream fin("words");"#;
        let source = Source {
            language: Language::Cpp,
            path: "a.cpp".into(),
            text: text.into(),
            is_usable: true,
        };
        let found =
            files_opened(&source).into_iter().map(|it| (it.name, it.is_output)).collect_vec();
        let expected =
            [(r"D:\work\a.txt", false), ("d", true), ("result.out", true), ("words", false)];
        assert_eq!(found, expected.map(|(name, is_output)| (name.to_owned(), is_output)));
    }
}
