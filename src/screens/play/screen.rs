//! The Play screen's layout.

use bevy::{prelude::*, ui_widgets::observe};

use super::{
    actions::{PlayAction, keymap},
    goals::goals,
    steering::swim_to_click,
};
use crate::{
    input::{CameraAction, PointerUse},
    screens::hud,
    session::Screen,
    text::tr,
    theme::{
        buttons::tool,
        layout::{board_beside, bottom_bar, screen_root, tray},
        status::status_line,
    },
    view::Icon,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Play), spawn_screen);
}

fn spawn_screen(mut commands: Commands) {
    let tools = children![
        tool(PlayAction::Undo, Icon::Undo, tr!("undo")),
        tool(PlayAction::Redo, Icon::Redo, tr!("redo")),
        tool(PlayAction::Restart, Icon::Restart, tr!("restart")),
        tool(PlayAction::Hint, Icon::Hint, tr!("hint")),
        tool(PlayAction::Ghost, Icon::Ghost, tr!("ghost")),
        tool(CameraAction::Fit, Icon::Fit, tr!("fit")),
        tool(CameraAction::Follow, Icon::Follow, tr!("follow")),
    ];
    commands.spawn((
        screen_root(Screen::Play),
        keymap(),
        children![
            hud::level_bar(),
            board_beside(
                (PointerUse::Point, observe(swim_to_click)),
                children![hud::figures(), goals()]
            ),
            (bottom_bar(), children![status_line(), (tray(), tools)])
        ],
    ));
}
