//! Keys and the pointer become actions, one at a time and in the order that they happened.

mod action;
mod devices;
mod dispatch;
mod keys;
pub(crate) mod pointer;
pub(crate) mod queue;

pub(crate) use action::{Acted, Action, AnyAction, Leaving};
use bevy::prelude::*;
pub(crate) use devices::Devices;
pub(crate) use dispatch::InputSystems;
pub(crate) use keys::chord::{Chord, Key};
pub(crate) use keys::focus::hidden_height;
pub(crate) use keys::keymap::{Keymap, Overlay};
pub(crate) use keys::typing::{FirstField, Typed, Typing, leave_field};
pub(crate) use pointer::camera::CameraAction;
pub(crate) use pointer::mouse::{BoardPointer, notches};
pub(crate) use pointer::surface::{CellClicked, OverBoard, PointerUse, Stroke, Swiped};
pub(crate) use queue::InputQueue;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Devices>();
    app.add_plugins((
        queue::plugin,
        dispatch::plugin,
        pointer::mouse::plugin,
        pointer::touch::plugin,
        keys::focus::plugin,
        keys::typing::plugin,
        keys::input_method::plugin,
        pointer::camera::plugin,
    ));
}
