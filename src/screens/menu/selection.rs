//! The chosen level: its details, and a live hunt of it.

use bevy::prelude::*;

use super::{
    actions::MenuAction,
    my_levels::Manage,
    packs::pack_buttons,
    shelf::{Selection, Shelf},
};
use crate::{
    level::{Level, LevelError},
    library::Source,
    platform::IN_BROWSER,
    session::{Screen, Show},
    sim::{Hunt, LoadLevel, Playback, large::gradual::LoadGradually, steering::Seek},
    text::{tr, translate_level},
    theme::*,
    view::{Animation, BoardArea, Icon, ReducedMotion, Subject, palette},
    words::cropped,
};

/// A larger board takes too long to spawn for a passing glance.
const LARGEST_DEMO: usize = 256;
const DEMO_SPEED: f32 = 4.0;
/// Real seconds, after which the menu is at rest.
const LONGEST_DEMO: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (rewind_demo, show_selection, show_buttons).chain().in_set(Show(Screen::Menu)),
    );
}

/// The card that the board's area is showing.
#[derive(Component, Default)]
struct Demo(Option<Selection>);

#[derive(Component, Clone, Copy)]
enum Detail {
    Name,
    Description,
    Facts,
}

pub(super) fn preview() -> impl Bundle {
    (BoardArea, Demo::default(), filling(Node::default()))
}

/// A column, or unless it is wide, a few lines over one row of buttons.
pub(super) fn details(layout: Layout) -> impl Bundle {
    let wide = layout.is_wide();
    let anywhere = TextLayout::linebreak(LineBreak::WordOrCharacter);
    let words = children![
        (Detail::Description, Prose, text("", BODY, palette::TEXT)),
        (Detail::Facts, text("", SMALL, palette::MUTED), anywhere, Displayed(wide))
    ];
    let few_lines =
        Node { min_height: px(36), max_height: px(68), overflow: Overflow::clip(), ..column(4.0) };
    let share =
        |action, icon, label| (filling(column(0.0)), children![button(action, icon, label)]);
    let play_button = || changing_button(MenuAction::Play, Icon::Gamepad, tr!("play"));
    let play = || (filling(column(0.0)), children![play_button()]);
    children![
        (Detail::Name, bold("", TITLE, palette::TEXT)),
        (
            if wide { filling(column(4.0)) } else { few_lines },
            Displayed(layout != Layout::Short),
            words
        ),
        (pack_buttons(layout), Displayed(wide)),
        (row(6.0), Displayed(wide), children![play(), manage()]),
        (
            row(6.0),
            children![
                (play(), Displayed(!wide)),
                share(MenuAction::Watch, Icon::Eye, tr!("watch")),
                share(MenuAction::Edit, Icon::Edit, tr!("edit")),
                (pack_buttons(layout), Displayed(!wide)),
                (manage(), Displayed(!wide)),
            ]
        ),
    ]
}

fn manage() -> impl Bundle {
    let undo = icon_button(Manage::Restore, Icon::Undo, tr!("undo-delete"));
    (row(4.0), children![undo, icon_button(Manage::Ask, Icon::More, tr!("manage"))])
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
    mut shown: Single<&mut Demo>,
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
    match loaded {
        Some(Ok(level)) if level.board.size().longest_side() <= LARGEST_DEMO => {
            let speed = DEMO_SPEED.max(level.answer() as f32 / LONGEST_DEMO);
            commands.insert_resource(Playback { paused: is_still, ..Playback::at_speed(speed) });
            commands.insert_resource(Subject::Hunt);
            commands.queue(LoadGradually(LoadLevel::new(level)));
        }
        _ => {
            commands.insert_resource(Subject::Nothing);
            commands.queue(LoadGradually(LoadLevel::new(Level::lone_shark(""))));
        }
    }
}

fn describe(detail: Detail, loaded: Option<&Result<Level, LevelError>>, shelf: &Shelf) -> String {
    match (loaded, detail) {
        (Some(Ok(level)), Detail::Name) => cropped(&level.name, 40),
        (Some(Ok(level)), Detail::Description) => cropped(&level.description, 160),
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

/// A finished demo comes to rest on the full board, not on an empty sea.
fn rewind_demo(
    hunt: Res<Hunt>,
    animation: Res<Animation>,
    mut playback: ResMut<Playback>,
    mut seek: ResMut<Seek>,
) {
    if hunt.ending().is_some() && hunt.seconds() > 0 && animation.still {
        playback.paused = true;
        *seek = Seek::To(0);
    }
}
