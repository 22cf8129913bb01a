//! The automatic shark as a ghost, beside a player or the best route.

use std::sync::Arc;

use bevy::prelude::*;

use super::track::Track;
use crate::{
    level::Level,
    platform::Background,
    progress::Change,
    rules::Bfs,
    session::{Analysis, LevelOpened, OpenLevel, Place, Present, Saves, Screen, reset},
    sim::Hunt,
    steps::pause,
    text::tr,
    theme::*,
    view::{Art, Ghost, palette},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<ToggleGhost>, mut saves: ResMut<Saves>| {
        let shown = saves.settings().ghost;
        saves.change(Change::Ghost(!shown));
    });
    app.add_plugins(Background::<Track>::plugin);
    app.add_observer(|_: On<LevelOpened>, mut track: ResMut<Background<Track>>| track.clear());
    for screen in [Screen::Watch, Screen::Play] {
        app.add_systems(OnExit(screen), reset::<Ghost>);
    }
    let is_replay = |place: Res<Place>| place.is_replay();
    app.add_systems(
        Update,
        show_ghost.run_if(in_state(Screen::Play).or_else(is_replay)).in_set(Present),
    );
}

#[derive(Event, Component, Clone, Copy, PartialEq)]
pub(in crate::screens) struct ToggleGhost;

fn show_ghost(
    analysis: Analysis,
    saves: Res<Saves>,
    hunt: Res<Hunt>,
    open: Res<OpenLevel>,
    mut track: ResMut<Background<Track>>,
    mut ghost: ResMut<Ghost>,
    mut legend: ResMut<Legend>,
    mut buttons: Query<(&ToggleGhost, &mut Lit)>,
) {
    let shown = saves.settings().ghost;
    light(&mut buttons, |_| shown);
    if shown && track.is_unasked() {
        track.start(automatic_track(open.level.clone()));
    }
    ghost.0 = track.get().filter(|_| shown).and_then(|track| track.at(hunt.seconds()));
    if let (Some(_), Some(total)) = (ghost.0, analysis.automatic_seconds()) {
        let words =
            tr!("legend-ghost", now = hunt.seconds(), total, finished = hunt.seconds() >= total);
        legend.add(Art::Shark, palette::GHOST, words);
    }
}

async fn automatic_track(level: Arc<Level>) -> Track {
    let (mut sea, mut bfs, mut track) = (level.sea(), Bfs::default(), Track(vec![level.shark]));
    while let Some(leg) = bfs.nearest_meal(&sea)
        && sea.swim(leg).is_ok()
        && track.swim(bfs.path_to(leg.to), sea.shark())
    {
        pause().await;
    }
    track
}
