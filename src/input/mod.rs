//! Keys and the pointer become actions, one at a time and in the order that they happened.

mod action;
mod devices;
mod dispatch;
mod keys;
mod pointer;
mod queue;

pub(crate) use action::{Acted, Action, AnyAction};
use bevy::prelude::*;
pub(crate) use devices::Devices;
pub(crate) use dispatch::InputSystems;
pub(crate) use keys::chord::{Chord, Key};
pub(crate) use keys::keymap::{Keymap, Overlay};
pub(crate) use keys::typing::{FirstField, Typed, Typing, leave_field};
pub(crate) use pointer::camera::CameraAction;
pub(crate) use pointer::mouse::{BoardPointer, notches};
#[cfg(any(test, target_family = "wasm"))]
pub(crate) use pointer::presses::Buttons;
pub(crate) use pointer::surface::{CellClicked, PointerUse, Stroke, Swiped};
pub(crate) use pointer::touch::Fingers;
#[cfg(target_family = "wasm")]
pub(crate) use queue::FieldText;
pub(crate) use queue::InputQueue;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Devices>().init_resource::<Fingers>();
    app.add_plugins((
        queue::plugin,
        dispatch::plugin,
        pointer::mouse::plugin,
        keys::typing::plugin,
        keys::input_method::plugin,
        pointer::camera::plugin,
    ));
}
