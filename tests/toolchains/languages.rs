//! Each language builds, runs and reports its compiler's errors.

use std::fs;

use serde_json::json;

use crate::command::check;

#[test]
fn a_solution_in_each_language_is_accepted_and_a_broken_one_does_not_compile() {
    for name in ["solution.c", "solution.py", "Solution.java", "solution.pas"] {
        let source = fs::read_to_string(format!("tests/toolchains/programs/{name}")).unwrap();
        // Java's file name need not match its class.
        let file = format!("my-{name}");
        let report =
            check(&[(&file, source.as_bytes())], &[&file, "--cases=10", "--time-limit=10"]);
        assert_eq!(report["verdict"], "AC", "{name}: {report:#}");

        let report = check(&[(&file, format!("oops )\n{source}").as_bytes())], &[&file]);
        assert_eq!(report["verdict"], "CE", "{name}: {report:#}");
        assert!(report["compiler_message"].as_str().unwrap().contains('1'), "{name}: {report:#}");
    }
}

#[test]
fn a_python_program_is_diagnosed_as_a_command_and_as_gbk_source() {
    let source = include_str!("programs/solution.py").replace("range(1, 256)", "range(1, 255)");
    let gbk = encoding_rs::GBK.encode(&format!("# 地牢\n{source}")).0.into_owned();
    let flags = ["--cases=10", "--time-limit=10"];
    for (bytes, program) in
        [(source.as_bytes(), &["--", "python3", "my.py"][..]), (&gbk, &["my.py"])]
    {
        let report = check(&[("my.py", bytes)], &[&flags, program].concat());
        assert_eq!(report["mistakes"], json!(["limit-too-low"]), "{report:#}");
    }
}
