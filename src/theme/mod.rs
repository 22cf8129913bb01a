//! The parts that screens are built from: widgets, layout, dialogs and the status line.

mod dialog;
pub(crate) mod frame;
pub(crate) mod hangul;
mod help;
mod layout;
pub(crate) mod widgets;

use bevy::prelude::*;
pub(crate) use dialog::{
    Choice, Dialog, Dismiss, close_dialogs, dialog, list, message, paragraph, question,
};
pub(crate) use frame::{
    banner::{Banner, cause, first_problem, refusal},
    legend::Legend,
    parts::{
        Arrange, ForOneLayout, Parts, Reopen, SHORT_PANEL, TextScale, aside, board_screen, heading,
        lay_out_again, screen_root, side_panel, status_beside, top_bar, tray,
    },
    status::{Notice, Status, copy_and_report, set_title},
};
pub(crate) use help::{ShowRules, ShowSettings, help_button, with_help};
pub(crate) use layout::{FINGER, Layout};
pub(crate) use widgets::{
    basic::{
        BODY, Displayed, HUGE, Prose, SMALL, TITLE, board_picture, bold, centred, column, filling,
        middle, picture, row, set_shown, set_text, spread, stack, stars, text, unbroken,
    },
    buttons::{
        Face, Flat, Lit, button, changing_button, icon_button, light, pressable, tool, word_button,
    },
    field::{Shape, field, set_field},
    one_line::{OneLine, one_line},
};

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
