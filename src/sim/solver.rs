//! Gives a shark with no target its next one, by one breadth-first search per meal.

use bevy::prelude::*;

use super::{Course, Hunt, Pilot, Shark, clock::Due};
use crate::rules::{Bfs, Leg, TiledBfs};

/// With more seconds than this to swim in one frame, nobody can follow the path.
const WATCHABLE_SECONDS: u64 = 32;

/// The latest plain search, kept so that the search view can show the real thing.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Search(Bfs);

pub(super) fn choose_target(
    shark: Single<Entity, (With<Shark>, Without<Course>)>,
    mut hunt: ResMut<Hunt>,
    mut search: ResMut<Search>,
    due: Res<Due>,
    mut commands: Commands,
) {
    if hunt.pilot != Pilot::Solver || hunt.ending.is_some() {
        return;
    }
    // At high speed the tiled search gives the same target sooner, if no frame will show the way to it.
    let leap = (due.0 > WATCHABLE_SECONDS).then(|| hunt.nearest_meal_fast()).flatten();
    if let Some(leg) = leap.filter(|leg| u64::from(leg.distance) <= due.0) {
        commands.entity(*shark).insert(Course::leap(leg));
        return;
    }

    // The tiled search is about to miss a meal, so it cannot be used again.
    hunt.tiled = None;
    match search.nearest_meal(hunt.sea()) {
        Some(leg) => _ = commands.entity(*shark).insert(Course::along(search.path_to(leg.to))),
        None => hunt.finish(),
    }
}

impl Hunt {
    /// The same target as the plain search gives, without the path.
    pub(super) fn nearest_meal_fast(&mut self) -> Option<Leg> {
        let sea = self.history.sea();
        self.tiled.get_or_insert_with(|| TiledBfs::new(sea)).nearest_meal(sea)
    }
}
