//! What a child may read and write, by Landlock.

use std::path::PathBuf;
use std::{env, fs};

use itertools::Itertools;
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetError, Scope, path_beneath_rules,
};

use crate::process::confinement::{Author, Grants};

/// What a compiler or a runtime may need, wherever it is installed.
const SYSTEM: [&str; 12] = [
    "/bin", "/etc", "/lib", "/lib32", "/lib64", "/nix", "/opt", "/proc", "/sbin", "/snap", "/sys",
    "/usr",
];
const DEVICES: [&str; 4] = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"];
/// An older kernel restricts less. `calls` makes up for all of that, except for signals.
const WANTED: ABI = ABI::V6;

pub fn can_restrict_signals() -> bool {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement).scope(Scope::Signal).is_ok()
}

/// What every child may read. Strangers get the system and the tools, less what is hidden there.
pub fn readable_by(author: &Author) -> Vec<PathBuf> {
    let Author::Strangers { tools, hidden } = author else { return vec!["/".into()] };
    // Our own executable could give a program the answers, so it is hidden too.
    let hidden = hidden.iter().cloned().chain(env::current_exe());
    let hidden = hidden.filter_map(|path| path.canonicalize().ok()).collect_vec();
    let roots = SYSTEM.iter().map(PathBuf::from).chain(tools.iter().cloned());
    let roots = roots.filter_map(|path| path.canonicalize().ok());
    let roots = roots.sorted().dedup_by(|outer, inner| inner.starts_with(outer));
    roots.flat_map(|root| around(root, &hidden)).collect()
}

/// Binds this thread, and all that it starts.
pub fn restrict(readable: &[PathBuf], grants: &Grants) -> Result<(), RulesetError> {
    let (all, reading) = (AccessFs::from_all(WANTED), AccessFs::from_read(WANTED));
    let on_devices = AccessFs::ReadFile | AccessFs::WriteFile | AccessFs::Truncate;
    let in_its_folder = all & !(AccessFs::MakeBlock | AccessFs::MakeChar);
    Ruleset::default()
        .handle_access(all)?
        .scope(Scope::from_all(WANTED))?
        .create()?
        .add_rules(path_beneath_rules(readable.iter().chain(grants.readable), reading))?
        .add_rules(path_beneath_rules(DEVICES, on_devices))?
        .add_rules(path_beneath_rules([grants.folder], in_its_folder))?
        .restrict_self()
        .map(drop)
}

/// Lists everything in a folder except what is hidden. Landlock has only rules that allow, so the
/// folder has to be split into its entries.
fn around(path: PathBuf, hidden: &[PathBuf]) -> Vec<PathBuf> {
    if hidden.iter().any(|secret| path.starts_with(secret)) {
        return Vec::new();
    }
    if !hidden.iter().any(|secret| secret.starts_with(&path)) {
        return vec![path];
    }
    let entries = fs::read_dir(path).into_iter().flatten().flatten().map(|entry| entry.path());
    entries.filter(|child| !child.is_symlink()).flat_map(|child| around(child, hidden)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hidden_folder_is_left_out_of_one_that_is_readable() {
        let root = tempfile::tempdir().unwrap();
        let at = |name| root.path().join(name);
        for name in ["tools", "work/class/pupil", "work/notes"] {
            fs::create_dir_all(at(name)).unwrap();
        }
        std::os::unix::fs::symlink(at("work/class"), at("shortcut")).unwrap();
        let readable = around(root.path().into(), &[at("work/class")]);
        assert_eq!(readable.into_iter().sorted().collect_vec(), [at("tools"), at("work/notes")]);
    }
}
