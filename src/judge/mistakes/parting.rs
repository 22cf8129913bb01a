//! Where a mistaken shark first does something that the right one does not.

use super::{
    hunt::{MistakenHunt, Prediction},
    model::{Mistakes, Model},
};
use crate::{
    level::Level,
    rules::{Cell, Meals},
    steps::pause,
};

#[derive(Clone, Debug)]
pub(crate) struct Parting {
    /// The way of making the mistakes that parts here.
    #[cfg_attr(not(feature = "window"), allow(dead_code))]
    pub model: Model,
    pub second: u64,
    pub right: Deed,
    pub wrong: Deed,
    pub right_size: u32,
    pub wrong_size: u32,
    /// The mistaken shark's way from there; empty if it goes nowhere.
    #[cfg_attr(not(feature = "window"), allow(dead_code))]
    pub wrong_path: Vec<Cell>,
}

/// What a shark does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    GoesFor { cell: Cell, seconds: u64 },
    Prints(u64),
    Hangs,
    NoAnswer,
}

/// Tries each way of making the mistakes. `None` if none of them shows on this level.
#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub(crate) async fn parting(mistakes: &Mistakes, level: &Level) -> Option<Parting> {
    for model in mistakes.models() {
        if let Some(parting) = part(model, level).await {
            return Some(parting);
        }
    }
    None
}

async fn part(model: &Model, level: &Level) -> Option<Parting> {
    let (mut right_hunt, mut wrong_hunt) =
        (Meals::new(level.sea()), MistakenHunt::new(model, level));
    loop {
        pause().await;
        let second = right_hunt.sea().seconds();
        let (right_size, wrong_size) = (right_hunt.sea().shark().size, wrong_hunt.shark.size);
        let right = match right_hunt.next() {
            Some(meal) => Deed::GoesFor { cell: meal.cell, seconds: meal.distance.into() },
            None => Deed::Prints(second),
        };
        let wrong_path = wrong_hunt.next_path().unwrap_or_default();
        let wrong = match wrong_path.last() {
            Some(&cell) => Deed::GoesFor { cell, seconds: wrong_path.len() as u64 },
            None => match wrong_hunt.prediction() {
                Prediction::Prints(seconds) => Deed::Prints(seconds),
                Prediction::MayHang(seconds) if right == Deed::Prints(seconds) => right,
                Prediction::MayHang(_) | Prediction::Hangs => Deed::Hangs,
                Prediction::NoAnswer => Deed::NoAnswer,
            },
        };
        if right != wrong {
            return Some(Parting {
                model: model.clone(),
                second,
                right,
                wrong,
                right_size,
                wrong_size,
                wrong_path,
            });
        }
        if let Deed::Prints(_) = right {
            return None;
        }
    }
}
