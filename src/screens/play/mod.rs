//! The Play screen: the player steers, and the score is time.

mod actions;
mod chapter_end;
mod daily;
mod ending;
mod feedback;
mod goals;
mod hint;
mod records;
mod result;
mod review;
mod screen;
mod steering;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        screen::plugin,
        steering::plugin,
        feedback::plugin,
        hint::plugin,
        goals::plugin,
        records::plugin,
        review::plugin,
        result::plugin,
        daily::plugin,
        chapter_end::plugin,
        ending::plugin,
    ));
}
