//! `--mistake` and `--meals`: stops where the second shark parts from the right one, and says why.

use bevy::prelude::*;

use super::{actions::WatchAction, lesson::Lesson, stepper::drawing::SteppedSearch};
use crate::{
    platform::Background,
    session::{Analysis, OpenLevel, Place, Screen, Show, reset},
    sim::{Hunt, Playback, steering::Seek},
    text::tr,
    theme::*,
    view::{Art, Ghost, Marks, palette},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Parted>().add_observer(stop_again_after_restart);
    app.add_plugins(Background::<Lesson>::plugin)
        .add_systems(OnEnter(Screen::Watch), prepare_lesson);
    app.add_systems(OnExit(Screen::Watch), (reset::<Parted>, reset::<Background<Lesson>>));
    app.add_systems(
        Update,
        (explain_mistake, stop_at_parting, show_mistaken_shark).in_set(Show(Screen::Watch)),
    );
}

/// Whether this run of the hunt has come to where the sharks part.
#[derive(Resource, Default)]
struct Parted(bool);

fn prepare_lesson(place: Res<Place>, open: Res<OpenLevel>, mut lesson: ResMut<Background<Lesson>>) {
    let (level, mistakes) = (open.level.clone(), place.mistake.clone());
    match (place.meals.clone(), mistakes) {
        _ if place.is_replay() => {}
        (Some(meals), mistakes) => {
            lesson.start(async move { Lesson::of_meals(&meals, mistakes, &level) })
        }
        (None, Some(mistakes)) => lesson.start(Lesson::of_mistakes(mistakes, level)),
        (None, None) => {}
    }
}

/// Sharks that part at second 0 are never before that, so going back cannot say that a run is new.
fn stop_again_after_restart(action: On<WatchAction>, hunt: Res<Hunt>, mut parted: ResMut<Parted>) {
    let is_again = *action == WatchAction::Pause && hunt.ending().is_some();
    if *action == WatchAction::Restart || is_again {
        parted.0 = false;
    }
}

fn explain_mistake(
    lesson: Res<Background<Lesson>>,
    analysis: Analysis,
    stepped: Option<Res<SteppedSearch>>,
    mut banner: ResMut<Banner>,
) {
    if stepped.is_some() {
        // The stepper needs the room.
        if matches!(*banner, Banner::Lesson { .. }) {
            *banner = Banner::None;
        }
    } else if let (Some(lesson), Some(right), Banner::None) =
        (lesson.get(), analysis.automatic_seconds(), &*banner)
    {
        *banner = Banner::Lesson { title: lesson.title(right), body: lesson.advice() };
    }
}

fn stop_at_parting(
    lesson: Res<Background<Lesson>>,
    hunt: Res<Hunt>,
    mut parted: ResMut<Parted>,
    mut playback: ResMut<Playback>,
    mut seek: ResMut<Seek>,
) {
    let fork = lesson.get().and_then(|lesson| lesson.fork.as_ref());
    let (Some(fork), Seek::Idle) = (fork, *seek) else {
        return;
    };
    let reached = hunt.seconds() >= fork.second;
    if reached && !parted.0 && !playback.paused {
        playback.paused = true;
        *seek = Seek::To(fork.second);
    }
    parted.0 = reached;
}

fn show_mistaken_shark(
    lesson: Res<Background<Lesson>>,
    hunt: Res<Hunt>,
    mut ghost: ResMut<Ghost>,
    mut marks: ResMut<Marks>,
    mut legend: ResMut<Legend>,
) {
    let Some(lesson) = lesson.get() else {
        return;
    };
    let name = if lesson.is_own() { tr!("legend-own") } else { tr!("legend-mistaken") };
    legend.add(Art::Shark, palette::GHOST, name);
    ghost.0 = lesson.track.at(hunt.seconds());
    marks.mistaken = match &lesson.fork {
        Some(fork) if fork.second == hunt.seconds() => fork.wrong_path.clone(),
        _ => Vec::new(),
    };
}
