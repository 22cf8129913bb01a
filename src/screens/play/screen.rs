//! The Play screen's layout.

use bevy::{prelude::*, ui_widgets::observe};

use super::{
    actions::{PlayAction, keymap},
    goals::goals,
    result::result_button,
    steering::{swim_to_click, swim_with_swipe},
};
use crate::{
    input::{CameraAction, PointerUse},
    screens::hud,
    session::{Build, Screen},
    text::tr,
    theme::*,
    view::Icon,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_screen.in_set(Build(Screen::Play)));
}

fn spawn_screen(layout: Res<Layout>, mut commands: Commands) {
    let layout = *layout;
    let tools = children![
        tool(PlayAction::Undo, Icon::Undo, tr!("undo")),
        tool(PlayAction::Redo, Icon::Redo, tr!("redo")),
        tool(PlayAction::Restart, Icon::Restart, tr!("restart")),
        tool(PlayAction::Hint, Icon::Hint, tr!("hint")),
        tool(hud::ToggleGhost, Icon::Ghost, tr!("ghost")),
        tool(PlayAction::Replay, Icon::Star, tr!("best-route")),
        tool(CameraAction::Fit, Icon::Fit, tr!("fit")),
        tool(CameraAction::Follow, Icon::Follow, tr!("follow")),
    ];
    let parts = Parts {
        bar: hud::level_bar(layout),
        area: (PointerUse::Steer, observe(swim_to_click), observe(swim_with_swipe)),
        panel: children![hud::figures(layout), hud::badge_key(layout), goals(layout)],
        aside: result_button(),
        controls: children![(tray(layout, 4), tools)],
    };
    commands.spawn((board_screen(Screen::Play, layout, parts), keymap()));
}
