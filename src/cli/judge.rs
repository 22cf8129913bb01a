//! `baby-shark judge`.

use std::{io::Write, num::NonZeroUsize, path::PathBuf, time::Duration};

use indicatif::ProgressBar;
use serde::Serialize;

use super::{
    Error, Outcome,
    output::{Out, print_json},
    parse_seconds, solve, tell,
    waiting::with_bar,
};
use crate::{
    judge::{
        Exit, Fault, Judgement, Mistake, Settings, Solution, Trial, USUAL_LIMIT,
        archive::{self, Saved},
        judge,
    },
    level::generate::Dice,
    words::{count, cropped},
};

const LINES_SHOWN: usize = 10;
const MOST_MEALS_SHOWN: usize = 60;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("solution").required(true))]
pub(super) struct Options {
    /// A .py, .cpp, .c, .java, .rs or .js solution. It runs with your rights: this is no sandbox
    #[arg(group = "solution")]
    file: Option<PathBuf>,
    /// Judge this shell command instead of a file
    #[arg(short, long, group = "solution")]
    command: Option<String>,
    /// The time limit for one board [default: 2]
    #[arg(short, long, value_name = "SECONDS", value_parser = parse_limit)]
    time_limit: Option<Duration>,
    /// How many boards to run at once [default: one for each core, up to 8]
    #[arg(short, long)]
    jobs: Option<NonZeroUsize>,
    /// The same seed generates the same boards [default: a fresh one]
    #[arg(long)]
    seed: Option<u64>,
    /// How many boards to generate [default: 272]
    #[arg(long, value_parser = clap::value_parser!(u32).range(..=100_000))]
    cases: Option<u32>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

fn parse_limit(text: &str) -> Result<Duration, &'static str> {
    Some(parse_seconds(text)?)
        .filter(|limit| !limit.is_zero())
        .ok_or("the time limit must be more than 0")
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
    let solution = options.command.clone().map_or_else(
        || Solution::File(options.file.clone().unwrap_or_default()),
        Solution::Command,
    );
    let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get().min(8));
    let settings = Settings {
        limit: options.time_limit.unwrap_or(USUAL_LIMIT),
        jobs: options.jobs.map_or(cores, |jobs| jobs.get().min(256)),
        seed: options.seed.unwrap_or_else(Dice::fresh_seed),
        cases: options.cases.map(|cases| cases as usize),
    };
    let judgement = with_bar("Judging", |bar| judge(&solution, &settings, bar))?;
    let failure = judgement.failure.as_ref();
    let saved = failure.and_then(|trial| {
        archive::save(&trial.case)
            .inspect_err(|error| {
                tell(format_args!("warning: the board could not be saved: {error}"))
            })
            .ok()
    });

    if options.json {
        print_json(out, &json(&judgement, saved.as_ref(), settings.seed))?;
    } else if let Some(trial) = failure {
        print_failure(trial, &settings, out)?;
        print_diagnosis(&judgement, out)?;
        if let Some(Saved { input, level }) = &saved {
            let mistake = judgement
                .diagnosis
                .map_or(String::new(), |mistake| format!(" --mistake {mistake}"));
            writeln!(out, "Saved:     {}\n           {}", input.display(), level.display())?;
            writeln!(
                out,
                "Watch it:  baby-shark watch {}{mistake}",
                quoted(&level.to_string_lossy())
            )?;
        }
        writeln!(out, "Run again: {}", repeat_command(&options, settings.seed))?;
    } else {
        writeln!(
            out,
            "AC: accepted on {} (seed {}).",
            count(judgement.passed, "board"),
            settings.seed
        )?;
        if judgement.skipped > 0 {
            writeln!(
                out,
                "Another {} were left out to save time; pass --cases to run a number in full.",
                judgement.skipped
            )?;
        }
    }
    Ok(if failure.is_some() { Outcome::FailedCheck } else { Outcome::Success })
}

fn verdict(failure: Option<&Trial>) -> (&'static str, &'static str) {
    match failure.and_then(Trial::fault) {
        None => ("AC", "accepted"),
        Some(Fault::WrongAnswer | Fault::ExtraOutput) => ("WA", "wrong answer"),
        Some(Fault::TimeOut) => ("TLE", "time limit exceeded"),
        Some(Fault::Crash) => ("RE", "runtime error"),
        Some(Fault::TooMuchOutput) => ("OLE", "output limit exceeded"),
    }
}

fn is_noisy(judgement: &Judgement) -> bool {
    judgement.failure.as_ref().and_then(Trial::fault) == Some(Fault::ExtraOutput)
}

fn json<'a>(judgement: &'a Judgement, saved: Option<&Saved>, seed: u64) -> Json<'a> {
    let failure = judgement.failure.as_ref();
    let symptoms = [(judgement.too_slow, "too-slow"), (is_noisy(judgement), "debug-output")];
    Json {
        verdict: verdict(failure).0,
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

fn print_failure(
    trial @ Trial { case, run }: &Trial,
    settings: &Settings,
    out: &mut Out,
) -> std::io::Result<()> {
    let (code, meaning) = verdict(Some(trial));
    writeln!(
        out,
        "{code}: {meaning} on this board\n\n{}\nExpected: {}",
        case.input(),
        case.expected()
    )?;
    let printed = if run.stdout.trim().is_empty() {
        "nothing".to_owned()
    } else {
        last_lines(&run.stdout).join("\n          ")
    };
    writeln!(out, "Got:      {printed}")?;
    match run.exit {
        Exit::TimedOut => {
            writeln!(out, "It was still running after {} s.", settings.limit.as_secs_f64())?
        }
        Exit::TooMuchOutput => writeln!(out, "It was stopped for printing too much.")?,
        Exit::Ended(status) if !status.success() => {
            writeln!(out, "It ended with {status}.\n{}", last_lines(&run.stderr).join("\n"))?
        }
        Exit::Ended(_) => {}
    }
    writeln!(out)?;
    match case.level().meals().count() {
        ..=MOST_MEALS_SHOWN => solve::trace(case.level().sea(), out, &ProgressBar::hidden())?,
        meals => writeln!(
            out,
            "The shark eats {meals} fish; `baby-shark solve --trace` on the saved board lists them."
        )?,
    }
    writeln!(out)
}

fn print_diagnosis(judgement: &Judgement, out: &mut Out) -> std::io::Result<()> {
    let (title, advice) = match judgement.diagnosis {
        Some(mistake) => (mistake.to_string(), mistake.advice()),
        None if judgement.too_slow => (
            "too slow".to_owned(),
            "The program is right on the small boards but runs out of time on a large one. Run one BFS for each meal, not one for each fish, and mark a cell as visited when you queue it.",
        ),
        None if is_noisy(judgement) => (
            "debugging output".to_owned(),
            "The last line was right on every board, but there is more above it. Print only the answer, and send anything else to standard error.",
        ),
        None => (
            "no known pattern fits".to_owned(),
            "Compare your program's meals on this board with the ones above.",
        ),
    };
    writeln!(out, "Diagnosis: {title}\n{}\n", advice.replace(". ", ".\n"))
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
    } else {
        shlex::try_quote(word).unwrap_or_default().into_owned()
    }
}
