//! Every colour in the game.

use bevy::color::Color;

use crate::picture::colours::{self, Colour};

const fn of(Colour(rgb): Colour) -> Color {
    hex(rgb)
}

const fn hex(rgb: u32) -> Color {
    Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub const DEEP: Color = of(colours::DEEP);
pub const PANEL: Color = hex(0x0b2540);
pub const RAISED: Color = hex(0x153a5c);
pub const HOVERED: Color = hex(0x1f5079);
pub const SELECTED: Color = of(colours::SELECTED);
pub const TEXT: Color = of(colours::TEXT);
pub const MUTED: Color = hex(0x94b8d3);
/// The sprites' outline, and numerals on light badges.
pub const INK: Color = of(colours::INK);
pub const GOLD: Color = of(colours::GOLD);
pub const AQUA: Color = of(colours::AQUA);
pub const GREEN: Color = of(colours::GREEN);
pub const CORAL: Color = of(colours::CORAL);
pub const WINE: Color = hex(0x4a1626);
pub const GHOST: Color = of(colours::GHOST);

/// The two squares of the board's chequer.
pub const WATER: [Color; 2] = [of(colours::WATER[0]), of(colours::WATER[1])];
pub const ROCK: Color = hex(0x62626c);
/// Fish from afar, by size, in their sprites' colours.
pub const FISH: [Color; 6] =
    [hex(0xffd84a), hex(0xff8a30), hex(0x36d3a6), hex(0xff9ccf), hex(0x9a6cf5), hex(0xdc3548)];
