//! The keyboard.

pub(super) mod chord;
pub(super) mod focus;
pub(super) mod input_method;
pub(super) mod keymap;
pub(super) mod typing;
