//! `--mistake`: stops where the mistaken shark parts from the right one, and says why.

use std::sync::Arc;

use bevy::prelude::*;

use super::actions::WatchAction;
use crate::{
    judge::{MistakenHunt, Mistakes, Model, Parting, Prediction, parting},
    level::Level,
    platform::Background,
    screens::hud::Track,
    session::{Analysis, OpenLevel, Place, Screen, Show, reset},
    sim::{Hunt, Playback, steering::Seek},
    steps::pause,
    text::{
        judge::{brief_advice, difference, total},
        tr,
    },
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
    if let Some(mistakes) = place.mistake.clone().filter(|_| !place.is_replay()) {
        lesson.start(find_lesson(mistakes, open.level.clone()));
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
    mut banner: ResMut<Banner>,
) {
    if let (Some(lesson), Some(right), Banner::None) =
        (lesson.get(), analysis.automatic_seconds(), &*banner)
    {
        let difference = lesson.parting.as_ref().map_or_else(|| tr!("parting-nowhere"), difference);
        let (mistake, total) = (lesson.model.to_string(), total(lesson.total, right));
        *banner = Banner::Lesson {
            title: tr!("lesson-title", mistake, difference, total),
            body: brief_advice(&lesson.model),
        };
    }
}

fn stop_at_parting(
    lesson: Res<Background<Lesson>>,
    hunt: Res<Hunt>,
    mut parted: ResMut<Parted>,
    mut playback: ResMut<Playback>,
    mut seek: ResMut<Seek>,
) {
    let parting = lesson.get().and_then(|lesson| lesson.parting.as_ref());
    let (Some(parting), Seek::Idle) = (parting, *seek) else {
        return;
    };
    let reached = hunt.seconds() >= parting.second;
    if reached && !parted.0 && !playback.paused {
        playback.paused = true;
        *seek = Seek::To(parting.second);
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
    legend.add(Art::Shark, palette::GHOST, tr!("legend-mistaken"));
    ghost.0 = lesson.track.at(hunt.seconds());
    marks.mistaken = match &lesson.parting {
        Some(parting) if parting.second == hunt.seconds() => parting.wrong_path.clone(),
        _ => Vec::new(),
    };
}

/// A mistaken shark's hunt.
struct Lesson {
    model: Model,
    total: Prediction,
    /// `None` if the mistake makes no difference on this level.
    parting: Option<Parting>,
    track: Track,
}

async fn find_lesson(mistakes: Mistakes, level: Arc<Level>) -> Lesson {
    let parting = parting(&mistakes, &level).await;
    let model = parting.as_ref().map_or(&mistakes.models()[0], |parting| &parting.model).clone();
    let mut hunt = MistakenHunt::new(&model, &level);
    let (mut track, mut has_room) = (Track(vec![hunt.shark]), true);
    while let Some(path) = hunt.next_path() {
        has_room = has_room && track.swim(path, hunt.shark);
        pause().await;
    }
    let total = hunt.prediction();
    Lesson { model, parting, track, total }
}
