//! The Watch screen: the solver system hunts, and the user steers time.

mod controls;
mod meal_list;
mod mistake;
mod search_show;
mod timeline;

use bevy::prelude::*;

use super::{
    Action, Screen, Ui, hud,
    layout::{board_beside, bottom_bar, screen_root, status_line, tray},
    session::start_hunt,
    widgets::{BODY, bold, button, row, tool},
};
use crate::view::{Art, Icon, palette};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Watch), (spawn_screen, controls::start.after(start_hunt)));
    app.add_systems(
        Update,
        (
            controls::control_time.in_set(Ui::Act),
            (
                mistake::stop_at_parting,
                search_show::show_search,
                controls::show_controls,
                timeline::show_timeline,
                meal_list::show_meals,
            )
                .chain()
                .in_set(Ui::React),
        )
            .run_if(in_state(Screen::Watch)),
    );
}

fn spawn_screen(mut commands: Commands) {
    let tool = |action, icon, label| tool(action, Art::Icon(icon), label);
    let speed = (
        Node { width: px(52), justify_content: JustifyContent::Center, ..row(0.0) },
        children![(controls::SpeedLabel, bold("", BODY, palette::TEXT), TextLayout::no_wrap())],
    );
    let tools = children![
        tool(Action::Restart, Icon::Restart, "Restart"),
        tool(Action::PreviousMeal, Icon::PreviousMeal, "Last meal"),
        tool(Action::StepBack, Icon::StepBack, "Back"),
        tool(Action::Pause, Icon::Pause, "Pause"),
        tool(Action::Step, Icon::Step, "Step"),
        tool(Action::NextMeal, Icon::NextMeal, "Next meal"),
        (
            tray(),
            children![
                tool(Action::Slower, Icon::Slower, "Slower"),
                speed,
                tool(Action::Faster, Icon::Faster, "Faster")
            ]
        ),
        tool(Action::SearchView, Icon::Search, "Search"),
    ];
    let framing = (
        tray(),
        children![
            button(Action::Fit, Icon::Fit, "Fit"),
            button(Action::Follow, Icon::Follow, "Follow")
        ],
    );
    commands.spawn((
        screen_root(Screen::Watch),
        children![
            hud::level_bar(),
            board_beside(children![hud::figures(), meal_list::meal_list(), framing]),
            (
                bottom_bar(),
                children![
                    status_line(),
                    timeline::timeline(),
                    (
                        tray(),
                        children![
                            (tray(), tools),
                            tool(Action::TakeOver, Icon::Gamepad, "Take over")
                        ]
                    )
                ]
            ),
        ],
    ));
}
