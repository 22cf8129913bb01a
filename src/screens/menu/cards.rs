//! The cards of the chosen chapter's levels.

use std::time::Duration;

use bevy::{prelude::*, ui_widgets::observe, window::RequestRedraw};

use super::{
    actions::MenuAction,
    shelf::{CARDS_PER_PAGE, CARDS_PER_ROW, Selection, Shelf},
};
use crate::{
    input::Acted,
    library::Source,
    progress::BoardId,
    rules::Size,
    session::{Saves, Screen, Show},
    text::{shown_name, tr, translate_level},
    theme::*,
    view::{Art, Icon, palette, thumbnail},
    words::cropped,
};

/// How long the pointer rests on a card to choose it. Crossing one on the way elsewhere is quicker.
const REST: Duration = Duration::from_millis(350);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Resting>();
    app.add_observer(|_: On<Acted>, mut resting: ResMut<Resting>| resting.0 = None);
    app.add_systems(
        Update,
        (choose_by_resting, show_cards, fit_thumbnails).chain().in_set(Show(Screen::Menu)),
    );
}

#[derive(Component, Default)]
struct CardGrid {
    /// The first card of the page that it holds.
    showing: Option<Selection>,
}

/// A board's picture, which is kept as large as fits its frame.
#[derive(Component)]
struct Thumbnail(Size);

/// The card that the pointer last moved on, and how long ago.
#[derive(Resource, Default)]
struct Resting(Option<(usize, Timer)>);

pub(super) fn card_grid(layout: Layout) -> impl Bundle {
    let gap = if layout.is_wide() { 8.0 } else { 4.0 };
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(CARDS_PER_ROW as u16, 1.0),
        grid_template_rows: RepeatedGridTrack::flex(2, 1.0),
        column_gap: px(gap),
        ..filling(column(gap))
    };
    (CardGrid::default(), grid)
}

fn show_cards(
    grid: Single<(Entity, &mut CardGrid)>,
    shelf: Res<Shelf>,
    saves: Res<Saves>,
    layout: Res<Layout>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let (entity, mut grid) = grid.into_inner();
    let first = Selection {
        card: shelf.selection.card / CARDS_PER_PAGE * CARDS_PER_PAGE,
        ..shelf.selection
    };
    if grid.showing == Some(first) {
        return;
    }
    grid.showing = Some(first);
    commands.entity(entity).despawn_children();
    let page = shelf.current().levels.iter().enumerate().skip(first.card).take(CARDS_PER_PAGE);
    for (index, source) in page {
        commands.spawn((ChildOf(entity), card(*layout, index, source, &saves, &mut images)));
    }
}

fn card(
    layout: Layout,
    index: usize,
    source: &Source,
    saves: &Saves,
    images: &mut Assets<Image>,
) -> impl Bundle {
    let (mut is_begun, mut is_helped) = (false, false);
    let (name, size, image, earned, time) = match source.load_for_window() {
        Ok(mut level) => {
            translate_level(&mut level, source);
            let record = saves.record(&level);
            let attempt = saves.progress.attempts.get(&BoardId::of(&level));
            let time = match attempt {
                Some(moves) => {
                    Some(tr!("card-attempt", seconds = moves.0.len(), roomy = layout.is_wide()))
                }
                None => record.map(|record| tr!("time", seconds = record.seconds())),
            };
            is_begun = attempt.is_some();
            is_helped = record.is_some_and(|record| record.helped);
            let image = ImageNode::new(images.add(thumbnail(&level)));
            let earned = record.map_or(0, |record| record.stars);
            (shown_name(&level), level.board.size(), image, earned, time.unwrap_or_default())
        }
        Err(_) => {
            let image = ImageNode::solid_color(palette::WINE);
            (cropped(&source.name(), 80), Size::new(1, 1), image, 0, tr!("card-cannot-open"))
        }
    };
    let tint = if is_begun { palette::AQUA } else { palette::GOLD };
    let side = if layout.is_wide() { 14.0 } else { 11.0 };
    let help_mark = (picture(Art::Icon(Icon::Hint), side, palette::MUTED), Displayed(is_helped));
    let score = children![
        (row(2.0), Pickable::IGNORE, children![stars(earned, side), help_mark]),
        unbroken(text(time, SMALL, tint))
    ];
    let frame = Node { justify_content: JustifyContent::Center, ..filling(row(0.0)) };
    let picture = (
        Thumbnail(size),
        image.with_mode(NodeImageMode::Stretch),
        Node { position_type: PositionType::Absolute, width: px(0), height: px(0), ..default() },
        Pickable::IGNORE,
    );
    let padding = if layout.is_wide() { 6 } else { 4 };
    let node = Node {
        padding: px(padding).all(),
        overflow: Overflow::clip(),
        min_width: px(0),
        ..column(2.0)
    };
    (
        pressable(MenuAction::Card(index), node),
        observe(move |_: On<Pointer<Move>>, mut resting: ResMut<Resting>| {
            resting.0 = Some((index, Timer::new(REST, TimerMode::Once)));
        }),
        observe(move |_: On<Pointer<Out>>, mut resting: ResMut<Resting>| {
            resting.0.take_if(|(card, _)| *card == index);
        }),
        children![
            (frame, Pickable::IGNORE, children![picture]),
            (bold("", SMALL, palette::TEXT), few_lines(name, 2)),
            (
                Node {
                    min_height: px(15),
                    row_gap: px(0),
                    column_gap: px(2),
                    ..wrapping(spread())
                },
                Pickable::IGNORE,
                score
            ),
        ],
    )
}

fn choose_by_resting(
    mut resting: ResMut<Resting>,
    time: Res<Time>,
    mut shelf: ResMut<Shelf>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some((card, timer)) = &mut resting.0 else {
        return;
    };
    redraw.write(RequestRedraw);
    if timer.tick(time.delta()).is_finished() {
        shelf.choose_card(*card);
        resting.0 = None;
    }
}

fn fit_thumbnails(
    mut thumbnails: Query<(&Thumbnail, &ChildOf, &mut Node)>,
    frames: Query<&ComputedNode, Changed<ComputedNode>>,
) {
    for (Thumbnail(size), frame, mut node) in &mut thumbnails {
        if let Ok(frame) = frames.get(frame.parent()) {
            let cells = Vec2::new(size.cols as f32, size.rows as f32);
            let fitted =
                cells * (frame.size() * frame.inverse_scale_factor() / cells).min_element();
            if (node.width, node.height) != (px(fitted.x), px(fitted.y)) {
                node.width = px(fitted.x);
                node.height = px(fitted.y);
            }
        }
    }
}
