//! The automatic and the best time of a level that is being designed, kept up to date.

use std::num::NonZeroU32;

use bevy::prelude::*;

use super::open_level::OpenLevel;
use crate::{
    level::Level,
    library::Source,
    platform::{Job, Waker, stopwatch},
    route::{Route, Trail, USUAL_TIME_LIMIT, best_route},
    rules::{Cell, Meal, Meals, Sea, Size},
    session::{
        draft::model::Draft,
        screen::{Present, Screen},
    },
    steps::pause,
    view::Awake,
};

/// On a larger board a search after every stroke would keep the machine busy for nothing.
const LARGEST_SEARCHED: usize = 256;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Gap>()
        .add_systems(Update, (follow_design, take_results).chain().before(Present));
}

#[derive(Resource, Default)]
pub(crate) struct Gap {
    /// `None` unless the editor is open, or Watch on a file or a draft.
    pub design: Option<Design>,
    /// The latest to arrive, which is shown until the next does.
    pub automatic: Option<MealOrder>,
    pub best: Option<Best>,
    automatic_job: Option<Job<MealOrder>>,
    best_job: Option<Job<Best>>,
}

pub(crate) struct Design {
    sea: Sea,
    pub expected_seconds: Option<u64>,
    pub expected_best: Option<u64>,
}

pub(crate) struct Best {
    pub route: Route,
    pub order: MealOrder,
}

pub(crate) struct MealOrder {
    pub seconds: u64,
    pub meals: u32,
    pub never_eaten: usize,
    size: Size,
    /// For each cell, which meal it was.
    numbers: Vec<Option<NonZeroU32>>,
}

impl Gap {
    /// Whether `automatic` is for the board as it is now.
    pub fn is_current(&self) -> bool {
        self.automatic_job.is_none()
    }

    pub fn is_searching(&self) -> bool {
        self.best_job.is_some()
    }

    /// `None` if it is not proved, or was found for another board.
    pub fn proved_best(&self, level: &Level) -> Option<u64> {
        let route = &self.best.as_ref()?.route;
        (route.proved && self.design.as_ref()?.sea == level.sea()).then_some(route.seconds)
    }
}

impl MealOrder {
    pub fn number(&self, cell: Cell) -> Option<NonZeroU32> {
        self.size.contains(cell).then(|| self.numbers[self.size.index(cell)])?
    }

    async fn of(start: &Sea, meals: impl Iterator<Item = Meal>) -> Self {
        let (size, never_eaten) = (start.board().size(), start.board().fish_count());
        let numbers = vec![None; size.area()];
        let mut order = Self { seconds: 0, meals: 0, never_eaten, size, numbers };
        for meal in meals {
            order.seconds = meal.time;
            order.meals += 1;
            order.never_eaten -= 1;
            order.numbers[size.index(meal.cell)] = NonZeroU32::new(order.meals);
            pause().await;
        }
        order
    }
}

fn follow_design(
    screen: Res<State<Screen>>,
    draft: Option<Res<Draft>>,
    open: Res<OpenLevel>,
    waker: Res<Waker>,
    mut gap: ResMut<Gap>,
) {
    if !screen.is_changed() && !open.is_changed() && !draft.as_ref().is_some_and(Res::is_changed) {
        return;
    }
    let level = match (**screen, &draft, &open.source) {
        (Screen::Edit | Screen::Watch, Some(draft), _) => draft.level(),
        (Screen::Watch, None, Source::File(_)) if open.board.is_some() => &open.level,
        _ => return *gap = Gap::default(),
    };
    let sea = level.sea();
    if gap.design.as_ref().is_none_or(|design| design.sea != sea) {
        let is_searched = sea.board().size().longest_side() <= LARGEST_SEARCHED;
        gap.automatic_job = Some(Job::start(&waker, automatic(sea.clone())));
        gap.best_job = is_searched.then(|| Job::start(&waker, best(sea.clone())));
        gap.best = None;
    }
    let (expected_seconds, expected_best) = (level.expected_seconds, level.expected_best);
    gap.design = Some(Design { sea, expected_seconds, expected_best });
}

fn take_results(mut gap: ResMut<Gap>, mut awake: ResMut<Awake>) {
    if let Some(order) = Job::take_result(&mut gap.automatic_job) {
        gap.automatic = Some(order);
        awake.keep();
    }
    if let Some(best) = Job::take_result(&mut gap.best_job) {
        gap.best = Some(best);
        awake.keep();
    }
}

async fn automatic(sea: Sea) -> MealOrder {
    MealOrder::of(&sea, Meals::new(sea.clone())).await
}

async fn best(sea: Sea) -> Best {
    let route = best_route(sea.clone(), USUAL_TIME_LIMIT, stopwatch()).await;
    let meals = Trail::of(sea.clone(), &route.moves).meals;
    Best { order: MealOrder::of(&sea, meals.into_iter()).await, route }
}
