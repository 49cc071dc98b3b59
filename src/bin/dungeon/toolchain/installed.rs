//! Where Windows IDEs keep the compilers that they do not put on `PATH`.

use std::env;
use std::path::PathBuf;

use itertools::iproduct;

/// Under a folder for programs, or the root of a drive. The newer compilers come first.
const HOMES: [&str; 12] = [
    r"RedPanda-Cpp\mingw64\bin",
    r"RedPanda-Cpp\mingw32\bin",
    r"msys64\ucrt64\bin",
    r"msys64\mingw64\bin",
    r"CodeBlocks\MinGW\bin",
    r"Embarcadero\Dev-Cpp\TDM-GCC-64\bin",
    r"Dev-Cpp\TDM-GCC-64\bin",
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
    let for_this_user = env::var_os("LOCALAPPDATA").map(|it| PathBuf::from(it).join("Programs"));
    // School machines often restore C: at each start, so programs live on another drive.
    let drives = iproduct!('C'..='F', ["", "Program Files", "Program Files (x86)"]);
    let roots = named
        .chain(for_this_user)
        .chain(drives.map(|(drive, folder)| format!(r"{drive}:\{folder}").into()));
    let roots: Vec<_> = roots.filter(|root| root.is_dir()).collect();
    iproduct!(HOMES, &roots).map(|(home, root)| root.join(home)).filter(|it| it.is_dir()).collect()
}
