//! The Watch screen's layout.

use bevy::prelude::*;

use super::{
    actions::{WatchAction, keymap},
    controls::speed_label,
    meal_list::meal_list,
    timeline::timeline,
};
use crate::{
    input::{CameraAction, PointerUse},
    screens::hud,
    session::Screen,
    text::tr,
    theme::{
        buttons::{button, tool},
        layout::{board_beside, bottom_bar, screen_root, tray},
        status::status_line,
    },
    view::Icon,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Watch), spawn_screen);
}

fn spawn_screen(mut commands: Commands) {
    let tools = children![
        tool(WatchAction::Restart, Icon::Restart, tr!("restart")),
        tool(WatchAction::PreviousMeal, Icon::PreviousMeal, tr!("last-meal")),
        tool(WatchAction::StepBack, Icon::StepBack, tr!("step-back")),
        tool(WatchAction::Pause, Icon::Pause, tr!("pause")),
        tool(WatchAction::Step, Icon::Step, tr!("step")),
        tool(WatchAction::NextMeal, Icon::NextMeal, tr!("next-meal")),
        tool(WatchAction::Slower, Icon::Slower, tr!("slower")),
        speed_label(),
        tool(WatchAction::Faster, Icon::Faster, tr!("faster")),
        tool(WatchAction::SearchView, Icon::Search, tr!("search")),
        tool(WatchAction::TakeOver, Icon::Gamepad, tr!("take-over")),
    ];
    let camera = children![
        button(CameraAction::Fit, Icon::Fit, tr!("fit")),
        button(CameraAction::Follow, Icon::Follow, tr!("follow"))
    ];
    commands.spawn((
        screen_root(Screen::Watch),
        keymap(),
        children![
            hud::level_bar(),
            board_beside(
                PointerUse::Point,
                children![hud::figures(), meal_list(), (tray(), camera)]
            ),
            (bottom_bar(), children![status_line(), timeline(), (tray(), tools)]),
        ],
    ));
}
