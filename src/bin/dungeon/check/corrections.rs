//! Copies of a source with a slip corrected, for the slips that no input can work around.

use std::sync::OnceLock;

use itertools::Itertools;

use super::Builder;
use crate::error::Result;
use crate::judge::verdict::{Crash, Trouble};
use crate::mistakes::Mistake;
use crate::program::edit::Edit;
use crate::program::stray_files::{self, StrayFile};
use crate::program::syntax::{Code, Kind, Node};
use crate::program::{Language, Place, Source};
use crate::run::{FileNames, Program, Run, Subject, Trial};

pub const WRONG_FILE: Mistake = Mistake::named("wrong-file");
pub const MISSING_RETURN: Mistake = Mistake::named("missing-return");

/// The slips that the source and the compiler's warnings suggest. Only a run can confirm them.
#[derive(Default)]
pub struct SuspectedSlips {
    /// The files that the program opens, and that a check does not provide.
    pub files: Vec<StrayFile>,
    slips: Vec<SuspectedSlip>,
}

struct SuspectedSlip {
    mistake: Mistake,
    place: Option<Place>,
    correction: Edit,
}

impl SuspectedSlips {
    pub fn find(source: &Source, compiler_log: &str, provided: &FileNames) -> Self {
        let mut files = stray_files::opened_by(source);
        files.retain(|file| !provided.contains(&file.name));
        let slips = [wrong_file(&files, provided), missing_return(source, compiler_log)];
        Self { files, slips: slips.into_iter().flatten().collect() }
    }

    pub fn place_of(&self, mistake: Mistake) -> Option<&Place> {
        self.slips.iter().find(|slip| slip.mistake == mistake)?.place.as_ref()
    }

    /// A copy for each slip, and one for both.
    pub fn corrected_copies<'a>(
        &self,
        source: &Source,
        builder: &'a Builder<'a>,
    ) -> Vec<EditedCopy<'a>> {
        let copy = |slips: Vec<&SuspectedSlip>| {
            let edit = Edit::all(slips.iter().map(|slip| slip.correction.clone()));
            EditedCopy {
                mends: slips.iter().map(|slip| slip.mistake).collect(),
                source: source.edited(&edit),
                builder,
                program: OnceLock::new(),
            }
        };
        self.slips.iter().powerset().skip(1).map(copy).collect()
    }
}

fn wrong_file(files: &[StrayFile], provided: &FileNames) -> Option<SuspectedSlip> {
    let rename = |file: &StrayFile| {
        let usual = if file.is_output { &provided.outputs } else { &provided.inputs };
        Edit::splice(file.span.clone(), format!("{:?}", usual[0]))
    };
    let place = files.first()?.place.clone();
    Some(SuspectedSlip {
        mistake: WRONG_FILE,
        place,
        correction: Edit::all(files.iter().map(rename)),
    })
}

/// The compiler points at the closing brace of a function that can end without a value.
fn missing_return(source: &Source, compiler_log: &str) -> Option<SuspectedSlip> {
    let warnings = compiler_log.lines().filter(|line| line.ends_with("[-Wreturn-type]"));
    let lines = warnings.filter_map(|warning| source.lines_named_in(warning).first().copied());
    let braces =
        lines.dedup().filter_map(|line| last_closing_brace(source.code()?, line)).collect_vec();
    let ending = if source.language == Language::C { "; return 0; }" } else { "; return {}; }" };
    Some(SuspectedSlip {
        mistake: MISSING_RETURN,
        place: source.place(braces.first()?.line()),
        correction: Edit::all(braces.iter().map(|brace| brace.replaced(ending))),
    })
}

fn last_closing_brace(code: &Code, line: usize) -> Option<Node<'_>> {
    let braces =
        code.nodes().filter(|node| node.is(Kind::Block)).filter_map(|block| block.tokens().pop());
    braces.filter(|brace| brace.line() == line).max_by_key(|brace| brace.span().start)
}

/// Most copies are never needed, so one is built when it is first run.
pub struct EditedCopy<'a> {
    pub mends: Vec<Mistake>,
    pub source: Source,
    pub builder: &'a Builder<'a>,
    program: OnceLock<Option<Program<'a>>>,
}

impl Subject for EditedCopy<'_> {
    fn run(&self, trial: Trial) -> Result<Run> {
        match self.program.get_or_init(|| self.builder.program(&self.source).ok().flatten()) {
            Some(program) => program.run(trial),
            None => Ok(Run { trouble: Some(Trouble::Crash(Crash::Other)), ..Run::default() }),
        }
    }
}
