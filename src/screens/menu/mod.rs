//! The level menu. The chosen level is hunted live above its chapter's cards.

mod actions;
mod cards;
mod chapters;
mod layout;
mod my_levels;
mod packs;
mod preview;
mod screen;
mod selection;
mod shelf;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        screen::plugin,
        layout::plugin,
        preview::plugin,
        actions::plugin,
        chapters::plugin,
        cards::plugin,
        selection::plugin,
        my_levels::plugin,
        packs::plugin,
    ));
}
