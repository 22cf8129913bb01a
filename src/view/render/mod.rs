//! How pictures reach the screen.

pub(super) mod atlas;
pub(super) mod canvas;
pub(super) mod floor;
pub(super) mod framing;
pub(super) mod stamp;

use bevy::prelude::*;

use super::Draw;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((atlas::plugin, floor::plugin, framing::plugin));
    app.init_resource::<canvas::Canvas>();
    app.add_systems(Update, (canvas::empty_canvas, stamp::show_stamps).chain().in_set(Draw::Show));
}
