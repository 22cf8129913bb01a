//! What every screen has round its board.

pub(crate) mod banner;
pub(crate) mod board_screen;
pub(crate) mod camera_buttons;
pub(crate) mod legend;
pub(crate) mod parts;
pub(crate) mod status;
