//! Brush strokes on the draft, changes to its whole board, and undo.

use bevy::prelude::*;

use super::actions::{Edge, EditAction};
use crate::{
    input::Stroke,
    level::reshape::Reshape,
    rules::{Cell, Tile},
    session::{Brush, Draft, Gap},
    text::tr,
    theme::*,
};

pub(super) fn plugin(app: &mut App) {
    let brush = Brush::Tile(Tile::from_code(1));
    app.insert_resource(Hand { brush, fills_rectangles: false, edge: Edge::Grow, corner: None });
    app.add_observer(change_draft).add_observer(expect_times);
}

/// What the author is holding.
#[derive(Resource)]
pub(super) struct Hand {
    pub brush: Brush,
    pub fills_rectangles: bool,
    /// What the tray's arrows do.
    pub edge: Edge,
    /// Where the present drag first met the board.
    corner: Option<Cell>,
}

fn change_draft(
    action: On<EditAction>,
    mut hand: ResMut<Hand>,
    mut draft: ResMut<Draft>,
    mut banner: ResMut<Banner>,
) {
    *banner = Banner::None;
    match *action {
        EditAction::Take(brush) => hand.brush = brush,
        EditAction::Rectangles => hand.fills_rectangles = !hand.fills_rectangles,
        EditAction::Aim(edge) => hand.edge = edge,
        EditAction::Towards(side) => draft.reshape(match hand.edge {
            Edge::Grow => Reshape::Grow(side),
            Edge::Trim => Reshape::Trim(side),
            Edge::Shift => Reshape::Shift(side),
        }),
        EditAction::Apply(change) => draft.reshape(change),
        EditAction::Undo => draft.undo(),
        EditAction::Redo => draft.redo(),
        _ => {}
    }
}

fn expect_times(
    action: On<EditAction>,
    gap: Gap,
    mut draft: ResMut<Draft>,
    mut notice: ResMut<Notice>,
) {
    if *action != EditAction::ExpectTimes {
        return;
    }
    let (seconds, best) = (draft.level().answer(), gap.proved_best(draft.level()));
    draft.edit(|level| (level.expected_seconds, level.expected_best) = (Some(seconds), best));
    match best {
        Some(best) => notice.say(tr!("expecting-both", seconds, best)),
        None => notice.warn(tr!("expecting-automatic", seconds)),
    }
}

pub(super) fn paint(
    stroke: On<Stroke>,
    mut hand: ResMut<Hand>,
    mut draft: ResMut<Draft>,
    mut notice: ResMut<Notice>,
) {
    if stroke.begins {
        draft.begin_step();
        hand.corner = None;
    }
    hand.corner = hand.corner.or(stroke.cells.first().copied());
    let brush = if stroke.erasing { Brush::Tile(Tile::Water) } else { hand.brush };
    match (brush, hand.corner, stroke.cells.last()) {
        (Brush::Tile(tile), Some(from), Some(&to)) if hand.fills_rectangles => {
            draft.fill(from, to, tile)
        }
        (Brush::Prize, ..) if !stroke.begins => {}
        (Brush::Prize, Some(cell), _) if !draft.level().has_fish_at(cell) => {
            notice.warn(tr!("prize-needs-a-fish"))
        }
        (Brush::Prize, Some(cell), _) => draft.paint(cell, brush),
        _ => stroke.cells.iter().for_each(|&cell| draft.paint(cell, brush)),
    }
}
