//! The parts that screens are built from: widgets, layout, dialogs and the status line.

pub(crate) mod banner;
pub(crate) mod buttons;
pub(crate) mod dialog;
pub(crate) mod field;
pub(crate) mod form;
pub(crate) mod hangul;
pub(crate) mod help;
pub(crate) mod layout;
pub(crate) mod legend;
pub(crate) mod one_line;
pub(crate) mod status;
pub(crate) mod widgets;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        widgets::plugin,
        buttons::plugin,
        field::plugin,
        layout::plugin,
        legend::plugin,
        one_line::plugin,
        status::plugin,
        dialog::plugin,
        banner::plugin,
        help::plugin,
    ));
}
