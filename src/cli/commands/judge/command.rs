//! Judges a solution, and prints the report.

use std::{io::Write, num::NonZeroUsize, path::PathBuf, time::Duration};

use super::{
    by_hand::interview,
    commands_to_type::{quoted, watch_command},
    judging::{Judged, judge_solution},
    processes::{JudgeError, RunOptions, Solution, archive},
    several::{judge_each, solutions_in},
};
use crate::{
    cli::{Error, Out, Outcome, parse_seconds, print_json, tell},
    judge::Plan,
    level::generate::Dice,
    text::{
        judge_report::{JudgeReport, Witness},
        tr,
    },
    words::printable,
};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("solution").required(true))]
pub(crate) struct JudgeOptions {
    #[arg(group = "solution", value_name = "FILE", help = tr!("help-judge-file"))]
    files: Vec<PathBuf>,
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

pub(crate) fn run(options: JudgeOptions, out: &mut Out) -> Result<Outcome, Error> {
    let seed = options.seed.unwrap_or_else(Dice::fresh_seed);
    if options.by_hand {
        let judged = Judged::saving(interview(options.json, out)?, None);
        return print(&judged, Witness::Person, &options, seed, out);
    }
    let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get().min(8));
    let how = RunOptions {
        limit: options.time_limit,
        jobs: options.jobs.map_or(cores, |jobs| jobs.get().min(256)),
        is_thorough: options.cases.is_some(),
    };
    let cases = options.cases.map(|cases| cases as usize);
    let plan = Plan { seed, cases, failed_before: archive::failed_before(), ..Plan::default() };
    let solution = match (&options.command, options.files.as_slice()) {
        (Some(command), _) => Solution::Command(command.clone()),
        (None, [file]) if !file.is_dir() => Solution::File(file.clone()),
        (None, paths) => {
            let files = solutions_in(paths).map_err(Error::Judge)?;
            return judge_each(&files, &how, &plan, options.json, out);
        }
    };
    let judged = judge_solution(&solution, &how, &plan).map_err(Error::Judge)?;
    let witness = Witness::Runner {
        limit: judged.limit,
        seed,
        language: solution.language(),
        has_flags: true,
    };
    print(&judged, witness, &options, seed, out)
}

fn print(
    judged: &Judged,
    witness: Witness,
    options: &JudgeOptions,
    seed: u64,
    out: &mut Out,
) -> Result<Outcome, Error> {
    let Judged { judgement, saved, .. } = judged;
    if options.json {
        print_json(out, &judged.json(options.files.first(), seed))?;
    } else {
        writeln!(out, "{}", JudgeReport::of(judgement, witness).paragraphs().join("\n\n"))?;
        if let Some(saved) = saved {
            writeln!(out, "\n{}", tr!("judge-saved", path = saved.input))?;
            writeln!(out, "           {}", printable(&saved.level.to_string_lossy()))?;
            writeln!(
                out,
                "{}",
                tr!("judge-watch-it", command = watch_command(&saved.level, judgement))
            )?;
        }
        if judgement.failure.is_some() {
            writeln!(out, "{}", tr!("judge-run-again", command = repeat_command(options, seed)))?;
        }
    }
    if let Some(refusal) = &judgement.refusal {
        out.flush()?;
        let (tool, output) = (judged.tool.clone(), refusal.output.clone());
        let error = Error::Judge(JudgeError::BuildFailed { tool, output });
        tell(|| error.report());
    }
    Ok(judged.outcome())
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
    if let Some(file) = options.files.first().map(|file| file.to_string_lossy()) {
        words.push(format!("{}{}", if file.starts_with('-') { "-- " } else { "" }, quoted(&file)));
    }
    words.join(" ")
}
