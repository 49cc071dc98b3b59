//! Where Windows IDEs keep the compilers that they do not put on `PATH`.

use std::env;
use std::path::{Path, PathBuf};

use glob::{Pattern, glob};
use itertools::{Itertools, iproduct};

/// These are under a folder for programs, or the root of a drive. The newer compilers come first.
/// A name that ends in `*` stands for any that starts so, as one with a version does.
const HOMES: [&str; 16] = [
    r"RedPanda-Cpp\mingw64\bin",
    r"RedPanda-Cpp\mingw32\bin",
    r"msys64\ucrt64\bin",
    r"msys64\mingw64\bin",
    r"llvm-mingw*\bin",
    r"CodeBlocks\MinGW\bin",
    r"TDM-GCC-64\bin",
    r"Embarcadero\Dev-Cpp\TDM-GCC-64\bin",
    r"Dev-Cpp\TDM-GCC-64\bin",
    r"mingw-w64\*\mingw64\bin",
    r"mingw-w64\*\mingw32\bin",
    r"Dev-Cpp\MinGW64\bin",
    r"Dev-Cpp\MinGW32\bin",
    r"Dev-Cpp\bin",
    r"mingw64\bin",
    r"MinGW\bin",
];

/// Those that exist, and none on another system.
pub fn folders() -> Vec<PathBuf> {
    if !cfg!(windows) {
        return Vec::new();
    }
    let named = ["ProgramFiles", "ProgramFiles(x86)"]
        .into_iter()
        .filter_map(env::var_os)
        .map(PathBuf::from);
    let for_this_user =
        env::var_os("LOCALAPPDATA").map(|folder| PathBuf::from(folder).join("Programs"));
    // School machines often restore C: at each start, so programs live on another drive.
    let drives = iproduct!('C'..='F', ["", "Program Files", "Program Files (x86)"]);
    let roots = named
        .chain(for_this_user)
        .chain(drives.map(|(drive, folder)| format!(r"{drive}:\{folder}").into()));
    let roots: Vec<_> = roots.filter(|root| root.is_dir()).collect();
    iproduct!(HOMES, &roots).flat_map(|(home, root)| matching(root, home)).collect()
}

/// The folders under `root` that fit one of the `HOMES`, the newest version first.
fn matching(root: &Path, home: &str) -> Vec<PathBuf> {
    let pattern = format!(
        "{}/{}",
        Pattern::escape(root.to_string_lossy().trim_end_matches('\\')),
        home.replace('\\', "/")
    );
    let found = glob(&pattern).into_iter().flatten().flatten();
    found.filter(|path| path.is_dir()).sorted().rev().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_with_a_version_in_its_name_is_found_the_newest_first() {
        let root = tempfile::tempdir().unwrap();
        let folders = ["llvm-mingw-2026/bin", "llvm-mingw-2024/bin", "llvm/bin"]
            .map(|name| root.path().join(name));
        folders.iter().for_each(|folder| std::fs::create_dir_all(folder).unwrap());
        assert_eq!(matching(root.path(), r"llvm-mingw*\bin"), folders[..2]);
    }
}
