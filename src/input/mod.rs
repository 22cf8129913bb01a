//! Keys and the pointer become actions, one at a time and in the order that they happened.

mod action;
mod camera;
mod chord;
mod devices;
mod dispatch;
mod input_method;
mod keymap;
mod pointer;
mod presses;
mod queue;
mod surface;
mod touch;
mod typing;

pub(crate) use action::{Acted, Action, AnyAction};
use bevy::prelude::*;
pub(crate) use camera::CameraAction;
pub(crate) use chord::{Chord, Key};
pub(crate) use devices::Devices;
pub(crate) use dispatch::InputSystems;
pub(crate) use keymap::{Keymap, Overlay};
pub(crate) use pointer::{BoardPointer, notches};
#[cfg(any(test, target_family = "wasm"))]
pub(crate) use presses::Buttons;
#[cfg(target_family = "wasm")]
pub(crate) use queue::FieldText;
pub(crate) use queue::InputQueue;
pub(crate) use surface::{CellClicked, PointerUse, Stroke, Swiped};
pub(crate) use touch::Fingers;
pub(crate) use typing::{FirstField, Typed, Typing, leave_field};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Devices>().init_resource::<Fingers>();
    app.add_plugins((
        queue::plugin,
        dispatch::plugin,
        pointer::plugin,
        typing::plugin,
        input_method::plugin,
        camera::plugin,
    ));
}
