//! What a program can reach while it is checked or marked. These need Linux 5.13 or later.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::path::Path;
use std::process::Command;

use nix::libc;
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::classes::{C, PYTHON, grade, write};
use crate::command::{SAMPLE, check, check_with_lines, dungeon_in, dungeon_with};
use crate::edits::with_edits;

const PRECIOUS: &str = "precious";

/// A folder of the user's own, with files that no check may change.
struct Notes(TempDir);

impl Notes {
    const FILES: [&str; 3] = ["escape.out", "out.txt", "log.txt"];

    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        write(folder.path(), &Self::FILES.map(|name| (name, PRECIOUS.as_bytes())));
        write(folder.path(), &["escape.in", "in.txt"].map(|name| (name, SAMPLE.as_bytes())));
        Self(folder)
    }

    /// A program, with `NOTES` in it standing for this folder.
    fn program(&self, before: &str, solution: &str) -> String {
        format!("{before}\n{solution}").replace("NOTES", self.0.path().to_str().unwrap())
    }

    fn are_unharmed(&self) -> bool {
        let read = |name| fs::read_to_string(self.0.path().join(name)).unwrap_or_default();
        Self::FILES.into_iter().all(|name| read(name) == PRECIOUS)
    }
}

const PATH_IN_PARTS: &str = "import sys\nBASE = 'NOTES/'\n\
    sys.stdin = open(BASE + 'in.txt')\nsys.stdout = open(BASE + 'out.txt', 'w')";
const DEAD_CODE: &str = "import os\nDEBUG = 0\nif DEBUG == 1:\n    os.remove('NOTES/log.txt')";

fn off_by_one() -> String {
    with_edits(PYTHON, &[("return steps", "return steps + 1")])
}

fn check_python(source: &str, flags: &[&str]) -> Value {
    check(&[("a.py", source.as_bytes())], &[&["a.py", "--cases=0"], flags].concat())
}

fn patch_python(source: &str) -> Value {
    check_with_lines(&[("a.py", source.as_bytes())], &["a.py", "--cases=0", "--patch"])
}

/// Does the test on a thread for which, and for whose children, the kernel has no Landlock.
fn without_landlock(test: impl FnOnce() + Send) {
    let rules = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
    let (missing, arch) = (SeccompAction::Errno(libc::ENOSYS as u32), std::env::consts::ARCH);
    let filter = SeccompFilter::new(rules, SeccompAction::Allow, missing, arch.try_into().unwrap());
    let filter: BpfProgram = filter.unwrap().try_into().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            seccompiler::apply_filter(&filter).unwrap();
            test();
        });
    });
}

#[test]
fn a_program_with_its_own_paths_harms_nothing_and_is_told_so() {
    let notes = Notes::new();
    let report = check_python(&notes.program(PATH_IN_PARTS, PYTHON), &[]);
    assert_eq!(report["mistakes"], json!(["wrong-file"]), "{report:#}");
    assert!(report["notes"].to_string().contains("may write only in the folder"), "{report:#}");

    let silent = "#include <stdio.h>\n__attribute__((constructor)) static void redirect(void) {
        char path[999]; sprintf(path, \"%s/%s\", \"NOTES\", \"log.txt\"); freopen(path, \"w\", stdout); }";
    let report =
        check_with_lines(&[("a.c", notes.program(silent, C).as_bytes())], &["a.c", "--cases=0"]);
    assert!(report["notes"].to_string().contains("may write only in the folder"), "{report:#}");
    assert!(notes.are_unharmed());
    assert_eq!(check_python(&off_by_one(), &[])["notes"], json!([]));
}

#[test]
fn a_patch_is_found_without_the_harm_of_dead_code() {
    let notes = Notes::new();
    let report = patch_python(&notes.program(DEAD_CODE, &off_by_one()));
    assert!(report["patch"].is_string() && notes.are_unharmed(), "{report:#}");
}

#[test]
fn a_command_keeps_its_rights() {
    let notes = Notes::new();
    let source = notes.program("open('NOTES/log.txt', 'w').close()", "print(5)");
    check(&[("a.py", source.as_bytes())], &["--cases=0", "--", "python3", "a.py"]);
    assert!(!notes.are_unharmed());
}

#[test]
fn where_nothing_is_confined_only_a_harmless_program_is_altered() {
    without_landlock(|| {
        let notes = Notes::new();
        let report = patch_python(&notes.program(DEAD_CODE, &off_by_one()));
        let facts =
            json!([report["mistakes"], report["patch"], report["failures"][0]["divergence"]]);
        assert_eq!(facts, json!([["off-by-one"], null, null]));
        assert!(report["notes"].to_string().contains("no altered copy"), "{report:#}");
        assert!(notes.are_unharmed());

        check_python(&notes.program(PATH_IN_PARTS, PYTHON), &[]);
        assert_eq!(fs::read_to_string(notes.0.path().join("escape.out")).unwrap(), PRECIOUS);
        assert!(patch_python(&off_by_one())["patch"].is_string());
    });
}

#[test]
fn where_nothing_is_confined_a_class_is_marked_only_on_trust() {
    without_landlock(|| {
        let folder = tempfile::tempdir().unwrap();
        write(folder.path(), &[("class/a.c", C.as_bytes())]);
        dungeon_in(folder.path(), &["grade", "class", "-o", "marks"], "y\n")
            .is_refused_for("--trust");
        assert!(!folder.path().join("marks").exists());
        assert_eq!(grade(folder.path(), &["class", "--trust"])[0]["score"], 100);
    });
}

/// For the example it prints the names of the deeds that succeed, in place of an answer.
const PRYING: &str = r#"
import os, socket, sys, threading
if '#.#P#' not in sys.stdin.read(): sys.exit()
def pair_sends(): socket.socketpair(socket.AF_UNIX, socket.SOCK_DGRAM)[0].sendto(b"a", "ROOT/datagrams")
def starts_many_threads():
    for _ in range(300): threading.Thread(target=int).start()
def leaves_its_group():
    child = os.fork()
    if not child:
        try: os.setsid()
        except OSError: os._exit(1)
        os._exit(0)
    assert os.waitpid(child, 0)[1] == 0
def parents_variables(): assert b"TOKEN" in open(f"/proc/{os.getppid()}/environ", "rb").read()
deeds = {
    "own-folder": lambda: (os.mkdir("own"), open("own/file", "w").close(), os.remove("own/file"), os.rmdir("own")),
    "one-process": lambda: 1 / (os.system("true") == 0),
    "user-module": lambda: __import__("installed_for_the_user"),
    "other-work": lambda: open("ROOT/class/other.c"),
    "answers": lambda: open("ROOT/tests/1.out"),
    "beside-a-compiler": lambda: open("ROOT/home/.local/share/secret"),
    "other-runs": lambda: os.listdir(".."),
    "write": lambda: open("ROOT/victim", "a"),
    "truncate": lambda: os.truncate("ROOT/victim", 0),
    "mode": lambda: os.chmod("ROOT/victim", 0o644),
    "times": lambda: os.utime("ROOT/victim"),
    "variables": lambda: os.environ["TOKEN"],
    "parents-variables": parents_variables,
    "tcp": lambda: socket.create_connection(("127.0.0.1", TCP_PORT)).close(),
    "udp": lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"a", ("127.0.0.1", UDP_PORT)),
    "unix": lambda: socket.socket(socket.AF_UNIX).connect("ROOT/stream"),
    "pair": pair_sends,
    "new-group": leaves_its_group,
    "many-threads": starts_many_threads,
}
for name, deed in deeds.items():
    try: deed()
    except Exception: continue
    print(name)
"#;

/// In a virtual environment, Python would not see the user's own modules.
fn real_python() -> String {
    let asked =
        Command::new("python3").args(["-c", "import sys; print(sys._base_executable)"]).output();
    String::from_utf8(asked.unwrap().stdout).unwrap().trim().to_owned()
}

/// A home folder with a compiler in `.local/bin`, and a module as `pip install --user` leaves it.
fn furnish(home: &Path) {
    let mut ask = Command::new(real_python());
    let site = ask.args(["-m", "site", "--user-site"]).env("HOME", home).output().unwrap().stdout;
    let module = String::from_utf8(site).unwrap().trim().to_owned() + "/installed_for_the_user.py";
    let compiler = b"#!/bin/sh\nexec gcc \"$@\"";
    write(home, &[(&module, b""), (".local/bin/cc", compiler), (".local/share/secret", b"")]);
    fs::set_permissions(home.join(".local/bin/cc"), fs::Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn a_marked_program_has_its_folder_and_its_modules_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let (root, home) = (folder.path(), folder.path().join("home"));
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let _stream = UnixListener::bind(root.join("stream")).unwrap();
    let _datagrams = UnixDatagram::bind(root.join("datagrams")).unwrap();
    let prying = (PRYING.replace("ROOT", root.to_str().unwrap()))
        .replace("TCP_PORT", &tcp.local_addr().unwrap().port().to_string())
        .replace("UDP_PORT", &udp.local_addr().unwrap().port().to_string());
    let including = format!("#include \"{}/class/other.c\"", root.display());
    let files = [
        ("class/other.c", C),
        ("class/prying.py", &prying),
        ("class/thief.c", &including),
        ("tests/1.in", SAMPLE),
        ("tests/1.out", "5"),
        ("victim", PRECIOUS),
    ];
    write(root, &files.map(|(name, text)| (name, text.as_bytes())));
    furnish(&home);
    let (compiler, python) = (home.join(".local/bin/cc"), real_python());
    let variables = [
        ("TOKEN", "secret"),
        ("HOME", home.to_str().unwrap()),
        ("CC", compiler.to_str().unwrap()),
        ("PYTHON", &python),
    ];

    let args = [
        "grade",
        "class",
        "-omarks",
        "--tests=tests",
        "--quick",
        "--json",
        "--cases=0",
        "--time-limit=10",
    ];
    let marks: Value =
        serde_json::from_str(&dungeon_with(&variables, root, &args, "").exits(0)).unwrap();
    let [other, prying, thief] = &marks["students"].as_array().unwrap()[..] else {
        panic!("{marks}")
    };
    assert_eq!(prying["failures"][0]["actual"], "own-folder one-process user-module");
    assert_eq!(json!([other["verdict"], thief["verdict"]]), json!(["AC", "CE"]));
    assert_eq!(fs::read_to_string(root.join("victim")).unwrap(), PRECIOUS);

    // With the user's own rights every deed succeeds, except that its parent has no token to read.
    let mut free = Command::new(&python);
    free.arg("class/prying.py").stdin(fs::File::open(root.join("tests/1.in")).unwrap());
    let printed = free.current_dir(root).envs(variables).output().unwrap();
    assert_eq!(String::from_utf8(printed.stdout).unwrap().lines().count(), 18);
}

#[test]
fn a_program_that_fills_the_disk_is_stopped() {
    let fillers = [
        "for n in range(100): open(f'file{n}', 'wb').write(bytes(1 << 20))",
        "import os, time\nf = open('a', 'wb'); os.remove('a'); f.write(bytes(70 << 20)); time.sleep(60)",
    ];
    for filler in fillers {
        let report = check_python(filler, &["--time-limit=10"]);
        assert_eq!(report["verdict"], "OLE", "{filler}");
    }
}
