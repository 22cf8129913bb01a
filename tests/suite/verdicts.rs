//! The table of solutions with their right verdicts, and several files at once.

use std::{collections::BTreeMap, fs};

use serde_json::{Value, json};

use crate::support::run_in;

const TABLE: &str = include_str!("../fixtures/verdicts.txt");
const PYTHON: &str = include_str!("../fixtures/solution.py");

fn lines_of(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
#[ignore = "needs python3, gcc, g++, a JDK and node"]
fn every_solution_in_the_table_gets_its_verdict() {
    let folder = tempfile::tempdir().unwrap();
    let (mut parts, mut expected) = (BTreeMap::new(), BTreeMap::new());
    for entry in TABLE.split("\n=== ").skip(1) {
        let (heading, text) = entry.split_once('\n').unwrap();
        let [file, verdict, ..] = heading.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{heading}")
        };
        let language = file.rsplit('.').next().unwrap().trim_end_matches("pp");
        if verdict == "part" {
            parts.insert(language, text);
            continue;
        }
        let source = text.replace("@solve", parts.get(language).unwrap_or(&""));
        fs::write(folder.path().join(file), source + "\n").unwrap();
        expected.extend((verdict != "beside").then_some((file, verdict)));
    }
    let options = ["judge", "--json", "--cases", "0", "-t", "10"];
    let arguments: Vec<_> = options.into_iter().chain(expected.keys().copied()).collect();
    let results = lines_of(&run_in(folder.path(), &arguments, "").out);
    let is_wrong =
        |result: &&Value| result["verdict"] != expected[result["file"].as_str().unwrap()];
    let wrong: Vec<_> = results.iter().filter(is_wrong).map(Value::to_string).collect();
    assert!(results.len() == expected.len() && wrong.is_empty(), "{}", wrong.join("\n"));

    let of = |file: &str| results.iter().find(|result| result["file"] == file).unwrap();
    let edit = |line: u32, kind: &str| json!({ "line": line, "kind": kind });
    assert_eq!(of("opens-a-file.py")["edits"], json!([edit(18, "reads-a-file")]));
    assert_eq!(of("opens-a-file.js")["edits"], json!([edit(17, "reads-a-file")]));
    assert_eq!(of("imports-its-own.py")["edits"], json!([edit(1, "local-module")]));
    assert_eq!(of("includes-its-own.cpp")["edits"], json!([edit(1, "local-source")]));
    let java = [edit(1, "package"), edit(2, "class-name"), edit(26, "reads-a-file")];
    assert_eq!(of("as-saved-at-home.java")["edits"], json!(java));
    assert_eq!(of("needs-14.cpp")["standard"], 14);
    assert_eq!([&of("unfinished.js")["line"], &of("overruns.java")["line"]], [2, 2]);
}

#[test]
#[ignore = "needs python3"]
fn a_folder_gets_a_line_for_each_solution_and_the_worst_exit_status() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("class")).unwrap();
    let write =
        |name: &str, text: &str| fs::write(folder.path().join("class").join(name), text).unwrap();
    let judge = |more: &[&str]| {
        run_in(folder.path(), &[&["judge", "--cases", "0", "class"], more].concat(), "")
    };
    write("notes.txt", "");
    assert!(judge(&[]).err.contains("there is no solution in class"));

    write("민수.py", "print(1)");
    write("지우.py", "print(1)");
    let ran = judge(&["--json"]);
    let results = lines_of(&ran.out);
    assert_eq!((ran.code, results.len(), &results[0]["seed"]), (1, 2, &results[1]["seed"]));
    for (result, name) in results.iter().zip(["민수", "지우"]) {
        assert_eq!(result["file"], format!("class/{name}.py"));
        assert!(result["input_file"].as_str().unwrap().ends_with(&format!("/{name}.in")));
    }

    write("a.py", "((");
    write("b.py", PYTHON);
    let ran = judge(&["absent.py"]);
    let second_words: Vec<_> =
        ran.out.lines().map(|line| line.split_whitespace().nth(1).unwrap()).collect();
    assert_eq!((ran.code, second_words), (2, vec!["CE", "AC", "WA", "WA", "error:"]), "{ran:?}");
}

#[test]
#[ignore = "needs python3 and a JDK"]
fn python_and_java_are_started_once_for_many_boards() {
    // Each is right only where it shares its process, and so is accepted only if every board did.
    let part = |name| TABLE.split(name).nth(1).unwrap().split("\n=== ").next().unwrap();
    let python = "import sys\nprint(solve(sys.stdin.read()) + (not sys.modules['__main__'].__file__.endswith('afresh.py')))";
    let java = "public static void main(String[] a) { int isAlone = System.getProperty(\"baby-shark.shared\") == null ? 1 : 0;
        System.out.println(solve(new java.util.Scanner(System.in)) + isAlone); System.exit(0); }";
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.py"), format!("{}\n{python}", part("solve.py part\n")))
        .unwrap();
    fs::write(
        folder.path().join("a.java"),
        format!("class Main {{ {}\n{java} }}", part("solve.java part\n")),
    )
    .unwrap();
    let ran = run_in(folder.path(), &["judge", "--cases", "0", "-t", "100", "a.py", "a.java"], "");
    assert_eq!(ran.code, 0, "{ran:?}");
}
