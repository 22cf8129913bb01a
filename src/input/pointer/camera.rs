//! The actions that move the view of the board, on any screen that has one.

use bevy::prelude::*;

use crate::{rules::Direction, view::Framing};

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(move_camera);
}

#[derive(Event, Component, Clone, Copy, Debug, PartialEq)]
pub(crate) enum CameraAction {
    Fit,
    Follow,
    Pan(Direction),
}

fn move_camera(action: On<CameraAction>, mut framing: ResMut<Framing>) {
    match *action {
        CameraAction::Fit => framing.fit(),
        CameraAction::Follow => framing.toggle_following(),
        CameraAction::Pan(direction) => {
            let way = match direction {
                Direction::Up => Vec2::Y,
                Direction::Left => Vec2::X,
                Direction::Right => Vec2::NEG_X,
                Direction::Down => Vec2::NEG_Y,
            };
            let step = framing.area.size() / 8.0;
            framing.pan(way * step);
        }
    }
}
