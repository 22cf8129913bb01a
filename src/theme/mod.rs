//! The parts that screens are built from: widgets, layout, dialogs and the status line.

pub(crate) mod dialog;
pub(crate) mod frame;
pub(crate) mod hangul;
pub(crate) mod help;
pub(crate) mod layout;
pub(crate) mod widgets;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        widgets::basic::plugin,
        widgets::buttons::plugin,
        widgets::field::plugin,
        frame::parts::plugin,
        frame::legend::plugin,
        widgets::one_line::plugin,
        frame::status::plugin,
        dialog::plugin,
        frame::banner::plugin,
        help::plugin,
    ));
}
