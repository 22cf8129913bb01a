//! A hunt as a GIF. Each frame holds only the pixels that changed.

use std::ops::Range;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use resvg::tiny_skia::{Pixmap, Point};

use super::{
    art::Art,
    painter::Painter,
    quantise::quantise,
    scene::{Scene, SharkFigure, centre},
};
use crate::{route::Trail, steps::pause};

/// A short hunt has this many frames to a second, and a long one skips seconds.
const SMOOTHEST: u64 = 4;
const MOST_FRAMES: u64 = 480;
/// How many finished legs stay in the shark's wake.
const LEGS_BEHIND: usize = 2;
/// In hundredths of a second.
const FRAME_TIME: u16 = 5;
const FIRST_FRAME_TIME: u16 = 100;
const LAST_FRAME_TIME: u16 = 250;

/// From second `start` on. `report` hears the share of the work that is done.
pub(super) async fn animate(
    trail: &Trail,
    start: u64,
    mut painter: Painter,
    report: impl Fn(f32),
) -> Result<Vec<u8>, EncodingError> {
    let start = start.min(trail.seconds());
    let seconds = trail.seconds() - start;
    let last = (seconds * (MOST_FRAMES / seconds.max(1)).clamp(1, SMOOTHEST)).min(MOST_FRAMES);
    let moment = |frame: u64| start as f64 + (frame * seconds) as f64 / last.max(1) as f64;

    let mut shown = painter.paint(&scene_at(trail, moment(0)));
    let mut encoder = Encoder::new(Vec::new(), shown.width() as u16, shown.height() as u16, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    encoder.write_frame(&Frame { delay: FIRST_FRAME_TIME, ..changes(None, &shown) })?;
    for frame in 1..=last {
        pause().await;
        report(frame as f32 / last as f32);
        let picture = painter.paint(&scene_at(trail, moment(frame)));
        let delay = if frame == last { LAST_FRAME_TIME } else { FRAME_TIME };
        encoder.write_frame(&Frame { delay, ..changes(Some(&shown), &picture) })?;
        shown = picture;
    }
    encoder.into_inner()
}

fn scene_at(trail: &Trail, moment: f64) -> Scene {
    let (second, fraction) = (moment as u64, moment.fract() as f32);
    let (sea, next_second) = (trail.sea_at(second), trail.seconds().min(second + 1));
    let (here, next) = (sea.shark().cell, trail.cells[next_second as usize]);
    let art = if second == trail.seconds() {
        Art::SharkHappy
    } else if fraction > 0.0 && sea.shark().can_eat(sea.board().tile(next)) {
        Art::SharkBite
    } else {
        Art::Shark
    };
    let mut steps = trail.cells[..=next_second as usize].windows(2);
    let sideways = steps.rfind(|step| step[0].col != step[1].col);
    let way = centre(next) - centre(here);
    let figure = SharkFigure {
        art,
        middle: centre(here) + Point::from_xy(way.x * fraction, way.y * fraction),
        faces_left: sideways.is_some_and(|step| step[1].col < step[0].col),
    };

    let mut scene = Scene::without_shark(&sea);
    scene.add_legs(
        trail,
        trail.meals.partition_point(|meal| meal.time < second).saturating_sub(LEGS_BEHIND),
        second,
    );
    scene.add_shark(figure, sea.shark().size);
    scene.add_clock(second, trail.seconds());
    scene
}

/// The smallest frame that turns `before` into `after`. It is clear where they are the same.
fn changes(before: Option<&Pixmap>, after: &Pixmap) -> Frame<'static> {
    let width = after.width() as usize;
    let pixels = after.data().as_chunks::<4>().0;
    let old = before.map_or(&[][..], |before| before.data().as_chunks::<4>().0);
    let changed: Vec<_> =
        (0..pixels.len()).filter(|&at| old.get(at) != Some(&pixels[at])).collect();
    let span = |part: &dyn Fn(usize) -> usize| -> Range<usize> {
        let parts = || changed.iter().map(|&at| part(at));
        parts().min().unwrap_or(0)..parts().max().unwrap_or(0) + 1
    };
    let (columns, rows) = (span(&|at| at % width), span(&|at| at / width));

    let (mut palette, indices) =
        quantise(&changed.iter().map(|&at| pixels[at]).collect::<Vec<_>>());
    let clear = (palette.len() / 3) as u8;
    palette.extend([0; 3]);
    let mut buffer = vec![clear; columns.len() * rows.len()];
    for (at, index) in changed.iter().zip(indices) {
        buffer[(at / width - rows.start) * columns.len() + at % width - columns.start] = index;
    }
    Frame {
        left: columns.start as u16,
        top: rows.start as u16,
        width: columns.len() as u16,
        height: rows.len() as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(clear),
        palette: Some(palette),
        buffer: buffer.into(),
        ..Frame::default()
    }
}
