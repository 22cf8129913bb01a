//! The draft's answer and order of meals, kept up to date in the background.

use std::num::NonZeroU32;

use bevy::prelude::*;

use crate::{
    platform::{Job, Waker},
    rules::{Cell, Meals, Sea},
    session::{Draft, Present, editing},
    steps::pause,
    view::Awake,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Answer>()
        .add_systems(Update, update_answer.run_if(editing).before(Present));
}

pub(super) struct Solved {
    pub seconds: u64,
    pub meals: u32,
    pub never_eaten: usize,
    /// The sea at the end.
    end: Sea,
    /// For each cell, which meal it was.
    order: Vec<Option<NonZeroU32>>,
}

/// What becomes of a fish.
pub(super) enum Fate {
    Meal(NonZeroU32),
    NeverEaten,
}

#[derive(Resource, Default)]
pub(super) struct Answer {
    /// The latest to arrive, which is shown until the next does.
    pub solved: Option<Solved>,
    job: Option<Job<Solved>>,
}

impl Answer {
    pub fn is_pending(&self) -> bool {
        self.job.is_some()
    }

    /// `None` where the latest answer knows of no fish.
    pub fn fate(&self, cell: Cell) -> Option<Fate> {
        let Solved { end, order, .. } = self.solved.as_ref()?;
        if end.board().get(cell)?.fish().is_some() {
            return Some(Fate::NeverEaten);
        }
        order[end.board().size().index(cell)].map(Fate::Meal)
    }
}

fn update_answer(
    draft: Res<Draft>,
    waker: Res<Waker>,
    mut answer: ResMut<Answer>,
    mut awake: ResMut<Awake>,
) {
    if let Some(solved) = Job::take_result(&mut answer.job) {
        answer.solved = Some(solved);
        awake.keep();
    }
    if draft.is_changed() {
        answer.job = Some(Job::start(&waker, solve(draft.level().sea())));
    }
}

async fn solve(sea: Sea) -> Solved {
    let size = sea.board().size();
    let (mut hunt, mut order, mut meals) = (Meals::new(sea), vec![None; size.area()], 0);
    for meal in hunt.by_ref() {
        meals += 1;
        order[size.index(meal.cell)] = NonZeroU32::new(meals);
        pause().await;
    }
    let end = hunt.into_sea();
    Solved { seconds: end.seconds(), meals, never_eaten: end.board().fish_count(), end, order }
}
