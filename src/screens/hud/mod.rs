//! What watching and playing share: the top bar, some keys, and the shark's figures.

mod bar;
mod figures;

pub(super) use bar::{description, level_bar, with_level_keys};
use bevy::prelude::*;
pub(super) use figures::{badge_key, figures};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((bar::plugin, figures::plugin));
}
