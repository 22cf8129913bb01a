//! The bar above a level, and the window's title.

use bevy::prelude::*;

use super::picture::PictureAction;
use crate::{
    input::{CameraAction, Chord, Key, Keymap},
    session::{Go, OpenLevel, Place, Present, Screen, Sharing, in_level, reset},
    sim::{Hunt, Playback},
    text::tr,
    theme::*,
    view::{Framing, Icon, Marks},
    words::cropped,
};

pub(super) fn plugin(app: &mut App) {
    for screen in [Screen::Watch, Screen::Play] {
        app.add_systems(OnExit(screen), reset::<Marks>);
    }

    app.add_systems(
        Update,
        (show_heading, show_error, show_title, light_buttons).run_if(in_level).in_set(Present),
    );
}

#[derive(Component)]
enum Heading {
    Name,
    Detail,
}

pub(in crate::screens) fn level_heading() -> impl Bundle {
    heading(Heading::Name, Heading::Detail)
}

pub(in crate::screens) fn level_bar(layout: Layout) -> impl Bundle {
    top_bar(
        layout,
        children![
            icon_button(Go::MENU, Icon::Menu, tr!("menu")),
            icon_button(Go::Neighbour(-1), Icon::Previous, tr!("previous-level")),
            icon_button(Go::Neighbour(1), Icon::Next, tr!("next-level")),
            level_heading(),
            icon_button(PictureAction::Open, Icon::Image, tr!("picture")),
        ],
        children![
            button(Go::Screen(Screen::Watch), Icon::Eye, tr!("watch")),
            button(Go::Screen(Screen::Play), Icon::Gamepad, tr!("play")),
            button(Go::Screen(Screen::Edit), Icon::Edit, tr!("edit")),
            button(Sharing::Share, Icon::Share, tr!("share")),
            help_button(),
        ],
    )
}

pub(in crate::screens) fn with_level_keys(keymap: Keymap) -> Keymap {
    let keymap = keymap
        .line(tr!("keys-neighbour"), [('[', Go::Neighbour(-1)), (']', Go::Neighbour(1))])
        .line(tr!("keys-edit-level"), [('E', Go::Screen(Screen::Edit))])
        .line(tr!("keys-share"), [('L', Sharing::Share)])
        .line(tr!("picture-title"), [('I', PictureAction::Open)])
        .line(tr!("keys-open-pasted"), [(Chord::control('V'), Sharing::Paste)]);
    with_help(with_camera_keys(keymap).line(tr!("menu"), [(Key::Escape, Go::MENU)]))
}

pub(in crate::screens) fn with_camera_keys(keymap: Keymap) -> Keymap {
    keymap
        .camera_gestures()
        .note(tr!("input-wheel"), tr!("keys-zoom"))
        .note(tr!("input-drag"), tr!("keys-pan"))
        .line(tr!("keys-fit"), [('F', CameraAction::Fit)])
        .line(tr!("keys-follow"), [('C', CameraAction::Follow)])
}

/// The level's line of teaching, for the status line.
pub(in crate::screens) fn description(open: &OpenLevel) -> Option<String> {
    let description = &open.level.description;
    (!description.is_empty()).then(|| cropped(description, 200))
}

fn name(open: &OpenLevel) -> String {
    cropped(&open.level.name, 80)
}

fn show_heading(
    mut lines: Query<(&Heading, &mut OneLine), Added<Heading>>,
    open: Res<OpenLevel>,
    place: Res<Place>,
) {
    for (heading, mut line) in &mut lines {
        line.0 = match heading {
            Heading::Name => name(&open),
            Heading::Detail if open.board.is_none() => tr!("opens-when-fixed"),
            Heading::Detail if place.is_replay() => tr!("best-route"),
            Heading::Detail if place.draft.is_some() => tr!("trying-draft"),
            Heading::Detail => place_and_author(&open),
        };
    }
}

fn place_and_author(open: &OpenLevel) -> String {
    let (size, levels) = (open.level.board.size(), open.playlist_length);
    let words = match open.number.filter(|_| levels > 1) {
        Some(place) => tr!("level-place", number = place + 1, levels, size),
        None => size.to_string(),
    };
    match open.level.author.as_str() {
        "" => words,
        author => tr!("by-author", words, author = cropped(author, 40)),
    }
}

fn show_error(open: Res<OpenLevel>, mut banner: ResMut<Banner>) {
    if let (Some(error), Banner::None) = (&open.error, &*banner) {
        *banner = Banner::Error(error.clone());
    }
}

fn show_title(
    open: Res<OpenLevel>,
    screen: Res<State<Screen>>,
    hunt: Res<Hunt>,
    playback: Res<Playback>,
    mut window: Single<&mut Window>,
) {
    let (name, seconds) = (name(&open), hunt.seconds());
    let subject = if open.board.is_none() {
        tr!("title-not-opened", name)
    } else if hunt.ending().is_some() {
        tr!("title-finished", name, seconds)
    } else if **screen == Screen::Play {
        tr!("title-playing", name, seconds)
    } else if playback.paused {
        tr!("title-paused", name, seconds)
    } else {
        tr!("title-watching", name)
    };
    set_title(&mut window, subject);
}

fn light_buttons(
    mut screens: Query<(&Go, &mut Lit), Without<CameraAction>>,
    mut camera: Query<(&CameraAction, &mut Lit)>,
    place: Res<Place>,
    framing: Res<Framing>,
) {
    light(&mut screens, |go| *go == Go::Screen(place.screen) && !place.is_replay());
    light(&mut camera, |action| *action == CameraAction::Follow && framing.following);
}
