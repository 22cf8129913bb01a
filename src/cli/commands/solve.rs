//! `baby-shark solve`.

use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
};

use indicatif::ProgressBar;

use crate::{
    cli::{Error, Out, Outcome, load, with_bar},
    rules::{Meal, Meals, Sea},
    text::{
        hunt::{trace_end, trace_meal, trace_start},
        tr,
    },
};

#[derive(clap::Args)]
pub(crate) struct SolveOptions {
    #[arg(default_value = "-", help = tr!("help-solve-level"))]
    level: PathBuf,
    #[arg(long, conflicts_with = "json", help = tr!("help-solve-trace"))]
    trace: bool,
    #[arg(long, help = tr!("help-solve-json"))]
    json: bool,
}

pub(crate) fn run(options: SolveOptions, out: &mut Out) -> Result<Outcome, Error> {
    let sea = load(&options.level)?.into_sea();
    let print = if options.json {
        json
    } else if options.trace {
        trace
    } else {
        answer
    };
    // Meals scrolling by on a terminal show progress themselves, and a bar would garble them.
    if (options.json || options.trace) && io::stdout().is_terminal() {
        print(sea, out, &ProgressBar::hidden())?;
    } else {
        with_bar(|| tr!("waiting-solve"), |bar| print(sea, out, bar))?;
    }
    Ok(Outcome::Success)
}

/// Prints each meal as it is found, and returns the sea at the end.
fn hunt(
    sea: Sea,
    out: &mut Out,
    bar: &ProgressBar,
    mut print: impl FnMut(&mut Out, u64, Meal, &Sea) -> io::Result<()>,
) -> io::Result<Sea> {
    const SECONDS_PER_UPDATE: u64 = 1 << 14;
    bar.set_length(sea.board().fish_count() as u64);
    let mut meals = Meals::new(sea);
    let (mut number, mut next_update) = (0, 0);
    while let Some(meal) = meals.next() {
        number += 1;
        print(out, number, meal, meals.sea())?;
        if meal.time >= next_update {
            next_update = meal.time + SECONDS_PER_UPDATE;
            bar.set_position(number);
            if out.get_ref().closed {
                break;
            }
        }
    }
    Ok(meals.into_sea())
}

fn answer(sea: Sea, out: &mut Out, bar: &ProgressBar) -> io::Result<()> {
    let end = hunt(sea, out, bar, |_, _, _, _| Ok(()))?;
    writeln!(out, "{}", end.seconds())
}

fn trace(sea: Sea, out: &mut Out, bar: &ProgressBar) -> io::Result<()> {
    writeln!(out, "{}", trace_start(&sea))?;
    let end = hunt(sea, out, bar, |out, number, meal, sea| {
        writeln!(out, "{}", trace_meal(number, meal, sea))
    })?;
    writeln!(out, "{}", trace_end(&end))
}

/// The totals come last, since they are not known until the meals have been streamed.
fn json(sea: Sea, out: &mut Out, bar: &ProgressBar) -> io::Result<()> {
    write!(out, r#"{{"meals":["#)?;
    let end = hunt(sea, out, bar, |out, number, Meal { cell, size, distance, time }, _| {
        let comma = if number == 1 { "" } else { "," };
        write!(
            out,
            r#"{comma}{{"row":{},"col":{},"size":{size},"distance":{distance},"time":{time}}}"#,
            cell.row, cell.col
        )
    })?;
    writeln!(out, r#"],"seconds":{},"shark_size":{}}}"#, end.seconds(), end.shark().size)
}
