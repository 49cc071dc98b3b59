//! The files of one run: its input, under every name that it may open, and what it has printed.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::Stdio;

use super::Trial;
use crate::process::open_own_file;
use crate::text::printable::{path_name, printable_lines};

/// At least this many bytes of each stream are kept.
const SHOWN: u64 = 64 << 10;
const SIDE_INPUT: &str = ".side-input";
const SIDE_OUTPUT: &str = ".side-output";
const LONGEST_SIDE_OUTPUT: u64 = 2 << 20;
const STDIN: &str = ".stdin";
const STDOUT: &str = ".stdout";
const STDERR: &str = ".stderr";

/// The names of the files that solutions `freopen`.
#[derive(Clone, Hash)]
pub struct FileNames {
    pub inputs: Vec<String>,
    pub outputs: Vec<String>,
    /// Whether stdin is empty and stdout is ignored, as in a contest that requires the files.
    pub are_required: bool,
}

impl FileNames {
    /// The user's own names, or else the usual ones.
    pub fn new(input: Option<String>, output: Option<String>) -> Self {
        let names = |own: Option<String>, usual: [&str; 2]| {
            own.map_or(usual.map(String::from).to_vec(), |name| vec![name])
        };
        Self {
            inputs: names(input, ["escape.in", "input.txt"]),
            outputs: names(output, ["escape.out", "output.txt"]),
            are_required: false,
        }
    }

    /// Only the first input and the first output will do.
    pub fn required(mut self) -> Self {
        self.inputs.truncate(1);
        self.outputs.truncate(1);
        Self { are_required: true, ..self }
    }

    pub fn contains(&self, name: &str) -> bool {
        self.inputs.iter().chain(&self.outputs).any(|known| known == name)
    }
}

pub struct RunFiles<'a> {
    pub folder: &'a Path,
    names: &'a FileNames,
    /// The output files, and then stdout.
    pub outputs: Vec<PathBuf>,
    pub stderr: PathBuf,
    /// How many bytes of input have been put in the folder, under all its names.
    pub laid_out: u64,
    /// How many bytes of the output are kept.
    kept: u64,
}

impl<'a> RunFiles<'a> {
    /// The input goes to stdin and into every input file, so nothing is guessed from the source.
    pub fn lay_out(folder: &'a Path, names: &'a FileNames, trial: Trial) -> io::Result<Self> {
        let Trial { input, side_input, .. } = trial;
        if !side_input.is_empty() {
            fs::write(folder.join(SIDE_INPUT), side_input)?;
        }
        let stdin = folder.join(STDIN);
        fs::write(&stdin, if names.are_required { "" } else { input })?;
        for name in &names.inputs {
            // An output must be no link, and the user may have given it the input's name.
            let copy = folder.join(name);
            if names.are_required
                || names.outputs.contains(name)
                || fs::hard_link(&stdin, &copy).is_err()
            {
                fs::write(&copy, input)?;
            }
        }
        let outputs = names.outputs.iter().map(String::as_str).chain([STDOUT]);
        let outputs = outputs.map(|name| folder.join(name)).collect();
        Ok(Self {
            folder,
            names,
            outputs,
            stderr: folder.join(STDERR),
            laid_out: (input.len() * (1 + names.inputs.len())) as u64,
            kept: room_for_answers(input),
        })
    }

    pub fn streams(&self) -> io::Result<[Stdio; 3]> {
        let stdin = File::open(self.folder.join(STDIN))?;
        let stdout = File::create(self.folder.join(STDOUT))?;
        Ok([stdin, stdout, File::create(&self.stderr)?].map(Stdio::from))
    }

    /// The first output that is not blank, with its name unless it is stdout.
    pub fn output(&self) -> Option<(Vec<u8>, Option<&str>)> {
        let read = self.outputs.len() - usize::from(self.names.are_required);
        let mut printed =
            self.outputs[..read].iter().map(|file| both_ends(file, self.kept)).enumerate();
        let (index, output) = printed.find(|(_, output)| !output.trim_ascii().is_empty())?;
        Some((output, self.names.outputs.get(index).map(String::as_str)))
    }

    /// The first line of that output that is not blank, if it is complete.
    pub fn first_line(&self) -> Option<Vec<u8>> {
        let (output, _) = self.output()?;
        let mut lines = output.split_inclusive(|&byte| byte == b'\n');
        lines.find(|line| line.ends_with(b"\n") && !line.trim_ascii().is_empty()).map(Vec::from)
    }

    pub fn errors(&self) -> String {
        printable_lines(&both_ends(&self.stderr, SHOWN))
    }

    pub fn side_output(&self) -> Vec<u8> {
        both_ends(&self.folder.join(SIDE_OUTPUT), LONGEST_SIDE_OUTPUT)
    }

    /// The names of files that the program has written, and that we do not read.
    pub fn others(&self) -> impl Iterator<Item = String> {
        let entries = fs::read_dir(self.folder).into_iter().flatten().flatten();
        let written = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()));
        let names = written.map(|entry| path_name(entry.file_name().as_ref()));
        names.filter(|name| !self.names.contains(name) && !name.starts_with('.'))
    }
}

/// How many bytes of output are kept whole. That is more than any right output has, since no
/// answer is longer than its dungeon.
pub fn room_for_answers(input: &str) -> u64 {
    SHOWN + input.len() as u64
}

/// The start and the end of a file, `most` bytes in all. One that the run did not write itself is empty.
fn both_ends(path: &Path, most: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut read = || {
        let mut file = open_own_file(path)?;
        let length = file.metadata()?.len();
        if length > most {
            (&file).take(most / 2).read_to_end(&mut bytes)?;
            bytes.push(b'\n');
            file.seek(SeekFrom::Start(length - most / 2))?;
        }
        file.take(most).read_to_end(&mut bytes)
    };
    let _ = read();
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_output_file_comes_before_stdout_which_a_contest_with_files_ignores() {
        for (names, of_stdout) in [
            (FileNames::new(None, None), Some((b"1".to_vec(), None))),
            (FileNames::new(None, None).required(), None),
        ] {
            let folder = tempfile::tempdir().unwrap();
            let files = RunFiles::lay_out(folder.path(), &names, Trial::of("input")).unwrap();
            assert_eq!(fs::read_to_string(folder.path().join("escape.in")).unwrap(), "input");
            fs::write(folder.path().join(STDOUT), "1").unwrap();
            assert_eq!(files.output(), of_stdout);
            fs::write(folder.path().join("escape.out"), "2").unwrap();
            assert_eq!(files.output(), Some((b"2".to_vec(), Some("escape.out"))));
        }
    }

    #[test]
    fn a_long_output_loses_its_middle() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("output");
        fs::write(&file, "0123456789").unwrap();
        assert_eq!(both_ends(&file, 4), b"01\n89");
        assert_eq!(both_ends(&file, 10), b"0123456789");
    }
}
