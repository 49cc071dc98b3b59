//! Java 25 lets beginners write `void main()`, even outside any class. Such a program is rewritten
//! into classic Java, so that it gets the same verdict whichever JDK the teacher has.
//!
//! Nothing is inserted on a line of its own, so messages keep their line numbers.

use crate::program::edit::Edit;
use crate::program::java::{self, EntryPoint};
use crate::program::syntax::Code;

/// The class whose classic `main` calls the program's own.
pub const LAUNCHER: &str = "DungeonLauncher";
/// The class that is put around a compact source file.
const WRAPPER: &str = "CompactSource";
/// A compact source file imports all of `java.base`. These are the parts that a solution can use.
const PACKAGES: [&str; 12] = [
    "io",
    "math",
    "nio.charset",
    "nio.file",
    "text",
    "time",
    "util",
    "util.concurrent",
    "util.concurrent.atomic",
    "util.function",
    "util.regex",
    "util.stream",
];
/// A stand-in for `java.lang.IO`.
const IO: &str = r#"
final class IO {
    private static final java.io.BufferedReader IN =
        new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
    static void println() { System.out.println(); }
    static void println(Object value) { System.out.println(value); }
    static void print(Object value) { System.out.print(value); }
    static String readln(String prompt) { print(prompt); return readln(); }
    static String readln() {
        try { return IN.readLine(); }
        catch (java.io.IOException cause) { throw new java.io.IOError(cause); }
    }
}"#;

pub fn for_any_jdk(entry: &EntryPoint) -> String {
    let code = entry.method.code;
    let (mut text, class) = if entry.classes.is_empty() {
        (wrapped_in_a_class(code), WRAPPER.to_owned())
    } else {
        (code.text.clone(), entry.class_names().join("."))
    };
    let receiver = if entry.is_static() { class } else { format!("new {class}()") };
    let arguments = if entry.takes_arguments() { "args" } else { "" };
    text += &format!(
        "\nclass {LAUNCHER} {{ public static void main(String[] args) throws Throwable {{ \
         {receiver}.main({arguments}); }} }}"
    );
    if code.mentions("IO") && java::declared_types(code).all(|name| name != "IO") {
        text += IO;
    }
    text
}

fn wrapped_in_a_class(code: &Code) -> String {
    // The grammar does not know `import module`, so an import is recognized by its keyword.
    let members = code.root().children();
    let first_member =
        members.iter().find(|node| node.text().split_whitespace().next() != Some("import"));
    let start = first_member.map_or(0, |member| member.span().start);
    let imports = PACKAGES.map(|package| format!("import java.{package}.*; ")).concat();
    Edit::splice(start..start, format!("{imports}class {WRAPPER} {{ ")).applied(&code.text) + "\n}"
}
