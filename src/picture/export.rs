//! A level and a route, as the bytes of a picture file.

use std::io;

use super::{animation::animate, painter::Painter, scene::Scene, svg::svg};
use crate::{level::Level, route::Trail, rules::Size};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PictureFormat {
    Png,
    Svg,
    Gif,
}

#[derive(Debug)]
pub(crate) struct TooLarge {
    pub size: Size,
    pub format: PictureFormat,
}

impl PictureFormat {
    pub const ALL: [Self; 3] = [Self::Png, Self::Svg, Self::Gif];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Gif => "gif",
        }
    }

    /// In cells. Beyond this a fish's size could not be read at any size that a viewer opens.
    pub fn longest_side(self) -> usize {
        if self == Self::Gif { 64 } else { 128 }
    }

    pub fn check_size(self, size: Size) -> Result<(), TooLarge> {
        if size.longest_side() > self.longest_side() {
            return Err(TooLarge { size, format: self });
        }
        Ok(())
    }

    fn pixels_per_cell(self, size: Size) -> usize {
        let (side, least) = if self == Self::Gif { (560, 14) } else { (900, 26) };
        (side / size.longest_side()).clamp(least, 112)
    }
}

/// The whole route, or with `at` the position at that second; a GIF starts there.
///
/// The board must have passed [`PictureFormat::check_size`]. `report` hears the share that is done.
pub(crate) async fn export(
    level: &Level,
    trail: &Trail,
    at: Option<u64>,
    format: PictureFormat,
    report: impl Fn(f32),
) -> io::Result<Vec<u8>> {
    let cell = format.pixels_per_cell(level.board.size());
    let mut painter = Painter::new(cell as u32);
    let still = || match at {
        Some(second) => Scene::position(&trail.sea_at(second)),
        None => Scene::route(trail),
    };
    match format {
        PictureFormat::Png => painter.paint(&still()).encode_png().map_err(io::Error::other),
        PictureFormat::Svg => Ok(svg(&still(), level, cell).into_bytes()),
        PictureFormat::Gif => {
            animate(trail, at.unwrap_or(0), painter, report).await.map_err(io::Error::other)
        }
    }
}
