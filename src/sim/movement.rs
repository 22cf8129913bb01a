//! Swims the shark along its course a cell a second, and despawns the fish it eats.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    components::{Course, Fish, FishIndex, Position, Shark, shark_components},
    hunt::Hunt,
    large::fast_forward::FastSearch,
    messages::{Ate, Ended, Refused},
    time::tick::SecondsDue,
};
use crate::rules::{Blocked, Leg, Move};

pub(super) fn swim_course(
    mut course: Single<&mut Course, With<Shark>>,
    due: Res<SecondsDue>,
    mut swimmer: Swimmer,
    mut refusals: MessageWriter<Refused>,
) {
    if swimmer.hunt.is_on()
        && let Some(leg) = course.legs.pop_front_if(|leg| due.covers(*leg))
        && let Err(why) = swimmer.swim(leg)
    {
        refusals.write(Refused { cell: leg.to, why });
        course.legs.clear();
    }
    if course.legs.is_empty() || !swimmer.hunt.is_on() {
        swimmer.drop_course();
    }
}

/// Makes and takes back moves by the rules, and keeps the entities in step with them.
#[derive(SystemParam)]
pub(super) struct Swimmer<'w, 's> {
    pub hunt: ResMut<'w, Hunt>,
    shark: Single<'w, 's, (Entity, &'static mut Shark, &'static mut Position)>,
    search: Single<'w, 's, &'static mut FastSearch>,
    fish: ResMut<'w, FishIndex>,
    meals: MessageWriter<'w, Ate>,
    endings: MessageWriter<'w, Ended>,
    commands: Commands<'w, 's>,
}

impl Swimmer<'_, '_> {
    pub fn swim(&mut self, leg: Leg) -> Result<(), Blocked> {
        // A refused step changes nothing, and must not look as if it did.
        self.hunt.bypass_change_detection().history.swim(leg)?;
        self.hunt.set_changed();
        self.move_shark_entity();

        if let Some(meal) = self.hunt.history.meal_just_eaten() {
            if let Some(fish) = self.fish.slot(meal.cell).take() {
                self.commands.entity(fish).try_despawn();
            }
            self.meals.write(Ate { meal });
            if let Some(ending) = self.search.ending(&self.hunt.history) {
                self.hunt.ending = Some(ending);
                self.endings.write(Ended { ending });
            }
        }
        Ok(())
    }

    pub fn undo(&mut self) -> Option<Move> {
        let undone = self.hunt.bypass_change_detection().history.undo()?;
        self.hunt.ending = None;
        self.move_shark_entity();

        if let Some(size) = undone.eaten {
            let cell = undone.leg.to;
            *self.fish.slot(cell) = Some(self.commands.spawn((Fish { size }, Position(cell))).id());
        }
        Some(undone)
    }

    /// The automatic shark's next meal, without the path to it.
    pub fn nearest_meal(&mut self) -> Option<Leg> {
        self.search.nearest_meal(&self.hunt.history)
    }

    pub fn drop_course(&mut self) {
        self.commands.entity(self.shark.0).try_remove::<Course>();
    }

    fn move_shark_entity(&mut self) {
        let (shark, position) = shark_components(self.hunt.sea().shark());
        self.shark.1.set_if_neq(shark);
        self.shark.2.set_if_neq(position);
    }
}
