//! One mipmapped texture for all art, so that a whole board is one draw call and sharp at any zoom.

use bevy::{
    asset::RenderAssetUsages,
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::{Art, palette};

/// Pixels along a picture's side at full size.
const SLOT: u32 = 256;
const COLUMNS: u32 = 10;
const MIP_LEVELS: u32 = 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Atlas>();
}

#[derive(Resource)]
pub(crate) struct Atlas {
    pub image: Handle<Image>,
    slots: HashMap<Art, u32>,
}

impl Atlas {
    pub fn rect(&self, art: Art) -> Rect {
        let corner = corner(self.slots[&art], SLOT).as_vec2();
        Rect::from_corners(corner, corner + drawn_side(art, SLOT) as f32)
    }
}

/// Art that is always shown small fills a quarter of its slot, which gives it a smaller last mipmap.
fn drawn_side(art: Art, slot_side: u32) -> u32 {
    if matches!(art, Art::Digit(_) | Art::Icon(_) | Art::Badge(_) | Art::Chevron) {
        slot_side / 2
    } else {
        slot_side
    }
}

fn corner(slot: u32, side: u32) -> UVec2 {
    UVec2::new(slot % COLUMNS, slot / COLUMNS) * side
}

impl FromWorld for Atlas {
    fn from_world(world: &mut World) -> Self {
        let all = Art::all();
        let drawings: Vec<_> = all.iter().map(|art| art.drawing()).collect();
        let grid = UVec2::new(COLUMNS, (all.len() as u32).div_ceil(COLUMNS));
        let mut pixels: Vec<[u8; 4]> = Vec::new();
        for side in (0..MIP_LEVELS).map(|level| SLOT >> level) {
            let (start, width) = (pixels.len(), (grid.x * side) as usize);
            pixels.resize(start + width * (grid.y * side) as usize, [0; 4]);
            for (slot, (art, drawing)) in (0..).zip(all.iter().zip(&drawings)) {
                // Filtering blends in the colour of clear pixels, so they take that of the outline.
                let clear = if art.is_white() { Color::WHITE } else { palette::INK }
                    .to_srgba()
                    .with_alpha(0.0)
                    .to_u8_array();
                let (corner, side) = (corner(slot, side), drawn_side(*art, side));
                for (y, row) in
                    drawing.render(side, side).pixels().chunks(side as usize).enumerate()
                {
                    let into =
                        &mut pixels[start + (corner.y as usize + y) * width + corner.x as usize..];
                    for (into, pixel) in into.iter_mut().zip(row) {
                        *into = if pixel.alpha() == 0 {
                            clear
                        } else {
                            let colour = pixel.demultiply();
                            [colour.red(), colour.green(), colour.blue(), colour.alpha()]
                        };
                    }
                }
            }
        }
        let mut image = rgba_image(grid * SLOT, pixels.into_flattened());
        image.texture_descriptor.mip_level_count = MIP_LEVELS;
        Self { image: world.add_asset(image), slots: all.into_iter().zip(0..).collect() }
    }
}

/// An image from sRGB bytes, row by row.
pub(crate) fn rgba_image(size: UVec2, bytes: Vec<u8>) -> Image {
    let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    let mut image = Image::new_uninit(
        extent,
        TextureDimension::D2,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    );
    image.data = Some(bytes);
    image
}
