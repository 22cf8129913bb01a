//! In a window, a large level's fish arrive over several frames, and the last level's leave so too.
//!
//! The grid is the truth, so the hunt need not wait for them.

use bevy::prelude::*;

use crate::{
    platform::Instant,
    sim::{
        components::{Fish, FishIndex, Position},
        hunt::Hunt,
        time::playback::FRAME_BUDGET,
    },
};

/// So many entities take a few milliseconds to spawn or despawn.
const BATCH: usize = 20_000;

/// Without this resource a level loads in one go.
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

    /// Takes over the last level's fish. A small level is then loaded at once.
    pub(crate) fn begin(world: &mut World) {
        let size = world.resource::<Hunt>().sea().board().size();
        let old = std::mem::replace(&mut *world.resource_mut(), FishIndex::empty(size));
        let mut loading = world.resource_mut::<Self>();
        loading.leaving.extend(old.into_entities());
        loading.cells = 0..size.area();
        load_a_batch(world);
    }
}

pub(crate) fn is_loading(loading: Option<Res<GradualLoading>>) -> bool {
    loading.is_some_and(|loading| !loading.is_idle())
}

pub(crate) fn load_some(world: &mut World) {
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
    FishIndex::spawn(fish.collect(), world);
}
