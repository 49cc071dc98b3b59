//! From edits to programs, in as few builds as the compiler allows.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use itertools::Itertools;
use rayon::prelude::*;

use super::{Place, Site, weave};
use crate::error::Result;
use crate::order::Order;
use crate::program::edit::Edit;
use crate::program::syntax::Code;
use crate::program::{Language, Source};
use crate::run::{Builder, Program, Steered};
use crate::toolchain::{Built, CompileError};
use crate::watch::{Tracer, runtime};

const HEADER: &str = include_str!("switch.h");
static BOTH_RUNTIMES: LazyLock<String> =
    LazyLock::new(|| [runtime::C, include_str!("switch.c")].concat());
/// The most bytes of source in the variants of one build. A Java method may have only 64 KiB of code.
const MOST_JAVA_BYTES: usize = 35_000;
/// The same for C and C++, where it only bounds the time of one build.
const MOST_BYTES: usize = 150_000;
/// More edits are worth a second compiler beside the first.
const MOST_IN_ONE_BUILD: usize = 400;
/// Compilers report some errors only once others are gone. For this many builds of a batch we
/// remove just the variants with errors, and after that whole sites.
const PATIENT_BUILDS: usize = 6;
/// A build that fails is quick, since no code is made.
const MOST_BUILDS: usize = 14;

/// A program, and the setting of its switch that makes it one edit of the original.
#[derive(Clone)]
pub struct Variant<'a> {
    program: Arc<Program<'a>>,
    number: usize,
}

impl Variant<'_> {
    pub fn given(&self, fuel: usize, time: Duration) -> Steered<'_> {
        Steered { program: &self.program, side_input: format!("{}\n{fuel}\n", self.number), time }
    }

    /// Whether it shares its build with other edits.
    pub fn is_woven(&self) -> bool {
        self.number != 0
    }

    /// The program that it was woven from.
    pub fn original(&self) -> Self {
        Self { program: self.program.clone(), number: 0 }
    }

    /// Frees their memory, for a program that will not be run for a while.
    pub fn end_idle_hosts(&self) {
        self.program.end_idle_hosts();
    }
}

/// Builds the variants of one source.
#[derive(Clone, Copy)]
pub struct Loom<'a> {
    pub source: &'a Source,
    pub builder: &'a Builder<'a>,
    /// With one, each variant also logs the states that it expands.
    pub tracer: Option<&'a Tracer>,
}

impl<'a> Loom<'a> {
    /// Builds one edit on its own, or the original. Returns `None` if it does not compile.
    pub fn build_alone(self, edit: &Edit) -> Result<Option<Variant<'a>>> {
        let tracing = self.tracer.map(|it| it.edit.clone()).unwrap_or_default();
        let edited = self.source.edited(&tracing.and(edit.clone()));
        let Some(code) = edited.code() else { return Ok(None) };
        let built = self.build(weave(code, &[], None).text)?;
        Ok(built.ok().map(|program| Variant { program, number: 0 }))
    }

    /// Each edit that compiles, by its index and in order. One without a site is built on its own.
    pub fn build_all(self, edits: &[(&Edit, Option<Site>)]) -> Result<Vec<(usize, Variant<'a>)>> {
        let Some(code) = self.source.code() else { return Ok(Vec::new()) };
        let most = if code.language == Language::Java { MOST_JAVA_BYTES } else { MOST_BYTES };
        let all: usize = edits.iter().flat_map(|(_, site)| site).map(|site| site.span.len()).sum();
        let least = if edits.len() > MOST_IN_ONE_BUILD { 2 } else { 1 };
        let share = all.div_ceil(all.div_ceil(most).max(least));
        let (mut batches, mut lone, mut bytes) = (Vec::<Vec<_>>::new(), Vec::new(), 0);
        for (index, (edit, site)) in edits.iter().enumerate() {
            let Some(site) = site else {
                lone.push((index, *edit));
                continue;
            };
            if batches.is_empty() || bytes > share {
                bytes = 0;
                batches.push(Vec::new());
            }
            bytes += site.span.len();
            batches.last_mut().into_iter().for_each(|batch| batch.push((index, (*edit, site))));
        }
        let woven = batches.into_par_iter().map(|batch| self.build_batch(code, batch));
        let alone = lone.into_par_iter().map(|(index, edit)| {
            Ok(Vec::from_iter(self.build_alone(edit)?.map(|variant| (index, variant))))
        });
        let built: Vec<_> = woven.chain(alone).with_max_len(1).collect::<Result<_>>()?;
        Ok(built.into_iter().flatten().ordered_by(|&(index, _)| index).collect())
    }

    fn build(self, woven: String) -> Built<Arc<Program<'a>>> {
        let (language, is_traced) = (self.source.language, self.tracer.is_some());
        let woven = self.source.with_text(match language {
            Language::Python if is_traced => [runtime::PYTHON, &woven].concat(),
            Language::Java if is_traced => [&woven, runtime::JAVA].concat(),
            _ => woven,
        });
        let mut build = self.builder.prepare(&woven)?;
        build.share_a_process();
        match language {
            Language::Python => {}
            Language::Java => build.report_all_java_errors(),
            _ => {
                build.include(&[runtime::HEADER, HEADER].concat())?;
                build.link(&BOTH_RUNTIMES);
            }
        }
        let with_log =
            |program: Program<'a>| if is_traced { program.with_side_output() } else { program };
        Ok(self.builder.finish(&build)?.map(with_log).map(Arc::new))
    }

    fn build_batch(
        self,
        code: &Code,
        batch: Vec<(usize, (&Edit, &Site))>,
    ) -> Result<Vec<(usize, Variant<'a>)>> {
        let (mut waiting, mut built) = (vec![batch], Vec::new());
        for round in 0..MOST_BUILDS {
            let Some(mut batch) = waiting.pop() else { break };
            let edits = batch.iter().map(|&(_, edit)| edit).collect_vec();
            let woven = weave(code, &edits, self.tracer.map(|it| &it.edit));
            match self.build(woven.text)? {
                Ok(program) => {
                    built.extend(batch.iter().zip(woven.places).map(|(&(index, _), place)| {
                        (index, Variant { program: program.clone(), number: place.number })
                    }))
                }
                Err(_) if batch.len() == 1 || code.is_python() => {}
                Err(error) => {
                    let guilty =
                        to_blame(&error, self.source, &woven.places, round < PATIENT_BUILDS);
                    log::info!(
                        "switch: {} of {} variants are refused: {}",
                        guilty.iter().filter(|&&it| it).count(),
                        batch.len(),
                        error.first().unwrap_or_default().lines().take(2).format(" ")
                    );
                    if guilty.contains(&true) {
                        let mut guilty = guilty.into_iter();
                        batch.retain(|_| guilty.next() == Some(false));
                    } else {
                        waiting.push(batch.split_off(batch.len() / 2));
                    }
                    waiting.extend(Some(batch).filter(|rest| !rest.is_empty()));
                }
            }
        }
        Ok(built)
    }
}

/// Says which variants to remove after a compile error. As a rule they are those with an error in
/// them. If there is none, or errors keep coming, the switch itself is at fault, so all variants at
/// the innermost site around each error go.
fn to_blame(
    error: &CompileError,
    source: &Source,
    places: &[Place],
    is_patient: bool,
) -> Vec<bool> {
    let lines = [error.lines_in(source), error.uses_of_macros_in(source)].concat();
    let has_error = |place: &Place| lines.iter().any(|line| place.lines.contains(line));
    if is_patient && places.iter().any(has_error) {
        return places.iter().map(has_error).collect();
    }
    let site_around = |line| {
        let sites =
            places.iter().map(|place| &place.site_lines).filter(move |site| site.contains(line));
        sites.min_by_key(|site| site.end() - site.start())
    };
    let sites = lines.iter().filter_map(site_around).collect_vec();
    places.iter().map(|place| sites.contains(&&place.site_lines)).collect()
}
