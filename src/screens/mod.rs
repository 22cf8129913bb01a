//! The screens, a folder each, and two dialogs that any of them can open. `hud/` is what they share.

mod editor;
mod hud;
mod menu;
mod play;
mod rules;
mod settings;
mod watch;
mod why;

use bevy::prelude::*;
#[cfg(test)]
pub(crate) use watch::search::drawing::SearchView;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        menu::plugin,
        hud::plugin,
        watch::plugin,
        play::plugin,
        editor::plugin,
        why::plugin,
        rules::plugin,
        settings::plugin,
    ));
}
