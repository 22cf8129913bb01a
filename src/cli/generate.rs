//! `baby-shark generate`.

use super::{
    Error, Outcome,
    output::{Destination, Format, Out},
    tell,
    waiting::with_bar,
};
use crate::{
    level::{
        MAX_SIDE,
        generate::{Dice, Recipe, generate},
    },
    rules::Size,
};

#[derive(clap::Args)]
pub(super) struct Options {
    /// The side of a square board, or its rows and columns
    #[arg(long, value_name = "N|ROWSxCOLS", value_parser = parse_size)]
    size: Size,
    /// The same seed always gives the same level [default: a fresh one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// The share of cells with fish, such as 0.4 or 40%
    #[arg(long, value_name = "SHARE", value_parser = parse_share, default_value = "0.4")]
    fish: f64,
    /// The share of cells with rock
    #[arg(long, value_name = "SHARE", value_parser = parse_share, default_value = "0")]
    rocks: f64,
    /// The format to write
    #[arg(long, default_value = "ron")]
    to: Format,
    #[command(flatten)]
    destination: Destination,
}

pub(super) fn run(
    Options { size, seed, fish, rocks, to, destination }: Options,
    out: &mut Out,
) -> Result<Outcome, Error> {
    let seed = seed.unwrap_or_else(Dice::fresh_seed);
    let level = with_bar("Generating", |_| generate(Recipe { size, seed, fish, rocks }))?;
    let outcome = destination.write(&level, to, out)?;
    if to == Format::Text {
        tell(format_args!("seed {seed}"));
    }
    Ok(outcome)
}

fn parse_size(text: &str) -> Result<Size, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let size = side(rows).zip(side(cols)).map(|(rows, cols)| Size::new(rows, cols));
    size.ok_or_else(|| {
        format!("expected a size such as 20 or 12x30, with sides from 1 to {MAX_SIDE}")
    })
}

fn parse_share(text: &str) -> Result<f64, &'static str> {
    let (number, whole) = text.strip_suffix('%').map_or((text, 1.0), |percent| (percent, 100.0));
    let share = number.parse().ok().map(|number: f64| number / whole);
    share
        .filter(|share| (0.0..=1.0).contains(share))
        .ok_or("expected a share from 0 to 1, such as 0.3 or 30%")
}
