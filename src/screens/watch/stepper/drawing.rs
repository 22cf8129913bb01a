//! Shows a search that is being stepped through: its queue, the cell in hand, and its neighbours.

use bevy::prelude::*;

use crate::{
    rules::{Finding, SearchStep, SearchSteps},
    screens::watch::search::drawing::stamp_distance,
    session::Screen,
    view::{Art, Canvas, Draw, Framing, Layer, centre, palette},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_steps.in_set(Draw::Overlay));
    app.add_systems(OnExit(Screen::Watch), |mut commands: Commands| {
        commands.remove_resource::<SteppedSearch>()
    });
}

/// It exists only while a search is being stepped through.
#[derive(Resource)]
pub(crate) struct SteppedSearch {
    pub steps: SearchSteps,
    pub step: usize,
}

pub(crate) const TAKEN: Color = Color::srgba(0.37, 0.88, 0.93, 0.1);
pub(crate) const QUEUED: Color = Color::srgba(0.37, 0.88, 0.93, 0.36);

pub(crate) fn finding_colour(outcome: Finding) -> Color {
    match outcome {
        Finding::Outside | Finding::Seen => palette::MUTED,
        Finding::Blocked => palette::CORAL,
        Finding::Queued => palette::AQUA,
        Finding::Food => palette::GREEN,
    }
}

fn draw_steps(search: If<Res<SteppedSearch>>, framing: Res<Framing>, mut canvas: ResMut<Canvas>) {
    let (steps, step) = (&search.steps, search.step);
    for cell in framing.art_cells().filter(|&cell| steps.sea().board().size().contains(cell)) {
        if let Some(distance) = steps.distance(cell, step) {
            let colour = if steps.is_taken(cell, step) { TAKEN } else { QUEUED };
            canvas.stamp(Layer::Floor, Art::Tile, centre(cell), 1.0).tint(colour);
            stamp_distance(&mut canvas, &framing, cell, steps.sea().board().tile(cell), distance);
        }
    }
    for cell in steps.found(step) {
        canvas.stamp(Layer::Floor, Art::Frame, centre(cell), 1.0).tint(palette::GREEN);
    }
    match steps.stage(step) {
        SearchStep::Take(cell) => {
            canvas.stamp(Layer::Marks, Art::Frame, centre(cell), 1.04).tint(palette::GOLD);
            for (way, outcome) in
                steps.neighbours(step).into_iter().filter(|(_, it)| *it != Finding::Outside)
            {
                let towards = centre(cell.towards(way)) - centre(cell);
                let (at, size) = (centre(cell) + towards / 2.0, framing.cells(11.0).max(0.24));
                let art = if matches!(outcome, Finding::Seen | Finding::Blocked) {
                    Art::Cross
                } else {
                    Art::Chevron
                };
                canvas.stamp(Layer::Labels, Art::Dot, at, size * 1.5).tint(palette::DEEP);
                canvas
                    .stamp(Layer::Labels, art, at, size)
                    .turn(-towards.to_angle())
                    .tint(finding_colour(outcome));
            }
        }
        SearchStep::Compare(first, second) => {
            canvas
                .stamp(Layer::Marks, Art::Target, centre(first.min(second)), 1.12)
                .tint(palette::GOLD);
            canvas
                .stamp(Layer::Marks, Art::Target, centre(first.max(second)), 1.12)
                .tint(palette::TEXT);
        }
        SearchStep::Start | SearchStep::Chosen(_) | SearchStep::NoFood => {}
    }
}
