//! The Watch screen: the solver system hunts, and the user steers time.

mod actions;
mod controls;
mod lesson;
mod meal_list;
mod mistake;
mod screen;
pub(super) mod search;
mod speed;
mod stepper;
mod timeline;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        screen::plugin,
        controls::plugin,
        mistake::plugin,
        search::drawing::plugin,
        search::show::plugin,
        speed::plugin,
        stepper::plugin,
        timeline::plugin,
        meal_list::plugin,
    ));
}
