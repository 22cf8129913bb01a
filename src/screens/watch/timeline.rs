//! The whole hunt as a strip that can be dragged, with a mark for each meal and each growth.

use bevy::{prelude::*, ui::UiGlobalTransform, ui_widgets::observe};

use super::actions::WatchAction;
use crate::{
    input::InputQueue,
    session::{Analysis, LookAhead, Screen, Show},
    sim::{Hunt, steering::Seek},
    text::time_or_dots,
    theme::*,
    view::{palette, rgba_image, screen_rect},
};

/// The strip's picture is this many pixels tall, and as wide as it is on the screen.
const ROWS: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_timeline.in_set(Show(Screen::Watch)));
}

#[derive(Component, Default)]
struct Strip {
    drawn_width: u32,
}

#[derive(Component)]
struct Playhead;

#[derive(Component)]
struct Total;

pub(super) fn timeline() -> impl Bundle {
    let playhead = Node {
        position_type: PositionType::Absolute,
        width: px(8),
        height: px(24),
        top: px(-2),
        margin: px(-4).left(),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let strip = (
        Strip::default(),
        ImageNode::default().with_mode(NodeImageMode::Stretch),
        Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), height: px(20), ..default() },
        children![(Playhead, playhead, BackgroundColor(palette::TEXT), Pickable::IGNORE)],
    );
    // The whole height of the row takes a finger, not only the strip.
    let row =
        Node { padding: px(8).horizontal(), align_self: AlignSelf::Stretch, ..filling(row(12.0)) };
    (
        row,
        observe(seek_to_pointer::<Press>),
        observe(seek_to_pointer::<Drag>),
        children![strip, (Total, unbroken(text("", SMALL, palette::MUTED)))],
    )
}

fn seek_to_pointer<E: std::fmt::Debug + Clone + Reflect>(
    pointer: On<Pointer<E>>,
    strip: Single<(&ComputedNode, &UiGlobalTransform), With<Strip>>,
    window: Single<&Window>,
    analysis: Analysis,
    mut queue: ResMut<InputQueue>,
) {
    let rect = screen_rect(strip.0, strip.1, &window);
    let share = ((pointer.pointer_location.position.x - rect.min.x) / rect.width()).clamp(0.0, 1.0);
    if let Some(end) = analysis.watched_seconds() {
        queue.request_repeating(WatchAction::Seek((f64::from(share) * end as f64).round() as u64));
    }
}

fn show_timeline(
    strip: Single<(&mut Strip, &mut ImageNode, &ComputedNode)>,
    mut playhead: Single<&mut Node, With<Playhead>>,
    mut total: Single<&mut Text, With<Total>>,
    analysis: Analysis,
    hunt: Res<Hunt>,
    seek: Res<Seek>,
    mut images: ResMut<Assets<Image>>,
) {
    let (mut strip, mut image, node) = strip.into_inner();
    let nothing_yet = LookAhead::default();
    let ahead = analysis.watched().unwrap_or(&nothing_yet);
    let width = (node.size().x as u32).max(8);
    if analysis.is_changed() || strip.drawn_width != width {
        strip.drawn_width = width;
        image.image =
            images.add(strip_image(ahead, width as usize, node.inverse_scale_factor().recip()));
        set_text(&mut total, time_or_dots(analysis.watched_seconds()));
    }
    let now = seek.goal().unwrap_or(hunt.seconds());
    let left = percent((100.0 * now as f32 / ahead.seconds().max(1) as f32).min(100.0));
    if playhead.left != left {
        playhead.left = left;
    }
}

fn strip_image(ahead: &LookAhead, width: usize, scale: f32) -> Image {
    let bytes = |colour: Color| colour.to_srgba().to_u8_array();
    let mut pixels = vec![bytes(palette::PANEL); width * ROWS];
    pixels[4 * width..6 * width].fill(bytes(palette::HOVERED));
    let thickness = ((2.0 * scale) as usize).clamp(1, width);
    let mut mark = |times: &mut dyn Iterator<Item = u64>, rows: std::ops::Range<usize>, colour| {
        let mut next_free = 0;
        for x in times.map(|time| {
            (time as f64 / ahead.seconds() as f64 * (width - thickness) as f64) as usize
        }) {
            // Marks that would run together are left out, so that a long hunt is not one solid bar.
            if x >= next_free {
                for row in rows.clone() {
                    pixels[row * width + x..][..thickness].fill(colour);
                }
                next_free = x + rows.len() * thickness / 3 + 1;
            }
        }
    };
    mark(&mut ahead.meals.iter().map(|meal| meal.time), 3..7, bytes(palette::AQUA.with_alpha(0.7)));
    mark(
        &mut ahead.growths.iter().map(|&index| ahead.meals[index].time),
        0..ROWS,
        bytes(palette::GOLD),
    );
    Image {
        sampler: bevy::image::ImageSampler::nearest(),
        ..rgba_image(UVec2::new(width as u32, ROWS as u32), pixels.into_flattened())
    }
}
