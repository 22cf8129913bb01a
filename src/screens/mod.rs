//! The screens, a folder each. `hud/` is what Watch and Play share.

mod editor;
mod hud;
mod menu;
mod play;
mod watch;
mod why;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        menu::plugin,
        hud::plugin,
        watch::plugin,
        play::plugin,
        editor::plugin,
        why::plugin,
    ));
}
