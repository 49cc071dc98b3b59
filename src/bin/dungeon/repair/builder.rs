//! From candidates to programs, in as few builds as the compiler allows.

use std::sync::Arc;

use itertools::Itertools;

use crate::check::Builder;
use crate::edits::switch;
use crate::edits::switch::{Candidate, Variant};
use crate::error::Result;
use crate::program::{Language, Source};
use crate::run::Program;
use crate::toolchain::{Built, CompileError};

const MOST_CANDIDATES: usize = 500;
/// The most bytes of source in the variants of one batch. A Java method may have only 64 KiB of
/// code.
const MOST_BYTES: usize = 40_000;
/// Compilers report some errors only once others are gone. For this many builds of a batch we
/// remove just the variants with errors, and after that whole sites.
const PATIENT_BUILDS: usize = 6;
const MOST_BUILDS: usize = 12;

/// A built candidate: a program, and the number that selects the candidate in it.
#[derive(Clone)]
pub struct BuiltCandidate<'a> {
    pub program: Arc<Program<'a>>,
    pub variant: usize,
}

/// A candidate that compiles.
pub struct Runnable<'a> {
    pub candidate: Candidate,
    pub built: BuiltCandidate<'a>,
}

/// Groups the candidates into builds. Those that can share a build keep their order, and come
/// before those that need their own.
pub fn batches(candidates: Vec<Candidate>) -> Vec<Vec<Candidate>> {
    let (sited, lone): (Vec<_>, Vec<_>) =
        candidates.into_iter().partition(|candidate| candidate.site.is_some());
    let size = |candidate: &Candidate| candidate.site.as_ref().map_or(0, |site| site.span.len());
    let (mut batches, mut bytes) = (Vec::<Vec<_>>::new(), 0);
    for candidate in sited {
        bytes += size(&candidate);
        match batches.last_mut() {
            Some(batch) if batch.len() < MOST_CANDIDATES && bytes <= MOST_BYTES => {
                batch.push(candidate)
            }
            _ => {
                bytes = size(&candidate);
                batches.push(vec![candidate]);
            }
        }
    }
    batches.into_iter().chain(lone.into_iter().map(|candidate| vec![candidate])).collect()
}

/// Returns `None` if it does not compile.
pub fn build_alone<'a>(
    builder: &Builder<'a>,
    source: &Source,
) -> Result<Option<BuiltCandidate<'a>>> {
    Ok(build_plain(builder, source)?.ok().map(|program| BuiltCandidate { program, variant: 0 }))
}

fn build_plain<'a>(builder: &Builder<'a>, source: &Source) -> Built<Arc<Program<'a>>> {
    Ok(builder.finish(&builder.prepare(source)?)?.map(Arc::new))
}

/// Builds a source that calls the switch.
fn build_with_switch<'a>(builder: &Builder<'a>, source: &Source) -> Built<Arc<Program<'a>>> {
    let mut build = builder.prepare(source)?;
    match source.language {
        Language::C | Language::Cpp => build.include(switch::HEADER)?,
        Language::Java => build.report_all_java_errors(),
        _ => {}
    }
    Ok(builder.finish(&build)?.map(Arc::new))
}

/// The candidates of a batch that compile, in order.
pub fn build_batch<'a>(
    builder: &Builder<'a>,
    source: &Source,
    batch: Vec<Candidate>,
) -> Result<Vec<Runnable<'a>>> {
    let (mut waiting, mut built) = (vec![batch], Vec::new());
    for round in 0..MOST_BUILDS {
        let Some(mut batch) = waiting.pop() else { break };
        let woven = switch::weave(source.language, &source.text, &batch);
        let woven_source = source.with_text(woven.text);
        let build = if batch.len() > 1 { build_with_switch } else { build_plain };
        match build(builder, &woven_source)? {
            Ok(program) => {
                let runnable = |(candidate, variant): (_, Variant)| Runnable {
                    candidate,
                    built: BuiltCandidate { program: program.clone(), variant: variant.number },
                };
                built.extend(batch.into_iter().zip(woven.variants).map(runnable));
            }
            Err(_) if batch.len() == 1 || source.language == Language::Python => {}
            Err(error) => {
                let guilty =
                    to_blame(&error, &woven_source, &woven.variants, round < PATIENT_BUILDS);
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
    variants: &[Variant],
    is_patient: bool,
) -> Vec<bool> {
    let lines = error.lines_in(source);
    let has_error = |variant: &Variant| lines.iter().any(|line| variant.lines.contains(line));
    if is_patient && variants.iter().any(has_error) {
        return variants.iter().map(has_error).collect();
    }
    let site_around = |line| {
        let sites = variants
            .iter()
            .map(|variant| &variant.site_lines)
            .filter(move |site| site.contains(line));
        sites.min_by_key(|site| site.end() - site.start())
    };
    let sites = lines.iter().filter_map(site_around).collect_vec();
    variants.iter().map(|variant| sites.contains(&&variant.site_lines)).collect()
}
