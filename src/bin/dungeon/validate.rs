//! The setter's strict check: a file must be, byte for byte, one dungeon as the statement has it.

use dungeon_escape::{Dungeon, Fault, ReadError, Reader};
use itertools::Itertools;

use crate::console::printable;
use crate::judge::MAX_SIDE;

/// Far more than any valid file, so no more has to be read.
pub const MAX_BYTES: usize = 1 << 20;

/// A line, counting from 1, and what is wrong there.
pub type Offence = (u64, String);

pub fn offences(bytes: &[u8]) -> Vec<Offence> {
    if bytes.len() > MAX_BYTES {
        return vec![(1, "the file is far too long for one dungeon".to_owned())];
    }
    let lines = || (1..).zip(bytes.split_inclusive(|&byte| byte == b'\n'));
    let mut offences =
        lines().filter_map(|(number, line)| Some((number, bad_form(number, line)?))).collect_vec();

    // The forgiving reader knows what is wrong with the content. With that right, and each line
    // well formed, any difference from how the dungeon is printed is an offence too.
    let mut reader = Reader::new(bytes);
    match reader.next() {
        Some(Ok(dungeon)) => {
            if dungeon.rows().max(dungeon.cols()) > MAX_SIDE {
                offences.push((1, too_large()));
            }
            let printed = dungeon.to_string();
            let mut proper = printed.split_inclusive('\n');
            let stray = lines().find_map(|(number, line)| match proper.next() {
                Some(proper) if proper.as_bytes() == line => None,
                Some(proper) => Some((number, format!("expected exactly `{}`", proper.trim_end()))),
                None => Some((number, "the file goes on after its one dungeon".to_owned())),
            });
            offences.extend(stray.filter(|stray| offences.iter().all(|known| known.0 != stray.0)));
        }
        Some(Err(ReadError::Parse(error))) => offences.push((error.line(), fault(error.fault()))),
        _ => {}
    }
    offences.sort();
    offences
}

fn too_large() -> String {
    format!("each side must be {} to {MAX_SIDE}", Dungeon::MIN_SIDE)
}

fn fault(fault: Fault) -> String {
    match fault {
        Fault::Map(dungeon_escape::DungeonError::Size { .. }) => too_large(),
        _ => fault.to_string(),
    }
}

fn bad_form(number: u64, line: &[u8]) -> Option<String> {
    let text = line.strip_suffix(b"\n").unwrap_or(line);
    let spaces = text.iter().filter(|byte| byte.is_ascii_whitespace()).count();
    let is_header = number == 1 || text.first().is_some_and(u8::is_ascii_digit);
    Some(match text.iter().find(|byte| !byte.is_ascii_graphic() && !byte.is_ascii_whitespace()) {
        _ if text.starts_with(b"\xEF\xBB\xBF") => {
            "a byte order mark; save as plain ASCII".to_owned()
        }
        Some(&byte) => format!("the byte {} is not printable ASCII", printable([byte])),
        None if text.contains(&b'\r') => "a CR; lines must end in LF alone".to_owned(),
        None if text.is_empty() => "a blank line".to_owned(),
        None if spaces > usize::from(is_header) || text.contains(&b'\t') => {
            "stray whitespace".to_owned()
        }
        None if text.iter().any(u8::is_ascii_lowercase) => "lower-case letters".to_owned(),
        None if text == line => "no line break at the end".to_owned(),
        None => return None,
    })
}
