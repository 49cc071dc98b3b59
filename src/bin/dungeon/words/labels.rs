//! The captions, legends and controls of pictures.

use dungeon_escape::{Magnet, Position};

use crate::text::locale::Locale;

#[derive(Clone, Copy)]
pub enum Label<'a> {
    /// What a picture is of: a file, or stdin; and which of its dungeons, if one was picked.
    Title {
        file: Option<&'a str>,
        picked: Option<usize>,
    },
    Magnet(Magnet),
    Goes(&'a str),

    Frame(usize),
    RockStopsHer,
    ForbiddenAtMark,
    MeetAtMark,
    Exchange,

    StartMarks,
    TrailMarks,
    MeetingMark,
    BarredMark,
    Shown(Position, Position),
    Scale {
        rows: usize,
        cols: usize,
    },
    StepsColumn,
    ToColumn,
    HeldMark,

    TrailOf(&'a str),
    StepBadge(usize),
    MeetingRing,
    Name(&'a str),
    Walked,
    Ahead,
    Cross,
    Rock,
    Lava,

    Map,
    Play,
    Pause,
    Back,
    Forward,
    Speed,
    Reading,
    Slow,
    Medium,
    Fast,
    Slider,
    GoToStep,
    /// The present step is markup that the script keeps current.
    StepOf {
        step: &'a str,
        steps: usize,
    },
    Follow,
    Coordinates,
    Keys,
}

impl Locale {
    pub fn label(self, label: Label) -> String {
        match label {
            Label::Title { file, picked } => {
                let name = file.unwrap_or(self.pick("Escape the Dungeon", "脱离地牢"));
                picked.map_or(name.to_owned(), |nth| {
                    say!(self, "{name}, dungeon {nth}", "{name}，第 {nth} 个地牢")
                })
            }
            Label::Magnet(magnet) => say!(self, "Magnet {magnet}", "磁石 {magnet}"),
            Label::Goes(name) => say!(self, "{name} goes", "{name} 方向"),

            Label::Frame(0) => say!(self, "start", "起点"),
            Label::Frame(step) => say!(self, "step {step}", "第 {step} 步"),
            Label::RockStopsHer => say!(self, "rock stops her", "她被岩石挡住"),
            Label::ForbiddenAtMark => say!(self, "X forbids it", "X 处不能走"),
            Label::MeetAtMark => say!(self, "they meet at @", "在 @ 处相遇"),
            Label::Exchange => say!(self, "they exchange", "两人互换位置"),

            Label::StartMarks => say!(self, "P, H: the starts.", "P、H：起点。"),
            Label::TrailMarks => say!(
                self,
                "p, h: their trails. *: both trails.",
                "p、h：各自走过的格子。*：两人都走过。"
            ),
            Label::MeetingMark => say!(self, "@: the meeting.", "@：相遇处。"),
            Label::BarredMark => {
                say!(self, "X: the cell that forbids the last step.", "X：最后一步不能走的那一格。")
            }
            Label::Shown(from, to) => {
                say!(self, "Shown: {from} to {to}.", "图中只画了 {from} 到 {to}。")
            }
            Label::Scale { rows, cols } => {
                say!(
                    self,
                    "Each mark covers {rows} by {cols} cells.",
                    "每个字符代表 {rows} 行 {cols} 列。"
                )
            }
            Label::StepsColumn => say!(self, "steps", "步数"),
            Label::ToColumn => say!(self, "to", "到达"),
            Label::HeldMark => say!(self, "-: rock stops Helen.", "-：Helen 被岩石挡住。"),

            Label::TrailOf(name) => say!(self, "{name}, from the start", "{name} 的起点和路线"),
            Label::StepBadge(step) => say!(self, "here after step {step}", "第 {step} 步后在这里"),
            Label::MeetingRing => say!(self, "the meeting", "相遇处"),
            Label::Name(name) => name.to_owned(),
            Label::Walked => say!(self, "walked so far", "已经走过的路"),
            Label::Ahead => say!(self, "still to walk", "还没走到的路"),
            Label::Cross => say!(self, "the cell that forbids the step", "让这一步不能走的格子"),
            Label::Rock => {
                say!(self, "rock: bars Paris, holds Helen", "岩石：Paris 不能走，Helen 停住")
            }
            Label::Lava => say!(self, "lava: neither may enter", "熔岩：两人都不能进"),

            Label::Map => {
                say!(self, "The map, with Paris and Helen", "地图，以及 Paris 和 Helen 的位置")
            }
            Label::Play => say!(self, "Play", "播放"),
            Label::Pause => say!(self, "Pause", "暂停"),
            Label::Back => say!(self, "Step back", "上一步"),
            Label::Forward => say!(self, "Step forward", "下一步"),
            Label::Speed => say!(self, "Speed", "播放速度"),
            Label::Reading => say!(self, "time to read", "留时间阅读"),
            Label::Slow => say!(self, "slow", "慢速"),
            Label::Medium => say!(self, "medium", "中速"),
            Label::Fast => say!(self, "fast", "快速"),
            Label::GoToStep => say!(self, "Go to step", "跳到第几步"),
            Label::Slider => say!(self, "Step", "步数"),
            Label::StepOf { step, steps } => {
                say!(self, "Step {step} of {steps}", "第 {step} 步，共 {steps} 步")
            }
            Label::Follow => say!(self, "Follow the two closely", "放大并跟随两人"),
            Label::Coordinates => {
                say!(self, "Cells are (row, column), from 1.", "坐标是（行，列），从 1 数起。")
            }
            Label::Keys => say!(
                self,
                "Keys: ← and →, or PageUp and PageDown, step. Space plays; Home and End jump.",
                "按键：← 和 →（或 PageUp 和 PageDown）单步，空格播放，Home 和 End 跳到首尾。",
            ),
        }
    }

    /// For the `lang` attribute of HTML and SVG, by which a viewer chooses its fonts.
    pub fn tag(self) -> &'static str {
        self.pick("en", "zh-CN")
    }
}
