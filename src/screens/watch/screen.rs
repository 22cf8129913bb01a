//! The Watch screen's layout.

use bevy::prelude::*;

use super::{
    actions::{WatchAction, keymap},
    controls::speed_label,
    meal_list::meal_list,
    stepper::drawing::SteppedSearch,
    timeline::timeline,
};
use crate::{
    input::{CameraAction, PointerUse},
    screens::hud,
    session::{Analysis, Build, Go, Screen},
    text::tr,
    theme::*,
    view::Icon,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        spawn_screen.run_if(not(resource_exists::<SteppedSearch>)).in_set(Build(Screen::Watch)),
    );
}

fn spawn_screen(layout: Res<Layout>, analysis: Analysis, mut commands: Commands) {
    let (layout, wide) = (*layout, layout.is_wide());
    let is_replay = analysis.replay().is_some();
    let tools = children![
        tool(WatchAction::Restart, Icon::Restart, tr!("restart")),
        tool(WatchAction::PreviousMeal, Icon::PreviousMeal, tr!("last-meal")),
        tool(WatchAction::StepBack, Icon::StepBack, tr!("step-back")),
        tool(WatchAction::Pause, Icon::Pause, tr!("pause")),
        tool(WatchAction::Step, Icon::Step, tr!("step")),
        tool(WatchAction::NextMeal, Icon::NextMeal, tr!("next-meal")),
        tool(WatchAction::Slower, Icon::Slower, tr!("slower")),
        (speed_label(), Displayed(wide)),
        tool(WatchAction::Faster, Icon::Faster, tr!("faster")),
        (tool(WatchAction::SearchView, Icon::Search, tr!("search")), Displayed(!is_replay)),
        (tool(hud::ToggleGhost, Icon::Ghost, tr!("ghost")), Displayed(is_replay)),
        tool(WatchAction::TakeOver, Icon::Gamepad, tr!("take-over")),
        (tool(CameraAction::Fit, Icon::Fit, tr!("fit")), Displayed(!wide)),
        (tool(CameraAction::Follow, Icon::Follow, tr!("follow")), Displayed(!wide)),
    ];
    let camera = children![
        button(CameraAction::Fit, Icon::Fit, tr!("fit")),
        button(CameraAction::Follow, Icon::Follow, tr!("follow"))
    ];
    let time = children![
        icon_button(WatchAction::ToStart, Icon::First, tr!("to-start")),
        timeline(),
        (speed_label(), Displayed(!wide)),
        icon_button(WatchAction::ToEnd, Icon::Last, tr!("to-end")),
    ];
    let buttons = (
        Node {
            flex_grow: 1.0,
            flex_shrink: 1.0,
            flex_wrap: FlexWrap::Wrap,
            row_gap: px(4),
            ..row(4.0)
        },
        children![
            (word_button(WatchAction::StepSearch, tr!("step-search")), Displayed(!is_replay)),
            (
                word_button(Go::Screen(Screen::Why), tr!("my-program-printed")),
                Displayed(!is_replay)
            ),
            (word_button(Go::Screen(Screen::Play), tr!("back-to-my-run")), Displayed(is_replay)),
        ],
    );
    let parts = Parts {
        bar: hud::level_bar(layout),
        area: PointerUse::Look,
        panel: children![
            hud::figures(layout),
            hud::badge_key(layout),
            (column(0.0), Displayed(layout != Layout::Short), children![hud::gap_panel(layout)]),
            (meal_list(), Displayed(wide)),
            (tray(Layout::Wide, 2), Displayed(wide), camera)
        ],
        aside: (
            Node { flex_shrink: 1.0, ..column(0.0) },
            children![
                (
                    column(0.0),
                    Displayed(layout == Layout::Short),
                    children![hud::gap_panel(layout)]
                ),
                aside(buttons)
            ],
        ),
        controls: children![(row(4.0), time), (tray(layout, 6), tools)],
    };
    commands.spawn((board_screen(Screen::Watch, layout, parts), keymap(is_replay)));
}
