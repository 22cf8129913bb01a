//! A program that sorts ties another way, such as leftmost first. It has no name, but is nearly
//! always like some order of neighbours, and must not be taken for one.

use super::{
    case::{Case, TURNS, Turn},
    hunt::Prediction,
    mistake::Choice,
    model::Model,
};

/// It sorts ties rightly, on a turned board.
pub(super) struct LookAlike {
    sorting: Model,
    turn: Turn,
}

impl LookAlike {
    /// None, unless the model gets ties wrong.
    pub fn all_for(model: &Model) -> Vec<Self> {
        let sorting = model.right_in(Choice::Target);
        let turns = TURNS.into_iter().filter(|_| sorting != *model);
        turns.map(|turn| Self { sorting: sorting.clone(), turn }).collect()
    }

    pub fn predict(&self, case: &Case) -> Prediction {
        self.sorting.predict(case.turned(self.turn).as_ref().unwrap_or(case).level())
    }
}
