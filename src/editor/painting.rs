//! Brush strokes on the draft, and its picture.

use bevy::prelude::*;

use super::{Draft, answer::Answer};
use crate::{
    rules::{Direction, Tile},
    ui::{
        Action,
        banner::Banner,
        layout::Notice,
        pointer::{BoardPointer, Gesture},
    },
    view::{Art, BoardPainter, Canvas, Framing, Layer, Pose, centre, palette},
};

/// The tile to paint, or `None` to place the shark.
#[derive(Resource)]
pub(super) struct Brush(pub Option<Tile>);

impl Default for Brush {
    fn default() -> Self {
        Self(Some(Tile::from_code(1)))
    }
}

pub(super) fn paint(
    mut actions: MessageReader<Action>,
    mut gestures: MessageReader<Gesture>,
    framing: Res<Framing>,
    mut brush: ResMut<Brush>,
    mut draft: ResMut<Draft>,
    mut notice: ResMut<Notice>,
    mut banner: ResMut<Banner>,
) {
    for &action in actions.read() {
        *banner = Banner::None;
        let size = draft.level().board.size();
        match action {
            Action::Brush(tile) => brush.0 = tile,
            Action::Undo => draft.undo(),
            Action::Redo => draft.redo(),
            Action::Resize(Direction::Up) => draft.resize(size.rows - 1, size.cols),
            Action::Resize(Direction::Down) => draft.resize(size.rows + 1, size.cols),
            Action::Resize(Direction::Left) => draft.resize(size.rows, size.cols - 1),
            Action::Resize(Direction::Right) => draft.resize(size.rows, size.cols + 1),
            _ => {}
        }
    }
    for &gesture in gestures.read() {
        let Gesture::Stroke { from, to, erasing } = gesture else {
            notice.clear();
            draft.begin_step();
            continue;
        };
        let samples = (from.distance(to) * 4.0).ceil().max(1.0);
        for cell in (0..=samples as u32)
            .filter_map(|sample| framing.cell_at(from.lerp(to, sample as f32 / samples)))
        {
            draft.paint(cell, if erasing { Some(Tile::Water) } else { brush.0 });
        }
    }
}

pub(super) fn draw_draft(
    mut painter: BoardPainter,
    draft: Res<Draft>,
    answer: Res<Answer>,
    pointer: Res<BoardPointer>,
) {
    let (board, shark) = (&draft.level().board, draft.level().shark);
    painter.water(board, draft.revision(), centre(shark.cell));
    let compact = painter.framing.is_compact();
    for cell in painter.framing.art_cells() {
        painter.tile(cell, board.tile(cell), shark, 0.0);
        let (corner, size) =
            if compact { (centre(cell) - 0.22, 0.56) } else { (centre(cell) - 0.3, 0.36) };
        match board.tile(cell).fish().and_then(|_| answer.meal_number(cell)) {
            Some(Some(number)) => {
                // As large as fits in the cell's top left, and left out when that could not be read.
                let width = Canvas::tag_width(number.get().into());
                let height = width.recip().min(size * 0.66);
                if height * painter.framing.zoom >= 6.0 {
                    let at = centre(cell) - 0.5 + Vec2::new(width, 1.3) * height / 2.0;
                    painter.canvas.tag(
                        Layer::Marks,
                        number.get().into(),
                        at,
                        height,
                        palette::GOLD,
                    );
                }
            }
            Some(None) => {
                painter
                    .canvas
                    .stamp(Layer::Marks, Art::Dot, corner, size * 1.1)
                    .tint(palette::DEEP);
                painter
                    .canvas
                    .stamp(Layer::Marks, Art::Cross, corner, size * 0.6)
                    .tint(palette::CORAL);
            }
            _ => {}
        }
    }
    Pose::resting(shark).draw(&mut painter.canvas, &painter.framing, Art::Shark, shark.size, false);
    if let Some(cell) = pointer.hovered {
        painter.canvas.stamp(Layer::Fish, Art::Frame, centre(cell), 1.06).tint(palette::TEXT);
    }
}
