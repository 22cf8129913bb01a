//! The colours that pictures share with the window.

use std::fmt;

/// As `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Colour(pub u32);

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

pub const DEEP: Colour = Colour(0x071a2e);
pub const SELECTED: Colour = Colour(0x1a6f94);
pub const TEXT: Colour = Colour(0xeaf6ff);
pub const INK: Colour = Colour(0x10233a);
pub const GOLD: Colour = Colour(0xffd45e);
pub const AQUA: Colour = Colour(0x5fe0ee);
pub const GREEN: Colour = Colour(0x7df29a);
pub const CORAL: Colour = Colour(0xff8c8c);
pub const GHOST: Colour = Colour(0xe3a8ff);
pub const WATER: [Colour; 2] = [Colour(0x0d4466), Colour(0x0f4b6f)];
