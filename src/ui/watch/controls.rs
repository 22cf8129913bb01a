//! Pausing, stepping, seeking and speed.

use bevy::prelude::*;

use crate::{
    sim::{Hunt, Playback, Seek},
    ui::{
        Action, Analysis, Arrival, Saves, Screen, Session,
        layout::Notice,
        widgets::{Part, Picture, set_text},
    },
    view::{Art, Awake, Icon},
};

/// The fastest shows a million meals in about half a minute.
const SPEEDS: [u32; 11] = [1, 2, 4, 8, 16, 32, 100, 500, 2_000, 10_000, 50_000];

#[derive(Component)]
pub(super) struct SpeedLabel;

pub(super) fn start(
    mut session: ResMut<Session>,
    saves: Res<Saves>,
    mut playback: ResMut<Playback>,
    mut seek: ResMut<Seek>,
) {
    *playback = Playback::at_speed(saves.settings().speed.max(1) as f32);
    if let Arrival::PausedAt(second) = std::mem::take(&mut session.arrival) {
        (playback.paused, *seek) = (true, Seek::To(second));
    }
}

pub(super) fn control_time(
    mut actions: MessageReader<Action>,
    hunt: Res<Hunt>,
    analysis: Res<Analysis>,
    mut playback: ResMut<Playback>,
    mut seek: ResMut<Seek>,
    mut saves: ResMut<Saves>,
    mut session: ResMut<Session>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let meals = analysis.look_ahead.get().map_or(&[][..], |ahead| &ahead.meals);
    let end = analysis.automatic_seconds().unwrap_or(u64::MAX);
    for &action in actions.read() {
        // Several keys may arrive in one frame, and each counts from where the last one goes.
        let now = if let Seek::To(goal) = *seek { goal } else { hunt.seconds() };
        let mut go_to =
            |second: u64, paused| (*seek, playback.paused) = (Seek::To(second.min(end)), paused);
        match action {
            Action::Restart => go_to(0, false),
            Action::Pause if hunt.ending().is_some() => go_to(0, false),
            Action::Pause => playback.paused = !playback.paused,
            Action::Step => go_to(now.saturating_add(1), true),
            Action::StepBack => go_to(now.saturating_sub(1), true),
            Action::NextMeal => go_to(
                meals
                    .get(meals.partition_point(|meal| meal.time <= now))
                    .map_or(now, |meal| meal.time),
                true,
            ),
            Action::PreviousMeal => go_to(
                meals[..meals.partition_point(|meal| meal.time < now)]
                    .last()
                    .map_or(0, |meal| meal.time),
                true,
            ),
            Action::ToStart => go_to(0, true),
            Action::ToEnd => go_to(end, true),
            Action::Seek(second) => go_to(second, true),
            Action::Slower | Action::Faster => {
                let speed = saves.settings().speed;
                let next = if action == Action::Faster {
                    SPEEDS.into_iter().find(|&faster| faster > speed)
                } else {
                    SPEEDS.into_iter().rfind(|&slower| slower < speed)
                };
                saves.adjust(|settings| settings.speed = next.unwrap_or(speed));
                playback.speed = saves.settings().speed.max(1) as f32;
            }
            Action::SearchView => saves.adjust(|settings| settings.search_view ^= true),
            Action::TakeOver if hunt.ending().is_none() => {
                (session.arrival, playback.paused) = (Arrival::TakingOver, true);
                commands.set_state(Screen::Play);
            }
            Action::TakeOver => {
                notice.say("The hunt is over. Go back to an earlier second to take over.")
            }
            _ => {}
        }
    }
}

pub(super) fn show_controls(
    mut speed: Single<&mut Text, With<SpeedLabel>>,
    mut parts: Query<(&Part, Option<&mut Text>, Option<&mut Picture>), Without<SpeedLabel>>,
    playback: Res<Playback>,
    hunt: Res<Hunt>,
    seek: Res<Seek>,
    mut awake: ResMut<Awake>,
) {
    set_text(&mut speed, format!("{}×", playback.speed));
    let (icon, label) = match playback.paused {
        _ if hunt.ending().is_some() => (Icon::Play, "Again"),
        true => (Icon::Play, "Go on"),
        false => (Icon::Pause, "Pause"),
    };
    for (_, text, picture) in parts.iter_mut().filter(|(part, ..)| part.0 == Action::Pause) {
        text.into_iter().for_each(|mut text| set_text(&mut text, label));
        picture
            .into_iter()
            .for_each(|mut picture| _ = picture.set_if_neq(Picture(Art::Icon(icon), Color::WHITE)));
    }
    if *seek != Seek::Idle {
        awake.keep();
    }
}
