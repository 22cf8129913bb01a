//! Every colour in the game.

use bevy::color::Color;

const fn hex(rgb: u32) -> Color {
    Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub const DEEP: Color = hex(0x071a2e);
pub const PANEL: Color = hex(0x0b2540);
pub const RAISED: Color = hex(0x153a5c);
pub const HOVERED: Color = hex(0x1f5079);
pub const SELECTED: Color = hex(0x1a6f94);
pub const TEXT: Color = hex(0xeaf6ff);
pub const MUTED: Color = hex(0x94b8d3);
/// The sprites' outline, and numerals on light badges.
pub const INK: Color = hex(0x10233a);
pub const GOLD: Color = hex(0xffd45e);
pub const AQUA: Color = hex(0x5fe0ee);
pub const GREEN: Color = hex(0x7df29a);
pub const CORAL: Color = hex(0xff8c8c);
pub const WINE: Color = hex(0x4a1626);
pub const GHOST: Color = hex(0xe3a8ff);

/// The two squares of the board's chequer.
pub const WATER: [Color; 2] = [hex(0x0d4466), hex(0x0f4b6f)];
pub const ROCK: Color = hex(0x62626c);
/// Fish from afar, by size, in their sprites' colours.
pub const FISH: [Color; 6] =
    [hex(0xffd84a), hex(0xff8a30), hex(0x36d3a6), hex(0xff9ccf), hex(0x9a6cf5), hex(0xdc3548)];
