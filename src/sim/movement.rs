//! Swims the shark along its course a cell a second, and despawns the fish it eats.

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Fish, FishIndex, Hunt, Position, Shark, clock::Due, spawn::shark_components};
use crate::rules::{Blocked, Cell, Leg, Move};

/// Where the shark is going: the legs it has still to swim, of which the last ends at its target.
#[derive(Component, Debug)]
pub(crate) struct Course(pub VecDeque<Leg>);

impl Course {
    pub fn along(path: Vec<Cell>) -> Self {
        Self(path.into_iter().map(Leg::step).collect())
    }

    /// A course swum in one go, at speeds where no frame would show the cells between.
    pub(super) fn leap(leg: Leg) -> Self {
        Self([leg].into())
    }
}

pub(super) fn swim_course(
    shark: Single<(Entity, &mut Course)>,
    mut due: ResMut<Due>,
    mut swimmer: Swimmer,
) {
    let (entity, mut course) = shark.into_inner();
    while let Some(leg) = course.0.pop_front_if(|leg| u64::from(leg.distance) <= due.0) {
        due.0 -= u64::from(leg.distance);
        match swimmer.swim(leg) {
            // A player's path may pass over food, and any meal may be the last.
            Ok(made) if made.eaten.is_some() => break,
            Ok(_) => {}
            Err(_) => course.0.clear(),
        }
    }
    if course.0.is_empty() {
        swimmer.commands.entity(entity).remove::<Course>();
    }
}

/// Makes and takes back moves by the rules, and keeps the entities in step with them.
#[derive(SystemParam)]
pub(super) struct Swimmer<'w, 's> {
    pub hunt: ResMut<'w, Hunt>,
    pub commands: Commands<'w, 's>,
    fish: ResMut<'w, FishIndex>,
    shark: Single<'w, 's, (&'static mut Shark, &'static mut Position)>,
}

impl Swimmer<'_, '_> {
    pub fn swim(&mut self, leg: Leg) -> Result<Move, Blocked> {
        let made = self.hunt.history.swim(leg)?;
        if let Some(fish) = made.eaten.and_then(|_| self.fish.slot(leg.to).take()) {
            self.commands.entity(fish).despawn();
        }
        self.follow(made);
        Ok(made)
    }

    pub fn undo(&mut self) -> Option<Move> {
        let undone = self.hunt.history.undo()?;
        if let Some(size) = undone.eaten {
            let cell = undone.leg.to;
            *self.fish.slot(cell) = Some(self.commands.spawn((Fish { size }, Position(cell))).id());
        }
        self.hunt.ending = None;
        self.hunt.tiled = None;
        self.follow(undone);
        Some(undone)
    }

    fn follow(&mut self, made: Move) {
        self.hunt.revision += u64::from(made.eaten.is_some());
        (*self.shark.0, *self.shark.1) = shark_components(self.hunt.sea().shark());
    }
}
