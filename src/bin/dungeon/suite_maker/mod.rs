//! Choosing the built-in tests by mutation. `docs/suite.md` has the method and the commands.

mod cover;
mod mutants;
pub mod pool;

use std::fmt::Write;
use std::sync::Arc;

use itertools::Itertools;
use rayon::prelude::*;

use crate::error::Result;
use crate::judge::Edition;
use crate::order::Order;
use crate::process::{Allowance, Scratch, Supervisor};
use crate::program::{Language, Source};
use crate::run::conditions::OUTPUT_LIMIT;
use crate::run::{FileNames, Program, Subject, Trial};
use crate::suite::{MOST_FOR_JUDGES, Test};
use crate::toolchain::{Build, Recipe};
use crate::{judge, suite};
use cover::{Cover, ENOUGH};
use mutants::Mutant;

/// A mutant that some known dungeon fails.
struct Tried {
    mutant: Mutant,
    /// How many of the fixed tests it fails, up to `ENOUGH`.
    by_fixed: usize,
    /// Which dungeons of the pool it fails. They are not run if it fails enough fixed tests.
    by_pool: Vec<usize>,
}

/// The chosen tests, and a table of how many mutants they fail.
pub fn choose(pool: &[Test], supervisor: &Arc<Supervisor>) -> Result<(Vec<Test>, String)> {
    let fixed = suite::fixed().collect_vec();
    let pool = pool
        .iter()
        .filter(|test| fixed.iter().all(|known| known.dungeon != test.dungeon))
        .cloned()
        .collect_vec();
    let run = |(nth, mutant)| Ok((nth, try_mutant(mutant, &fixed, &pool, supervisor)?));
    let tried: Vec<_> =
        mutants::all().into_iter().enumerate().par_bridge().map(run).collect::<Result<_>>()?;
    let tried = tried
        .into_iter()
        .ordered_by(|&(index, _)| index)
        .filter_map(|(_, tried)| tried)
        .collect_vec();

    let mut cover = Cover::new(&fixed, &pool, &tried);
    cover.fill(MOST_FOR_JUDGES - fixed.len());
    let for_judges = cover.chosen.clone();
    cover.extend(|tried| !tried.mutant.is_kept_out);
    let blind = cover.chosen.clone();
    cover.extend(|_| true);

    let mut counts = std::collections::HashMap::new();
    let named = cover.chosen.iter().map(|&index| {
        let Test { name, dungeon } = pool[index].clone();
        let nth = counts.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1);
        Test { name: format!("{name}-{nth}"), dungeon }
    });
    Ok((named.collect(), table(&tried, [&for_judges, &blind, &cover.chosen])))
}

/// Returns `None` if the mutant does not compile, or fails no dungeon.
fn try_mutant(
    mutant: Mutant,
    fixed: &[Test],
    pool: &[Test],
    supervisor: &Arc<Supervisor>,
) -> Result<Option<Tried>> {
    let scratch = Scratch::new(supervisor, None)?;
    let path = scratch.build_folder()?.join("mutant.c");
    let source = Source::decode(Language::C, path, b"").with_text(mutant.source.clone());
    let Ok(built) = Build::first(
        &source,
        &Recipe::usual(source.language, Vec::new()),
        &scratch,
        judge::MEMORY,
    )?
    else {
        return Ok(None);
    };
    let allowance = Allowance {
        time: judge::TIME,
        memory: judge::MEMORY,
        reserved: None,
        output: OUTPUT_LIMIT,
    };
    let program = Program::new(&scratch, built.launch, allowance, FileNames::new(None, None));
    let failing = |tests: &[Test], most: usize| -> Result<Vec<usize>> {
        let outcomes = tests.iter().enumerate().map(|(index, test)| {
            let run = program.run(Trial::of(&test.dungeon.to_string()))?;
            Ok((!run.is_right(&test.answer(Edition::ORIGINAL))).then_some(index))
        });
        outcomes.filter_map(Result::transpose).take(most).collect()
    };
    let by_fixed = failing(fixed, ENOUGH)?.len();
    let by_pool = if by_fixed < ENOUGH { failing(pool, usize::MAX)? } else { Vec::new() };
    Ok((by_fixed + by_pool.len() > 0).then_some(Tried { mutant, by_fixed, by_pool }))
}

fn table(tried: &[Tried], [for_judges, blind, all]: [&[usize]; 3]) -> String {
    let mut table = String::from(
        "| family | wrong | failed by `check` | kept out | failed by the package | by `check`, chosen without them |\n\
         |---|--:|--:|--:|--:|--:|\n",
    );
    for family in tried.iter().map(|tried| tried.mutant.family).dedup().chain(["all"]) {
        let members = tried
            .iter()
            .filter(|tried| family == "all" || tried.mutant.family == family)
            .collect_vec();
        let kept_out =
            members.iter().copied().filter(|tried| tried.mutant.is_kept_out).collect_vec();
        let failed = |mutants: &[&Tried], chosen| {
            mutants.iter().filter(|tried| tried.failures(chosen) > 0).count()
        };
        let counts = [
            members.len(),
            failed(&members, all),
            kept_out.len(),
            failed(&kept_out, for_judges),
            failed(&kept_out, blind),
        ];
        let _ = writeln!(table, "| {family} | {} |", counts.iter().join(" | "));
    }
    table
}

impl Tried {
    /// How many tests it fails, among the fixed ones and the `chosen` ones of the pool.
    fn failures(&self, chosen: &[usize]) -> usize {
        self.by_fixed
            + chosen.iter().filter(|index| self.by_pool.binary_search(index).is_ok()).count()
    }
}
