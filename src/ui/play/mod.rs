//! The Play screen: the player steers, and the score is time.

mod goals;
mod hint;
mod result;
mod steering;

use bevy::prelude::*;

use super::{
    Action, Screen, Ui, hud,
    layout::{board_beside, bottom_bar, screen_root, status_line, tray},
    session::start_hunt,
    widgets::tool,
};
use crate::view::{Art, Icon};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Play), (spawn_screen, steering::start.after(start_hunt)));
    app.add_systems(OnExit(Screen::Play), |mut commands: Commands| {
        commands.insert_resource(Attempt::default())
    });
    app.init_resource::<Attempt>().add_systems(
        Update,
        (
            steering::steer.in_set(Ui::Act),
            (
                steering::explain,
                steering::preview_path,
                hint::show_hint,
                goals::show_goals,
                result::save_progress,
                result::show_result,
            )
                .chain()
                .in_set(Ui::React),
        )
            .run_if(in_state(Screen::Play)),
    );
}

/// What is known about this go at the level, besides the hunt itself.
#[derive(Resource, Default)]
struct Attempt {
    /// The best route is being shown, so a finish is not the player's.
    replaying: bool,
    /// The player has taken over but not moved, which must not replace an unfinished attempt.
    untouched_takeover: bool,
    hint: hint::Hint,
}

fn spawn_screen(mut commands: Commands) {
    let tool = |action, icon, label| tool(action, Art::Icon(icon), label);
    let tools = children![
        tool(Action::Undo, Icon::Undo, "Undo"),
        tool(Action::Redo, Icon::Redo, "Redo"),
        tool(Action::Restart, Icon::Restart, "Restart"),
        tool(Action::Hint, Icon::Hint, "Hint"),
        tool(Action::Ghost, Icon::Ghost, "Ghost"),
        tool(Action::Fit, Icon::Fit, "Fit"),
        tool(Action::Follow, Icon::Follow, "Follow"),
    ];
    commands.spawn((
        screen_root(Screen::Play),
        children![
            hud::level_bar(),
            board_beside(children![hud::figures(), goals::goals()]),
            (bottom_bar(), children![status_line(), (tray(), tools)])
        ],
    ));
}
