//! Copies of a source with one mistake mended, for the mistakes that no input can work around.

use std::sync::OnceLock;

use itertools::Itertools;

use crate::error::Result;
use crate::judge::verdict::{Crash, Trouble};
use crate::mistakes::Mistake;
use crate::run::{Program, Run, Subject, Trial};
use crate::source::stray_files::StrayFile;
use crate::source::{Language, Place, Source, stray_files};
use crate::toolchain::{Build, Executable};

pub const WRONG_FILE: Mistake = Mistake::named("wrong-file");
pub const MISSING_RETURN: Mistake = Mistake::named("missing-return");

/// Is built only if it is ever run.
pub struct EditedCopy<'a> {
    pub mends: Vec<Mistake>,
    pub source: Source,
    like: &'a Program<'a>,
    program: OnceLock<Option<Program<'a>>>,
}

/// What the source and the compiler's warnings make us suspect.
pub struct SuspectedSlips {
    /// Those that it opens and a check does not provide.
    pub files: Vec<StrayFile>,
    /// The closing braces of functions that can end without a value.
    pub missing_returns: Vec<Place>,
}

impl SuspectedSlips {
    pub fn of(source: &Source, built: &Executable, program: &Program) -> Self {
        let warned = built.log.lines().filter(|line| line.ends_with("[-Wreturn-type]"));
        let places = warned.filter_map(|line| source.places_in(line).next());
        Self {
            files: stray_files::opened_by(source)
                .into_iter()
                .filter(|file| !program.files.contains(&file.name))
                .collect(),
            missing_returns: places.filter(|place| place.code.contains('}')).dedup().collect(),
        }
    }

    /// A correction for each suspicion, and one for both.
    pub fn corrections<'a>(&self, source: &Source, like: &'a Program<'a>) -> Vec<EditedCopy<'a>> {
        let suspected =
            [(WRONG_FILE, self.files.len()), (MISSING_RETURN, self.missing_returns.len())];
        let sets = suspected.into_iter().filter(|it| it.1 > 0).map(|it| it.0).powerset().skip(1);
        let correction = |mends: Vec<Mistake>| {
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
            EditedCopy { mends, source: source.with_text(text), like, program: OnceLock::new() }
        };
        sets.map(correction).collect()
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

impl Subject for EditedCopy<'_> {
    fn run(&self, trial: Trial) -> Result<Run> {
        let build = || {
            let built = Build::first(&self.source, self.like.scratch, self.like.allowance.memory);
            Some(self.like.with_launch(built.ok()?.ok()?.launch))
        };
        match self.program.get_or_init(build) {
            Some(program) => program.run(trial),
            None => Ok(Run { trouble: Some(Trouble::Crash(Crash::Other)), ..Run::default() }),
        }
    }
}
