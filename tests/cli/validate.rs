use crate::command::{SAMPLE, dungeon, files_in};

#[test]
fn only_the_statements_format_is_valid() {
    dungeon(&["validate"], SAMPLE).exits(0);
    let wide = format!("3 21\n{0}\n#PH{1}#\n{0}\nNSWE\n", "#".repeat(21), ".".repeat(17));
    let cases = [
        (SAMPLE.replace("5 5", "05 5"), "1: expected exactly `5 5`"),
        (SAMPLE.replace("WNSE", "WNSE "), "7: stray whitespace"),
        (SAMPLE.replace("#H", "#h"), "3: lower-case letters"),
        (SAMPLE.replace('!', "！"), r"4: the byte \xef is not printable ASCII"),
        (SAMPLE.replace('H', "."), "1: the map has no Helen (H)"),
        (SAMPLE.trim_end().to_owned(), "7: no line break at the end"),
        (format!("{SAMPLE}\n"), "8: a blank line"),
        (SAMPLE.repeat(2), "8: the file goes on after its one dungeon"),
        (wide, "1: each side must be 3 to 20"),
    ];
    for (text, offence) in cases {
        assert_eq!(dungeon(&["validate"], &text).exits(1), format!("<stdin>:{offence}\n"));
    }
}

#[test]
fn crlf_is_reported_once_and_hides_nothing() {
    assert_eq!(
        dungeon(&["validate"], &SAMPLE.replace('\n', "\r\n").replace('H', "h")).exits(1),
        "<stdin>:1: a CR; lines must end in LF alone (and on 6 more lines)\n\
         <stdin>:3: lower-case letters\n"
    );
}

#[test]
fn every_offending_file_is_named() {
    let files = ["same-as-sample", "refused"]
        .map(|kind| files_in(format!("tests/data/typed-input/{kind}")))
        .concat();
    let args = [&["validate".into(), "examples/sample.in".into()], &files[..]].concat();
    let report = dungeon(&args, "").exits(1);
    assert!(files.iter().all(|file| report.contains(&format!("{}:", file.display()))));
    assert!(!report.contains("examples/sample.in"));
    dungeon(&["validate", "missing.in"], "").is_refused_for("cannot read missing.in");
}
