//! The chapters, with the stars earned in each: all in a list, or where room is short, one at a time.

use bevy::prelude::*;

use super::{
    actions::MenuAction,
    shelf::{CARDS_PER_PAGE, Chapter, Shelf},
};
use crate::{
    session::{Present, Saves, Screen},
    text::tr,
    theme::{
        buttons::{button, icon_button, pressable},
        widgets::{BODY, Displayed, SMALL, column, filling, picture, row, text},
    },
    view::{Art, Icon, palette},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_chapters, show_chosen_chapter, show_pager)
            .chain()
            .run_if(in_state(Screen::Menu))
            .in_set(Present),
    );
}

#[derive(Component)]
struct ChapterList;

/// The chapter that the stepper names.
#[derive(Component, Default)]
struct ChosenChapter(Option<usize>);

#[derive(Component)]
#[require(Displayed(false))]
struct Pager;

pub(super) fn chapter_list() -> impl Bundle {
    (ChapterList, Node { width: px(190), padding: px(10).horizontal(), ..column(5.0) })
}

pub(super) fn chapter_stepper() -> impl Bundle {
    let name = Node { padding: px(6).horizontal(), ..filling(row(3.0)) };
    (
        row(4.0),
        children![
            icon_button(MenuAction::StepChapter(-1), Icon::Previous, tr!("previous-chapter")),
            (ChosenChapter::default(), name),
            pager(),
            icon_button(MenuAction::StepChapter(1), Icon::Next, tr!("next-chapter")),
        ],
    )
}

fn pager() -> impl Bundle {
    (
        Pager,
        Node { justify_content: JustifyContent::Center, ..row(5.0) },
        children![
            button(MenuAction::Page(-1), Icon::Previous, tr!("page-back")),
            button(MenuAction::Page(1), Icon::Next, tr!("page-more"))
        ],
    )
}

fn show_chapters(
    list: Single<Entity, Added<ChapterList>>,
    shelf: Res<Shelf>,
    saves: Res<Saves>,
    mut commands: Commands,
) {
    for (index, chapter) in shelf.chapters.iter().enumerate() {
        let node = Node { height: px(38), padding: px(9).horizontal(), ..row(3.0) };
        let button = pressable(MenuAction::Chapter(index), node);
        commands.spawn((ChildOf(*list), button, title_and_tally(chapter, &saves)));
    }
    commands.spawn((ChildOf(*list), pager()));
}

fn show_chosen_chapter(
    name: Single<(Entity, &mut ChosenChapter)>,
    shelf: Res<Shelf>,
    saves: Res<Saves>,
    mut commands: Commands,
) {
    let (entity, mut shown) = name.into_inner();
    if shown.0 != Some(shelf.choice.chapter) {
        shown.0 = Some(shelf.choice.chapter);
        commands.entity(entity).despawn_children().insert(title_and_tally(shelf.current(), &saves));
    }
}

fn title_and_tally(chapter: &Chapter, saves: &Saves) -> impl Bundle {
    let (icon, tint, tally) = if chapter.folder.is_some() {
        (Icon::Folder, palette::MUTED, chapter.levels.len().to_string())
    } else {
        let levels = chapter.levels.iter().filter_map(|source| source.load().ok());
        let earned: usize = levels
            .filter_map(|level| saves.record(&level))
            .map(|record| usize::from(record.stars))
            .sum();
        (Icon::Star, palette::GOLD, format!("{earned}/{}", 3 * chapter.levels.len()))
    };
    let title = text(chapter.title.clone(), BODY, palette::TEXT);
    children![
        (title, TextLayout::no_wrap(), filling(Node::default())),
        text(tally, SMALL, palette::MUTED),
        picture(Art::Icon(icon), 12.0, tint)
    ]
}

fn show_pager(mut pager: Single<&mut Displayed, With<Pager>>, shelf: Res<Shelf>) {
    pager.set_if_neq(Displayed(shelf.current().levels.len() > CARDS_PER_PAGE));
}
