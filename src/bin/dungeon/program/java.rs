//! What a Java source says about its own classes, and where it starts.

use itertools::Itertools;

use super::Source;
use super::syntax::{Code, Kind, Node};

/// Judges save a submission as `Main.java`, and run the class of that name.
pub const JUDGES_CLASS: &str = "Main";
const TYPE_DECLARATIONS: &str =
    "class_declaration interface_declaration enum_declaration record_declaration";

/// The method `main` that a program starts in.
pub struct EntryPoint<'a> {
    pub method: Node<'a>,
    /// The classes around the method, the outermost first. A compact source file has none.
    pub classes: Vec<Node<'a>>,
}

impl<'a> EntryPoint<'a> {
    pub fn class_names(&self) -> Vec<&'a str> {
        self.classes.iter().copied().filter_map(name_of).collect()
    }

    pub fn is_static(&self) -> bool {
        has_modifier(self.method, "static")
    }

    pub fn takes_arguments(&self) -> bool {
        !parameters(self.method).is_empty()
    }

    /// Whether it is `public static void main(String[])` in a class, as Java required until 25.
    pub fn is_classic(&self) -> bool {
        let is_public = |class: &Node| {
            has_modifier(self.method, "public") || class.is_called("interface_declaration")
        };
        self.classes.last().is_some_and(is_public) && self.is_static() && self.takes_arguments()
    }
}

/// Of several methods `main`, judges run the one in `Main`, and editors that in the public class.
pub fn entry_point(code: &Code) -> Option<EntryPoint<'_>> {
    let candidates =
        code.nodes().filter(|&node| node.is(Kind::Function) && is_main(node)).map(|method| {
            let mut classes =
                method.ancestors().filter(|node| node.is_called(TYPE_DECLARATIONS)).collect_vec();
            classes.reverse();
            EntryPoint { method, classes }
        });
    // A brace too many also leaves a method outside every class, and the compiler should say so.
    let has_stray_brace = code.root().tokens().iter().any(|node| node.text().starts_with('}'));
    let preferred = [Some(JUDGES_CLASS), public_class(code)];
    candidates.filter(|entry| !entry.classes.is_empty() || !has_stray_brace).min_by_key(|entry| {
        let class = entry.class_names().pop();
        (!entry.is_classic(), preferred.map(|name| class != name))
    })
}

fn is_main(method: Node) -> bool {
    let is_string_array = |parameter: &Node| {
        let mut parts = parameter.descendants();
        parts.clone().any(|part| part.text() == "String")
            && parts.any(|part| part.is_called("dimensions spread_parameter"))
    };
    let parameters = parameters(method);
    name_of(method) == Some("main")
        && method.part("type").is_some_and(|returned| returned.is_called("void_type"))
        && !has_modifier(method, "private")
        && parameters.len() <= 1
        && parameters.iter().all(is_string_array)
}

pub fn package(code: &Code) -> Option<Node<'_>> {
    let declaration =
        code.root().children().into_iter().find(|node| node.is_called("package_declaration"));
    declaration?.children().pop()
}

/// The classes, interfaces, enums and records that are declared outside any other.
pub fn top_level_types(code: &Code) -> impl Iterator<Item = Node<'_>> {
    code.root().children().into_iter().filter(|node| node.is_called(TYPE_DECLARATIONS))
}

/// The names of all the types that it declares, nested ones included.
pub fn declared_types(code: &Code) -> impl Iterator<Item = &str> {
    code.nodes().filter(|node| node.is_called(TYPE_DECLARATIONS)).filter_map(name_of)
}

pub fn public_class(code: &Code) -> Option<&str> {
    top_level_types(code).find(|&class| has_modifier(class, "public")).and_then(name_of)
}

/// The name under which the source is compiled. `javac` insists on that of the public class.
pub fn file_name(source: &Source) -> String {
    format!("{}.java", source.code().and_then(public_class).unwrap_or(JUDGES_CLASS))
}

pub fn name_of(declaration: Node<'_>) -> Option<&str> {
    declaration.part("name").map(Node::text)
}

fn parameters(method: Node) -> Vec<Node> {
    method.part("parameters").map(Node::children).unwrap_or_default()
}

fn has_modifier(declaration: Node, modifier: &str) -> bool {
    let modifiers = declaration.children().into_iter().filter(|part| part.is_called("modifiers"));
    modifiers.flat_map(Node::tokens).any(|token| token.text() == modifier)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::Language;

    const MAIN: &str = "public static void main(String args[]) {}";

    /// The class that the program starts in, and whether its `main` is classic.
    fn start_of(text: &str) -> Option<(String, bool)> {
        let code = Code::parse(Language::Java, text)?;
        entry_point(&code).map(|entry| (entry.class_names().join("."), entry.is_classic()))
    }

    #[test]
    fn the_entry_point_is_the_one_that_a_judge_or_an_editor_would_run() {
        let cases = [
            (format!("/* Once a\n public class Old */ class A {{ {MAIN} }}"), "A", true),
            (format!("public class A {{ {MAIN} }} class Main {{ {MAIN} }}"), "Main", true),
            (format!("class A {{ {MAIN} }} public final class B {{ {MAIN} }}"), "B", true),
            (format!("class A {{ static class B {{ {MAIN} }} }}"), "A.B", true),
            ("class A { static void main(String... args) {} }".into(), "A", false),
            ("int rows; void main() {}".into(), "", false),
        ];
        for (text, class, is_classic) in cases {
            assert_eq!(start_of(&text), Some((class.into(), is_classic)), "{text}");
        }
        assert_eq!(start_of("class A { public static void main(String args) {} }"), None);
        assert_eq!(start_of(&format!("class A {{ }} {MAIN} }}")), None);
    }
}
