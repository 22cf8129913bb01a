//! The chosen level's details and buttons.

use bevy::prelude::*;

use super::{
    actions::MenuAction,
    my_levels::Manage,
    packs::pack_buttons,
    preview::start_demo,
    shelf::{Selection, Shelf},
};
use crate::{
    level::{Level, LevelError},
    library::Source,
    platform::IN_BROWSER,
    session::{Screen, Show},
    text::{shown_name, tr, translate_level},
    theme::*,
    view::{Icon, ReducedMotion, palette},
    words::cropped,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_selection, show_buttons).chain().in_set(Show(Screen::Menu)));
}

/// The card that the details are of.
#[derive(Component, Default)]
struct Described(Option<Selection>);

#[derive(Component, Clone, Copy)]
enum Detail {
    Name,
    Description,
    Facts,
}

/// A column, or unless it is wide, a few lines over one row of buttons.
pub(super) fn details(layout: Layout) -> impl Bundle {
    let wide = layout.is_wide();
    let anywhere = TextLayout::linebreak(LineBreak::WordOrCharacter);
    let words = children![
        (Detail::Name, bold("", TITLE, palette::TEXT), anywhere),
        (Detail::Description, text("", BODY, palette::TEXT)),
        (Detail::Facts, text("", SMALL, palette::MUTED), anywhere)
    ];
    let place = match layout {
        Layout::Wide => filling(Node::default()),
        Layout::Tall => Node { height: vh(13), min_height: px(38), ..default() },
        Layout::Short => Node { height: vh(20), ..default() },
    };
    let play = || changing_button(MenuAction::Play, Icon::Gamepad, tr!("play"));
    children![
        (Described::default(), Readable, scrolling(place, column(2.0), words)),
        (pack_buttons(layout), Displayed(wide)),
        (row(4.0), Displayed(wide), children![play(), manage()]),
        (
            wrapping(row(4.0)),
            children![
                (play(), Displayed(!wide)),
                bar_button(layout, MenuAction::Watch, Icon::Eye, tr!("watch")),
                bar_button(layout, MenuAction::Edit, Icon::Edit, tr!("edit")),
                (pack_buttons(layout), Displayed(!wide)),
                (manage(), Displayed(!wide)),
            ]
        ),
    ]
}

fn manage() -> impl Bundle {
    let undo = icon_button(Manage::Restore, Icon::Undo, tr!("undo-delete"));
    (row(4.0), children![undo, icon_button(Manage::Ask, Icon::Folder, tr!("manage"))])
}

fn show_buttons(
    mut lights: Query<(&MenuAction, &mut Lit)>,
    mut buttons: Query<(&MenuAction, &mut Visibility)>,
    mut faces: Query<&mut Face, With<MenuAction>>,
    shelf: Res<Shelf>,
) {
    let goes_on = shelf.to_continue.is_some() && shelf.selected() == shelf.to_continue.as_ref();
    for mut face in &mut faces {
        let label = if goes_on { tr!("continue") } else { tr!("play") };
        face.set_if_neq(Face { art: Icon::Gamepad.into(), label });
    }
    let Selection { chapter, card, .. } = shelf.selection;
    let lit = [MenuAction::Chapter(chapter), MenuAction::Card(card), MenuAction::Play];
    light(&mut lights, |action| lit.contains(action));
    for (action, mut visibility) in &mut buttons {
        if matches!(action, MenuAction::Play | MenuAction::Watch | MenuAction::Edit) {
            set_shown(&mut visibility, shelf.selected().is_some());
        }
    }
}

fn show_selection(
    mut shown: Single<&mut Described>,
    mut details: Query<(&Detail, &mut Text)>,
    shelf: Res<Shelf>,
    reduced: Res<ReducedMotion>,
    mut commands: Commands,
) {
    if shown.0 == Some(shelf.selection) {
        return;
    }
    // The menu opens on a full board, which stays still until another level is chosen.
    let is_still = shown.0.replace(shelf.selection).is_none() || reduced.0;
    let load = |source: &Source| {
        let mut level = source.load_for_window()?;
        translate_level(&mut level, source);
        Ok(level)
    };
    let loaded = shelf.selected().map(load);
    for (&detail, mut text) in &mut details {
        set_text(&mut text, describe(detail, loaded.as_ref(), &shelf));
    }
    start_demo(loaded.and_then(Result::ok), is_still, &mut commands);
}

fn describe(detail: Detail, loaded: Option<&Result<Level, LevelError>>, shelf: &Shelf) -> String {
    match (loaded, detail) {
        (Some(Ok(level)), Detail::Name) => shown_name(level),
        (Some(Ok(level)), Detail::Description) => cropped(&level.description, 400),
        (Some(Ok(level)), Detail::Facts) => {
            tr!("level-facts", size = level.board.size(), fish = level.board.fish_count())
        }
        (Some(Err(_)), Detail::Name) => tr!("broken-title"),
        (Some(Err(error)), Detail::Description) => {
            error.first_fault().map(cause).unwrap_or_default()
        }
        (Some(Err(_)), Detail::Facts) => tr!("broken-advice"),
        (None, Detail::Name) => tr!("no-levels-title"),
        (None, Detail::Description) => tr!("no-levels-advice", browser = IN_BROWSER),
        (None, Detail::Facts) if IN_BROWSER => String::new(),
        (None, Detail::Facts) => {
            shelf.current().folder.clone().unwrap_or_default().display().to_string()
        }
    }
}
