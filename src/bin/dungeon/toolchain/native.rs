//! C and C++.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::dialect::{Dialect, is_chosen_by};
use super::headers::first_includes;
use super::hint::{Hint, hint};
use super::tool::Tool;
use super::{Build, Built, CompileError, Executable, Recipe};
use crate::error::Result;
use crate::process::{Launch, plain_path};
use crate::program::Language;

/// This is linked into every program.
const PRELUDE: &str = include_str!("prelude.c");
const LOADER: &str = include_str!("hosts/loader.c");
const LOADED: &str = include_str!("hosts/loaded.c");
/// On Windows this comes before the real `conio.h`, whose functions would wait for the keys of
/// whoever runs the check.
const CONIO: &str = "\
#include_next <conio.h>
#define getch() '\\r'
#define _getch() '\\r'
#define getche() '\\r'
#define _getche() '\\r'
";

impl Build<'_> {
    /// Builds it in the usual dialect or, failing that, in one that accepts it.
    pub(super) fn in_any_dialect(&self) -> Built {
        let language = self.source.language;
        let refusal = match self.native()? {
            Err(refusal) if self.may_need_another_dialect(&refusal) => refusal,
            built => return Ok(built),
        };
        if language == Language::C {
            let dialect = if refusal.mentions(&["C99"]) { Dialect::C11 } else { Dialect::OldC };
            // Where both fail, the old habits are beside the point, and should not hide the error.
            return Ok(self
                .in_dialect(dialect)?
                .native()?
                .map_err(|other| if other.count() < refusal.count() { other } else { refusal }));
        }
        let accepts = |&dialect: &Dialect| {
            let built = self
                .in_dialect(dialect)
                .and_then(|build| build.with_flags(&["-fsyntax-only"], &[]));
            matches!(built, Ok(Ok(_)))
        };
        match Dialect::OTHER_CPP.into_par_iter().find_first(accepts) {
            Some(dialect) => self.in_dialect(dialect)?.native(),
            None => Ok(Err(refusal)),
        }
    }

    fn in_dialect(&self, dialect: Dialect) -> Result<Self> {
        Build::new(
            self.source,
            Recipe { dialect, ..self.recipe.clone() },
            self.scratch,
            self.memory,
        )
    }

    /// Puts a header before the source. Warnings are then turned off.
    pub fn include(&mut self, header: &str) -> Result<()> {
        let file = self.write("dungeon-header.h", header)?;
        self.extras = vec!["-w".into(), "-include".into(), file.into()];
        Ok(())
    }

    /// Links this source with the program. It has to compile both as C and as C++.
    pub fn link(&mut self, library: &'static str) {
        self.library = Some(library);
    }

    /// The source after the preprocessor, as on a judge that runs Linux. It must include no header.
    pub fn preprocessed(&self) -> Built<String> {
        const AS_ON_LINUX: [&str; 7] = [
            "-U_WIN32",
            "-U_WIN64",
            "-UWIN32",
            "-U__WIN32__",
            "-U__MINGW32__",
            "-U__APPLE__",
            "-D__linux__",
        ];
        let (compiler, language) = self.compiler()?;
        let flags = ["-w", "-E", "-P", "-x", language];
        self.run_tool(&compiler.args(AS_ON_LINUX).args(flags).args([self.file()?]))
    }

    /// The compiler with the flags of every build, and its name for the language.
    fn compiler(&self) -> Result<(Launch, &'static str)> {
        let (tool, language) =
            if self.source.language == Language::C { (Tool::C, "c") } else { (Tool::CPP, "c++") };
        let compiler = (tool.find()?.args(["-O2", "-Wreturn-type"]))
            .args(self.online_judge("-DONLINE_JUDGE"))
            .args(self.recipe.dialect.flags())
            .args(&self.recipe.user_flags);
        Ok((compiler, language))
    }

    /// If not, trying other dialects would only make the student wait.
    fn may_need_another_dialect(&self, refusal: &CompileError) -> bool {
        let CompileError::Refused { message, stopped: None, .. } = refusal else { return false };
        let hint = hint(message, self.source);
        let is_curable =
            matches!(hint, None | Some(Hint::NameTaken(_) | Hint::MissingHeader { .. }));
        is_curable && !is_chosen_by(&self.recipe.user_flags) && !refusal.is_the_linkers()
    }

    /// Loading the C++ library takes most of a run, so it is linked in where that is possible.
    pub(super) fn native(&self) -> Built {
        if self.source.language == Language::Cpp && self.recipe.user_flags.is_empty() {
            match self.with_flags(&[], &["-static".into()])? {
                Err(refusal) if refusal.is_the_linkers() => {}
                built => return Ok(built),
            }
        }
        self.with_flags(&[], &[])
    }

    /// Where the compiler cannot open the source's folder, the headers go beside the copy.
    fn copy_included_files(&self) -> Result<()> {
        self.source
            .parts()
            .iter()
            .try_for_each(|part| self.write(part.name(), &part.text).map(drop))
    }

    /// The `options` shape the code, and the `extras` do not. Both come after the user's flags.
    pub fn with_flags(&self, options: &[&str], extras: &[OsString]) -> Built {
        let (compiler, language) = self.compiler()?;
        let compiler = compiler.args(options);
        let home = plain_path(self.source.home());
        if home.is_none() {
            self.copy_included_files()?;
        }
        let stand_ins =
            cfg!(windows).then(|| self.write("conio.h", CONIO)).transpose()?.map(|_| "-I.");
        let (file, companions) = (self.file()?, self.companion_files()?);
        let is_usual_cpp = self.recipe.dialect == Dialect::USUAL_CPP && companions.is_empty();
        let includes = is_usual_cpp.then(|| self.source.code().map(first_includes)).flatten();
        // On Windows our own C may be compiled by the same command.
        let header = includes
            .filter(|includes| !includes.is_empty())
            .map(|includes| format!("#ifdef __cplusplus\n{includes}#endif\n"));
        self.with_shortcuts(|shortcuts| {
            let header = header.as_ref().and_then(|text| shortcuts.header(&compiler, text));
            let input = |language: &str, file: PathBuf| ["-x".into(), language.into(), file];
            let mut ours = |name, text| match shortcuts
                .object(&compiler.clone().args(["-x", language]), text)
            {
                Some(object) => Ok(input("none", object)),
                None => self.write(name, text).map(|file| input(language, file)),
            };
            let library = self.library.map(|text| ours("dungeon-library.c", text)).transpose()?;
            let is_loaded = cfg!(windows) && self.shares_a_process;
            let loader = is_loaded.then(|| ours("dungeon-loader.c", LOADER)).transpose()?;
            let loaded = is_loaded.then(|| ours("dungeon-loaded.c", LOADED)).transpose()?;
            let command = (compiler.clone())
                .args(header.iter().flat_map(|header| [Path::new("-include"), header]))
                .args(home.iter().flat_map(|home| [Path::new("-iquote"), home]))
                .args(stand_ins)
                .args(self.stack_flag("-Wl,--stack,"))
                .args(extras.iter().chain(&self.extras))
                .args(library.into_iter().chain(loaded).flatten())
                .args(input(language, file.clone()))
                .args(ours("dungeon-prelude.c", PRELUDE)?)
                .args(companions.iter().flat_map(|file| input(language, file.clone())));
            let last = match loader {
                None => command,
                Some(loader) => {
                    let flags = ["-shared", "-Wl,--wrap=exit", "-o", "solution.dll"];
                    if let Err(refusal) = self.run_tool(&command.args(flags))? {
                        return Ok(Err(refusal));
                    }
                    compiler.clone().args(self.stack_flag("-Wl,--stack,")).args(loader)
                }
            };
            let built = self.binary_by(last.args(["-lm", "-o"]).args([self.binary()]))?;
            Ok(built.map(|built| {
                // On Linux our prelude makes the program its own host.
                let host = (cfg!(target_os = "linux") || is_loaded)
                    .then(|| built.launch.clone().variable("DUNGEON_HOST", "1"));
                Executable { host, ..built }
            }))
        })
    }
}
