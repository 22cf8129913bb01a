//! Watch's other face: one search, stepped through by hand beside its pseudocode.

pub(super) mod drawing;
mod panel;
mod screen;
mod stepping;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((stepping::plugin, drawing::plugin, screen::plugin, panel::plugin));
}
