//! What the judge sees a program eat. The truth comes from the program itself, made to print it.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
};

use serde_json::{Value, json};

use crate::{reference, support::run_in};

const WRONG: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/wrong");
const PYTHON: &str = include_str!("../fixtures/solution.py");

fn judge(name: &str, source: &str) -> (Value, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    let run =
        |format| run_in(folder.path(), &["judge", format, "--cases", "0", "-t", "2", name], "");
    (run("--json").json(), run("--seed=1").out)
}

/// Each meal's row, column and time, with the program's `meal:` comment turned into a print.
fn true_meals(file: &Path, board: &str) -> Vec<[u64; 3]> {
    let folder = tempfile::tempdir().unwrap();
    let is_python = file.extension().unwrap() == "py";
    let telling = |line: &str| match line.split_once(if is_python {
        "# meal: "
    } else {
        "// meal: "
    }) {
        Some((indent, numbers)) if is_python => {
            format!("{indent}print({numbers}, file=__import__('sys').stderr)\n")
        }
        Some((_, numbers)) => format!(
            "{{ int told[] = {{{numbers}}}; fprintf(stderr, \"%d %d %d\\n\", told[0], told[1], told[2]); }}\n"
        ),
        None => format!("{line}\n"),
    };
    let copy = folder.path().join(file.file_name().unwrap());
    fs::write(&copy, fs::read_to_string(file).unwrap().lines().map(telling).collect::<String>())
        .unwrap();
    fs::write(folder.path().join("board"), board).unwrap();
    let compiler = if file.extension().unwrap() == "c" { "gcc" } else { "g++" };
    let build = format!("{compiler} -w -include stdio.h \"$0\" && ./a.out < board");
    let script = if is_python { "python3 \"$0\" < board" } else { &build };
    let mut command = Command::new("sh");
    command.args(["-c", script]).arg(copy).current_dir(folder.path()).stdout(Stdio::null());
    let told = String::from_utf8(command.output().unwrap().stderr).unwrap();
    let numbers: Vec<u64> = told.split_whitespace().map(|number| number.parse().unwrap()).collect();
    numbers.as_chunks().0.to_vec()
}

/// Right, absent, or else wrong. A difference that lies only in a clock that was not seen is absent.
fn grade(result: &Value) -> &'static str {
    let (file, board) =
        (Path::new(result["file"].as_str().unwrap()), result["board"].as_str().unwrap());
    let Some(seen) = result["seen_meals"].as_array() else { return "absent" };
    let truth = true_meals(file, board);
    let is_true = |(seen, &[row, col, time]): (&Value, &[u64; 3])| {
        seen["row"] == row && seen["col"] == col && (seen["time"].is_null() || seen["time"] == time)
    };
    let rows: Vec<_> = board
        .lines()
        .skip(1)
        .map(|row| row.replace(' ', "").replace('0', ".").replace('9', "S"))
        .collect();
    let right: Vec<_> = reference::meals(&rows, 2)
        .iter()
        .map(|meal| [meal.0 as u64, meal.1 as u64, meal.4])
        .collect();
    let parts_at = (0..=truth.len()).find(|&meal| truth.get(meal) != right.get(meal));
    let first = &result["first_difference"];
    let source = fs::read_to_string(file).unwrap();
    let eats_there = |line: u64| source.lines().nth(line as usize - 1).unwrap().ends_with(" eats");
    if seen.len() != truth.len() || !seen.iter().zip(&truth).all(is_true) {
        "wrong"
    } else if first.is_null() && parts_at.is_some() {
        "absent"
    } else if first["meal"] == json!(parts_at.map(|meal| meal + 1))
        && first["line"].as_u64().is_none_or(eats_there)
    {
        "right"
    } else {
        "wrong"
    }
}

/// `--nocapture` prints the figures that are in docs/judge.md.
#[test]
#[ignore = "needs python3, gcc and g++"]
fn the_first_difference_is_right_for_most_styles_and_wrong_for_none() {
    let folder = tempfile::tempdir().unwrap();
    let ran = run_in(folder.path(), &["judge", "--json", "--seed", "1", WRONG], "");
    let results: Vec<Value> =
        ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(
        results.len() >= 30 && results.iter().all(|result| result["verdict"] == "WA"),
        "{ran:?}"
    );
    let grades: Vec<_> =
        results.iter().map(|result| (result["file"].as_str().unwrap(), grade(result))).collect();
    for is_python in [true, false] {
        let own: Vec<_> =
            grades.iter().filter(|(file, _)| file.ends_with(".py") == is_python).collect();
        let others: Vec<_> = own.iter().filter(|(_, grade)| *grade != "right").collect();
        println!(
            "{} of {} are right; the others are {others:#?}",
            own.len() - others.len(),
            own.len()
        );
        assert!(others.len() * 100 <= own.len() * if is_python { 15 } else { 50 });
    }
    assert!(grades.iter().all(|&(_, grade)| grade != "wrong"));
}

#[test]
#[ignore = "needs python3"]
fn each_kind_of_difference_is_told_apart_and_blames_only_a_rule_that_fits() {
    let nearest = "far, shark = min(food)";
    for (right, wrong, kind, words, rule) in [
        (nearest, "far, shark = max(food)", "farther", "steps away. (", "distance"),
        (
            nearest,
            "far, shark = min(food, key=lambda f: (f[0], -f[1]))",
            "tie",
            "wins the tie",
            "ties",
        ),
        (
            "0 < grid[cell] < size]",
            "0 < grid[cell] <= size]",
            "too-big",
            "only smaller fish",
            "equal-fish",
        ),
        ("time += far", "time += min(far, 2)", "wrong-cost", "its clock went from", "distance"),
        ("if not food:", "if not food or eaten:", "stopped-early", "could still eat", "distance"),
    ] {
        let (result, report) = judge("a.py", &PYTHON.replace(right, wrong));
        assert_eq!(result["first_difference"]["kind"], kind, "{result}");
        assert!(report.lines().nth(2).unwrap().contains(words), "{report}");
        let rules = result["rules"].as_object().unwrap();
        assert!(rules[rule] == "wrong" && rules["growth"] != "wrong", "{result}");
        assert!(report.contains(" --meals ") && !report.contains("could not see"), "{report}");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_hang_a_crash_and_a_constant_answer_blame_no_rule_and_get_no_name() {
    for (right, wrong, verdict, words) in [
        ("0 < grid[cell] < size]", "grid[cell] < size]", "TLE", "goes round the loop in line 9"),
        ("time += far", "time += afar", "RE", "It crashed in line 24: NameError"),
        ("if not food:", "if food or not food:", "WA", "It printed 0 on every board."),
    ] {
        let (result, report) = judge("a.py", &PYTHON.replace(right, wrong));
        assert_eq!(
            (&result["verdict"], &result["diagnosis"]),
            (&json!(verdict), &json!([])),
            "{result}"
        );
        assert!(
            report.lines().nth(2).unwrap().contains(words) && !report.contains("Wrong:"),
            "{report}"
        );
    }
}

#[test]
#[ignore = "needs node"]
fn a_program_that_cannot_be_watched_is_given_the_line_to_paste() {
    let source = include_str!("../fixtures/solution.js").replace("a[0] - b[0]", "b[0] - a[0]");
    let (result, report) = judge("a.js", &source);
    assert_eq!((&result["seen_meals"], &result["first_difference"]), (&json!(null), &json!(null)));
    let line = report.lines().find(|line| line.contains("console.error")).unwrap();
    let pasted = |numbers| {
        source.replace(
            "if (++eaten",
            &format!("{} if (++eaten", line.replace("row, col, seconds", numbers)),
        )
    };
    let (result, _) = judge("a.js", &pasted("Math.floor(cell / n), cell % n, time"));
    assert_eq!(result["first_difference"]["kind"], "tie", "{result}");
    let last = result["seen_meals"].as_array().unwrap().last().unwrap();
    assert_eq!(last["time"].to_string(), result["got"].as_str().unwrap());
    // Counted from 1, they would tell of meals that never happened.
    let (result, _) = judge("a.js", &pasted("Math.floor(cell / n) + 1, cell % n + 1"));
    assert_eq!(result["seen_meals"], json!(null));
}
