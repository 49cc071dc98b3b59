//! The setter's strict check: a file must be, byte for byte, one dungeon as the statement has it.

use dungeon_escape::{DungeonError, Fault, ReadError, Reader};

use super::MAX_SIDE;

/// This is far more than any valid file, so no more has to be read.
pub const MAX_BYTES: usize = 1 << 20;

pub struct Offence {
    /// Counting from 1.
    pub line: u64,
    pub kind: OffenceKind,
    /// How many later lines have the same fault.
    pub repeats: usize,
}

#[derive(PartialEq, Eq)]
pub enum OffenceKind {
    /// A fault that even the forgiving reader refuses.
    Fault(Fault),
    FarTooLong,
    Sides,
    NotExactly(String),
    GoesOn,
    ByteOrderMark,
    Byte(u8),
    CarriageReturn,
    BlankLine,
    Whitespace,
    LowerCase,
    NoFinalLineBreak,
}

pub fn offences(bytes: &[u8]) -> Vec<Offence> {
    let offence = |(line, kind)| Offence { line, kind, repeats: 0 };
    if bytes.len() > MAX_BYTES {
        return vec![offence((1, OffenceKind::FarTooLong))];
    }
    // An editor puts a CR on every line, so that is reported once, and hides no other fault.
    let mut with_returns = lines(bytes).filter(|(_, line)| line.contains(&b'\r'));
    let returns = with_returns.next().map(|(line, _)| Offence {
        line,
        kind: OffenceKind::CarriageReturn,
        repeats: with_returns.count(),
    });
    let mut bytes = bytes.to_vec();
    if bytes.contains(&b'\n') {
        bytes.retain(|&byte| byte != b'\r');
    }

    let bad_forms =
        lines(&bytes).filter_map(|(number, line)| Some((number, bad_form(number, line)?)));
    let mut found: Vec<_> = bad_forms.collect();
    for (line, kind) in bad_content(&bytes) {
        let is_a_difference = matches!(kind, OffenceKind::NotExactly(_) | OffenceKind::GoesOn);
        if !is_a_difference || found.iter().all(|known| known.0 != line) {
            found.push((line, kind));
        }
    }
    let mut offences: Vec<_> = returns.into_iter().chain(found.into_iter().map(offence)).collect();
    offences.sort_by_key(|offence| offence.line);
    offences
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = (u64, &[u8])> {
    (1..).zip(bytes.split_inclusive(|&byte| byte == b'\n'))
}

/// The forgiving reader finds faults in the content. If there are none, the first difference from
/// the dungeon's canonical text is the offence.
fn bad_content(bytes: &[u8]) -> Vec<(u64, OffenceKind)> {
    match Reader::new(bytes).next() {
        Some(Ok(dungeon)) => {
            let printed = dungeon.to_string();
            let mut proper = printed.split_inclusive('\n');
            let difference = lines(bytes).find_map(|(number, line)| match proper.next() {
                Some(proper) if proper.as_bytes() == line => None,
                Some(proper) => {
                    Some((number, OffenceKind::NotExactly(proper.trim_end().to_owned())))
                }
                None => Some((number, OffenceKind::GoesOn)),
            });
            let is_too_large = dungeon.rows().max(dungeon.cols()) > MAX_SIDE;
            is_too_large.then_some((1, OffenceKind::Sides)).into_iter().chain(difference).collect()
        }
        Some(Err(ReadError::Parse(error))) => match error.fault() {
            Fault::Map(DungeonError::Size { .. }) => vec![(error.line(), OffenceKind::Sides)],
            fault => vec![(error.line(), OffenceKind::Fault(fault))],
        },
        _ => Vec::new(),
    }
}

fn bad_form(number: u64, line: &[u8]) -> Option<OffenceKind> {
    let text = line.strip_suffix(b"\n").unwrap_or(line);
    let spaces = text.iter().filter(|byte| byte.is_ascii_whitespace()).count();
    let is_header = number == 1 || text.first().is_some_and(u8::is_ascii_digit);
    Some(match text.iter().find(|byte| !byte.is_ascii_graphic() && !byte.is_ascii_whitespace()) {
        _ if text.starts_with(b"\xEF\xBB\xBF") => OffenceKind::ByteOrderMark,
        Some(&byte) => OffenceKind::Byte(byte),
        None if text.is_empty() => OffenceKind::BlankLine,
        None if spaces > usize::from(is_header) || text.contains(&b'\t') => OffenceKind::Whitespace,
        None if text.iter().any(u8::is_ascii_lowercase) => OffenceKind::LowerCase,
        None if text == line => OffenceKind::NoFinalLineBreak,
        None => return None,
    })
}
