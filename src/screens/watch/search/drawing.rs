//! Shows the solver system's own search: its rings, what blocked it, and the fish that tied.

use bevy::prelude::*;

use crate::{
    rules::{Bfs, Cell, Encounter, Tile},
    session::{Screen, reset},
    sim::{Hunt, LatestSearch},
    view::{Art, Canvas, Draw, Framing, Layer, Marks, centre, palette},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<SearchView>().add_systems(OnExit(Screen::Watch), reset::<SearchView>);
    app.add_systems(Update, draw_search.in_set(Draw::Overlay));
}

/// How much of the latest search is on show.
#[derive(Resource, Default)]
pub(crate) struct SearchView {
    /// The outermost ring so far, or `None` to show nothing.
    pub rings: Option<u32>,
    /// Whether there are more rings to come.
    pub spreading: bool,
    /// Shown in place of the solver's once the hunt is over, when the solver searches no more.
    pub dead_end: Option<Bfs>,
}

fn draw_search(
    view: Res<SearchView>,
    search: Res<LatestSearch>,
    hunt: Res<Hunt>,
    framing: Res<Framing>,
    mut marks: ResMut<Marks>,
    mut canvas: ResMut<Canvas>,
) {
    marks.hides_course = view.spreading;
    let Some(rings) = view.rings else {
        return;
    };
    let search: &Bfs = view.dead_end.as_ref().unwrap_or(&search);
    let (board, shark) = (hunt.sea().board(), hunt.sea().shark());
    for cell in framing.art_cells() {
        let (at, tile) = (centre(cell), board.tile(cell));
        if let Some(distance) = search.distance(cell).filter(|&distance| distance <= rings) {
            let glow = if distance == rings { 0.22 } else { 0.06 };
            canvas.stamp(Layer::Floor, Art::Tile, at, 1.0).tint(palette::AQUA.with_alpha(glow));
            stamp_distance(&mut canvas, &framing, cell, tile, distance);
        } else if tile.fish().is_some() && shark.meets(tile) == Encounter::Blocking {
            let met = board
                .size()
                .neighbours(cell)
                .any(|beside| search.distance(beside).is_some_and(|distance| distance < rings));
            if met {
                canvas.stamp(Layer::Floor, Art::Tile, at, 1.0).tint(palette::WINE);
                canvas
                    .stamp(Layer::Floor, Art::Frame, at, 1.0)
                    .tint(palette::CORAL.with_alpha(0.7));
            }
        }
    }
    if !view.spreading {
        for &cell in search.tied() {
            canvas.stamp(Layer::Floor, Art::Frame, centre(cell), 1.0).tint(palette::AQUA);
        }
    }
}

pub(crate) fn stamp_distance(
    canvas: &mut Canvas,
    framing: &Framing,
    cell: Cell,
    tile: Tile,
    distance: u32,
) {
    match distance.into() {
        0 => {}
        distance if !framing.is_compact() => {
            let height = framing.cells(10.0).max(0.2);
            canvas.tag(Layer::Marks, distance, centre(cell) - 0.28, height, palette::AQUA);
        }
        distance if tile.fish().is_none() => {
            let (room, colour) = (Vec2::new(0.75, 0.5), palette::AQUA.with_alpha(0.7));
            canvas.number(Layer::Floor, distance, centre(cell), room, colour);
        }
        _ => {}
    }
}
