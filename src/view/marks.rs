//! Paths and targets.

use bevy::prelude::*;

use super::{Canvas, Draw, Framing, Layer, centre, palette};
use crate::{
    picture::Art,
    rules::{Cell, Sea},
    sim::{Course, Hunt},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Marks>().add_systems(Update, draw_marks.in_set(Draw::Shark));
}

/// What the interface wants marked, besides the shark's own course. Paths start next to the shark.
#[derive(Resource, Default)]
pub(crate) struct Marks {
    /// The path that a click would swim.
    pub preview: Vec<Cell>,
    pub hint: Vec<Cell>,
    /// Where a mistaken shark goes instead.
    pub mistaken: Vec<Cell>,
    /// The cell that blocked the latest move.
    pub blocked: Option<Cell>,
    /// While the course would give an answer away.
    pub hides_course: bool,
}

fn draw_marks(
    course: Option<Single<&Course>>,
    hunt: Res<Hunt>,
    marks: Res<Marks>,

    framing: Res<Framing>,
    mut canvas: ResMut<Canvas>,
) {
    let course = match course {
        Some(course) if !marks.hides_course => way_to_next_meal(course.cells(), hunt.sea()),
        _ => Vec::new(),
    };
    for (path, colour) in
        [(&marks.mistaken, palette::GHOST), (&course, palette::GOLD), (&marks.hint, palette::GREEN)]
    {
        draw_path(&mut canvas, &framing, path, colour);
        if let Some(&target) = path.last() {
            canvas
                .stamp(Layer::Marks, Art::Target, centre(target), framing.cells(16.0).max(1.08))
                .tint(colour);
        }
    }
    // It has no target, which would make it look like the goal.
    if let Some(&end) = marks.preview.last() {
        draw_path(&mut canvas, &framing, &marks.preview, palette::MUTED);
        canvas
            .stamp(Layer::Floor, Art::Tile, centre(end), 1.0)
            .tint(palette::TEXT.with_alpha(0.14));
        let size = framing.cells(20.0).max(0.4);
        canvas.badge(
            Layer::Labels,
            Art::Tile,
            palette::TEXT,
            marks.preview.len() as u64,
            centre(end) - 0.25 - size * 0.3,
            size,
        );
    }
    if let Some(cell) = marks.blocked {
        canvas.stamp(Layer::Marks, Art::Frame, centre(cell), 1.08).tint(palette::CORAL);
    }
}

/// A route runs through many meals, and is marked one at a time.
pub(crate) fn way_to_next_meal(route: impl IntoIterator<Item = Cell>, sea: &Sea) -> Vec<Cell> {
    let mut way = Vec::new();
    for cell in route {
        way.push(cell);
        if sea.board().get(cell).is_none_or(|tile| sea.shark().can_eat(tile)) {
            break;
        }
    }
    way
}

fn draw_path(canvas: &mut Canvas, framing: &Framing, path: &[Cell], colour: Color) {
    const MOST_CHEVRONS: usize = 1000;
    let (sight, size) = (framing.in_sight(), framing.cells(8.0).max(0.22));
    let steps = path
        .windows(2)
        .step_by(size.ceil() as usize)
        .filter(|step| sight.contains(centre(step[0])));
    for step in steps.take(MOST_CHEVRONS) {
        let way = centre(step[1]) - centre(step[0]);
        canvas
            .stamp(Layer::Marks, Art::Dot, centre(step[0]), size * 1.45)
            .tint(palette::DEEP.with_alpha(0.8));
        canvas
            .stamp(Layer::Marks, Art::Chevron, centre(step[0]), size)
            .turn(-way.to_angle())
            .tint(colour);
    }
}
