//! The list of chapters, with the stars earned in each.

use bevy::prelude::*;

use super::Menu;
use crate::{
    ui::{
        Action, Saves,
        widgets::{BODY, SMALL, button, column, filling, picture, pressable, row, text},
    },
    view::{Art, Icon, palette},
};

#[derive(Component)]
pub(super) struct ChapterList;

pub(super) fn chapter_list() -> impl Bundle {
    (ChapterList, Node { width: px(190), padding: px(10).horizontal(), ..column(5.0) })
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
                .filter_map(|source| Some(usize::from(saves.record(&source.load().ok()?)?.stars)))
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
