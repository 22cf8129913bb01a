//! The automatic and the best time of a level that is being designed, kept up to date.

use std::{num::NonZeroU32, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::open_level::OpenLevel;
use crate::{
    level::Level,
    platform::{Background, stopwatch},
    route::{AuthorsReport, Route, Trail, USUAL_TIME_LIMIT, authors_report, best_route},
    rules::{Cell, Meal, Meals, Sea, Size},
    session::{Draft, Place, Present, Screen},
    steps::pause,
};

/// On a larger board a search after every stroke would keep the machine busy for nothing.
const LARGEST_SEARCHED: usize = 256;
/// The best time is not shown until the report is ready, or this has passed.
const REPORT_TIME_LIMIT: Duration = Duration::from_secs(2);

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((Background::<MealOrder>::plugin, Background::<BestOrder>::plugin));
    app.add_systems(Update, follow_design.before(Present));
}

#[derive(SystemParam)]
pub(crate) struct Gap<'w> {
    /// `None` unless the editor is open, or Watch on a file or a draft.
    pub design: Option<Res<'w, Design>>,
    /// The latest to arrive, which is shown until the next does.
    pub automatic: Res<'w, Background<MealOrder>>,
    pub best: Res<'w, Background<BestOrder>>,
}

#[derive(Resource)]
pub(crate) struct Design {
    sea: Sea,
    pub expected_seconds: Option<u64>,
    pub expected_best: Option<u64>,
}

pub(crate) struct BestOrder {
    pub route: Route,
    pub order: MealOrder,
    pub report: Option<AuthorsReport>,
}

pub(crate) struct MealOrder {
    pub seconds: u64,
    pub meals: u32,
    pub never_eaten: usize,
    size: Size,
    /// For each cell, which meal it was.
    numbers: Vec<Option<NonZeroU32>>,
}

impl Gap<'_> {
    /// Whether `automatic` is for the board as it is now.
    pub fn is_current(&self) -> bool {
        !self.automatic.is_running()
    }

    pub fn is_searching(&self) -> bool {
        self.best.is_running()
    }

    /// `None` if it is not proved, or was found for another board.
    pub fn proved_best(&self, level: &Level) -> Option<u64> {
        let route = &self.best.get()?.route;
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
    place: Res<Place>,
    draft: Option<Res<Draft>>,
    open: Res<OpenLevel>,
    design: Option<Res<Design>>,
    mut automatic: ResMut<Background<MealOrder>>,
    mut best: ResMut<Background<BestOrder>>,
    mut commands: Commands,
) {
    if !place.is_changed() && !open.is_changed() && !draft.as_ref().is_some_and(Res::is_changed) {
        return;
    }
    let level = match (place.screen, &draft, place.file()) {
        (Screen::Edit | Screen::Watch, Some(draft), _) => draft.level(),
        (Screen::Watch, None, Some(_)) if open.board.is_some() => &open.level,
        _ => {
            automatic.clear();
            best.clear();
            return commands.remove_resource::<Design>();
        }
    };
    let sea = level.sea();
    if design.is_none_or(|design| design.sea != sea) {
        automatic.start(automatic_order(sea.clone()));
        best.clear();
        if sea.board().size().longest_side() <= LARGEST_SEARCHED {
            best.start(best_order(sea.clone()));
        }
    }
    let Level { expected_seconds, expected_best, .. } = *level;
    commands.insert_resource(Design { sea, expected_seconds, expected_best });
}

async fn automatic_order(sea: Sea) -> MealOrder {
    MealOrder::of(&sea, Meals::new(sea.clone())).await
}

async fn best_order(sea: Sea) -> BestOrder {
    let route = best_route(sea.clone(), USUAL_TIME_LIMIT, stopwatch()).await;
    let report = authors_report(&sea, &route, REPORT_TIME_LIMIT, stopwatch()).await;
    // The numbers on the board are those of the report's order.
    let moves = report.as_ref().map_or(&route.moves, |report| &report.moves);
    let meals = Trail::of(sea.clone(), moves).meals;
    BestOrder { order: MealOrder::of(&sea, meals.into_iter()).await, route, report }
}
