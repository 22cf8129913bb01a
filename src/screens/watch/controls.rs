//! Pausing, stepping and seeking.

use bevy::prelude::*;

use super::actions::WatchAction;
use crate::{
    progress::Change,
    session::{Analysis, Arrival, Go, OpenLevel, Place, Saves, Screen, Show},
    sim::{Hunt, Playback, steering::Seek},
    text::tr,
    theme::*,
    view::Icon,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Watch), start);
    app.add_observer(move_in_time).add_observer(toggle_search).add_observer(take_over);
    app.add_systems(Update, show_controls.in_set(Show(Screen::Watch)));
}

fn start(
    open: Res<OpenLevel>,
    place: Res<Place>,
    saves: Res<Saves>,
    analysis: Analysis,
    mut playback: ResMut<Playback>,
    mut commands: Commands,
) {
    *playback = Playback::at_speed(saves.settings().speed.max(1) as f32);
    commands.insert_resource(open.subject());
    match analysis.replay() {
        Some(replay) => {
            commands.queue(open.hunt_by_hand());
            commands.queue(replay.script.clone());
        }
        None => commands.queue(open.automatic_hunt()),
    }
    if let Arrival::PausedAt(second) = place.arrival {
        playback.paused = true;
        commands.insert_resource(Seek::To(second));
    }
}

fn move_in_time(
    action: On<WatchAction>,
    hunt: Res<Hunt>,
    analysis: Analysis,
    mut playback: ResMut<Playback>,
    mut seek: ResMut<Seek>,
) {
    let meals = analysis.watched().map_or(&[][..], |ahead| &ahead.meals);
    let end = analysis.watched_seconds().unwrap_or(u64::MAX);
    // Several keys may arrive in one frame, and each counts from where the last one goes.
    let now = seek.goal().unwrap_or(hunt.seconds());
    let goal = match *action {
        WatchAction::Pause if hunt.ending().is_none() => {
            playback.paused = !playback.paused;
            return;
        }
        WatchAction::Pause | WatchAction::Restart => {
            playback.paused = false;
            *seek = Seek::To(0);
            return;
        }
        WatchAction::Step => now.saturating_add(1),
        WatchAction::StepBack => now.saturating_sub(1),
        WatchAction::NextMeal => {
            let later = &meals[meals.partition_point(|meal| meal.time <= now)..];
            later.first().map_or(now, |meal| meal.time)
        }
        WatchAction::PreviousMeal => {
            let earlier = &meals[..meals.partition_point(|meal| meal.time < now)];
            earlier.last().map_or(0, |meal| meal.time)
        }
        WatchAction::ToStart => 0,
        WatchAction::ToEnd => end,
        WatchAction::Seek(second) => second,
        _ => return,
    };
    playback.paused = true;
    *seek = Seek::To(goal.min(end));
}

fn toggle_search(action: On<WatchAction>, mut saves: ResMut<Saves>) {
    if *action == WatchAction::SearchView {
        let shown = saves.settings().search_view;
        saves.change(Change::SearchView(!shown));
    }
}

fn take_over(
    action: On<WatchAction>,
    place: Res<Place>,
    hunt: Res<Hunt>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    match (*action, hunt.ending()) {
        (WatchAction::TakeOver, None) => {
            commands.trigger(Go::from(place.on(Screen::Play).arriving(Arrival::TakingOver)))
        }
        (WatchAction::TakeOver, Some(_)) => notice.say(tr!("too-late-to-take-over")),
        _ => {}
    }
}

fn show_controls(
    mut faces: Query<(&WatchAction, &mut Face)>,
    mut lights: Query<(&WatchAction, &mut Lit)>,
    playback: Res<Playback>,
    hunt: Res<Hunt>,
    saves: Res<Saves>,
) {
    let (icon, label) = if hunt.ending().is_some() {
        (Icon::Play, tr!("again"))
    } else if playback.paused {
        (Icon::Play, tr!("go-on"))
    } else {
        (Icon::Pause, tr!("pause"))
    };
    if let Some((_, mut face)) = faces.iter_mut().find(|(action, _)| **action == WatchAction::Pause)
    {
        face.set_if_neq(Face { art: icon.into(), label });
    }
    let search_view = saves.settings().search_view;
    for (action, mut lit) in &mut lights {
        if *action == WatchAction::SearchView {
            lit.set_if_neq(Lit(search_view));
        }
    }
}
