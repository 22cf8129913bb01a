//! How fast the hunt is shown.

use bevy::prelude::*;

use crate::{
    progress::Change,
    session::{Saves, Screen, Show},
    sim::Playback,
    text::tr,
    theme::*,
    view::palette,
};

/// The fastest shows a million meals in about half a minute.
const SPEEDS: [u32; 11] = [1, 2, 4, 8, 16, 32, 100, 500, 2_000, 10_000, 50_000];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(change_speed).add_systems(Update, show_speed.in_set(Show(Screen::Watch)));
}

#[derive(Event, Component, Clone, Copy, Debug, PartialEq)]
pub(super) enum SpeedAction {
    Slower,
    Faster,
    Choose,
    Set(u32),
}

#[derive(Component)]
struct SpeedLabel;

pub(super) fn speed_button() -> impl Bundle {
    let node =
        Node { min_width: px(44), min_height: px(34), padding: px(6).horizontal(), ..middle(0.0) };
    (
        pressable(SpeedAction::Choose, node),
        children![(SpeedLabel, unbroken(bold("", BODY, palette::TEXT)))],
    )
}

fn change_speed(
    action: On<SpeedAction>,
    mut saves: ResMut<Saves>,
    mut playback: ResMut<Playback>,
    mut commands: Commands,
) {
    let now = saves.settings().speed;
    let speed = match *action {
        SpeedAction::Faster => SPEEDS.into_iter().find(|&speed| speed > now),
        SpeedAction::Slower => SPEEDS.into_iter().rfind(|&speed| speed < now),
        SpeedAction::Set(speed) => Some(speed),
        SpeedAction::Choose => {
            let choice = |speed| Choice::keyless(format!("{speed}×"), SpeedAction::Set(speed));
            commands.spawn(list(tr!("speed"), String::new(), SPEEDS.map(choice).into()));
            None
        }
    };
    if let Some(speed) = speed {
        saves.change(Change::Speed(speed));
        playback.speed = speed as f32;
    }
}

fn show_speed(
    label: Single<(&mut Text, &ChildOf), With<SpeedLabel>>,
    playback: Res<Playback>,
    mut commands: Commands,
) {
    let (mut text, button) = label.into_inner();
    let speed = playback.speed as u32;
    if text.set_if_neq(Text(format!("{speed}×"))) {
        commands.entity(button.parent()).insert(AccessibleLabel(tr!("speed-now", speed)));
    }
}
