//! Swims the shark along its course a cell a second, and despawns the fish it eats.

use bevy::prelude::*;

use super::{
    components::{Course, Position, Shark},
    fish_index::FishIndex,
    hunt::Hunt,
    messages::{Ate, Ended, Refused},
    time::tick::SecondsDue,
};

pub(super) fn swim_course(
    shark: Single<(Entity, &mut Course), With<Shark>>,
    due: Res<SecondsDue>,
    mut hunt: ResMut<Hunt>,
    mut fish: ResMut<FishIndex>,
    mut meals: MessageWriter<Ate>,
    mut refusals: MessageWriter<Refused>,
    mut commands: Commands,
) {
    let (shark, mut course) = shark.into_inner();
    if hunt.is_on()
        && let Some(leg) = course.legs.pop_front_if(|leg| due.covers(*leg))
    {
        match Hunt::swim(&mut hunt, leg) {
            Ok(None) => {}
            Ok(Some(meal)) => {
                fish.despawn(meal.cell, &mut commands);
                meals.write(Ate { meal });
            }
            Err(why) => {
                course.legs.clear();
                refusals.write(Refused { cell: leg.to, why });
            }
        }
    }
    if course.legs.is_empty() || !hunt.is_on() {
        commands.entity(shark).try_remove::<Course>();
    }
}

pub(super) fn move_shark(shark: Single<(&mut Shark, &mut Position)>, hunt: Res<Hunt>) {
    let (mut shark, mut position) = shark.into_inner();
    shark.set_if_neq(Shark::of(hunt.sea().shark()));
    position.set_if_neq(Position(hunt.sea().shark().cell));
}

pub(super) fn call_mother(hunt: Res<Hunt>, mut endings: MessageWriter<Ended>) {
    if let Some(ending) = hunt.ending().filter(|_| hunt.is_changed()) {
        endings.write(Ended { ending });
    }
}
