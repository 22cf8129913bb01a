//! The Watch screen's layout.

use bevy::prelude::*;

use super::{
    actions::{WatchAction, keymap},
    meal_list::meal_list,
    speed::speed_button,
    stepper::drawing::SteppedSearch,
    timeline::timeline,
};
use crate::{
    input::PointerUse,
    screens::hud,
    session::{Build, Go, Place, Screen},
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

fn spawn_screen(place: Res<Place>, mut arranger: Arranger) {
    let layout = *arranger.layout;
    let (wide, is_replay) = (layout.is_wide(), place.is_replay());
    let time = children![
        icon_button(WatchAction::StepBack, Icon::StepBack, tr!("step-back")),
        timeline(),
        icon_button(WatchAction::Step, Icon::Step, tr!("step")),
        speed_button(),
    ];
    let steps = tool(WatchAction::StepSearch, Icon::Search, tr!("step-search"));
    let tools = children![
        tool(WatchAction::PreviousMeal, Icon::PreviousMeal, tr!("last-meal")),
        tool(WatchAction::Pause, Icon::Pause, tr!("pause")),
        tool(WatchAction::NextMeal, Icon::NextMeal, tr!("next-meal")),
        (steps, Displayed(wide && !is_replay)),
    ];
    let parts = Parts {
        share: 0.35,
        status_lines: 3.5,
        bar: hud::level_bar(layout, &place),
        area: PointerUse::Look,
        figures: children![hud::figures(layout)],
        panel: children![hud::badge_key(layout), hud::gap_panel(), (meal_list(), Displayed(wide))],
        controls: children![(row(3.0), time), (tray(layout, 3), tools)],
    };
    let more = more_actions(layout, &place);
    arranger.board_screen(Screen::Watch, parts).insert((keymap(is_replay), more));
}

fn more_actions(layout: Layout, place: &Place) -> MoreActions {
    let more = MoreActions::default()
        .with(WatchAction::Restart, Icon::Restart, tr!("restart"))
        .with(WatchAction::TakeOver, Icon::Gamepad, tr!("take-over"));
    let more = if place.is_replay() {
        more.with(hud::ToggleGhost, Icon::Ghost, tr!("ghost"))
    } else {
        more.with(WatchAction::SearchView, Icon::Eye, tr!("search"))
            .with_if(!layout.is_wide(), WatchAction::StepSearch, Icon::Search, tr!("step-search"))
            .with(Go::Screen(Screen::Why), Icon::Hint, tr!("my-program-printed"))
    };
    let is_designed = place.draft.is_some() || place.file().is_some();
    let more =
        if is_designed && !place.is_replay() { hud::with_design_actions(more) } else { more };
    hud::with_level_actions(more, layout, place)
}
