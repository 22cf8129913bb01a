//! The draft's picture.

use bevy::prelude::*;

use crate::{
    input::BoardPointer,
    session::{Draft, editing},
    view::{Art, BoardPainter, Draw, Layer, Pose, centre, palette},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_draft.run_if(editing).in_set(Draw::Draft));
}

fn draw_draft(mut painter: BoardPainter, draft: Res<Draft>, pointer: Res<BoardPointer>) {
    let (board, shark) = (&draft.level().board, draft.level().shark);
    painter.water(board, draft.is_changed(), centre(shark.cell));
    for cell in painter.framing.art_cells() {
        painter.tile(cell, board.tile(cell), shark);
    }
    painter.prize(draft.level().prize);
    Pose::resting(shark).stamp(&mut painter.canvas, &painter.framing, shark.size);
    if let Some(cell) = pointer.hovered {
        painter.canvas.stamp(Layer::Fish, Art::Frame, centre(cell), 1.06).tint(palette::TEXT);
    }
}
