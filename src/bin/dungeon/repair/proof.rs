//! Holding a patched program to a whole check.

use std::time::Duration;

use dungeon_escape::Dungeon;
use itertools::Itertools;

use crate::check::report::Report;
use crate::check::{Settings, check_patched};
use crate::diagnose::{Adapter, Plan};
use crate::error::{Error, Result};
use crate::judge::verdict::Verdict;
use crate::lints::{self, REPEATED_OPERAND, Sort};
use crate::locate::Effort;
use crate::mistakes::Mistake;
use crate::program::{Place, Source};
use crate::run::Builder;
use crate::toolchain::Recipe;

/// The check of a fix uses at least this many random dungeons, from another seed than the search did.
const PROOF_CASES: usize = 500;
const MEMORY_ERROR: Mistake = Mistake::named("memory-error");

pub struct Prover<'a> {
    builder: Builder<'a>,
    recipe: &'a Recipe,
    settings: &'a Settings,
    original: &'a Source,
    /// The lines of the original on which the sanitizers reported a fault.
    unsafe_code: Vec<&'a str>,
    /// Whether the original refuses every forbidden step at once. An edit that lets one through is a trick.
    refuses_forbidden: bool,
    /// The inputs that some version has failed.
    witnesses: Vec<Vec<Dungeon>>,
    /// How many whole checks have been made. Each takes a seed of its own, since the witnesses of
    /// one guide the search for the next edit.
    proofs: u64,
}

impl<'a> Prover<'a> {
    pub fn new(
        original: &'a Source,
        report: &'a Report,
        builder: Builder<'a>,
        settings: &'a Settings,
    ) -> Self {
        let overruns = report
            .failures
            .iter()
            .filter(|failure| failure.witness.mistake() == Some(MEMORY_ERROR));
        let places = overruns.filter_map(|failure| failure.sanitizer_report.as_ref());
        let places = places.flat_map(|report| report.place.iter().chain(&report.size));
        Self {
            unsafe_code: places.map(|place| code_at(original, place)).collect(),
            witnesses: witnesses(report).collect(),
            refuses_forbidden: report.keeps_forbidden == Some(false),
            recipe: &report.recipe,
            builder,
            settings,
            original,
            proofs: 0,
        }
    }

    /// Returns `None` if it does not compile, or passes only by luck or by a trick.
    pub fn check(&mut self, source: &Source, effort: Effort) -> Result<Option<Report>> {
        if self.builder.scratch.is_abandoned() {
            return Err(Error::Abandoned);
        }
        self.proofs += 1;
        let usual = self.settings.plan;
        let (seed, cases) = (usual.seed.wrapping_add(self.proofs), usual.cases.max(PROOF_CASES));
        let settings =
            Settings { plan: Plan { seed, cases, ..usual }, effort, ..self.settings.clone() };
        let report = check_patched(source, self.recipe, self.builder.scratch, &settings)?;
        self.witnesses.extend(witnesses(&report));

        let undefined = report.warnings.iter().filter(|warning| warning.risk.is_undefined());
        let mut undefined =
            undefined.filter_map(|warning| Some(code_at(source, warning.place.as_ref()?)));
        let is_new = |code| !self.original.text.lines().map(str::trim).contains(&code);
        let is_lucky = undefined.any(|code| self.unsafe_code.contains(&code) || is_new(code));
        // A version that still fails may keep such a step by a fault that the last one had hidden.
        let lets_one_through = self.refuses_forbidden && report.keeps_forbidden == Some(true);
        let is_refused = match report.verdict() {
            Verdict::Accepted => is_lucky || report.goes_astray || lets_one_through,
            verdict => verdict == Verdict::CompileError,
        };
        Ok((!is_refused).then_some(report))
    }

    pub fn step_limit(&self) -> u32 {
        self.settings.plan.edition.step_limit()
    }

    pub fn lift_the_deadline(&self) {
        self.builder.scratch.lift_the_deadline();
    }

    /// The known witnesses turn most sources away, and save the whole check.
    pub fn passes(&mut self, source: &Source) -> Result<bool> {
        Ok(self.passes_the_witnesses(source)?
            && self.check(source, Effort::None)?.is_some_and(|report| report.failures.is_empty()))
    }

    pub fn passes_the_witnesses(&self, source: &Source) -> Result<bool> {
        let Some(program) = self.builder.program(source)? else { return Ok(false) };
        let adapter = Adapter::none(&program, self.settings.plan.edition);
        for dungeons in &self.witnesses {
            if !adapter
                .run(dungeons, 1.0, Duration::ZERO)?
                .is_right(&adapter.edition.answers(dungeons))
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Such an edit, as one that compares `y` with itself, is a trick and no correction.
    pub fn adds_a_lint(&self, before: &Source, after: &Source) -> bool {
        let count = |source: &Source| {
            let findings =
                source.code().map(|code| lints::find(code, &self.settings.conditions.files));
            let lints = findings.iter().flatten().map(|finding| finding.lint);
            lints.filter(|&lint| lint.sort == Sort::Sure || lint == REPEATED_OPERAND).count()
        };
        count(after) > count(before)
    }
}

fn witnesses(report: &Report) -> impl Iterator<Item = Vec<Dungeon>> {
    report.failures.iter().map(|failure| failure.witness.dungeons.clone())
}

fn code_at<'s>(source: &'s Source, place: &Place) -> &'s str {
    source.text.lines().nth(place.line - 1).unwrap_or_default().trim()
}
