//! The order of drawing, and what is drawn.

use bevy::prelude::*;

/// What the board's area shows.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Subject {
    /// Only the backdrop.
    #[default]
    Nothing,
    Hunt,
    /// A board that a screen stamps itself, in [`Draw::Draft`].
    Draft,
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Draw {
    /// Finds where on the screen the board goes.
    Frame,
    /// Stamps the simulation's entities on the canvas.
    Hunt,
    /// Stamps a board that is not being hunted, in its place.
    Draft,
    /// Turns the stamps into sprites, and points the camera.
    Show,
}
