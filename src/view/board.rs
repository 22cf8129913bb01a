//! The board itself: full art when close, a map of one pixel a cell when far.

use bevy::{ecs::system::SystemParam, image::ImageSampler, prelude::*};

use super::{
    Canvas, Draw, Framing, Layer, Pose, Stamp, Subject, centre, palette, render::floor::MAP,
    rgba_image,
};
use crate::{
    picture::{Art, DIGIT_WIDTH},
    rules::{Board, Cell, SharkState, Size, Tile},
    sim::{FishIndex, Hunt, Shark},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Map>().add_systems(Update, draw_board.in_set(Draw::Board));
}

/// What the picture under the stamps holds: the map, or only the water's chequer when there is art.
#[derive(Resource, Default)]
struct Map {
    drawn: Option<Drawn>,
}

#[derive(Clone, Copy, PartialEq)]
enum Drawn {
    Chequer(Size),
    Map(Subject),
}

#[derive(SystemParam)]
pub(crate) struct BoardPainter<'w> {
    pub canvas: ResMut<'w, Canvas>,
    pub framing: ResMut<'w, Framing>,
    subject: Res<'w, Subject>,
    map: ResMut<'w, Map>,
    images: ResMut<'w, Assets<Image>>,
}

impl BoardPainter<'_> {
    /// Draws the water and the numbering, or the whole map, which is kept until the board has `changed`.
    pub fn water(&mut self, board: &Board, changed: bool, focus: Vec2) {
        self.framing.settle(board.size(), focus);
        if self.framing.shows_art() {
            self.redraw(Drawn::Chequer(board.size()), false, || chequer(board.size()));
        } else {
            self.redraw(Drawn::Map(*self.subject), changed, || map_image(board));
        }
        self.number_the_edges();
    }

    fn redraw(&mut self, wanted: Drawn, changed: bool, draw: impl FnOnce() -> Image) {
        if changed || self.map.drawn != Some(wanted) {
            self.map.drawn = Some(wanted);
            _ = self.images.insert(&MAP, draw());
        }
    }

    /// Stamps a fish or a rock that is no entity.
    pub fn tile(&mut self, cell: Cell, tile: Tile, shark: SharkState) {
        if let Some(stamp) = tile_stamp(cell, tile, shark, &self.framing, 0.0) {
            self.canvas.add(stamp);
        }
    }

    /// Crowns a fish, never too small to find.
    pub fn prize(&mut self, prize: Option<Cell>) {
        if let Some(at) = prize.map(centre) {
            let side = self.framing.cells(14.0).max(0.4);
            self.canvas.stamp(Layer::Floor, Art::Frame, at, 1.0).tint(palette::GOLD);
            self.canvas.stamp(Layer::Marks, Art::Crown, at + Vec2::new(0.2, -0.28), side);
        }
    }

    /// Numbers the rows and columns, along the board's edges or the screen's when zoomed past them.
    fn number_the_edges(&mut self) {
        let framing = &self.framing;
        let sight = framing.in_sight().as_urect();
        let (height, gap) = (framing.cells(11.0), framing.cells(13.0));
        let edge = (framing.view().min + Vec2::new(gap * 1.3, gap)).max(Vec2::splat(-gap));
        let widest = height * DIGIT_WIDTH * (sight.max.max_element().max(1).ilog10() + 1) as f32;
        let every = [1, 2, 5, 10, 20, 50, 100]
            .into_iter()
            .find(|&every| every as f32 >= widest * 1.25)
            .unwrap_or(200);
        let columns =
            (sight.min.x..sight.max.x).map(|col| (col, Vec2::new(col as f32 + 0.5, edge.y)));
        let rows = (sight.min.y..sight.max.y).map(|row| (row, Vec2::new(edge.x, row as f32 + 0.5)));
        // Near the corner a row's number and a column's would overlap.
        let corner = edge.cmpgt(Vec2::ZERO).all().then_some(edge);
        let is_clear =
            |at: Vec2| corner.is_none_or(|corner| (at - corner).max_element() > 2.0 * gap);
        for (number, at) in
            columns.chain(rows).filter(|&(number, at)| number % every == 0 && is_clear(at))
        {
            if at.min_element() > -gap / 2.0 {
                self.canvas.tag(Layer::Labels, number.into(), at, height, palette::TEXT);
            } else {
                self.canvas.number(
                    Layer::Labels,
                    number.into(),
                    at,
                    Vec2::new(gap * 1.7, height),
                    palette::TEXT,
                );
            }
        }
    }
}

/// Water and rock are no entities, so they come from the hunt's grid, as the map does.
pub(super) fn draw_board(
    mut painter: BoardPainter,
    hunt: Res<Hunt>,
    fish: Res<FishIndex>,
    pose: Single<&Pose, With<Shark>>,
) {
    let board = hunt.sea().board();
    painter.water(board, fish.is_changed(), pose.at);
    painter.prize(hunt.prize().filter(|_| !hunt.sea().has_eaten_prize()));
    for cell in painter.framing.art_cells().filter(|&cell| board.tile(cell) == Tile::Rock) {
        painter.tile(cell, Tile::Rock, SharkState::default());
    }
}

/// A fish or a rock as it looks to `shark`. `current` is how far the fish have bobbed.
pub(super) fn tile_stamp(
    cell: Cell,
    tile: Tile,
    shark: SharkState,
    framing: &Framing,
    current: f32,
) -> Option<Stamp> {
    let art = Art::of(tile, cell, shark, framing.is_compact())?;
    let bob = 0.025 * (current * 2.5 + (cell.row * 5 + cell.col * 2) as f32).sin();
    Some(match tile {
        Tile::Rock => Stamp::new(Layer::Floor, art, centre(cell), 1.06),
        _ if framing.is_compact() => Stamp::new(Layer::Fish, art, centre(cell), 1.0),
        _ => Stamp::new(Layer::Fish, art, centre(cell) + Vec2::Y * bob, 0.94),
    })
}

pub(super) fn map_image(board: &Board) -> Image {
    let colour = |code| match Tile::from_code(code as u8) {
        Tile::Water => palette::WATER[0],
        Tile::Fish(size) => palette::FISH[size.get() as usize - 1],
        Tile::Rock => palette::ROCK,
    };
    let colours: [_; 8] = std::array::from_fn(|code| colour(code).to_srgba().to_u8_array());
    pixel_a_cell(
        board.size(),
        board.codes().iter().map(|&code| colours[usize::from(code) % 8]).collect(),
    )
}

fn chequer(size: Size) -> Image {
    let colours = palette::WATER.map(|colour| colour.to_srgba().to_u8_array());
    pixel_a_cell(size, size.cells().map(|cell| colours[(cell.row + cell.col) % 2]).collect())
}

fn pixel_a_cell(size: Size, pixels: Vec<[u8; 4]>) -> Image {
    Image {
        sampler: ImageSampler::nearest(),
        ..rgba_image(UVec2::new(size.cols as u32, size.rows as u32), pixels.into_flattened())
    }
}
