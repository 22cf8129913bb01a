//! Looks ahead in the background. It feeds the timeline and the goals, never the live shark.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::open_level::{LevelOpened, OpenLevel};
use crate::{
    level::Level,
    platform::{Background, stopwatch},
    route::{Route, Trail, USUAL_TIME_LIMIT, best_route},
    rules::{Meal, Meals, SharkState},
    session::{Place, Screen},
    sim::{Hunt, steering::Script},
    steps::pause,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((Background::<LookAhead>::plugin, Background::<BestRoute>::plugin));
    app.add_observer(start_afresh).add_systems(OnEnter(Screen::Play), search_for_best);
}

/// What is known so far about the open level.
#[derive(SystemParam)]
pub(crate) struct Analysis<'w> {
    place: Res<'w, Place>,
    automatic: Res<'w, Background<LookAhead>>,
    best: Res<'w, Background<BestRoute>>,
}

impl Analysis<'_> {
    /// Whether a part has arrived since this system last ran.
    pub fn is_changed(&self) -> bool {
        self.automatic.is_changed() || self.best.is_changed()
    }

    pub fn automatic_seconds(&self) -> Option<u64> {
        self.automatic.get().map(LookAhead::seconds)
    }

    pub fn best(&self) -> Option<&Route> {
        self.best.get().map(|best| &best.route)
    }

    pub fn best_seconds(&self) -> Option<u64> {
        self.best().map(|best| best.seconds)
    }

    /// The best route, while Watch shows it.
    pub fn replay(&self) -> Option<&BestRoute> {
        self.best.get().filter(|_| self.place.is_replay())
    }

    /// The hunt that Watch shows.
    pub fn watched(&self) -> Option<&LookAhead> {
        self.replay().map(|replay| &replay.look_ahead).or(self.automatic.get())
    }

    pub fn watched_seconds(&self) -> Option<u64> {
        self.watched().map(LookAhead::seconds)
    }

    /// How many of the fish that are left will be eaten, by any route. With a prize, routes differ.
    pub fn meals_left(&self, hunt: &Hunt) -> Option<usize> {
        let automatic = self.automatic.get().filter(|_| hunt.prize().is_none())?;
        Some(hunt.history.fish_left().saturating_sub(automatic.never_eaten))
    }
}

fn start_afresh(
    _: On<LevelOpened>,
    open: Res<OpenLevel>,
    mut automatic: ResMut<Background<LookAhead>>,
    mut best: ResMut<Background<BestRoute>>,
) {
    best.clear();
    automatic.clear();
    automatic.start(look_ahead(open.level.clone()));
}

fn search_for_best(open: Res<OpenLevel>, mut best: ResMut<Background<BestRoute>>) {
    if best.is_unasked() {
        best.start(find_best(open.level.clone()));
    }
}

pub(crate) struct BestRoute {
    route: Route,
    pub script: Script,
    look_ahead: LookAhead,
}

async fn find_best(level: Arc<Level>) -> BestRoute {
    let route = best_route(level.sea(), USUAL_TIME_LIMIT, stopwatch()).await;
    let Trail { cells, meals, .. } = Trail::of(level.sea(), &route.moves);
    let (mut look_ahead, mut shark) = (LookAhead::default(), level.shark);
    meals.into_iter().for_each(|meal| look_ahead.add(meal, &mut shark));
    BestRoute { route, script: Script(cells.into()), look_ahead }
}

/// A whole hunt.
#[derive(Default)]
pub(crate) struct LookAhead {
    pub meals: Vec<Meal>,
    /// The indices of the meals at which it grows.
    pub growths: Vec<usize>,
    never_eaten: usize,
}

impl LookAhead {
    pub fn seconds(&self) -> u64 {
        self.meals.last().map_or(0, |meal| meal.time)
    }

    fn add(&mut self, meal: Meal, shark: &mut SharkState) {
        shark.eat();
        if shark.eaten == 0 {
            self.growths.push(self.meals.len());
        }
        self.meals.push(meal);
    }

    /// How many meals have been eaten at a second.
    pub fn meals_by(&self, second: u64) -> usize {
        self.meals.partition_point(|meal| meal.time <= second)
    }
}

async fn look_ahead(level: Arc<Level>) -> LookAhead {
    let (mut ahead, mut shark) = (LookAhead::default(), level.shark);
    for meal in Meals::new(level.sea()) {
        ahead.add(meal, &mut shark);
        pause().await;
    }
    ahead.never_eaten = level.board.fish_count() - ahead.meals.len();
    ahead
}

/// A run condition.
pub(crate) fn has_new_analysis(analysis: Analysis) -> bool {
    analysis.is_changed()
}
