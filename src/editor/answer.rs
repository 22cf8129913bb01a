//! The draft's answer and order of meals, kept up to date in the background.

use std::{num::NonZeroU32, sync::atomic::AtomicBool};

use bevy::prelude::*;

use super::Draft;
use crate::{
    rules::{Cell, Meals, Sea},
    ui::job::{Job, still_wanted},
    view::{Awake, Waker},
};

pub(super) struct Solved {
    pub seconds: u64,
    pub meals: u32,
    pub never_eaten: usize,
    /// The sea at the end.
    end: Sea,
    /// For each cell, which meal it was.
    order: Vec<Option<NonZeroU32>>,
}

#[derive(Resource, Default)]
pub(super) struct Answer {
    /// The latest to arrive, which is shown until the next does.
    pub solved: Option<Solved>,
    job: Option<Job<Solved>>,
    revision: u64,
}

impl Answer {
    pub fn is_pending(&self) -> bool {
        self.job.is_some()
    }

    /// Which meal the fish in a cell is, or `Some(None)` if it is never eaten.
    pub fn meal_number(&self, cell: Cell) -> Option<Option<NonZeroU32>> {
        let solved =
            self.solved.as_ref().filter(|solved| solved.end.board().size().contains(cell))?;
        let number = solved.order[solved.end.board().size().index(cell)];
        (number.is_some() || solved.end.board().tile(cell).fish().is_some()).then_some(number)
    }
}

pub(super) fn update_answer(
    draft: Res<Draft>,
    waker: Res<Waker>,
    mut answer: ResMut<Answer>,
    mut awake: ResMut<Awake>,
) {
    if let Some(solved) = Job::finish(&mut answer.job) {
        answer.solved = Some(solved);
        awake.keep();
    }
    if std::mem::replace(&mut answer.revision, draft.revision()) != draft.revision() {
        let sea = draft.level().sea();
        answer.job = Some(Job::start(&waker, move |cancelled| solve(sea, cancelled)));
    }
}

fn solve(sea: Sea, cancelled: &AtomicBool) -> Solved {
    let size = sea.board().size();
    let (mut hunt, mut order, mut meals) = (Meals::new(sea), vec![None; size.area()], 0);
    for meal in hunt.by_ref().take_while(|_| still_wanted(cancelled)) {
        meals += 1;
        order[size.index(meal.cell)] = NonZeroU32::new(meals);
    }
    let end = hunt.into_sea();
    Solved { seconds: end.seconds(), meals, never_eaten: end.board().fish_count(), end, order }
}
