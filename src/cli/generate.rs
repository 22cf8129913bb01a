//! `baby-shark generate`.

use super::{
    outcome::{Error, Outcome},
    output::{Destination, Format, Out, tell},
    waiting::with_bar,
};
use crate::{
    level::{
        generate::{Dice, Recipe, generate},
        limits::MAX_SIDE,
    },
    rules::Size,
    text::tr,
};

#[derive(clap::Args)]
pub(super) struct Options {
    #[arg(long, value_name = "N|ROWSxCOLS", value_parser = parse_size, help = tr!("help-generate-size"))]
    size: Size,
    #[arg(long, value_name = "S", help = tr!("help-generate-seed"))]
    seed: Option<u64>,
    #[arg(long, value_name = "SHARE", value_parser = parse_share, default_value = "0.4", help = tr!("help-generate-fish"))]
    fish: f64,
    #[arg(long, value_name = "SHARE", value_parser = parse_share, default_value = "0", help = tr!("help-generate-rocks"))]
    rocks: f64,
    #[arg(long, default_value = "ron", help = tr!("help-generate-to"))]
    to: Format,
    #[command(flatten)]
    destination: Destination,
}

pub(super) fn run(
    Options { size, seed, fish, rocks, to, destination }: Options,
    out: &mut Out,
) -> Result<Outcome, Error> {
    let seed = seed.unwrap_or_else(Dice::fresh_seed);
    let level =
        with_bar(|| tr!("waiting-generate"), |_| generate(Recipe { size, seed, fish, rocks }))
            .map_err(Error::Impossible)?;
    let outcome = destination.write(&level, to, out)?;
    if to == Format::Text {
        tell(tr!("generate-seed", seed = seed));
    }
    Ok(outcome)
}

fn parse_size(text: &str) -> Result<Size, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let size = side(rows).zip(side(cols)).map(|(rows, cols)| Size::new(rows, cols));
    size.ok_or_else(|| tr!("bad-size", most = MAX_SIDE))
}

fn parse_share(text: &str) -> Result<f64, String> {
    let (number, whole) = text.strip_suffix('%').map_or((text, 1.0), |percent| (percent, 100.0));
    let share = number.parse().ok().map(|number: f64| number / whole);
    share.filter(|share| (0.0..=1.0).contains(share)).ok_or_else(|| tr!("bad-share"))
}
