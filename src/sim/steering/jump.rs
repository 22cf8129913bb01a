//! Makes or takes back many moves at once, outside any tick, and keeps the entities in step.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    rules::{Blocked, Leg, Move},
    sim::{
        Ate, Course, Fish, Hunt, Playback, Position, Shark, fish_index::FishIndex,
        movement::move_shark,
    },
};

#[derive(SystemParam)]
pub(super) struct Jump<'w, 's> {
    pub hunt: ResMut<'w, Hunt>,
    shark: Single<'w, 's, Entity, With<Shark>>,
    fish: ResMut<'w, FishIndex>,
    playback: ResMut<'w, Playback>,
    meals: MessageWriter<'w, Ate>,
    commands: Commands<'w, 's>,
}

impl Jump<'_, '_> {
    /// The shark drops its course, and is moved to wherever this system leaves the hunt.
    pub fn begin(&mut self) {
        self.playback.fraction = 0.0;
        self.commands.entity(*self.shark).try_remove::<Course>();
        self.commands.run_system_cached(move_shark);
    }

    pub fn swim(&mut self, leg: Leg) -> Result<(), Blocked> {
        if let Some(meal) = Hunt::swim(&mut self.hunt, leg)? {
            self.fish.despawn(meal.cell, &mut self.commands);
            self.meals.write(Ate { meal });
        }
        Ok(())
    }

    pub fn undo(&mut self) -> Option<Move> {
        let undone = self.hunt.bypass_change_detection().history.undo()?;
        self.hunt.ending = None;
        self.hunt.lookout = default();
        if let Some(size) = undone.eaten {
            self.commands.spawn((Fish { size }, Position(undone.leg.to)));
        }
        Some(undone)
    }
}
