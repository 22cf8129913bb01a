//! A scene as pixels.

use resvg::tiny_skia::{
    Color, LineCap, LineJoin, Paint, PathBuilder, Pixmap, PixmapPaint, Point, Rect, Stroke,
    Transform,
};
use rustc_hash::FxHashMap;

use super::{
    art::{Drawing, blank},
    colours::{self, Colour},
    scene::{Look, Mark, Scene},
};

/// It renders each sprite once, however many scenes it paints.
pub(crate) struct Painter {
    /// Pixels to a cell.
    cell: f32,
    sprites: FxHashMap<(Look, u32), Pixmap>,
}

impl Painter {
    pub fn new(cell: u32) -> Self {
        Self { cell: cell as f32, sprites: FxHashMap::default() }
    }

    pub fn paint(&mut self, scene: &Scene) -> Pixmap {
        let mut picture = self.water(scene);
        for mark in &scene.marks {
            self.add(&mut picture, mark);
        }
        picture
    }

    fn water(&self, scene: &Scene) -> Pixmap {
        let (board, side) = (scene.board, self.cell);
        let height = (board.rows as f32 + scene.foot) * side;
        let mut picture = blank(board.cols as u32 * side as u32, height as u32);
        picture.fill(color(colours::DEEP));
        for cell in board.cells() {
            let paint = paint(colours::WATER[(cell.row + cell.col) % 2]);
            let square =
                Rect::from_xywh(cell.col as f32 * side, cell.row as f32 * side, side, side);
            if let Some(square) = square {
                picture.fill_rect(square, &paint, Transform::identity(), None);
            }
        }
        picture
    }

    fn add(&mut self, picture: &mut Pixmap, mark: &Mark) {
        match *mark {
            Mark::Sprite { look, middle, size } => {
                let side = (size * self.cell).round();
                let sprite = self.sprites.entry((look, side as u32)).or_insert_with(|| {
                    Drawing::of_markup(&look.markup()).render(side as u32, side as u32)
                });
                let [x, y] =
                    [middle.x, middle.y].map(|at| (at * self.cell - side / 2.0).round() as i32);
                let plain = PixmapPaint::default();
                picture.draw_pixmap(x, y, sprite.as_ref(), &plain, Transform::identity(), None);
            }
            Mark::Line { ref points, width, colour } => self.stroke(picture, points, width, colour),
        }
    }

    fn stroke(&self, picture: &mut Pixmap, points: &[Point], width: f32, colour: Colour) {
        let mut path = PathBuilder::new();
        for point in points {
            let (x, y) = (point.x * self.cell, point.y * self.cell);
            if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        let (width, line_cap, line_join) = (width * self.cell, LineCap::Round, LineJoin::Round);
        let pen = Stroke { width, line_cap, line_join, ..Stroke::default() };
        if let Some(path) = path.finish() {
            picture.stroke_path(&path, &paint(colour), &pen, Transform::identity(), None);
        }
    }
}

fn color(Colour(rgb): Colour) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color::from_rgba8(red, green, blue, u8::MAX)
}

fn paint(colour: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(color(colour));
    paint
}
