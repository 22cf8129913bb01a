//! The chapters, with the stars earned in each: in a list, or where room is short, one at a time.

use std::ops::Range;

use bevy::{prelude::*, ui_widgets::observe};

use super::{
    actions::MenuAction,
    shelf::{CARDS_PER_PAGE, Listed, Selection, Shelf},
};
use crate::{
    input::{Devices, notches},
    session::{Saves, Screen, Show},
    text::tr,
    theme::*,
    view::{Art, Icon, palette},
};

const ROW_HEIGHT: f32 = 32.0;
const GAP: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_chapters, show_chosen_chapter, show_pager).chain().in_set(Show(Screen::Menu)),
    );
}

/// It holds the rows that fit, and scrolls to the others.
#[derive(Component, Default)]
struct ChapterList {
    first: f32,
    spawned: Range<usize>,
    /// The selection that the list last scrolled to.
    followed: Option<Selection>,
}

/// Shown when some chapters do not fit.
#[derive(Component)]
#[require(Displayed(false))]
struct Scroller;

/// The chapter that the stepper names.
#[derive(Component, Default)]
struct ChosenChapter(Option<Selection>);

#[derive(Component)]
#[require(Displayed(false))]
struct Pager;

pub(super) fn chapter_list() -> impl Bundle {
    let scroll = |wheel: On<Pointer<Scroll>>, mut list: Single<&mut ChapterList>| {
        list.first -= notches(wheel.unit, wheel.y);
    };
    let steps = children![
        icon_button(MenuAction::StepChapter(-1), Icon::Up, tr!("previous-chapter")),
        icon_button(MenuAction::StepChapter(1), Icon::Down, tr!("next-chapter")),
    ];
    (
        Node { width: px(200), padding: px(10).horizontal(), ..column(GAP) },
        children![
            (ChapterList::default(), filling(column(GAP)), observe(scroll)),
            (Scroller, middle(5.0), steps),
            pager(),
        ],
    )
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
        middle(5.0),
        children![
            button(MenuAction::Page(-1), Icon::Previous, tr!("page-back")),
            button(MenuAction::Page(1), Icon::Next, tr!("page-more"))
        ],
    )
}

fn show_chapters(
    list: Single<(Entity, &mut ChapterList, &ComputedNode)>,
    mut scroller: Single<&mut Displayed, With<Scroller>>,
    shelf: Res<Shelf>,
    saves: Res<Saves>,
    devices: Res<Devices>,
    mut commands: Commands,
) {
    let (entity, mut list, node) = list.into_inner();
    let height = if devices.touch { FINGER } else { ROW_HEIGHT };
    let room = ((node.size().y * node.inverse_scale_factor() + GAP) / (height + GAP)) as usize;
    let (count, chosen) = (shelf.chapters.len(), shelf.selection.chapter);
    if room == 0 {
        return;
    }
    scroller.set_if_neq(Displayed(count > room));
    if list.followed != Some(shelf.selection) || list.spawned.len() != room.min(count) {
        list.first = list.first.clamp((chosen + 1).saturating_sub(room) as f32, chosen as f32);
    }
    list.first = list.first.clamp(0.0, count.saturating_sub(room) as f32);

    let wanted = list.first as usize..count.min(list.first as usize + room);
    let was_read_again =
        list.followed.is_none_or(|before| before.reading != shelf.selection.reading);
    if wanted != list.spawned || was_read_again {
        commands.entity(entity).despawn_children();
        for index in wanted.clone() {
            let node = Node { height: px(height), padding: px(9).horizontal(), ..row(3.0) };
            let button = pressable(MenuAction::Chapter(index), node);
            commands.spawn((
                ChildOf(entity),
                button,
                title_and_tally(&shelf.chapters[index], &saves),
            ));
        }
    }
    list.spawned = wanted;
    list.followed = Some(shelf.selection);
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
    let title = (text("", BODY, palette::TEXT), one_line(chapter.title.clone()));
    children![
        (title, filling(Node::default())),
        text(tally, SMALL, palette::MUTED),
        picture(Art::Icon(icon), 12.0, tint)
    ]
}

fn show_pager(mut pager: Single<&mut Displayed, With<Pager>>, shelf: Res<Shelf>) {
    pager.set_if_neq(Displayed(shelf.current().levels.len() > CARDS_PER_PAGE));
}
