//! The chapters, with the stars earned in each: in a list, or where room is short, one at a time.

use bevy::{prelude::*, ui_widgets::ScrollIntoView};

use super::{
    actions::MenuAction,
    shelf::{CARDS_PER_PAGE, Listed, Selection, Shelf},
};
use crate::{
    session::{Saves, Screen, Show},
    text::tr,
    theme::*,
    view::{Art, Icon, palette},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_chapters, scroll_to_chosen, show_chosen_chapter, show_pager)
            .chain()
            .in_set(Show(Screen::Menu)),
    );
}

#[derive(Component, Default)]
struct ChapterList {
    /// The shelf's reading that its rows are of.
    reading: Option<u32>,
    /// The chapter that it last scrolled to.
    followed: Option<usize>,
}

/// The chapter that the stepper names.
#[derive(Component, Default)]
struct ChosenChapter(Option<Selection>);

#[derive(Component)]
#[require(Displayed(false))]
struct Pager;

pub(super) fn chapter_list(text_scale: TextScale) -> impl Bundle {
    let inside = Node { padding: px(10).horizontal(), ..column(0.0) };
    let rows = children![(ChapterList::default(), column(4.0))];
    (
        Node { width: px(200.0 * text_scale.0), ..column(4.0) },
        children![scrolling(filling(Node::default()), inside, rows), pager()],
    )
}

pub(super) fn chapter_stepper() -> impl Bundle {
    let name = Node { padding: px(6).horizontal(), ..filling(row(3.0)) };
    (
        row(4.0),
        children![
            icon_button(MenuAction::StepChapter(-1), Icon::Previous, tr!("previous-chapter")),
            (ChosenChapter::default(), name),
            icon_button(MenuAction::StepChapter(1), Icon::Next, tr!("next-chapter")),
        ],
    )
}

pub(super) fn pager() -> impl Bundle {
    (
        Pager,
        middle(5.0),
        children![
            icon_button(MenuAction::Page(-1), Icon::Left, tr!("page-back")),
            icon_button(MenuAction::Page(1), Icon::Right, tr!("page-more"))
        ],
    )
}

fn show_chapters(
    list: Single<(Entity, &mut ChapterList)>,
    shelf: Res<Shelf>,
    saves: Res<Saves>,
    mut commands: Commands,
) {
    let (entity, mut list) = list.into_inner();
    if list.reading.replace(shelf.selection.reading) == Some(shelf.selection.reading) {
        return;
    }
    list.followed = None;
    commands.entity(entity).despawn_children();
    for (index, chapter) in shelf.chapters.iter().enumerate() {
        let node = Node { min_height: px(32), padding: px(9).horizontal(), ..row(3.0) };
        let button = pressable(MenuAction::Chapter(index), node);
        commands.spawn((ChildOf(entity), button, title_and_tally(chapter, &saves)));
    }
}

fn scroll_to_chosen(
    list: Single<(&mut ChapterList, &Children)>,
    nodes: Query<&ComputedNode>,
    shelf: Res<Shelf>,
    mut commands: Commands,
) {
    let ((mut list, rows), chosen) = (list.into_inner(), shelf.selection.chapter);
    let laid_out =
        rows.get(chosen).filter(|&&row| nodes.get(row).is_ok_and(|node| !node.is_empty()));
    if let Some(&entity) = laid_out
        && list.followed.replace(chosen) != Some(chosen)
    {
        commands.trigger(ScrollIntoView { entity });
    }
}

fn show_chosen_chapter(
    name: Single<(Entity, &mut ChosenChapter)>,
    shelf: Res<Shelf>,
    saves: Res<Saves>,
    mut commands: Commands,
) {
    let (entity, mut shown) = name.into_inner();
    let chapter = Some(Selection { card: 0, ..shelf.selection });
    if shown.0 != chapter {
        shown.0 = chapter;
        commands.entity(entity).despawn_children().insert(title_and_tally(shelf.current(), &saves));
    }
}

fn title_and_tally(chapter: &Listed, saves: &Saves) -> impl Bundle {
    let (icon, tint, tally) = match chapter.stars(&saves.progress) {
        Some(earned) => {
            (Icon::Star, palette::GOLD, format!("{earned}/{}", 3 * chapter.levels.len()))
        }
        None => (Icon::Folder, palette::MUTED, chapter.levels.len().to_string()),
    };
    let title = (text("", BODY, palette::TEXT), few_lines(chapter.title.clone(), 2));
    children![
        (filling(column(0.0)), Pickable::IGNORE, children![title]),
        text(tally, SMALL, palette::MUTED),
        picture(Art::Icon(icon), 12.0, tint)
    ]
}

fn show_pager(mut pager: Single<&mut Displayed, With<Pager>>, shelf: Res<Shelf>) {
    pager.set_if_neq(Displayed(shelf.current().levels.len() > CARDS_PER_PAGE));
}
