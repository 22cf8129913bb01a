//! The cards of the chosen chapter's levels.

use bevy::{prelude::*, ui_widgets::observe};

use super::{Menu, chapters::Pager};
use crate::{
    rules::Size,
    ui::{
        Action, Saves,
        widgets::{SMALL, bold, column, filling, pressable, row, spread, stars, text},
    },
    view::{Awake, palette, thumbnail},
    words::cropped,
};

pub(super) const ROW: usize = 4;
pub(super) const PAGE: usize = 2 * ROW;
#[derive(Component, Default)]
pub(super) struct CardGrid {
    /// The chapter and page that it holds.
    showing: Option<(usize, usize)>,
}

pub(super) fn card_grid() -> impl Bundle {
    let grid = Node {
        display: Display::Grid,
        height: percent(52),
        grid_template_columns: RepeatedGridTrack::flex(ROW as u16, 1.0),
        grid_template_rows: RepeatedGridTrack::flex(2, 1.0),
        padding: UiRect::new(px(0), px(12), px(8), px(0)),
        column_gap: px(8),
        ..column(8.0)
    };
    (CardGrid::default(), grid)
}

pub(super) fn show_cards(
    grid: Single<(Entity, &mut CardGrid)>,
    mut pager: Single<&mut Visibility, With<Pager>>,
    menu: Res<Menu>,
    saves: Res<Saves>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
    mut awake: ResMut<Awake>,
) {
    let (entity, mut grid) = grid.into_inner();
    let (chapter, page) = (menu.current(), menu.card / PAGE);
    if grid.showing.replace((menu.chapter, page)) == Some((menu.chapter, page)) {
        return;
    }
    awake.keep();
    **pager = if chapter.levels.len() > PAGE { Visibility::Inherited } else { Visibility::Hidden };
    commands.entity(entity).despawn_children();
    for (index, source) in chapter.levels.iter().enumerate().skip(page * PAGE).take(PAGE) {
        let level = source.load_for_window().ok();
        let record = level.as_ref().and_then(|level| saves.record(level));
        let name =
            cropped(&level.as_ref().map_or_else(|| source.name(), |level| level.name.clone()), 22);
        let time = if level.is_none() {
            "cannot open".to_owned()
        } else {
            record.map_or(String::new(), |record| format!("{} s", record.seconds()))
        };
        let size = level.as_ref().map_or(Size::new(1, 1), |level| level.board.size());
        let image = level.as_ref().map_or_else(
            || ImageNode::solid_color(palette::WINE),
            |level| ImageNode::new(images.add(thumbnail(level))),
        );
        commands.spawn((
            ChildOf(entity),
            pressable(
                Action::Card(index),
                Node {
                    padding: px(6).all(),
                    overflow: Overflow::clip(),
                    min_width: px(0),
                    ..column(2.0)
                },
            ),
            observe(move |_: On<Pointer<Move>>, mut menu: ResMut<Menu>| menu.card = index),
            children![
                (
                    Node { justify_content: JustifyContent::Center, ..filling(row(0.0)) },
                    Pickable::IGNORE,
                    children![(
                        Thumbnail(size),
                        image.with_mode(NodeImageMode::Stretch),
                        Node {
                            position_type: PositionType::Absolute,
                            width: px(0),
                            height: px(0),
                            ..default()
                        },
                        Pickable::IGNORE
                    )]
                ),
                (bold(name, SMALL, palette::TEXT), TextLayout::no_wrap()),
                (
                    spread(),
                    Pickable::IGNORE,
                    children![
                        stars(record.map_or(0, |record| record.stars), 14.0),
                        text(time, SMALL, palette::GOLD)
                    ]
                ),
            ],
        ));
    }
}

/// A board's picture, which is kept as large as fits its frame.
#[derive(Component)]
pub(super) struct Thumbnail(Size);

pub(super) fn fit_thumbnails(
    mut thumbnails: Query<(&Thumbnail, &ChildOf, &mut Node)>,
    frames: Query<&ComputedNode, Changed<ComputedNode>>,
) {
    for (Thumbnail(size), frame, mut node) in &mut thumbnails {
        if let Ok(frame) = frames.get(frame.parent()) {
            let cells = Vec2::new(size.cols as f32, size.rows as f32);
            let fitted =
                cells * (frame.size() * frame.inverse_scale_factor() / cells).min_element();
            if (node.width, node.height) != (px(fitted.x), px(fitted.y)) {
                (node.width, node.height) = (px(fitted.x), px(fitted.y));
            }
        }
    }
}
