//! Watch's other face: one search, stepped through by hand beside its pseudocode.

mod panel;
mod screen;
mod stepping;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((stepping::plugin, screen::plugin, panel::plugin));
}
