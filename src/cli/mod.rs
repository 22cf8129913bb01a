//! The command line: each command parses, calls and prints.

mod commands;
mod language;
mod outcome;
mod output;
mod usage;
mod values;
mod waiting;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{Parser, Subcommand};
use commands::{
    best, check, convert, generate,
    judge::{self, processes::JudgeError},
    list, render, solve,
    window::{self, WindowRequest},
};
use outcome::{Error, Outcome};
use output::{Out, print_json, tell};
use values::{load, parse_seconds, shared_pack, source};
use waiting::{with_bar, with_timer};

use crate::text::tr;

#[derive(Parser)]
#[command(name = "baby-shark", version, args_conflicts_with_subcommands = true)]
#[command(about = tr!("help-about"), long_about = tr!("help-long-about"))]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(help = tr!("help-level"))]
    level: Option<PathBuf>,
    // Only for the help, and to refuse a wrong value: a right one is taken out before this is read.
    #[arg(long, global = true, value_name = "en|ko", value_parser = ["en", "ko"], hide_possible_values = true, help = tr!("help-lang"))]
    lang: Option<String>,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Window(WindowRequest),
    #[command(about = tr!("help-list"))]
    List,
    #[command(about = tr!("help-solve"))]
    Solve(solve::SolveOptions),
    #[command(about = tr!("help-best"))]
    Best(best::BestOptions),
    #[command(about = tr!("help-check"))]
    Check(check::CheckOptions),
    #[command(about = tr!("help-convert"))]
    Convert(convert::ConvertOptions),
    #[command(about = tr!("help-generate"))]
    Generate(generate::GenerateOptions),
    #[command(about = tr!("help-render"))]
    Render(render::RenderOptions),
    #[command(about = tr!("help-judge"))]
    Judge(judge::JudgeOptions),
}

/// Runs the `baby-shark` command with this process's arguments.
pub fn run() -> ExitCode {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    language::take_choice(&mut arguments);
    if let Some(value) = language::unknown_in_variable() {
        tell(|| tr!("unknown-language", variable = language::VARIABLE, value));
    }
    let arguments = match usage::parse(&arguments) {
        Ok(arguments) => arguments,
        Err(status) => return status,
    };
    let mut out = io::BufWriter::with_capacity(1 << 16, output::Stdout::default());
    match run_command(arguments, &mut out) {
        Ok(Outcome::Success) => ExitCode::SUCCESS,
        Ok(Outcome::FailedCheck) => ExitCode::from(1),
        Ok(Outcome::Refused) => ExitCode::from(2),
        // What a shell reports for a command that Ctrl+C ended.
        Err(Error::Judge(JudgeError::Interrupted)) => ExitCode::from(130),
        Err(error) => {
            tell(|| error.report());
            ExitCode::from(2)
        }
    }
}

fn run_command(
    Arguments { command, level, .. }: Arguments,
    out: &mut Out,
) -> Result<Outcome, Error> {
    let outcome = match command {
        None => window::run(WindowRequest::plain(level)),
        Some(Command::Window(request)) => window::run(request),
        Some(Command::Judge(options)) => judge::run(options, out),
        Some(Command::List) => list::run(out),
        Some(Command::Solve(options)) => solve::run(options, out),
        Some(Command::Best(options)) => best::run(options, out),
        Some(Command::Check(options)) => check::run(options, out),
        Some(Command::Convert(options)) => convert::run(options, out),
        Some(Command::Generate(options)) => generate::run(options, out),
        Some(Command::Render(options)) => render::run(options),
    }?;
    out.flush()?;
    Ok(outcome)
}
