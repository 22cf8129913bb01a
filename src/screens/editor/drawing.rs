//! The draft's picture, with its meals numbered.

use bevy::prelude::*;

use super::answer::{Answer, Fate};
use crate::{
    input::BoardPointer,
    rules::Cell,
    session::{Draft, editing},
    view::{Art, BoardPainter, Canvas, Draw, Layer, Pose, centre, palette},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_draft.run_if(editing).in_set(Draw::Draft));
}

fn draw_draft(
    mut painter: BoardPainter,
    draft: Res<Draft>,
    answer: Res<Answer>,
    pointer: Res<BoardPointer>,
) {
    let (board, shark) = (&draft.level().board, draft.level().shark);
    painter.water(board, draft.is_changed(), centre(shark.cell));
    for cell in painter.framing.art_cells() {
        painter.tile(cell, board.tile(cell), shark, 0.0);
        if board.tile(cell).fish().is_some()
            && let Some(fate) = answer.fate(cell)
        {
            mark_fate(&mut painter, cell, fate);
        }
    }
    Pose::resting(shark).stamp(&mut painter.canvas, &painter.framing, shark.size);
    if let Some(cell) = pointer.hovered {
        painter.canvas.stamp(Layer::Fish, Art::Frame, centre(cell), 1.06).tint(palette::TEXT);
    }
}

fn mark_fate(painter: &mut BoardPainter, cell: Cell, fate: Fate) {
    let (inset, size) = if painter.framing.is_compact() { (0.22, 0.56) } else { (0.3, 0.36) };
    match fate {
        Fate::Meal(number) => {
            // As large as fits in the cell's top left, and left out when that could not be read.
            let width = Canvas::tag_width(number.get().into());
            let height = width.recip().min(size * 0.66);
            if height * painter.framing.zoom >= 6.0 {
                let at = centre(cell) - 0.5 + Vec2::new(width, 1.3) * height / 2.0;
                painter.canvas.tag(Layer::Marks, number.get().into(), at, height, palette::GOLD);
            }
        }
        Fate::NeverEaten => {
            let at = centre(cell) - inset;
            painter.canvas.stamp(Layer::Marks, Art::Dot, at, size * 1.1).tint(palette::DEEP);
            painter.canvas.stamp(Layer::Marks, Art::Cross, at, size * 0.6).tint(palette::CORAL);
        }
    }
}
