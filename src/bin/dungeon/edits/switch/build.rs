//! From edits to programs, in as few builds as the compiler allows.

use std::sync::Arc;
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

const HEADER: &str = include_str!("switch.h");
const RUNTIME: &str = include_str!("switch.c");
/// The most bytes of source in the variants of one build. A Java method may have only 64 KiB of code.
const MOST_JAVA_BYTES: usize = 35_000;
/// The same for C and C++, where it only bounds the time of one build.
const MOST_BYTES: usize = 150_000;
/// More edits are worth a second compiler beside the first.
const MOST_IN_ONE_BUILD: usize = 400;
/// Compilers report some errors only once others are gone. For this many builds of a batch we
/// remove just the variants with errors, and after that whole sites.
const PATIENT_BUILDS: usize = 3;
const MOST_BUILDS: usize = 7;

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

/// Returns `None` if it does not compile.
pub fn build_original<'a>(source: &Source, builder: &Builder<'a>) -> Result<Option<Variant<'a>>> {
    let Some(code) = source.code() else { return Ok(None) };
    let built = build(&source.with_text(weave(code, &[]).text), builder)?;
    Ok(built.ok().map(|program| Variant { program, number: 0 }))
}

/// Each edit that compiles, by its index and in order. One without a site is built on its own.
pub fn build_all<'a>(
    source: &Source,
    edits: &[(&Edit, Option<Site>)],
    builder: &Builder<'a>,
) -> Result<Vec<(usize, Variant<'a>)>> {
    let Some(code) = source.code() else { return Ok(Vec::new()) };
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
    let woven = batches.into_par_iter().map(|batch| build_batch(source, code, batch, builder));
    let alone = lone.into_par_iter().map(|(index, edit)| {
        Ok(Vec::from_iter(
            build_original(&source.edited(edit), builder)?.map(|variant| (index, variant)),
        ))
    });
    let built: Vec<_> = woven.chain(alone).with_max_len(1).collect::<Result<_>>()?;
    Ok(built.into_iter().flatten().ordered_by(|&(index, _)| index).collect())
}

fn build<'a>(woven: &Source, builder: &Builder<'a>) -> Built<Arc<Program<'a>>> {
    let mut build = builder.prepare(woven)?;
    build.share_a_process();
    match woven.language {
        Language::Python => {}
        Language::Java => build.report_all_java_errors(),
        _ => {
            build.include(HEADER)?;
            build.link(RUNTIME);
        }
    }
    Ok(builder.finish(&build)?.map(Arc::new))
}

fn build_batch<'a>(
    source: &Source,
    code: &Code,
    batch: Vec<(usize, (&Edit, &Site))>,
    builder: &Builder<'a>,
) -> Result<Vec<(usize, Variant<'a>)>> {
    let (mut waiting, mut built) = (vec![batch], Vec::new());
    for round in 0..MOST_BUILDS {
        let Some(mut batch) = waiting.pop() else { break };
        let woven = weave(code, &batch.iter().map(|&(_, edit)| edit).collect_vec());
        let woven_source = source.with_text(woven.text);
        match build(&woven_source, builder)? {
            Ok(program) => {
                built.extend(batch.iter().zip(woven.places).map(|(&(index, _), place)| {
                    (index, Variant { program: program.clone(), number: place.number })
                }))
            }
            Err(_) if batch.len() == 1 || code.is_python() => {}
            Err(error) => {
                let guilty = to_blame(&error, &woven_source, &woven.places, round < PATIENT_BUILDS);
                log::info!(
                    "switch: {} of {} variants are refused",
                    guilty.iter().filter(|&&it| it).count(),
                    batch.len()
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
