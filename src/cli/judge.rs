//! `baby-shark judge`.

use std::{io::Write, num::NonZeroUsize, path::PathBuf, time::Duration};

use indicatif::ProgressBar;
use serde::Serialize;

use super::{
    outcome::{Error, Outcome},
    output::{Out, print_json, tell},
    solve,
    values::parse_seconds,
    waiting::with_bar,
};
use crate::{
    judge::Mistake,
    judge::runner::{
        Exit, FailureKind, JudgeOptions, Judgement, Onlooker, Solution, Stage, Trial, USUAL_LIMIT,
        archive::{self, Saved},
        judge,
    },
    level::generate::Dice,
    text::{judge::advice, tr},
    words::{cropped, printable},
};

const LINES_SHOWN: usize = 10;
const MOST_MEALS_SHOWN: usize = 60;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("solution").required(true))]
pub(super) struct Options {
    #[arg(group = "solution", help = tr!("help-judge-file"))]
    file: Option<PathBuf>,
    #[arg(short, long, group = "solution", help = tr!("help-judge-command"))]
    command: Option<String>,
    #[arg(short, long, value_name = "SECONDS", value_parser = parse_limit, help = tr!("help-judge-time-limit"))]
    time_limit: Option<Duration>,
    #[arg(short, long, help = tr!("help-judge-jobs"))]
    jobs: Option<NonZeroUsize>,
    #[arg(long, help = tr!("help-judge-seed"))]
    seed: Option<u64>,
    #[arg(long, value_parser = clap::value_parser!(u32).range(..=100_000), help = tr!("help-judge-cases"))]
    cases: Option<u32>,
    #[arg(long, help = tr!("help-judge-json"))]
    json: bool,
}

fn parse_limit(text: &str) -> Result<Duration, String> {
    let limit = parse_seconds(text)?;
    if limit.is_zero() { Err(tr!("bad-time-limit")) } else { Ok(limit) }
}

impl Onlooker for ProgressBar {
    fn stage_began(&self, stage: Stage) {
        self.unset_length();
        self.set_message(match stage {
            Stage::Building => tr!("judge-building"),
            Stage::Testing { boards } => {
                self.set_length(boards as u64);
                tr!("judge-testing")
            }
            Stage::Shrinking => tr!("judge-shrinking"),
            Stage::Diagnosing => tr!("judge-diagnosing"),
        });
    }

    fn board_tested(&self) {
        self.inc(1);
    }
}

#[derive(Serialize)]
struct Json<'a> {
    verdict: &'static str,
    board: Option<&'a str>,
    expected: Option<u64>,
    got: Option<String>,
    stderr: Option<String>,
    diagnosis: Vec<Mistake>,
    symptoms: Vec<&'static str>,
    seed: u64,
    passed: usize,
    skipped: usize,
    input_file: Option<String>,
    level_file: Option<String>,
}

pub(super) fn run(options: Options, out: &mut Out) -> Result<Outcome, Error> {
    let solution = match &options.command {
        Some(command) => Solution::Command(command.clone()),
        None => Solution::File(options.file.clone().unwrap_or_default()),
    };
    let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get().min(8));
    let settings = JudgeOptions {
        limit: options.time_limit.unwrap_or(USUAL_LIMIT),
        jobs: options.jobs.map_or(cores, |jobs| jobs.get().min(256)),
        seed: options.seed.unwrap_or_else(Dice::fresh_seed),
        cases: options.cases.map(|cases| cases as usize),
    };
    let judgement = with_bar(|| tr!("judge-building"), |bar| judge(&solution, &settings, bar))
        .map_err(Error::Judge)?;
    let failure = judgement.failure.as_ref();
    let saved = match failure.map(|trial| archive::save(&trial.case)) {
        Some(Ok(saved)) => Some(saved),
        Some(Err(error)) => {
            tell(tr!("judge-not-saved", reason = error));
            None
        }
        None => None,
    };

    if options.json {
        print_json(out, &json(&judgement, saved.as_ref(), settings.seed))?;
    } else if let Some(trial) = failure {
        print_failure(trial, settings.limit, out)?;
        writeln!(out, "{}\n", diagnosis(&judgement))?;
        if let Some(saved) = &saved {
            print_saved(saved, judgement.diagnosis, out)?;
        }
        let command = repeat_command(&options, settings.seed);
        writeln!(out, "{}", tr!("judge-run-again", command = command))?;
    } else {
        writeln!(
            out,
            "{}",
            tr!("judge-accepted", boards = judgement.passed, seed = settings.seed)
        )?;
        if judgement.skipped > 0 {
            writeln!(out, "{}", tr!("judge-skipped", boards = judgement.skipped))?;
        }
    }
    Ok(if failure.is_some() { Outcome::FailedCheck } else { Outcome::Success })
}

fn verdict(failure: Option<&Trial>) -> &'static str {
    match failure.and_then(Trial::failure_kind) {
        None => "AC",
        Some(FailureKind::WrongAnswer | FailureKind::ExtraOutput) => "WA",
        Some(FailureKind::TimeOut) => "TLE",
        Some(FailureKind::Crash) => "RE",
        Some(FailureKind::TooMuchOutput) => "OLE",
    }
}

fn is_noisy(judgement: &Judgement) -> bool {
    judgement.failure.as_ref().and_then(Trial::failure_kind) == Some(FailureKind::ExtraOutput)
}

fn json<'a>(judgement: &'a Judgement, saved: Option<&Saved>, seed: u64) -> Json<'a> {
    let failure = judgement.failure.as_ref();
    let symptoms = [(judgement.too_slow, "too-slow"), (is_noisy(judgement), "debug-output")];
    Json {
        verdict: verdict(failure),
        board: failure.map(|trial| trial.case.input()),
        expected: failure.map(|trial| trial.case.expected()),
        got: failure.map(|trial| last_lines(&trial.run.stdout).join("\n")),
        stderr: failure.map(|trial| last_lines(&trial.run.stderr).join("\n")),
        diagnosis: judgement.diagnosis.into_iter().collect(),
        symptoms: symptoms.into_iter().filter_map(|(seen, name)| seen.then_some(name)).collect(),
        seed,
        passed: judgement.passed,
        skipped: judgement.skipped,
        input_file: saved.map(|saved| saved.input.display().to_string()),
        level_file: saved.map(|saved| saved.level.display().to_string()),
    }
}

fn last_lines(text: &str) -> Vec<String> {
    let mut lines: Vec<_> =
        text.trim().lines().rev().take(LINES_SHOWN).map(|line| cropped(line, 200)).collect();
    lines.reverse();
    lines
}

fn print_failure(trial: &Trial, limit: Duration, out: &mut Out) -> std::io::Result<()> {
    let Trial { case, run } = trial;
    let headline = match trial.failure_kind() {
        Some(FailureKind::TimeOut) => tr!("judge-time-limit"),
        Some(FailureKind::Crash) => tr!("judge-runtime-error"),
        Some(FailureKind::TooMuchOutput) => tr!("judge-output-limit"),
        _ => tr!("judge-wrong-answer"),
    };
    writeln!(out, "{headline}\n\n{}", case.input())?;
    writeln!(out, "{}", tr!("judge-expected", seconds = case.expected()))?;
    match last_lines(&run.stdout).split_first() {
        None => writeln!(out, "{}", tr!("judge-got-nothing"))?,
        Some((first, others)) => {
            writeln!(out, "{}", tr!("judge-got", line = first))?;
            for line in others {
                writeln!(out, "          {line}")?;
            }
        }
    }
    match run.exit {
        Exit::TimedOut => {
            writeln!(out, "{}", tr!("judge-still-running", seconds = limit.as_secs_f64()))?
        }
        Exit::TooMuchOutput => writeln!(out, "{}", tr!("judge-printed-too-much"))?,
        Exit::Ended(status) if !status.success() => {
            writeln!(out, "{}", tr!("judge-ended-with", status = status.to_string()))?;
            writeln!(out, "{}", last_lines(&run.stderr).join("\n"))?;
        }
        Exit::Ended(_) => {}
    }
    writeln!(out)?;
    match case.level().meals().count() {
        ..=MOST_MEALS_SHOWN => solve::trace(case.level().sea(), out, &ProgressBar::hidden())?,
        meals => writeln!(out, "{}", tr!("judge-many-meals", meals = meals))?,
    }
    writeln!(out)
}

fn diagnosis(judgement: &Judgement) -> String {
    match judgement.diagnosis {
        Some(mistake) => {
            format!("{}\n{}", tr!("diagnosis", mistake = mistake.to_string()), advice(mistake))
        }
        None if judgement.too_slow => tr!("diagnosis-too-slow"),
        None if is_noisy(judgement) => tr!("diagnosis-debug-output"),
        None => tr!("diagnosis-unknown"),
    }
}

fn print_saved(saved: &Saved, mistake: Option<Mistake>, out: &mut Out) -> std::io::Result<()> {
    let level = saved.level.to_string_lossy();
    writeln!(out, "{}", tr!("judge-saved", path = saved.input))?;
    writeln!(out, "           {}", printable(&level))?;
    let mut command = format!("baby-shark watch {}", quoted(&level));
    if let Some(mistake) = mistake {
        command += &format!(" --mistake {mistake}");
    }
    writeln!(out, "{}", tr!("judge-watch-it", command = command))
}

fn repeat_command(options: &Options, seed: u64) -> String {
    let mut words = vec![format!("baby-shark judge --seed {seed}")];
    words.extend(options.time_limit.map(|limit| format!("-t {}", limit.as_secs_f64())));
    words.extend(options.jobs.map(|jobs| format!("-j {jobs}")));
    words.extend(options.cases.map(|cases| format!("--cases {cases}")));
    words.extend(options.command.as_ref().map(|command| format!("-c {}", quoted(command))));
    if let Some(file) = options.file.as_ref().map(|file| file.to_string_lossy()) {
        words.push(format!("{}{}", if file.starts_with('-') { "-- " } else { "" }, quoted(&file)));
    }
    words.join(" ")
}

/// One word for the user's shell, whatever it holds.
fn quoted(word: &str) -> String {
    if cfg!(windows) {
        format!("\"{}\"", word.replace('"', "\"\""))
    } else if word.contains(char::is_control) {
        // Spelled out, since a terminal would obey it.
        format!("$'{}'", word.as_bytes().escape_ascii())
    } else {
        shlex::try_quote(word).unwrap_or_default().into_owned()
    }
}
