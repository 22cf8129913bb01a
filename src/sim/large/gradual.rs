//! A large level's fish arrive over several frames, and the last level's leave so too.
//!
//! The grid is the truth, so the hunt need not wait for them.

use bevy::prelude::*;

use crate::{
    platform::Instant,
    sim::{
        Fish, Hunt, LoadLevel, Position, Simulate, fish_index::FishIndex, spawn::start_hunt,
        time::playback::FRAME_BUDGET,
    },
};

/// So many entities take a few milliseconds to spawn or despawn.
const BATCH: usize = 20_000;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<GradualLoading>().add_systems(Update, load_some.before(Simulate));
}

/// A command that does what triggering the [`LoadLevel`] would, without holding a frame up.
pub(crate) struct LoadGradually(pub LoadLevel);

impl Command for LoadGradually {
    type Out = ();

    fn apply(self, world: &mut World) {
        let old = std::mem::take(&mut world.resource_mut::<FishIndex>().entities);
        let mut loading = world.resource_mut::<GradualLoading>();
        loading.leaving.extend(old.into_iter().flatten());
        loading.cells = 0..self.0.level.board.size().area();
        _ = world.run_system_cached_with(start_hunt, self.0);
        // A small level is then loaded at once.
        load_a_batch(world);
    }
}

#[derive(Resource, Default)]
pub(crate) struct GradualLoading {
    leaving: Vec<Entity>,
    /// The cells, in reading order, whose fish are still to be spawned.
    cells: std::ops::Range<usize>,
}

impl GradualLoading {
    /// The share of the board that is loaded, until it all is.
    pub fn progress(&self) -> Option<f32> {
        (!self.cells.is_empty()).then(|| self.cells.start as f32 / self.cells.end as f32)
    }

    pub fn is_idle(&self) -> bool {
        self.leaving.is_empty() && self.cells.is_empty()
    }
}

fn load_some(world: &mut World) {
    let started = Instant::now();
    while !world.resource::<GradualLoading>().is_idle() && started.elapsed() < 2 * FRAME_BUDGET {
        load_a_batch(world);
    }
}

fn load_a_batch(world: &mut World) {
    let mut loading = world.resource_mut::<GradualLoading>();
    let staying = loading.leaving.len().saturating_sub(BATCH);
    let leaving = loading.leaving.split_off(staying);
    let indices: Vec<_> = loading.cells.by_ref().take(BATCH).collect();
    for fish in leaving.into_iter().rev() {
        _ = world.try_despawn(fish);
    }

    // One may have been eaten already, or eaten and brought back by an undo.
    let (board, index) = (world.resource::<Hunt>().sea().board(), world.resource::<FishIndex>());
    let cells = indices.into_iter().map(|index| board.size().cell(index));
    let missing = cells.filter(|&cell| index.get(cell).is_none());
    let fish =
        missing.filter_map(|cell| Some((Fish { size: board.tile(cell).fish()? }, Position(cell))));
    world.spawn_batch(fish.collect::<Vec<_>>());
}
