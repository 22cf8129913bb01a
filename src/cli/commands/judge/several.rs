//! `baby-shark judge FILE...`: a line for each solution, all on the same boards.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::{
    judging::judge_solution,
    processes::{JudgeError, RunOptions, Solution},
};
use crate::{
    cli::{Error, Out, Outcome, print_json},
    judge::Plan,
    text::{Language, judge_report::summary},
    words::printable,
};

/// A folder stands for the solutions in it and below it, less the hidden ones.
pub(super) fn solutions_in(paths: &[PathBuf]) -> Result<Vec<PathBuf>, JudgeError> {
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        let order = |a: &walkdir::DirEntry, b: &walkdir::DirEntry| {
            alphanumeric_sort::compare_path(a.path(), b.path())
        };
        let is_shown = |entry: &walkdir::DirEntry| {
            let name = entry.file_name().to_string_lossy();
            entry.depth() == 0 || !(name.starts_with('.') || name == "node_modules")
        };
        let entries = walkdir::WalkDir::new(path).sort_by(order).into_iter().filter_entry(is_shown);
        let before = files.len();
        for entry in entries {
            let file = entry
                .map_err(|error| JudgeError::Unreadable(path.clone(), error.into()))?
                .into_path();
            if file.is_file() && Solution::File(file.clone()).language().is_some() {
                files.push(file);
            }
        }
        if files.len() == before {
            return Err(JudgeError::NoSolutions(path.clone()));
        }
    }
    Ok(files)
}

/// One that cannot be judged gets its line too, and the rest go on.
pub(super) fn judge_each(
    files: &[PathBuf],
    how: &RunOptions,
    plan: &Plan,
    as_json: bool,
    out: &mut Out,
) -> Result<Outcome, Error> {
    let name = |file: &Path| printable(&file.to_string_lossy());
    let width = files.iter().map(|file| name(file).width()).max().unwrap_or(0);
    let mut worst = Outcome::Success;
    for file in files {
        let padded = name(file) + &" ".repeat(width - name(file).width());
        match judge_solution(&Solution::File(file.clone()), how, plan) {
            Err(JudgeError::Interrupted) => return Err(Error::Judge(JudgeError::Interrupted)),
            Err(error) => {
                worst = Outcome::Refused;
                let error = Error::Judge(error);
                let reason = || error.report().lines().next().unwrap_or_default().to_owned();
                if as_json {
                    let error = Language::English.during(reason);
                    print_json(
                        out,
                        &json!({ "file": file.to_string_lossy(), "verdict": null, "error": error }),
                    )?;
                } else {
                    writeln!(out, "{padded}  {}", reason())?;
                }
            }
            Ok(judged) => {
                worst = worst.max(judged.outcome());
                if as_json {
                    print_json(out, &judged.json(Some(file), plan.seed))?;
                } else {
                    let saved = judged.saved.map(|saved| format!("  [{}]", name(&saved.input)));
                    writeln!(
                        out,
                        "{padded}  {}{}",
                        summary(&judged.judgement),
                        saved.unwrap_or_default()
                    )?;
                }
            }
        }
        out.flush()?;
    }
    Ok(worst)
}
