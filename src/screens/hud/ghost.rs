//! The automatic shark as a ghost, beside a player or the best route.

use bevy::prelude::*;

use crate::{
    input::Action,
    progress::Change,
    session::{Analysis, Present, Saves, Screen},
    sim::Hunt,
    text::tr,
    theme::{
        frame::legend::Legend,
        widgets::buttons::{Lit, light},
    },
    view::{Art, Ghost, palette},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<ToggleGhost>, mut saves: ResMut<Saves>| {
        let shown = saves.settings().ghost;
        saves.change(Change::Ghost(!shown));
    });
    let is_replay = |analysis: Res<Analysis>| analysis.replay.is_some();
    app.add_systems(
        Update,
        show_ghost.run_if(in_state(Screen::Play).or_else(is_replay)).in_set(Present),
    );
}

#[derive(Event, Component, Clone, Copy, PartialEq)]
pub(in crate::screens) struct ToggleGhost;

impl Action for ToggleGhost {}

fn show_ghost(
    analysis: Res<Analysis>,
    saves: Res<Saves>,
    hunt: Res<Hunt>,
    mut ghost: ResMut<Ghost>,
    mut legend: ResMut<Legend>,
    mut buttons: Query<(&ToggleGhost, &mut Lit)>,
) {
    let shown = saves.settings().ghost;
    light(&mut buttons, |_| shown);
    ghost.0 =
        analysis.automatic_track.get().filter(|_| shown).and_then(|track| track.at(hunt.seconds()));
    if let (Some(_), Some(total)) = (ghost.0, analysis.automatic_seconds()) {
        let words = tr!(
            "legend-ghost",
            now = hunt.seconds(),
            total = total,
            finished = hunt.seconds() >= total
        );
        legend.add(Art::Shark, palette::GHOST, words);
    }
}
