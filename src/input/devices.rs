//! What the user has to play with.

use bevy::prelude::*;

#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct Devices {
    /// The first key that is pressed sets it.
    pub keyboard: bool,
    /// Whether the main pointer is a finger.
    pub touch: bool,
}

impl Default for Devices {
    fn default() -> Self {
        Self { keyboard: true, touch: false }
    }
}
