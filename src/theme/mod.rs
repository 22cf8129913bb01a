//! The parts that screens are built from: widgets, layout, dialogs and the status line.

mod dialog;
pub(crate) mod frame;
pub(crate) mod hangul;
mod help;
mod layout;
mod more;
pub(crate) mod widgets;

use bevy::prelude::*;
pub(crate) use dialog::{
    Choice, Dialog, DialogWidth, Dismiss, close_dialogs, dialog, list, message, paragraph, question,
};
pub(crate) use frame::{
    banner::{Banner, cause, first_problem, refusal},
    board_screen::{Arranger, Parts, short_panel},
    legend::Legend,
    parts::{
        Arrange, ForOneLayout, Readable, Reopen, heading, lay_out_again, screen_root, top_bar, tray,
    },
    status::{Notice, Status, copy_and_report, set_title, status_line},
};
pub(crate) use help::{ShowRules, ShowSettings, with_help};
pub(crate) use layout::{FINGER, Layout, TextScale};
pub(crate) use more::{MoreActions, more_button, with_more_and_help};
pub(crate) use widgets::{
    basic::{
        BODY, Displayed, HUGE, LINE, SMALL, TITLE, board_picture, bold, centred, column, filling,
        font_size, middle, picture, row, set_shown, set_text, spread, stack, stars, text, unbroken,
        wrapping,
    },
    buttons::{
        Face, Flat, Lit, bar_button, button, changing_button, icon_button, light, pressable, tool,
        word_button,
    },
    few_lines::{WholeText, few_lines},
    field::{Shape, field, set_field},
    scrolling::scrolling,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        widgets::basic::plugin,
        widgets::buttons::plugin,
        widgets::few_lines::plugin,
        widgets::field::plugin,
        widgets::scrolling::plugin,
        frame::banner::plugin,
        frame::board_screen::plugin,
        frame::camera_buttons::plugin,
        frame::legend::plugin,
        frame::parts::plugin,
        frame::status::plugin,
        dialog::plugin,
        help::plugin,
        more::plugin,
    ));
}
