//! The fast path: a valid dungeon, written exactly as a judge writes it, with LF or CRLF.

use crate::dungeon::{check_size, is_map_byte};
use crate::{Direction, Dungeon, Magnet};

/// The dungeon at the start of `text` and its length in bytes, if it is all there and clean.
pub fn parse(text: &[u8]) -> Option<(Dungeon, usize)> {
    let (rows, rest) = side(text)?;
    let (cols, rest) = side(rest.strip_prefix(b" ")?)?;
    check_size(rows, cols).ok()?;
    let line_end: &[u8] = if rest.starts_with(b"\r") { b"\r\n" } else { b"\n" };
    let rest = rest.strip_prefix(line_end)?;
    let (block, rest) = rest.split_at_checked(rows * (cols + line_end.len()))?;
    let (letters, rest) = rest.split_first_chunk::<4>()?;
    let rest = rest.strip_prefix(line_end)?;

    let map = if line_end.len() == 1 { block.to_vec() } else { without_returns(block, cols)? };
    let rows_end_in_place = map.chunks_exact(cols + 1).all(|row| row[cols] == b'\n');
    if !rows_end_in_place || count_cells(&map) != rows * cols {
        return None;
    }
    let [north, south, west, east] = letters.map(|letter| Direction::from_letter(letter.into()));
    let magnet = Magnet::new([north?, south?, west?, east?]).ok()?;
    Some((Dungeon::from_map(map, rows, cols, magnet).ok()?, text.len() - rest.len()))
}

/// Up to three digits, and what follows them.
fn side(text: &[u8]) -> Option<(usize, &[u8])> {
    let length = text.iter().take(4).position(|byte| !byte.is_ascii_digit())?;
    let (digits, rest) = text.split_at(length);
    Some((digits.iter().fold(0, |side, digit| side * 10 + usize::from(digit - b'0')), rest))
}

fn without_returns(block: &[u8], cols: usize) -> Option<Vec<u8>> {
    let mut map = Vec::with_capacity(block.len() / (cols + 2) * (cols + 1));
    for row in block.chunks_exact(cols + 2) {
        map.extend_from_slice(row.strip_suffix(b"\r\n")?);
        map.push(b'\n');
    }
    Some(map)
}

/// Sums in bytes, which compiles to sixteen cells an instruction.
fn count_cells(map: &[u8]) -> usize {
    let count = |chunk: &[u8]| chunk.iter().map(|&byte| u8::from(is_map_byte(byte))).sum::<u8>();
    map.chunks(224).map(|chunk| usize::from(count(chunk))).sum()
}
