//! The list of chapters, with the stars earned in each.

use bevy::prelude::*;

use super::{
    actions::MenuAction,
    shelf::{CARDS_PER_PAGE, Chapter, Shelf},
};
use crate::{
    session::{Present, Saves, Screen},
    text::tr,
    theme::{
        buttons::{button, pressable},
        widgets::{BODY, SMALL, column, filling, picture, row, set_shown, text},
    },
    view::{Art, Icon, palette},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_chapters, show_pager).chain().run_if(in_state(Screen::Menu)).in_set(Present),
    );
}

#[derive(Component)]
struct ChapterList;

#[derive(Component)]
struct Pager;

pub(super) fn chapter_list() -> impl Bundle {
    (ChapterList, Node { width: px(190), padding: px(10).horizontal(), ..column(5.0) })
}

fn show_chapters(
    list: Single<Entity, Added<ChapterList>>,
    shelf: Res<Shelf>,
    saves: Res<Saves>,
    mut commands: Commands,
) {
    for (index, chapter) in shelf.chapters.iter().enumerate() {
        commands.spawn((ChildOf(*list), chapter_button(index, chapter, &saves)));
    }
    commands.spawn((
        ChildOf(*list),
        Pager,
        Node { justify_content: JustifyContent::Center, ..row(5.0) },
        children![
            button(MenuAction::Page(-1), Icon::Previous, tr!("page-back")),
            button(MenuAction::Page(1), Icon::Next, tr!("page-more"))
        ],
    ));
}

fn chapter_button(index: usize, chapter: &Chapter, saves: &Saves) -> impl Bundle {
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
    let node = Node { height: px(38), padding: px(9).horizontal(), ..row(3.0) };
    (
        pressable(MenuAction::Chapter(index), node),
        children![
            (
                text(chapter.title.clone(), BODY, palette::TEXT),
                TextLayout::no_wrap(),
                filling(Node::default())
            ),
            text(tally, SMALL, palette::MUTED),
            picture(Art::Icon(icon), 12.0, tint)
        ],
    )
}

fn show_pager(mut pager: Single<&mut Visibility, With<Pager>>, shelf: Res<Shelf>) {
    set_shown(&mut pager, shelf.current().levels.len() > CARDS_PER_PAGE);
}
