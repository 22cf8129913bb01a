//! Where a mistaken shark first does something that the right one does not.

use super::{Mistake, MistakenHunt, Model, Prediction};
use crate::{
    Level,
    rules::{Cell, Meals},
    words::count,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Parting {
    pub second: u64,
    /// The mistaken shark's way from there; empty if it goes nowhere.
    pub wrong_path: Vec<Cell>,
    /// What each of them does, in a sentence.
    pub difference: String,
}

/// `None` if the mistake does not show on this level.
pub(crate) fn parting(mistake: Mistake, level: &Level) -> Option<Parting> {
    Model::all_for(mistake).into_iter().find_map(|model| part(model, level))
}

/// The way of making a mistake that is shown on a level: the first that makes a difference there.
pub(crate) fn shown_model(mistake: Mistake, level: &Level) -> Model {
    let models = Model::all_for(mistake);
    models.iter().copied().find(|&model| part(model, level).is_some()).unwrap_or(models[0])
}

fn part(model: Model, level: &Level) -> Option<Parting> {
    let (mut right, mut wrong) = (Meals::new(level.sea()), MistakenHunt::new(model, level));
    loop {
        let (second, sizes) = (right.sea().seconds(), [right.sea().shark().size, wrong.shark.size]);
        let right_goal = right.next().map(|meal| (meal.cell, meal.distance as usize));
        let wrong_path = wrong.next().unwrap_or_default();
        let wrong_goal = wrong_path.last().map(|&cell| (cell, wrong_path.len()));
        if right_goal.is_some() && right_goal == wrong_goal {
            continue;
        }
        let goes = |(cell, distance): (Cell, usize)| {
            format!("goes for {cell} in {}", count(distance, "second"))
        };
        let right_does = right_goal.map_or(format!("stops and prints {second}"), goes);
        let wrong_does = match (wrong_goal, wrong_goal.is_none().then(|| wrong.prediction())) {
            (Some(goal), _) => goes(goal),
            (None, Some(Prediction::Prints(seconds) | Prediction::MayHang(seconds)))
                if right_goal.is_none() && seconds == second =>
            {
                return None;
            }
            (None, Some(Prediction::Prints(seconds))) => format!("stops and prints {seconds}"),
            (None, _) => "never finishes".to_owned(),
        };
        let [right_size, wrong_size] =
            sizes.map(
                |size| if sizes[0] == sizes[1] { String::new() } else { format!(" (size {size})") },
            );
        let difference = format!(
            "At {second} s the right shark{right_size} {right_does}, but the mistaken one{wrong_size} {wrong_does}."
        );
        return Some(Parting { second, wrong_path, difference });
    }
}
