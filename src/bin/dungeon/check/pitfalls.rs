//! Traps in the standard libraries' input and output, which spoil a program whatever its search.
//!
//! The source only suggests one. It is reported if a copy without it turns failures into passes.

use itertools::Itertools;
use rayon::prelude::*;

use super::Builder;
use crate::diagnose;
use crate::error::Result;
use crate::judge::tally::Tally;
use crate::program::edit::Edit;
use crate::program::syntax::{Code, Kind, Node};
use crate::program::{Language, Place, Source, java};
use crate::run::{Program, Trial};

/// The copy must pass this many easy dungeons that the program fails.
const LEAST_MENDED: usize = 3;
/// Those dungeons are tiny, so the copy gets this share of the time limit.
const SHORT_TIME: f64 = 0.4;
const C_INPUT_AND_OUTPUT: [&str; 8] =
    ["scanf", "getchar", "gets", "fgets", "fscanf", "printf", "puts", "putchar"];
/// A reader on this stream cannot read ahead, so it leaves the rest of the input to the next one.
const UNBUFFERED_STDIN: &str = "new java.io.InputStream() { \
    public int read() throws java.io.IOException { return System.in.read(); } \
    public int read(byte[] to, int at, int most) throws java.io.IOException { \
    return System.in.read(to, at, Math.min(most, 1)); } }";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pitfall {
    /// `scanf("%d", n)`.
    MissingAmpersand,
    /// `fclose(stdout)`, while an unsynchronized `cout` still holds the answer.
    ClosedBeforeFlush,
    /// C's and C++'s streams together, after `sync_with_stdio(false)`.
    MixedStreams,
    /// Several readers on `System.in`.
    SecondReader,
}

/// A pitfall that the source suggests, where it does, and the edit that would avoid it.
type Suggestion<'a> = (Pitfall, Node<'a>, Edit);

/// `tally` has the program's own results. The copy without the pitfall is returned too.
pub fn confirmed<'a>(
    source: &Source,
    builder: &Builder<'a>,
    tally: &Tally,
) -> Result<Option<(Pitfall, Option<Place>, Program<'a>)>> {
    let failed = diagnose::probes()
        .into_iter()
        .filter(|probe| tally.has_failed(&probe.to_string()))
        .collect_vec();
    let Some(code) = source.code().filter(|_| failed.len() >= LEAST_MENDED) else {
        return Ok(None);
    };
    for (pitfall, node, edit) in suggestions(code) {
        let Some(copy) = builder.program(&source.edited(&edit))? else { continue };
        let passes = failed.par_iter().map(|probe| {
            let input = probe.to_string();
            let run = copy.run_once(Trial { time_limits: SHORT_TIME, ..Trial::of(&input) })?;
            Ok(usize::from(run.is_right(&builder.settings.plan.edition.answer(probe))))
        });
        if passes.sum::<Result<usize>>()? >= LEAST_MENDED {
            return Ok(Some((pitfall, source.place(node.line()), copy)));
        }
    }
    Ok(None)
}

fn suggestions(code: &Code) -> Vec<Suggestion<'_>> {
    let found = match code.language {
        Language::C | Language::Cpp => {
            vec![missing_ampersand(code), closed_before_flush(code), mixed_streams(code)]
        }
        Language::Java => vec![second_reader(code)],
        _ => Vec::new(),
    };
    found.into_iter().flatten().collect()
}

fn missing_ampersand(code: &Code) -> Option<Suggestion<'_>> {
    let reads = code.calls(&["scanf", "fscanf"]).flat_map(|call| {
        let mut arguments =
            call.arguments().into_iter().skip_while(|argument| !argument.is(Kind::Text));
        let format = arguments.next().map_or("", Node::text);
        // What `%*d` reads is thrown away, so it has no argument.
        format.split('%').skip(1).filter(|conversion| !conversion.starts_with('*')).zip(arguments)
    });
    let needs_an_address =
        |conversion: &str| !conversion.trim_start_matches(char::is_numeric).starts_with(['s', '[']);
    let values = reads
        .filter(|(conversion, argument)| {
            needs_an_address(conversion)
                && matches!(argument.kind(), Kind::Name | Kind::Member | Kind::Index)
        })
        .map(|(_, argument)| argument)
        .collect_vec();
    let edit = Edit::all(values.iter().map(|value| value.replaced(format!("&{}", value.text()))));
    Some((Pitfall::MissingAmpersand, *values.first()?, edit))
}

fn closed_before_flush(code: &Code) -> Option<Suggestion<'_>> {
    let closes_stdout = |call: &Node| call.arguments().iter().any(|file| file.text() == "stdout");
    let closings = code.calls(&["fclose"]).filter(closes_stdout).collect_vec();
    let edit = Edit::all(closings.iter().map(|call| call.replaced("0")));
    unsynchronizing(code).and(Some((Pitfall::ClosedBeforeFlush, *closings.first()?, edit)))
}

fn mixed_streams(code: &Code) -> Option<Suggestion<'_>> {
    let call = unsynchronizing(code)?;
    let edit = call.arguments().first()?.replaced("true");
    code.calls(&C_INPUT_AND_OUTPUT).next().and(Some((Pitfall::MixedStreams, call, edit)))
}

fn unsynchronizing(code: &Code) -> Option<Node<'_>> {
    code.calls(&["sync_with_stdio"]).next()
}

fn second_reader(code: &Code) -> Option<Suggestion<'_>> {
    let is_wrapped = |stream: &Node| stream.parent().is_some_and(|parent| parent.is(Kind::List));
    let streams = code
        .all(Kind::Member)
        .filter(|member| member.key() == "System.in")
        .filter(is_wrapped)
        .collect_vec();
    // A single `new Scanner(System.in)` in a loop or a helper makes several readers too.
    let may_repeat = |stream: &&Node| {
        let method = stream.within(Kind::Function).and_then(java::name_of);
        stream.within(Kind::Loop).is_some() || method.is_some_and(|name| name != "main")
    };
    let second = *streams.get(1).or(streams.first().filter(may_repeat))?;
    Some((
        Pitfall::SecondReader,
        second,
        Edit::all(streams.iter().map(|stream| stream.replaced(UNBUFFERED_STDIN))),
    ))
}
