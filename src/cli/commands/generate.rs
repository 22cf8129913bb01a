//! `baby-shark generate`.

use clap::builder::PossibleValue;

use crate::{
    cli::{
        Error, Out, Outcome,
        output::{Destination, LevelFormat},
        tell, with_bar,
    },
    level::{
        Level,
        generate::{Dice, Recipe, generate},
        limits::MAX_SIDE,
    },
    puzzle::{Difficulty, PuzzleSpec, USUAL_SIZE, find_puzzle},
    rules::Size,
    steps::finish,
    text::tr,
};

#[derive(clap::Args)]
pub(crate) struct GenerateOptions {
    #[arg(long, value_name = "N|ROWSxCOLS", value_parser = parse_size, required_unless_present = "puzzle", help = tr!("help-generate-size"))]
    size: Option<Size>,
    #[arg(long, value_name = "DIFFICULTY", conflicts_with_all = ["fish", "rocks"], help = tr!("help-generate-puzzle"))]
    puzzle: Option<Difficulty>,
    #[arg(long, requires = "puzzle", help = tr!("help-generate-prize"))]
    prize: bool,
    #[arg(long, value_name = "S", help = tr!("help-generate-seed"))]
    seed: Option<u64>,
    #[arg(long, value_name = "SHARE", value_parser = parse_share, default_value = "0.4", help = tr!("help-generate-fish"))]
    fish: f64,
    #[arg(long, value_name = "SHARE", value_parser = parse_share, default_value = "0", help = tr!("help-generate-rocks"))]
    rocks: f64,
    #[arg(long, default_value = "ron", help = tr!("help-generate-to"))]
    to: LevelFormat,
    #[command(flatten)]
    destination: Destination,
}

impl clap::ValueEnum for Difficulty {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let help = tr!("help-difficulty", sacrifices = self.sacrifices());
        Some(PossibleValue::new(self.name()).help(help))
    }
}

pub(crate) fn run(
    GenerateOptions { size, puzzle, prize, seed, fish, rocks, to, destination }: GenerateOptions,
    out: &mut Out,
) -> Result<Outcome, Error> {
    let (size, seed) = (size.unwrap_or(USUAL_SIZE), seed.unwrap_or_else(Dice::fresh_seed));
    let level = with_bar(
        || tr!("waiting-generate"),
        |_| match puzzle {
            Some(difficulty) => {
                named_puzzle(PuzzleSpec { difficulty, size, seed, has_prize: prize })
            }
            None => generate(Recipe { size, seed, fish, rocks }).map_err(Error::Impossible),
        },
    )?;
    let outcome = destination.write(&to.text_of(&level)?, out)?;
    if to == LevelFormat::Text {
        tell(|| tr!("generate-seed", seed));
    }
    Ok(outcome)
}

/// Its words are part of what the seed gives, so they are the same in every language.
fn named_puzzle(order: PuzzleSpec) -> Result<Level, Error> {
    let PuzzleSpec { difficulty, size: Size { rows, cols }, seed, has_prize } = order;
    let level = finish(find_puzzle(order)).map_err(|why| Error::NoPuzzle(order, why))?;
    let (difficulty, prize) = (difficulty.name(), if has_prize { " --prize" } else { "" });
    Ok(Level {
        name: format!("Puzzle {seed} ({difficulty})"),
        description: format!(
            "Generated with --puzzle {difficulty}{prize} --size {rows}x{cols} --seed {seed}"
        ),
        ..level
    })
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
