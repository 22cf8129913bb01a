//! The game's art, and pictures of a board made from it with no window.
//!
//! A [`Scene`] lists what is where. `svg.rs` writes that out, and `painter.rs` turns it into pixels.

mod animation;
mod art;
pub(crate) mod colours;
mod export;
mod painter;
mod quantise;
mod scene;
mod svg;

pub(crate) use export::{PictureFormat, TooLarge, export};
#[cfg(feature = "window")]
pub(crate) use {
    art::{Art, DIGIT_WIDTH, Drawing, Icon},
    painter::Painter,
    scene::Scene,
};

#[cfg(test)]
mod tests;
