//! Small pictures of a board, for the menu and for dialogs.

use bevy::prelude::*;

use super::{board::map_image, rgba_image};
use crate::{
    level::Level,
    picture::{Painter, Scene},
};

const SIDE: usize = 320;
const SMALLEST_ART_CELL: usize = 8;

pub(crate) fn thumbnail(level: &Level) -> Image {
    if SIDE / level.board.size().longest_side() < SMALLEST_ART_CELL {
        return map_image(&level.board);
    }
    scene_image(&Scene::position(&level.sea()), SIDE)
}

/// With about `side` pixels along its longer side.
pub(crate) fn scene_image(scene: &Scene, side: usize) -> Image {
    let picture = Painter::new((side / scene.board.longest_side()).max(1) as u32).paint(scene);
    rgba_image(UVec2::new(picture.width(), picture.height()), picture.take())
}
