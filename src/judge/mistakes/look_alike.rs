//! A program that sorts ties another way, such as leftmost first. It has no name, but is nearly
//! always like some order of neighbours, and must not be taken for one.

use super::{hunt::Prediction, mistake::Decision, model::Model};
use crate::judge::{
    Case,
    boards::case::{TURNS, Turn},
};

/// It sorts ties rightly, on a turned board.
pub(crate) struct LookAlike {
    sorting: Model,
    turn: Turn,
}

impl LookAlike {
    /// None, unless the model gets ties wrong.
    pub fn all_for(model: &Model) -> Vec<Self> {
        let sorting = model.right_in(Decision::Target);
        let turns = TURNS.into_iter().filter(|_| sorting != *model);
        turns.map(|turn| Self { sorting: sorting.clone(), turn }).collect()
    }

    pub fn predict(&self, case: &Case) -> Prediction {
        self.sorting.predict(case.turned(self.turn).as_ref().unwrap_or(case).level())
    }
}
