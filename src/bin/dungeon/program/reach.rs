//! Whether a program could change a file outside its folder, or start a process.
//!
//! An altered copy may run code that the original never does, so dead code counts too. This guards
//! against accidents where the system confines nothing. It is no defence against an attacker.

use super::syntax::{Code, Kind, Node};
use super::{Language, Source};

/// C++ streams that can write, and other names that have no harmless use in a solution.
const NATIVE_NAMES: &str = "filesystem filebuf basic_filebuf basic_ofstream basic_fstream \
    wofstream wfstream syscall dlopen";
/// The functions of C, POSIX and Windows that take a path or a command. A name that ends in `*`
/// stands for any that starts so, and leading underscores do not count.
const NATIVE_CALLS: &str = "remove rename* unlink* rmdir mkdir* creat link symlink truncate chmod \
    chown chdir utime* open* sopen* fopen* freopen* fsopen wfopen* wfreopen* wopen wremove wrename \
    system wsystem popen exec* spawn* posix_spawn* fork vfork CreateFile* DeleteFile* MoveFile* \
    CopyFile* ReplaceFile* RemoveDirectory* CreateDirectory* SetCurrentDirectory* SHFileOperation* \
    CreateProcess* ShellExecute* WinExec LoadLibrary*";
const PYTHON_MODULES: &str = "__future__ abc array bisect collections contextlib copy dataclasses \
    enum functools heapq itertools math operator queue random re string sys threading time typing";
const PYTHON_NAMES: &str = "eval exec __import__ __builtins__ modules";
const JAVA_NAMES: &str = "Files Paths Path RandomAccessFile FileChannel FileSystems FileHandler \
    ProcessBuilder Desktop forName exec delete deleteOnExit renameTo createNewFile mkdir mkdirs";
const JAVA_WRITERS: &str = "File FileWriter FileOutputStream PrintWriter PrintStream Formatter";
/// Given to `system`, these only tend the console.
const CONSOLE_COMMANDS: [&str; 3] = ["pause", "cls", "clear"];

impl Source {
    /// The files that it includes or imports count too. A language that we cannot parse may do
    /// anything.
    pub fn may_reach_outside(&self) -> bool {
        let parts = self.parts();
        let own_modules: Vec<_> =
            parts.iter().filter_map(|part| part.path.file_stem()?.to_str()).collect();
        let reaches = |code: &Code| {
            code.nodes().any(|node| match code.language {
                Language::Python => reaches_in_python(node, &own_modules),
                Language::Java => reaches_in_java(node),
                _ => reaches_in_c(node),
            })
        };
        parts.iter().chain([self]).any(|file| file.code().is_none_or(reaches))
    }
}

fn reaches_in_c(node: Node) -> bool {
    // A stream that is declared with a name opens it at once, and any other calls `open`.
    let is_a_stream = node.is_identifier() && is_one_of("ofstream fstream", node.text());
    if is_a_stream {
        let around = node.statement().or(node.within(Kind::Declaration));
        let mut lists = around.into_iter().flat_map(|it| it.descendants());
        return around.is_none_or(|it| !it.is(Kind::Declaration))
            || lists.any(|list| {
                list.is_called("argument_list initializer_list parameter_list")
                    && !list.children().first().is_some_and(|&name| is_in_its_folder(name))
            });
    }
    let arguments = node.arguments();
    match node.callee().map(|name| name.trim_start_matches('_')) {
        Some("system") => !arguments.iter().all(|&command| tends_the_console(command)),
        Some("fopen" | "freopen" | "open") => !opens_harmlessly(&arguments),
        // The algorithm of that name takes three arguments, and the method an object.
        Some("remove") => arguments.len() == 1 && !is_a_method(node),
        Some(name) => is_one_of(NATIVE_CALLS, name),
        None => {
            node.is_called("gnu_asm_expression")
                || node.is_called("identifier type_identifier namespace_identifier")
                    && is_one_of(NATIVE_NAMES, node.text())
        }
    }
}

fn reaches_in_python(node: Node, own_modules: &[&str]) -> bool {
    if node.is_called("import_statement import_from_statement") {
        let modules = node.part("module_name").map_or(node.children(), |module| vec![module]);
        let mut names = modules.into_iter().filter_map(|module| module.all(Kind::Name).next());
        return names
            .any(|it| !is_one_of(PYTHON_MODULES, it.text()) && !own_modules.contains(&it.text()));
    }
    match node.callee() {
        Some("open") => node.arguments().len() != 1 && !opens_harmlessly(&node.arguments()),
        _ => node.is_identifier() && is_one_of(PYTHON_NAMES, node.text()),
    }
}

fn reaches_in_java(node: Node) -> bool {
    let class = node.part("type").filter(|_| node.is_called("object_creation_expression"));
    if class.and_then(Node::last_name).is_some_and(|name| is_one_of(JAVA_WRITERS, name)) {
        // A writer that wraps another object is judged by that object's own creation.
        let is_harmless = |target: &Node| {
            is_in_its_folder(*target)
                || target.is_called("object_creation_expression")
                || ["System.out", "System.err", "FileDescriptor.out"].contains(&&*target.key())
        };
        return !node.arguments().first().is_some_and(is_harmless);
    }
    node.is_identifier() && is_one_of(JAVA_NAMES, node.text())
}

/// Whether a file is opened by a plain name, or only for reading.
fn opens_harmlessly(arguments: &[Node]) -> bool {
    let only_reads = |&mode: &Node| matches!(literal(mode), Some("r" | "rb" | "rt"));
    arguments.first().is_some_and(|&name| is_in_its_folder(name))
        || arguments.get(1).is_some_and(only_reads)
}

fn is_in_its_folder(name: Node) -> bool {
    literal(name).is_some_and(|name| !name.contains(['/', '\\', ':', '{']))
}

fn tends_the_console(command: Node) -> bool {
    literal(command).is_some_and(|it| CONSOLE_COMMANDS.contains(&&*it.trim().to_lowercase()))
}

fn is_a_method(call: Node) -> bool {
    call.part("function").is_some_and(|function| function.is(Kind::Member))
}

fn literal(node: Node<'_>) -> Option<&str> {
    node.is(Kind::Text).then(|| node.unquoted())
}

fn is_one_of(names: &str, name: &str) -> bool {
    let fits =
        |known: &str| known.strip_suffix('*').map_or(known == name, |it| name.starts_with(it));
    names.split(' ').any(fits)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reaches(language: Language, code: &str) -> bool {
        let text = match language {
            Language::Python => code.to_owned(),
            Language::Java => format!("class A {{ void f() {{ {code}; }} }}"),
            _ => format!("int main() {{\n{code}\n; }}"),
        };
        Source::decode(language, "/no/folder/a".into(), text.as_bytes()).may_reach_outside()
    }

    /// Each case is code that could reach outside, and its harmless twin.
    #[test]
    fn paths_and_processes_are_told_from_what_any_solution_does() {
        let cpp = [
            (r#"freopen("D:\\out.txt", "w", stdout)"#, r#"freopen("out.txt", "w", stdout)"#),
            (r#"fopen(path, "a")"#, r#"fopen(path, "r")"#),
            (r#"if (0) std::remove("a")"#, r#"open.remove(a); std::remove(a, b, c)"#),
            (r#"system("del *")"#, r#"system("PAUSE"); // system("del *")"#),
            ("std::ofstream out(path)", r#"std::ofstream out("a.out"); std::ifstream in(path)"#),
            ("ofstream out; out.open(path)", r#"ofstream out; out.open("a.out")"#),
            ("#define WIPE unlink(log)", "#define LOG puts(\"unlink(log)\")"),
            ("std::filesystem::remove_all(a)", "int filesystems"),
            ("DeleteFileA(a)", "Sleep(1)"),
        ];
        let python = [
            ("if 0: open(BASE + 'out.txt', 'w')", "open(BASE + 'in.txt'); open('out.txt', 'w')"),
            ("import sys, os.path", "import sys, heapq as heap"),
            ("from shutil import rmtree", "from collections import deque"),
            ("exec(text)", "open = [1]; open.remove(1)"),
        ];
        let java = [
            ("new PrintWriter(path)", "new PrintWriter(new OutputStreamWriter(System.out))"),
            (r#"new PrintWriter(new File("../a"))"#, r#"new PrintWriter(new File("a.out"))"#),
            ("Runtime.getRuntime().exec(a)", "Runtime.getRuntime().freeMemory()"),
        ];
        let all = [(Language::Cpp, &cpp[..]), (Language::Python, &python), (Language::Java, &java)];
        for (language, cases) in all {
            for (reaching, harmless) in cases {
                assert!(reaches(language, reaching), "{reaching}");
                assert!(!reaches(language, harmless), "{harmless}");
            }
        }
    }
}
