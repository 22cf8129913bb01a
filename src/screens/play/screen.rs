//! The Play screen's layout.

use bevy::{prelude::*, ui_widgets::observe};

use super::{
    actions::{PlayAction, keymap},
    goals::goals,
    result::ShownWhenPutAway,
    steering::{swim_to_click, swim_with_swipe},
};
use crate::{
    input::PointerUse,
    screens::hud,
    session::{Build, Place, Screen},
    text::tr,
    theme::*,
    view::Icon,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_screen.in_set(Build(Screen::Play)));
}

fn spawn_screen(place: Res<Place>, mut arranger: Arranger) {
    let layout = *arranger.layout;
    let tools = children![
        tool(PlayAction::Undo, Icon::Undo, tr!("undo")),
        tool(PlayAction::Redo, Icon::Redo, tr!("redo")),
        tool(PlayAction::Restart, Icon::Restart, tr!("restart")),
        (tool(PlayAction::Hint, Icon::Hint, tr!("hint")), ShownWhenPutAway(false)),
        (tool(PlayAction::ShowResult(true), Icon::Star, tr!("result")), ShownWhenPutAway(true)),
    ];
    let more = MoreActions::default().with(hud::ToggleGhost, Icon::Ghost, tr!("ghost")).with(
        PlayAction::Replay,
        Icon::Star,
        tr!("best-route"),
    );
    let parts = Parts {
        share: 0.45,
        status_lines: 4.0,
        bar: hud::level_bar(layout, &place),
        area: (PointerUse::Steer, observe(swim_to_click), observe(swim_with_swipe)),
        figures: children![hud::figures(layout)],
        panel: children![hud::badge_key(layout), goals(layout)],
        controls: children![(tray(layout, 4), tools)],
    };
    let more = hud::with_level_actions(more, layout, &place);
    arranger.board_screen(Screen::Play, parts).insert((keymap(), more));
}
