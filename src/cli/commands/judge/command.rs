//! Judges a solution, and prints the report.

use std::{
    io::{self, Write},
    num::NonZeroUsize,
    path::PathBuf,
    time::Duration,
};

use indicatif::ProgressBar;

use super::{
    by_hand::interview,
    processes::{
        JudgeError, Onlooker, Processes, RunOptions, Solution,
        archive::{self, Saved},
    },
};
use crate::{
    cli::{Error, Out, Outcome, language::for_errors, parse_seconds, print_json, tell, with_bar},
    judge::{Judgement, Plan, Stage, Symptom, judge},
    level::generate::Dice,
    steps::finish,
    text::{
        judge::stage_name,
        judge_report::{Witness, report},
        tr,
    },
    words::printable,
};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("solution").required(true))]
pub(crate) struct JudgeOptions {
    #[arg(group = "solution", help = tr!("help-judge-file"))]
    file: Option<PathBuf>,
    #[arg(short, long, group = "solution", help = tr!("help-judge-command"))]
    command: Option<String>,
    #[arg(long, group = "solution", help = tr!("help-judge-by-hand"))]
    by_hand: bool,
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
        self.set_position(0);
        self.set_message(for_errors(|| stage_name(stage)));
        if let Some(boards) = stage.boards() {
            self.set_length(boards as u64);
        }
    }

    fn board_tested(&self) {
        self.inc(1);
    }
}

pub(crate) fn run(options: JudgeOptions, out: &mut Out) -> Result<Outcome, Error> {
    let seed = options.seed.unwrap_or_else(Dice::fresh_seed);
    let (judgement, witness) = if options.by_hand {
        (interview(options.json, out)?, Witness::Person)
    } else {
        with_bar(|| stage_name(Stage::Building), |bar| judge_program(&options, seed, bar))
            .map_err(Error::Judge)?
    };
    let saved = judgement.failure.as_ref().and_then(|trial| {
        let saved = archive::save(&trial.case);
        saved.map_err(|error| tell(|| tr!("judge-not-saved", reason = error))).ok()
    });

    if options.json {
        let mut json = judgement.json(seed);
        json.input_file = saved.as_ref().map(|saved| saved.input.display().to_string());
        json.level_file = saved.as_ref().map(|saved| saved.level.display().to_string());
        print_json(out, &json)?;
    } else {
        writeln!(out, "{}", report(&judgement, witness).join("\n\n"))?;
        if judgement.failure.is_some() {
            writeln!(out)?;
            if let Some(saved) = &saved {
                print_saved(saved, &judgement, out)?;
            }
            writeln!(out, "{}", tr!("judge-run-again", command = repeat_command(&options, seed)))?;
        }
    }
    Ok(if judgement.failure.is_some() { Outcome::FailedCheck } else { Outcome::Success })
}

fn judge_program(
    options: &JudgeOptions,
    seed: u64,
    bar: &ProgressBar,
) -> Result<(Judgement, Witness), JudgeError> {
    let solution = match &options.command {
        Some(command) => Solution::Command(command.clone()),
        None => Solution::File(options.file.clone().unwrap_or_default()),
    };
    let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get().min(8));
    let how = RunOptions {
        limit: options.time_limit,
        jobs: options.jobs.map_or(cores, |jobs| jobs.get().min(256)),
        is_thorough: options.cases.is_some(),
    };
    let mut processes = Processes::build(&solution, &how, bar)?;
    let cases = options.cases.map(|cases| cases as usize);
    let plan = Plan { seed, cases, failed_before: archive::failed_before() };
    let mut judgement = finish(judge(&mut processes, &plan))?;
    if processes.reads_a_file {
        judgement.symptoms.push(Symptom::ReadsAFile);
    }
    Ok((judgement, Witness::Runner { limit: processes.pace.limit, seed }))
}

fn print_saved(saved: &Saved, judgement: &Judgement, out: &mut Out) -> io::Result<()> {
    let level = saved.level.to_string_lossy();
    writeln!(out, "{}", tr!("judge-saved", path = saved.input))?;
    writeln!(out, "           {}", printable(&level))?;
    let mut command = format!("baby-shark watch {}", quoted(&level));
    if let Some(model) = &judgement.diagnosis {
        // PowerShell reads a bare comma as making a list.
        let mistakes = model.to_string();
        command += " --mistake ";
        command += &if cfg!(windows) { quoted(&mistakes) } else { mistakes };
    }
    writeln!(out, "{}", tr!("judge-watch-it", command))
}

fn repeat_command(options: &JudgeOptions, seed: u64) -> String {
    if options.by_hand {
        return "baby-shark judge --by-hand".to_owned();
    }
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
