//! A fish has a sprite while it is in sight, so drawing costs what is on the screen.

use bevy::prelude::*;

use super::{
    Animation, Draw, Framing, Stamp, Stamper, Subject,
    board::{draw_board, tile_stamp},
    shark::state_of,
    unstamp,
};
use crate::{
    rules::Tile,
    sim::{Fish, FishIndex, Position, Shark},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, dress_fish.after(draw_board).in_set(Draw::Board));
    app.add_systems(Update, undress_fish.in_set(Draw::Show));
}

fn dress_fish(
    fish: Query<(&Fish, &Position)>,
    shark: Single<(&Shark, &Position)>,
    index: Res<FishIndex>,
    framing: Res<Framing>,
    animation: Res<Animation>,
    mut stamper: Stamper,
) {
    let shark = state_of(shark.0, shark.1);
    for entity in framing.art_cells().filter_map(|cell| index.get(cell)) {
        if let Ok((fish, &Position(cell))) = fish.get(entity)
            && let Some(stamp) =
                tile_stamp(cell, Tile::Fish(fish.size), shark, &framing, animation.current)
        {
            stamper.put(entity, stamp);
        }
    }
}

fn undress_fish(
    dressed: Query<(Entity, &Position), (With<Fish>, With<Stamp>)>,
    index: Res<FishIndex>,
    framing: Res<Framing>,
    subject: Res<Subject>,
    mut commands: Commands,
) {
    for (fish, &Position(cell)) in &dressed {
        // The last level's fish may not all have gone yet.
        let is_of_this_hunt = *subject == Subject::Hunt && index.get(cell) == Some(fish);
        if !is_of_this_hunt || !framing.shows_art_in(cell) {
            commands.entity(fish).queue_silenced(unstamp);
        }
    }
}
