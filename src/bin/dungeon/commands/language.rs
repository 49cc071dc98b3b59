//! Which language to speak. It is settled before the command line is parsed, since the help and
//! the usage errors need it too.

use std::env;
use std::ffi::OsString;

use crate::text::locale::Locale;

/// Takes `--lang` out of the arguments, so that it may stand before a command as well as after.
/// One with a bad value is left for the parser to refuse.
pub fn choose(args: &mut Vec<OsString>) -> Locale {
    let mut chosen = None;
    let mut at = 1;
    while at < args.len() && args[at] != "--" {
        let (value, length) = match args[at].to_str().and_then(|arg| arg.strip_prefix("--lang")) {
            Some("") => (args.get(at + 1).and_then(|value| value.to_str()), 2),
            rest => (rest.and_then(|rest| rest.strip_prefix('=')), 1),
        };
        match Locale::ALL.into_iter().find(|locale| Some(locale.code()) == value) {
            Some(locale) => {
                chosen = Some(locale);
                args.drain(at..at + length);
            }
            None => at += 1,
        }
    }
    let named = |name: Option<String>| {
        Locale::ALL.into_iter().find(|locale| is_of(name.as_deref(), locale.code()))
    };
    chosen
        .or_else(|| named(env::var("DUNGEON_LANG").ok()))
        .or_else(|| named(of_the_system()))
        .unwrap_or(Locale::English)
}

/// Whether a name such as `zh_CN.UTF-8` or `zh-Hans` is of this language.
fn is_of(name: Option<&str>, code: &str) -> bool {
    name.and_then(|name| name.split(['_', '-', '.']).next())
        .is_some_and(|language| language.eq_ignore_ascii_case(code))
}

#[cfg(not(windows))]
fn of_the_system() -> Option<String> {
    ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(|name| env::var(name).ok().filter(|value| !value.is_empty()))
}

#[cfg(windows)]
fn of_the_system() -> Option<String> {
    sys_locale::get_locale()
}
