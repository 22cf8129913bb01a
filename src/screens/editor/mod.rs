//! The level editor. Its draft, and saving it, are in `session/`.

mod actions;
mod clipboard;
mod details;
mod drawing;
mod fields;
mod painting;
mod screen;
mod tools;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        screen::plugin,
        painting::plugin,
        fields::plugin,
        clipboard::plugin,
        tools::plugin,
        drawing::plugin,
    ));
}
