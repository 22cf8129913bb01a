//! A small picture of a board, for the menu.

use bevy::{platform::collections::HashMap, prelude::*};
use resvg::tiny_skia::{self, Paint, PixmapPaint};

use super::{Art, art::blank, board::map_image, palette, rgba_image};
use crate::level::Level;

const SIDE: usize = 320;
const SMALLEST_ART_CELL: usize = 8;

pub(crate) fn thumbnail(level: &Level) -> Image {
    let size = level.board.size();
    let side = (SIDE / size.longest_side()) as u32;
    if (side as usize) < SMALLEST_ART_CELL {
        return map_image(&level.board);
    }
    let mut picture = blank(size.cols as u32 * side, size.rows as u32 * side);
    let mut sprites = HashMap::new();
    for cell in size.cells() {
        let (x, y) = (cell.col as i32 * side as i32, cell.row as i32 * side as i32);
        let [red, green, blue, alpha] =
            palette::WATER[(cell.row + cell.col) % 2].to_srgba().to_u8_array();
        let mut water = Paint::default();
        water.set_color_rgba8(red, green, blue, alpha);
        if let Some(square) =
            tiny_skia::Rect::from_xywh(x as f32, y as f32, side as f32, side as f32)
        {
            picture.fill_rect(square, &water, default(), None);
        }
        let art = if cell == level.shark.cell {
            Some(Art::Shark)
        } else {
            Art::of(level.board.tile(cell), cell, level.shark, false)
        };
        if let Some(art) = art {
            let sprite = sprites.entry(art).or_insert_with(|| art.drawing().render(side, side));
            picture.draw_pixmap(x, y, sprite.as_ref(), &PixmapPaint::default(), default(), None);
        }
    }
    rgba_image(UVec2::new(picture.width(), picture.height()), picture.take())
}
