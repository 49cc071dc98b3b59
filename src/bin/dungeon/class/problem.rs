//! Which of the problems in a download is ours.

use itertools::Itertools;
use rayon::prelude::*;

use super::Marker;
use super::download::Download;
use super::handed_in::USUAL_NAMES;
use super::work::Work;
use crate::error::{Error, Result};
use crate::text::printable::printable;

/// This many programs of each problem are run, since some of them will be wrong.
const TRIED_PER_PROBLEM: usize = 4;

pub struct ChosenProblem {
    pub name: String,
    /// The other problems in the download, safe to show.
    pub others: Vec<String>,
    pub grounds: Grounds,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grounds {
    /// The user has named it.
    Named,
    /// Its programs answer the example.
    Runs,
    /// Its programs look like solutions, or have our problem's name.
    Looks,
}

/// Without a `marker` nothing is built or run. Returns `None` if there is no choice to make.
pub fn choose(
    download: &Download,
    named: Option<&str>,
    marker: Option<&Marker>,
) -> Result<Option<ChosenProblem>> {
    let problems = download.problems();
    let shown = || problems.iter().map(printable).collect_vec();
    let (name, grounds) = match named {
        Some(name) if download.has_problem(name) => (name, Grounds::Named),
        Some(name) => {
            return Err(Error::NoSuchProblem { name: printable(name), problems: shown() });
        }
        None if problems.len() < 2 => return Ok(None),
        None => {
            let evidence: Vec<_> = problems
                .par_iter()
                .map(|problem| Evidence::of(download, problem, marker))
                .collect::<Result<_>>()?;
            let best = problems.iter().zip(evidence).max_set_by_key(|&(_, evidence)| evidence);
            match best[..] {
                [(name, evidence)] => {
                    (*name, if evidence.answering > 0 { Grounds::Runs } else { Grounds::Looks })
                }
                _ => return Err(Error::UnclearProblem(shown())),
            }
        }
    };
    let others = shown().into_iter().filter(|other| other != name).collect();
    Ok(Some(ChosenProblem { name: name.to_owned(), others, grounds }))
}

/// The stronger evidence comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Evidence {
    answering: usize,
    has_our_name: bool,
    resembling: usize,
}

impl Evidence {
    fn of(download: &Download, problem: &str, marker: Option<&Marker>) -> Result<Self> {
        let works =
            download.uploads().flat_map(|upload| download.latest_work(&[upload], Some(problem)));
        let (resembling, others): (Vec<Work>, _) =
            works.partition(|work| work.resembles_our_problem);
        let tried = resembling.iter().chain(&others).take(TRIED_PER_PROBLEM);
        let answers =
            tried.map(|work| marker.map_or(Ok(false), |marker| marker.answers_the_example(work)));
        Ok(Self {
            answering: answers
                .process_results(|answers| answers.filter(|&is_right| is_right).count())?,
            has_our_name: USUAL_NAMES[..3].contains(&problem),
            resembling: resembling.len(),
        })
    }
}
