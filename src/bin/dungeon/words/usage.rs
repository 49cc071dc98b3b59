//! What is wrong with a command line.

use crate::error::{BadValue, UsageError};
use crate::text::locale::Locale;

impl Locale {
    pub(super) fn usage_error(self, usage: &UsageError) -> String {
        match usage {
            UsageError::BadValue { arg, value, why } => {
                let why = self.bad_value(why);
                say!(
                    self,
                    "invalid value '{value}' for '{arg}': {why}",
                    "'{arg}' 的值不能是 '{value}'：{why}"
                )
            }
            UsageError::NoValue(arg) => say!(self, "'{arg}' needs a value", "'{arg}' 后面缺少值"),
            UsageError::TakesNoValue(arg) => {
                say!(self, "'{arg}' takes no more values", "'{arg}' 后面多了值")
            }
            UsageError::Missing(args) => {
                say!(self, "this is required, and missing: {args}", "缺少必需的参数：{args}")
            }
            UsageError::Repeated(arg) => {
                say!(self, "'{arg}' cannot be used more than once", "'{arg}' 只能写一次")
            }
            UsageError::Conflict(arg, other) if other.is_empty() => {
                say!(
                    self,
                    "'{arg}' cannot be used with the other arguments",
                    "'{arg}' 不能和其余的参数一起使用"
                )
            }
            UsageError::Conflict(arg, other) => say!(
                self,
                "'{arg}' cannot be used with '{other}'",
                "'{arg}' 不能和 '{other}' 一起使用"
            ),
            UsageError::NotText => {
                say!(self, "an argument is not valid UTF-8", "有一个参数不是合法的 UTF-8 文本")
            }
            UsageError::Unexpected { arg, suggested: None } => {
                say!(self, "unexpected argument '{arg}'", "无法识别的参数 '{arg}'")
            }
            UsageError::Unexpected { arg, suggested: Some(other) } => {
                say!(
                    self,
                    "unexpected argument '{arg}'; did you mean '{other}'?",
                    "无法识别的参数 '{arg}'；是不是想写 '{other}'？"
                )
            }
        }
    }

    fn bad_value(self, why: &BadValue) -> String {
        match why {
            BadValue::WholeNumber => {
                say!(self, "expected a whole number that is not negative", "应当是非负整数")
            }
            BadValue::Range(least, most) => say!(
                self,
                "expected a whole number from {least} to {most}",
                "应当是 {least} 到 {most} 之间的整数"
            ),
            BadValue::NotOneOf(values) => {
                say!(self, "expected one of {values}", "应当是 {values} 之一")
            }
            BadValue::StepLimit => {
                say!(self, "expected a number of steps, or `none`", "应当是步数，或者 `none`")
            }
            BadValue::Seconds(least, most) => say!(
                self,
                "expected {least} to {most} seconds",
                "应当是 {least} 到 {most} 之间的秒数"
            ),
            BadValue::Size => say!(
                self,
                "expected a size above zero, such as 512M or 2G",
                "应当是大于零的容量，例如 512M 或 2G"
            ),
            BadValue::BareBytes => say!(
                self,
                "a bare number is MiB; for bytes, add B",
                "不写单位就是 MiB；要表示字节请加上 B"
            ),
            BadValue::Share => say!(
                self,
                "expected 0 to 1, or 0% to 100%",
                "应当在 0 到 1 之间，或者 0% 到 100% 之间"
            ),
            BadValue::FileName => {
                say!(self, "expected a name without folders", "应当只是文件名，不带文件夹")
            }
            BadValue::Move { number, letter } => say!(
                self,
                "move {number} is {letter:?}, which is not one of N, S, W, E",
                "第 {number} 步是 {letter:?}，不是 N、S、W、E 之一",
            ),
            BadValue::Magnet(error) => self.magnet_error(*error),
        }
    }
}
