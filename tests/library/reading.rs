//! Input as people bring it.

use std::io::{self, Read};

use dungeon_escape::{Dungeon, DungeonError, Fault, MagnetError, Position, ReadError, Reader};

use crate::SAMPLE;
use crate::maps::{cave, seeded};

/// Hands over one byte at a time, so that every character and line end is split somewhere.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

fn first_error(input: impl Read) -> (Fault, u64, u64) {
    match Reader::new(input).find_map(Result::err) {
        Some(ReadError::Parse(error)) => (error.fault(), error.line(), error.column()),
        other => panic!("expected a parse error, got {other:?}"),
    }
}

fn encodings(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{FEFF}{text}");
    let little = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let gb18030 = encoding_rs::GB18030.encode(text).0.into_owned();
    vec![text.into(), little(&marked), big(&marked), marked.into(), gb18030]
}

#[test]
fn every_way_to_type_the_sample_in_every_encoding() {
    let full_width = |c| if c > ' ' { char::from_u32(c as u32 + 0xFEE0).unwrap() } else { c };
    let forms = [
        SAMPLE.replace('\n', "\r"),
        SAMPLE.replace('\n', "\r\r\n"),
        SAMPLE.replace('\n', "\t"),
        SAMPLE.replace(' ', "\n"),
        SAMPLE.replace('.', "。").replace('!', "！").replace(' ', "\u{3000}"),
        SAMPLE.replace('#', "\u{200B}#\u{2060}"),
        SAMPLE.replace("WNSE", "w n\u{A0}s e"),
        SAMPLE.to_lowercase().chars().map(full_width).collect(),
        SAMPLE.chars().flat_map(|c| [c, ' ']).filter(|&c| c != '\n').collect(),
        format!("{}\u{1A}", SAMPLE.trim_end()),
        format!("### 样例输入 #1\n```text\n{SAMPLE}```\n---\n"),
        format!("1215. Escape the Dungeon!\nCase 1:\n{} // the magnet", SAMPLE.trim_end()),
        SAMPLE.replace('\n', "<br>\n"),
        SAMPLE.replace('\n', "<br />"),
        SAMPLE.lines().map(|line| format!("<p class=\"a b\"><span>{line}</span></p>\n")).collect(),
        SAMPLE.replace('#', "&#35;").replace('!', "&#x21;").replace(' ', "&nbsp;"),
        SAMPLE.lines().map(|line| format!("> &gt; {line}\n")).collect(),
        SAMPLE.lines().map(|line| format!("\"{line}\",,\n")).collect(),
        SAMPLE.replace(' ', "").chars().flat_map(|c| [c, ';']).collect(),
        format!("输入：{}", SAMPLE.replace("5 5", "n=5，m=5")),
        format!("Case 12: {SAMPLE}"),
        format!("Sample Input {}", SAMPLE.replace('\n', " ")),
        format!("{SAMPLE}样例输出 #1\n```\n5\n```\n"),
        // These titles only look like a size.
        format!("<b>1215</b>\n7x9 map\nSize: 5 5\n### Test 3 4\n{SAMPLE}Size 8 8"),
    ];
    let sizes = ["5x5", "5 × 5", "5*5", "5，5", "5, 5"].map(|size| SAMPLE.replace("5 5", size));
    let forms = [&forms[..], &sizes].concat();
    let sample: Dungeon = SAMPLE.parse().unwrap();
    for form in forms {
        for bytes in encodings(&format!("{form}\n{form}")) {
            for input in [&mut &bytes[..] as &mut dyn Read, &mut Trickle(&bytes)] {
                let read: Result<Vec<_>, _> = Reader::new(input).collect();
                assert_eq!(read.expect(&form), [sample.clone(), sample.clone()], "{form}");
            }
        }
    }
}

#[test]
fn rarer_encodings_and_line_ends() {
    let forms: [Vec<u8>; 5] = [
        SAMPLE.bytes().flat_map(|byte| [byte, 0]).collect(),
        SAMPLE.bytes().flat_map(|byte| [0, byte]).collect(),
        SAMPLE.bytes().flat_map(|byte| [byte, 0xA0]).collect(),
        SAMPLE.replace('\n', "\u{2028}").into(),
        format!("Title\u{85}{SAMPLE}").into(),
    ];
    for bytes in forms {
        assert_eq!(Reader::new(&bytes[..]).next().unwrap().unwrap().to_string(), SAMPLE);
    }
}

#[test]
fn a_line_of_any_length_is_read_in_pieces() {
    let large = cave(&mut seeded(1), 256, 256);
    let text = format!("{large}{}", SAMPLE.repeat(500));
    for space in [" ", "\u{3000}"] {
        let line = text.replace(['\n', ' '], space).replace('!', "！");
        for bytes in encodings(&line) {
            let read: Vec<_> = Reader::new(&bytes[..]).map(Result::unwrap).collect();
            assert_eq!((read.len(), &read[0]), (501, &large));
        }
    }
}

#[test]
fn endless_input_is_refused_without_being_stored() {
    for (start, filler) in [("", b'x'), ("", b'7'), ("5 5\n", b'#'), (SAMPLE.trim_end(), b'N')] {
        assert!(first_error(start.as_bytes().chain(io::repeat(filler))).1 <= 7);
    }
}

#[test]
fn what_could_be_part_of_a_dungeon_is_never_skipped() {
    let wrapped = ["#####<br>", "WNSE<br>", "#H..#[br]", "row #-P-# of it", "#.!.# // lava"];
    for line in ["#####", "#.x.#", "#xyz#", "WNSE", "...", "H"].into_iter().chain(wrapped) {
        let (fault, line, _) = first_error(format!("{SAMPLE}{line}\n{SAMPLE}").as_bytes());
        assert_eq!((fault, line), (Fault::NoSize, 8));
    }
}

#[test]
fn a_dungeon_in_unknown_markup_is_refused_and_never_dropped() {
    for (before, after) in [("", "[br]"), ("[td]", "[/td]"), ("", "\\par"), ("line ", "")] {
        let wrapped: String =
            SAMPLE.lines().map(|line| format!("{before}{line}{after}\n")).collect();
        let (_, line, _) = first_error(format!("{SAMPLE}{wrapped}{SAMPLE}").as_bytes());
        assert!((8..=10).contains(&line), "{wrapped}");
    }
}

#[test]
fn errors_point_at_their_cause() {
    let long_row = DungeonError::RowLength { row: 1, found: 6, expected: 5 };
    let comma = DungeonError::UnknownCell(',', Position::new(1, 2));
    let numbered = |mark| -> String {
        (1..).zip(SAMPLE.lines()).map(|(number, line)| format!("{number}{mark}{line}\n")).collect()
    };
    let extra_row = Fault::WrongSize { header: (4, 5), map: (5, 5) };
    let cases = [
        (SAMPLE.replace("#H..#", "# H . . . #"), (long_row.into(), 3, 11)),
        (SAMPLE.replace("5 5", "4 5"), (extra_row, 1, 1)),
        (SAMPLE.replace("WNSE", "WNS"), (MagnetError::Length(3).into(), 7, 1)),
        (SAMPLE.replace("WNSE", "W N S E E"), (MagnetError::Length(5).into(), 7, 1)),
        (SAMPLE.replace("WNSE", " UDLR"), (MagnetError::UnknownLetter('U').into(), 7, 2)),
        (SAMPLE.replace("WNSE\n", SAMPLE), (Fault::NoMagnet, 7, 1)),
        (format!("{SAMPLE}Next\n5\n"), (Fault::LoneNumber, 9, 1)),
        (SAMPLE.replace("#H..#", "#H,.#"), (comma.into(), 3, 3)),
        (numbered(" "), (Fault::LineNumbers, 1, 1)),
        (numbered(". "), (Fault::LineNumbers, 1, 1)),
        (format!("{SAMPLE}1\n2\n3\n"), (Fault::LineNumbers, 8, 1)),
        (format!("1 {SAMPLE}"), (Fault::CaseCount, 1, 1)),
        (SAMPLE.repeat(300).replace('\n', "\r\n") + "?", (Fault::NoSize, 2101, 1)),
    ];
    for (text, expected) in cases {
        assert_eq!(first_error(text.as_bytes()), expected, "{text}");
        assert_eq!(first_error(Trickle(text.as_bytes())), expected, "{text}");
    }
    assert_eq!(SAMPLE.repeat(2).parse::<Dungeon>().unwrap_err().fault(), Fault::SecondDungeon);
}

#[test]
fn an_error_shows_its_line_without_control_characters() {
    let error = SAMPLE.replace("#.!.#", "＃.\u{1B}.#").parse::<Dungeon>().unwrap_err();
    assert!(format!("{error:#}").contains(" 4 | ＃.\\u{1b}.#\n   |    ^\n"), "{error:#}");
}
