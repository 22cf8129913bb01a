//! The menu's chapter list, its level cards and the chosen level's details.

use std::sync::Arc;

use bevy::{prelude::*, ui_widgets::observe};

use super::Menu;
use crate::{
    Level,
    level::Source,
    progress::{BoardId, Record},
    rules::Size,
    sim::{LoadLevel, Pilot},
    ui::{
        Action, Saves,
        banner::quoted,
        widgets::{
            BODY, Lit, SMALL, bold, button, column, filling, picture, pressable, row, set_text,
            spread, stars, text,
        },
    },
    view::{Art, Awake, Icon, palette, thumbnail},
    words::cropped,
};

pub(super) const PAGE: usize = 8;
/// A larger board takes too long to spawn for a passing glance.
const LARGEST_DEMO: usize = 256;

#[derive(Component)]
pub(super) struct ChapterList;

#[derive(Component, Default)]
pub(super) struct CardGrid {
    /// The chapter and page that it holds.
    showing: Option<(usize, usize)>,
    /// The chapter and card that are being hunted.
    demo: Option<(usize, usize)>,
}

#[derive(Component, Clone, Copy)]
pub(super) enum Detail {
    Name,
    Description,
    Facts,
}

pub(super) fn chapter_list() -> impl Bundle {
    (ChapterList, Node { width: px(190), padding: px(10).horizontal(), ..column(5.0) })
}

pub(super) fn card_grid() -> impl Bundle {
    let grid = Node {
        display: Display::Grid,
        height: percent(52),
        grid_template_columns: RepeatedGridTrack::flex(PAGE as u16 / 2, 1.0),
        grid_template_rows: RepeatedGridTrack::flex(2, 1.0),
        padding: UiRect::new(px(0), px(12), px(8), px(0)),
        column_gap: px(8),
        ..column(8.0)
    };
    (CardGrid::default(), grid)
}

fn record<'a>(saves: &'a Saves, level: &Level) -> Option<&'a Record> {
    saves.progress.records.get(&BoardId::of(level))
}

pub(super) fn show_chapters(
    list: Single<Entity, Added<ChapterList>>,
    menu: Res<Menu>,
    saves: Res<Saves>,
    mut commands: Commands,
) {
    for (index, chapter) in menu.chapters.iter().enumerate() {
        let (icon, tint, tally) = if chapter.folder.is_some() {
            (Icon::Folder, palette::MUTED, chapter.levels.len().to_string())
        } else {
            let earned: usize = chapter
                .levels
                .iter()
                .filter_map(|source| Some(usize::from(record(&saves, &source.load().ok()?)?.stars)))
                .sum();
            (Icon::Star, palette::GOLD, format!("{earned}/{}", 3 * chapter.levels.len()))
        };
        commands.spawn((
            ChildOf(*list),
            pressable(
                Action::Chapter(index),
                Node { height: px(38), padding: px(9).horizontal(), ..row(3.0) },
            ),
            children![
                (
                    text(chapter.title.clone(), BODY, palette::TEXT),
                    TextLayout::no_wrap(),
                    filling(Node::default())
                ),
                text(tally, SMALL, palette::MUTED),
                picture(Art::Icon(icon), 12.0, tint)
            ],
        ));
    }
    commands.spawn((
        ChildOf(*list),
        Pager,
        Node { justify_content: JustifyContent::Center, ..row(5.0) },
        children![
            button(Action::Page(-1), Icon::Previous, "Back"),
            button(Action::Page(1), Icon::Next, "More")
        ],
    ));
}

#[derive(Component)]
pub(super) struct Pager;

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
        let record = level.as_ref().and_then(|level| record(&saves, level));
        let name =
            cropped(&level.as_ref().map_or_else(|| source.name(), |level| level.name.clone()), 40);
        let time = if level.is_none() {
            "has errors".to_owned()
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

pub(super) fn show_selection(
    mut grid: Single<&mut CardGrid>,
    mut buttons: Query<(&Action, &mut Lit)>,
    mut details: Query<(&Detail, &mut Text)>,
    menu: Res<Menu>,
    mut commands: Commands,
) {
    for (action, mut lit) in &mut buttons {
        lit.set_if_neq(Lit(
            [Action::Chapter(menu.chapter), Action::Card(menu.card), Action::Play].contains(action)
        ));
    }
    if grid.demo.replace((menu.chapter, menu.card)) == Some((menu.chapter, menu.card)) {
        return;
    }
    let loaded = menu.selected().map(Source::load_for_window);
    let words = match (&loaded, &menu.current().folder) {
        (Some(Ok(level)), _) => [
            cropped(&level.name, 40),
            cropped(&level.description, 160),
            format!("{}  ·  {} fish", level.board.size(), level.board.fish_count()),
        ],
        (Some(Err(error)), _) => [
            "Cannot be read".to_owned(),
            error.problems.first().map_or(String::new(), |problem| quoted(&problem.fault)),
            "Open it to see where.".to_owned(),
        ],
        (None, folder) => [
            "No levels yet".to_owned(),
            "Press N to make one, or put level files in this folder:".to_owned(),
            folder.as_ref().map_or(String::new(), |folder| folder.display().to_string()),
        ],
    };
    for (detail, mut text) in &mut details {
        set_text(&mut text, &words[*detail as usize]);
    }
    let demo = loaded
        .and_then(Result::ok)
        .filter(|level| level.board.size().longest_side() <= LARGEST_DEMO);
    commands.trigger(LoadLevel {
        level: Arc::new(demo.unwrap_or_else(|| Level::lone_shark(""))),
        pilot: Pilot::Solver,
    });
}
