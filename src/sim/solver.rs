//! Gives a shark with no course its next one, by one breadth-first search per meal.

use bevy::prelude::*;

use super::{
    components::{Autopilot, Course, Shark},
    hunt::Hunt,
};
use crate::rules::Bfs;

/// The latest search, kept so that the search view can show the real thing.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct LatestSearch(Bfs);

pub(super) fn choose_target(
    shark: Single<Entity, (With<Shark>, With<Autopilot>, Without<Course>)>,
    hunt: Res<Hunt>,
    mut search: ResMut<LatestSearch>,
    mut commands: Commands,
) {
    if let Some(meal) = search.nearest_meal(hunt.sea()) {
        commands.entity(*shark).try_insert(Course::along(search.path_to(meal.to)));
    }
}
