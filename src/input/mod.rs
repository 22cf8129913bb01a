//! Keys and the pointer become actions, one at a time and in the order that they happened.

mod action;
mod camera;
mod chord;
mod dispatch;
mod input_method;
mod keymap;
mod pointer;
mod queue;
mod typing;

pub(crate) use action::{Acted, Action, AnyAction};
use bevy::prelude::*;
pub(crate) use camera::CameraAction;
pub(crate) use chord::{Chord, Key};
pub(crate) use dispatch::InputSystems;
pub(crate) use keymap::{Keymap, Overlay};
pub(crate) use pointer::{BoardPointer, CellClicked, PointerUse, Stroke, notches};
pub(crate) use queue::InputQueue;
pub(crate) use typing::{FirstField, Typed, Typing};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        queue::plugin,
        dispatch::plugin,
        pointer::plugin,
        typing::plugin,
        input_method::plugin,
        camera::plugin,
    ));
}
