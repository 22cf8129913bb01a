//! `--mistake`: stops where the mistaken shark parts from the right one, and says why.

use bevy::prelude::*;

use super::actions::WatchAction;
use crate::{
    session::{Analysis, Present, Screen},
    sim::{Hunt, Playback, Seek},
    text::{
        judge::{brief_advice, difference, total},
        tr,
    },
    theme::frame::{banner::Banner, legend::Legend},
    view::{Art, Ghost, Marks, palette},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Parted>().add_observer(stop_again_after_restart);
    app.add_systems(OnEnter(Screen::Watch), |mut parted: ResMut<Parted>| parted.0 = false);
    app.add_systems(
        Update,
        (explain_mistake, stop_at_parting, show_mistaken_shark)
            .run_if(in_state(Screen::Watch))
            .run_if(|analysis: Res<Analysis>| analysis.replay.is_none())
            .in_set(Present),
    );
}

/// Whether this run of the hunt has come to where the sharks part.
#[derive(Resource, Default)]
struct Parted(bool);

/// Sharks that part at second 0 are never before that, so going back cannot say that a run is new.
fn stop_again_after_restart(action: On<WatchAction>, hunt: Res<Hunt>, mut parted: ResMut<Parted>) {
    let is_again = *action == WatchAction::Pause && hunt.ending().is_some();
    if *action == WatchAction::Restart || is_again {
        parted.0 = false;
    }
}

fn explain_mistake(analysis: Res<Analysis>, mut banner: ResMut<Banner>) {
    if let (Some(lesson), Some(right), Banner::None) =
        (analysis.lesson.get(), analysis.automatic_seconds(), &*banner)
    {
        let difference = lesson.parting.as_ref().map_or_else(|| tr!("parting-nowhere"), difference);
        let (mistake, total) = (lesson.model.to_string(), total(lesson.total, right));
        *banner = Banner::Lesson {
            title: tr!("lesson-title", mistake = mistake, difference = difference, total = total),
            body: brief_advice(&lesson.model),
        };
    }
}

fn stop_at_parting(
    analysis: Res<Analysis>,
    hunt: Res<Hunt>,
    mut parted: ResMut<Parted>,
    mut playback: ResMut<Playback>,
    mut seek: ResMut<Seek>,
) {
    let parting = analysis.lesson.get().and_then(|lesson| lesson.parting.as_ref());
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
    analysis: Res<Analysis>,
    hunt: Res<Hunt>,
    mut ghost: ResMut<Ghost>,
    mut marks: ResMut<Marks>,
    mut legend: ResMut<Legend>,
) {
    let Some(lesson) = analysis.lesson.get() else {
        return;
    };
    legend.add(Art::Shark, palette::GHOST, tr!("legend-mistaken"));
    ghost.0 = lesson.track.at(hunt.seconds());
    marks.mistaken = match &lesson.parting {
        Some(parting) if parting.second == hunt.seconds() => parting.wrong_path.clone(),
        _ => Vec::new(),
    };
}
