//! Brush strokes on the draft, resizing it, and undo.

use bevy::prelude::*;

use super::actions::EditAction;
use crate::{
    input::Stroke,
    rules::{Direction, Size, Tile},
    session::{Brush, Draft},
    theme::banner::Banner,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(HeldBrush(Brush::Tile(Tile::from_code(1)))).add_observer(change_draft);
}

#[derive(Resource)]
pub(super) struct HeldBrush(pub Brush);

fn change_draft(
    action: On<EditAction>,
    mut brush: ResMut<HeldBrush>,
    mut draft: ResMut<Draft>,
    mut banner: ResMut<Banner>,
) {
    *banner = Banner::None;
    let Size { rows, cols } = draft.level().board.size();
    match *action {
        EditAction::Take(taken) => brush.0 = taken,
        EditAction::Undo => draft.undo(),
        EditAction::Redo => draft.redo(),
        EditAction::Resize(Direction::Up) => draft.resize(rows - 1, cols),
        EditAction::Resize(Direction::Down) => draft.resize(rows + 1, cols),
        EditAction::Resize(Direction::Left) => draft.resize(rows, cols - 1),
        EditAction::Resize(Direction::Right) => draft.resize(rows, cols + 1),
        EditAction::Copy | EditAction::Paste | EditAction::Details => {}
    }
}

pub(super) fn paint(stroke: On<Stroke>, held: Res<HeldBrush>, mut draft: ResMut<Draft>) {
    if stroke.begins {
        draft.begin_step();
    }
    let brush = if stroke.erasing { Brush::Tile(Tile::Water) } else { held.0 };
    for &cell in &stroke.cells {
        draft.paint(cell, brush);
    }
}
