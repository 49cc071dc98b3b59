//! What is wrong with a dungeon's text. The library has the English for its own errors.

// The library's enums may grow, so the compiler asks for a wildcard arm. This lint makes sure that
// no known variant falls into one.
#![deny(clippy::wildcard_enum_match_arm)]

use dungeon_escape::{Dungeon, DungeonError, Fault, MagnetError, ParseError};
use unicode_width::UnicodeWidthStr;

use crate::judge::MAX_SIDE;
use crate::judge::validate::{Offence, OffenceKind};
use crate::text::locale::Locale;

impl Locale {
    pub(super) fn parse_error(self, error: &ParseError) -> String {
        if self == Self::English {
            return format!("{error:#}");
        }
        let (line, column, (before, after)) = (error.line(), error.column(), error.excerpt());
        let (margin, indent) = (" ".repeat(line.to_string().len()), " ".repeat(before.width()));
        let (cause, help) = fault(error.fault());
        let message =
            format!("{line}:{column}: {cause}\n {line} | {before}{after}\n {margin} | {indent}^");
        if help.is_empty() { message } else { self.with_help(message, help) }
    }

    pub(super) fn magnet_error(self, error: MagnetError) -> String {
        self.pick(error.to_string(), magnet_error(error))
    }

    pub fn offence(self, Offence { kind, repeats, .. }: &Offence) -> String {
        let least = Dungeon::MIN_SIDE;
        let words = match kind {
            OffenceKind::Fault(cause) => self.pick(cause.to_string(), fault(*cause).0),
            OffenceKind::FarTooLong => say!(
                self,
                "the file is far too long for one dungeon",
                "文件太大，不可能只是一个地牢"
            ),
            OffenceKind::Sides => say!(
                self,
                "each side must be {least} to {MAX_SIDE}",
                "行数和列数都必须在 {least} 到 {MAX_SIDE} 之间"
            ),
            OffenceKind::NotExactly(line) => {
                say!(self, "expected exactly `{line}`", "这一行应当恰好是 `{line}`")
            }
            OffenceKind::GoesOn => {
                say!(self, "the file goes on after its one dungeon", "地牢结束之后还有多余的内容")
            }
            OffenceKind::ByteOrderMark => say!(
                self,
                "a byte order mark; save as plain ASCII",
                "文件开头有 BOM，请存为纯 ASCII"
            ),
            OffenceKind::Byte(byte) => {
                let byte = byte.escape_ascii();
                say!(
                    self,
                    "the byte {byte} is not printable ASCII",
                    "字节 {byte} 不是可见的 ASCII 字符"
                )
            }
            OffenceKind::CarriageReturn => say!(
                self,
                "a CR; lines must end in LF alone",
                "行尾是 Windows 的 CRLF，应当只用 LF"
            ),
            OffenceKind::BlankLine => say!(self, "a blank line", "多了空行"),
            OffenceKind::Whitespace => say!(self, "stray whitespace", "多了空格或制表符"),
            OffenceKind::LowerCase => say!(self, "lower-case letters", "有小写字母"),
            OffenceKind::NoFinalLineBreak => {
                say!(self, "no line break at the end", "最后一行没有换行")
            }
        };
        let more = self.count(repeats, "more line", "行");
        if *repeats == 0 {
            words
        } else {
            say!(self, "{words} (and on {more})", "{words}（后面还有 {more}也是如此）")
        }
    }
}

/// The cause, and the help if there is any.
fn fault(fault: Fault) -> (String, String) {
    const SIZE: &str = "地牢的第一行是行数和列数，例如 `5 5`";
    const MAGNET: &str = "磁石是 N、S、W、E 四个字母的一个排列，例如 `WNSE`";
    let (cause, help) = match fault {
        Fault::NoDungeon => ("输入里没有地牢：它是空的，或者只有标题", SIZE),
        Fault::NoSize => ("这里应当是地牢的行数和列数", SIZE),
        Fault::LoneNumber => {
            ("行数和列数是两个数，这里只有一个", "先写行数，再写列数；如果这是答案，请删掉")
        }
        Fault::CaseCount => {
            ("这像是数据组数，但本题的输入没有这一项", "删掉它：地牢会一直读到输入结束")
        }
        Fault::LineNumbers => ("每行前面都带着行号", "删掉行号，或者重新复制不带行号的文本"),
        Fault::WrongSize { header, map } => return wrong_size(header, map),
        Fault::CutOff { found, expected } => (
            &*format!("地牢不完整：应有 {expected} 行，只读到 {found} 行"),
            "请把整个地牢连同最后的磁石一起复制",
        ),
        Fault::NoMagnet => ("地图后面缺少磁石那一行", MAGNET),
        Fault::SecondDungeon => ("只应有一个地牢，这里却开始了第二个", ""),
        Fault::Map(error) => return map_error(error),
        Fault::Magnet(error) => (&*magnet_error(error), MAGNET),
        _ => (&*fault.to_string(), ""),
    };
    (cause.to_owned(), help.to_owned())
}

fn wrong_size(header: (usize, usize), (rows, cols): (usize, usize)) -> (String, String) {
    let is_transposed = (cols, rows) == header;
    let slip = match is_transposed {
        true => "行数和列数写反了：",
        false if cols == header.1 && rows < header.0 => "地图少了行：",
        false => "",
    };
    let cause =
        format!("{slip}第一行说是 {} 行 {} 列，地图却是 {rows} 行 {cols} 列", header.0, header.1);
    let sides = Dungeon::MIN_SIDE..=Dungeon::MAX_SIDE;
    let or_map = if is_transposed { "" } else { "修改地图，或者" };
    let is_possible = sides.contains(&rows) && sides.contains(&cols);
    (
        cause,
        if is_possible {
            format!("{or_map}把第一行改成 `{rows} {cols}`")
        } else {
            String::new()
        },
    )
}

fn map_error(error: DungeonError) -> (String, String) {
    const PEOPLE: &str = "地图里必须恰好有一个 P 和一个 H";
    let (cause, help) = match error {
        DungeonError::Size { rows, cols } => {
            let (least, most) = (Dungeon::MIN_SIDE, Dungeon::MAX_SIDE);
            let how = if rows.max(cols) > most { "大" } else { "小" };
            (format!("地图太{how}：行数和列数都必须在 {least} 到 {most} 之间"), "")
        }
        DungeonError::RowLength { row, found, expected } => {
            let how = if found < expected { "短" } else { "长" };
            (format!("地图第 {} 行太{how}：应有 {expected} 格，实际有 {found} 格", row + 1), "")
        }
        DungeonError::UnknownCell(symbol, at) => (
            format!("{at} 处的 {symbol:?} 不是合法的格子"),
            "格子只有 .（地板）、#（岩石）、!（熔岩）、P（Paris）和 H（Helen）",
        ),
        DungeonError::OpenBorder(at) => {
            (format!("边界在 {at} 处有缺口"), "边界上的格子必须是 # 或 !")
        }
        DungeonError::NoParis => ("地图里没有 Paris（P）".to_owned(), PEOPLE),
        DungeonError::NoHelen => ("地图里没有 Helen（H）".to_owned(), PEOPLE),
        DungeonError::SecondParis(at) => {
            (format!("地图里有两个 Paris（P），第二个在 {at}"), PEOPLE)
        }
        DungeonError::SecondHelen(at) => {
            (format!("地图里有两个 Helen（H），第二个在 {at}"), PEOPLE)
        }
        DungeonError::StartNotFree(at) => (format!("起点 {at} 不是空着的地板"), PEOPLE),
        _ => (error.to_string(), ""),
    };
    (cause, help.to_owned())
}

fn magnet_error(error: MagnetError) -> String {
    match error {
        MagnetError::UnknownLetter(letter) => format!("磁石里的 {letter:?} 不是 N、S、W、E 之一"),
        MagnetError::Length(length) => format!("磁石应有 4 个字母，实际有 {length} 个"),
        MagnetError::Repeats { repeated, missing } => {
            format!("磁石里 {repeated} 重复了，又缺少 {missing}")
        }
        _ => error.to_string(),
    }
}
