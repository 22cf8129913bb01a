//! One mipmapped texture for all art, so that a whole board is one draw call and sharp at any zoom.

use bevy::{
    asset::{RenderAssetUsages, uuid_handle},
    platform::collections::HashMap,
    prelude::*,
    render::{
        render_resource::{Extent3d, TextureDimension, TextureFormat},
        renderer::RenderDevice,
    },
};

use crate::{picture::Art, view::palette};

/// The largest texture that WebGL2 guarantees.
const SIDE: u32 = 2048;
const MIP_LEVELS: u32 = 4;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Atlas { places: arrange() });
    // An app that draws nothing has no use for the pixels.
    app.add_systems(Startup, paint_atlas.run_if(resource_exists::<RenderDevice>));
}

fn paint_atlas(atlas: Res<Atlas>, mut images: ResMut<Assets<Image>>) {
    _ = images.insert(&Atlas::IMAGE, paint(&atlas.places));
}

#[derive(Resource)]
pub(crate) struct Atlas {
    places: HashMap<Art, URect>,
}

impl Atlas {
    pub const IMAGE: Handle<Image> = uuid_handle!("b7c1a0de-31f4-4c6a-8e57-6d2f90a4c3e1");

    pub fn rect(&self, art: Art) -> Rect {
        self.places[&art].as_rect()
    }
}

/// Pixels along a picture's side. Art that is always shown small gets a smaller last mipmap too.
fn side_of(art: Art) -> u32 {
    match art {
        Art::Digit(_) | Art::Icon(_) | Art::Badge(_) | Art::Chevron => 128,
        Art::Fish { compact: true, .. } => 128,
        _ => 256,
    }
}

/// In rows, the large pictures first.
fn arrange() -> HashMap<Art, URect> {
    let mut all = Art::all();
    all.sort_by_key(|&art| std::cmp::Reverse(side_of(art)));
    let mut places = HashMap::new();
    let (mut corner, mut row_bottom) = (UVec2::ZERO, 0);
    for art in all {
        let side = side_of(art);
        if corner.x + side > SIDE {
            corner = UVec2::new(0, row_bottom);
        }
        places.insert(art, URect::from_corners(corner, corner + side));
        row_bottom = row_bottom.max(corner.y + side);
        corner.x += side;
    }
    places
}

fn paint(places: &HashMap<Art, URect>) -> Image {
    let mut levels: Vec<_> =
        (0..MIP_LEVELS).map(|level| vec![[0_u8; 4]; (SIDE >> level).pow(2) as usize]).collect();
    for (art, place) in places {
        let drawing = art.drawing();
        // Filtering blends in the colour of clear pixels, so they take that of the outline.
        let outline = if art.is_white() { Color::WHITE } else { palette::INK };
        let clear = outline.to_srgba().with_alpha(0.0).to_u8_array();
        for (level, pixels) in (0_u32..).zip(&mut levels) {
            let (width, corner, side) = (SIDE >> level, place.min >> level, place.width() >> level);
            let picture = drawing.render(side, side);
            for (y, row) in (corner.y..).zip(picture.pixels().chunks(side as usize)) {
                let into = &mut pixels[(y * width + corner.x) as usize..];
                for (into, pixel) in into.iter_mut().zip(row) {
                    let colour = pixel.demultiply();
                    *into = match colour.alpha() {
                        0 => clear,
                        alpha => [colour.red(), colour.green(), colour.blue(), alpha],
                    };
                }
            }
        }
    }
    let mut image = rgba_image(UVec2::splat(SIDE), levels.concat().into_flattened());
    image.texture_descriptor.mip_level_count = MIP_LEVELS;
    image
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_has_its_own_place_within_what_webgl2_guarantees() {
        let places: Vec<_> = arrange().into_values().collect();
        assert_eq!(places.len(), Art::all().len());
        for (index, place) in places.iter().enumerate() {
            assert!(place.max.max_element() <= 2048, "{place:?}");
            assert!(places[..index].iter().all(|other| other.intersect(*place).is_empty()));
        }
    }
}
