//! The level menu. The chosen level is hunted live above its chapter's cards.

mod actions;
mod cards;
mod chapters;
mod my_levels;
mod packs;
mod screen;
mod selection;
mod shelf;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        screen::plugin,
        actions::plugin,
        chapters::plugin,
        cards::plugin,
        selection::plugin,
        my_levels::plugin,
        packs::plugin,
    ));
}
