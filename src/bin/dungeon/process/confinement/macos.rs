//! Confinement on macOS, by `sandbox-exec`. Another Unix has no such tool, and fails the self-test.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use super::{Author, Gap, Grants, Purpose};
use crate::process::Launch;
use crate::process::os::Process;

/// Later rules overrule earlier ones. Paths are parameters, so that none has to be quoted.
const PROFILE: &str = r#"(version 1)
(allow default)
(deny network* appleevent-send lsopen job-creation)
(deny signal)
(allow signal (target same-sandbox))
(deny file-write*)
(allow file-write* (subpath (param "FOLDER")))
(allow file-write-data (literal "/dev/null") (subpath "/dev/fd"))"#;

pub struct Confinement {
    hidden: Vec<PathBuf>,
}

impl Confinement {
    pub fn new(author: &Author) -> Option<Self> {
        let hidden = if let Author::Strangers { hidden, .. } = author { &hidden[..] } else { &[] };
        Some(Self { hidden: hidden.to_vec() })
    }

    pub fn gaps(&self) -> Vec<Gap> {
        vec![Gap::ReadsFiles, Gap::StartsProcesses]
    }

    /// Apple's compilers keep caches of their own, so they stay free.
    pub fn applies_to(&self, purpose: Purpose) -> bool {
        purpose == Purpose::Run
    }

    pub fn wrapped(&self, launch: Launch, grants: &Grants) -> Launch {
        launch.through("/usr/bin/sandbox-exec", self.arguments(grants))
    }

    pub fn start(
        &self,
        _: &Grants,
        spawn: impl FnOnce() -> io::Result<Process>,
    ) -> io::Result<Process> {
        spawn()
    }

    fn arguments(&self, grants: &Grants) -> Vec<OsString> {
        let (mut profile, mut arguments) = (PROFILE.to_owned(), Vec::new());
        let mut define = |name: &str, path: &Path| {
            // The sandbox sees paths without their links, and `/var` is one.
            let path = path.canonicalize().unwrap_or(path.to_owned());
            let definition = [format!("{name}=").into(), path.into_os_string()];
            arguments.extend(["-D".into(), definition.into_iter().collect::<OsString>()]);
        };
        define("FOLDER", grants.folder);
        let hidden = self.hidden.iter().map(|path| ("deny", path.as_path()));
        let own = grants.readable.iter().map(PathBuf::as_path).chain([grants.folder]);
        for (nth, (rule, path)) in hidden.chain(own.map(|path| ("allow", path))).enumerate() {
            define(&format!("PATH{nth}"), path);
            profile += &format!("\n({rule} file-read-data (subpath (param \"PATH{nth}\")))");
        }
        arguments.into_iter().chain(["-p".into(), profile.into()]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::process::confinement::Starts;

    #[test]
    fn paths_are_passed_beside_the_profile_and_the_own_folder_overrules_what_is_hidden() {
        let confinement = Confinement { hidden: vec!["/no/\"runs\"".into()] };
        let (folder, starts) = (Path::new("/no/\"runs\"/1"), &Starts::default());
        let grants = Grants { purpose: Purpose::Run, folder, readable: &[], starts };
        let arguments = confinement.arguments(&grants).join(" ".as_ref()).into_string().unwrap();
        let (definitions, profile) = arguments.split_once(" -p ").unwrap();
        assert_eq!(
            definitions,
            r#"-D FOLDER=/no/"runs"/1 -D PATH0=/no/"runs" -D PATH1=/no/"runs"/1"#
        );
        assert_eq!(
            Vec::from_iter(profile.strip_prefix(PROFILE).unwrap().trim().lines()),
            [
                r#"(deny file-read-data (subpath (param "PATH0")))"#,
                r#"(allow file-read-data (subpath (param "PATH1")))"#
            ]
        );
    }
}
