//! Finds the fish entity in a cell without looking through them all.

use bevy::{
    ecs::{lifecycle::HookContext, world::DeferredWorld},
    prelude::*,
};

use super::components::{Fish, Position};
use crate::rules::{Cell, Size};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FishIndex>();
    app.world_mut().register_component_hooks::<Fish>().on_add(enter_fish);
}

#[derive(Resource, Default)]
pub(crate) struct FishIndex {
    size: Size,
    pub(super) entities: Vec<Option<Entity>>,
}

impl FishIndex {
    pub(super) fn empty(size: Size) -> Self {
        Self { size, entities: vec![None; size.area()] }
    }

    pub fn get(&self, cell: Cell) -> Option<Entity> {
        self.size.contains(cell).then(|| self.entities[self.size.index(cell)])?
    }

    pub(super) fn despawn(&mut self, cell: Cell, commands: &mut Commands) {
        if let Some(fish) = self.get(cell) {
            commands.entity(fish).try_despawn();
            self.set(cell, None);
        }
    }

    fn set(&mut self, cell: Cell, fish: Option<Entity>) {
        if self.size.contains(cell) {
            self.entities[self.size.index(cell)] = fish;
        }
    }
}

fn enter_fish(mut world: DeferredWorld, added: HookContext) {
    if let Some(&Position(cell)) = world.get(added.entity) {
        world.resource_mut::<FishIndex>().set(cell, Some(added.entity));
    }
}
