//! Holding other people's programs to their own folders, with Linux's Landlock.

use std::path::{Path, PathBuf};
use std::{env, fs, io, thread};

use itertools::Itertools;
use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

use super::{Grants, Strength};

/// What a compiler or a runtime may need, wherever it is installed.
const SYSTEM: [&str; 12] = [
    "/bin", "/etc", "/lib", "/lib32", "/lib64", "/nix", "/opt", "/proc", "/sbin", "/snap", "/sys",
    "/usr",
];
const DEVICES: [&str; 4] = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"];
/// The first versions of Landlock that restrict `truncate`, TCP and signals.
const FOR_FILES: ABI = ABI::V3;
const FOR_TCP: ABI = ABI::V4;
const NEWEST: ABI = ABI::V6;

pub struct Confinement {
    readable: Vec<PathBuf>,
}

pub fn strength() -> Strength {
    let required = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    match (
        required().handle_access(AccessFs::from_all(FOR_FILES)),
        required().handle_access(AccessNet::from_all(FOR_TCP)),
    ) {
        (Ok(_), Ok(_)) => Strength::Full,
        (Ok(_), Err(_)) => Strength::FilesOnly,
        (Err(_), _) => Strength::None,
    }
}

impl Confinement {
    /// Programs may read the system and the `shared` folders, but nothing that is `hidden` there.
    pub fn new(shared: Vec<PathBuf>, hidden: &[&Path]) -> Self {
        // Our own executable could give a program the answers, so it is hidden too.
        let hidden = hidden.iter().map(|path| path.to_path_buf()).chain(env::current_exe());
        let hidden = hidden.filter_map(|path| path.canonicalize().ok()).collect_vec();
        let roots = SYSTEM
            .map(PathBuf::from)
            .into_iter()
            .chain(shared)
            .filter_map(|path| path.canonicalize().ok());
        let roots = roots.sorted().dedup_by(|outer, inner| inner.starts_with(outer));
        Self { readable: roots.flat_map(|root| around(root, &hidden)).collect() }
    }

    /// Landlock binds a thread and all that it starts, so `start` gets a thread of its own.
    pub fn inside<T: Send>(
        &self,
        grants: &Grants,
        start: impl FnOnce() -> io::Result<T> + Send,
    ) -> io::Result<T> {
        let confined = || self.enter(grants).map_err(io::Error::other).and_then(|()| start());
        thread::scope(|scope| {
            let ended = thread::Builder::new().spawn_scoped(scope, confined)?.join();
            ended.unwrap_or(Err(io::ErrorKind::Other.into()))
        })
    }

    fn enter(&self, grants: &Grants) -> Result<(), RulesetError> {
        let (all, reading) = (AccessFs::from_all(NEWEST), AccessFs::from_read(NEWEST));
        Ruleset::default()
            .handle_access(all)?
            .handle_access(AccessNet::from_all(NEWEST))?
            .scope(Scope::from_all(NEWEST))?
            .create()?
            .add_rules(path_beneath_rules(self.readable.iter().chain(grants.readable), reading))?
            .add_rules(path_beneath_rules(
                DEVICES,
                AccessFs::ReadFile | AccessFs::WriteFile | AccessFs::Truncate,
            ))?
            .add_rules(path_beneath_rules(
                grants.writable,
                all & !(AccessFs::MakeBlock | AccessFs::MakeChar),
            ))?
            .restrict_self()
            .map(drop)
    }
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
