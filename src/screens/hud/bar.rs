//! The bar above a level, and the window's title.

use bevy::prelude::*;

use super::picture::PictureAction;
use crate::{
    input::{CameraAction, Chord, Key, Keymap},
    session::{Go, OpenLevel, Place, Present, Screen, Sharing, in_level, reset},
    sim::{Hunt, Playback},
    text::{shown_name, tr},
    theme::*,
    view::{Icon, Marks},
    words::cropped,
};

pub(super) fn plugin(app: &mut App) {
    for screen in [Screen::Watch, Screen::Play] {
        app.add_systems(OnExit(screen), reset::<Marks>);
    }

    app.add_systems(
        Update,
        (show_heading, show_error, show_title).run_if(in_level).in_set(Present),
    );
}

#[derive(Component)]
enum Heading {
    Name,
    Detail,
}

pub(in crate::screens) fn level_heading(layout: Layout) -> impl Bundle {
    heading(layout, Heading::Name, Heading::Detail)
}

/// The screen that the user most likely wants next.
struct Onward {
    screen: Screen,
    icon: Icon,
    label: String,
    /// Whether they came from it, and so even a phone shows it.
    is_way_back: bool,
}

fn onward(place: &Place) -> Onward {
    let (screen, icon, label) = match place.screen {
        _ if place.is_replay() => (Screen::Play, Icon::Gamepad, tr!("back-to-my-run")),
        _ if place.draft.is_some() => (Screen::Edit, Icon::Edit, tr!("edit")),
        Screen::Play => (Screen::Watch, Icon::Eye, tr!("watch")),
        _ => (Screen::Play, Icon::Gamepad, tr!("play")),
    };
    Onward { screen, icon, label, is_way_back: place.is_replay() || place.draft.is_some() }
}

pub(in crate::screens) fn level_bar(layout: Layout, place: &Place) -> impl Bundle + use<> {
    let Onward { screen, icon, label, is_way_back } = onward(place);
    let (wide, go) = (Displayed(layout.is_wide()), Go::Screen(screen));
    top_bar(
        layout,
        children![
            icon_button(Go::MENU, Icon::Menu, tr!("menu")),
            (icon_button(Go::Neighbour(-1), Icon::Previous, tr!("previous-level")), wide),
            (icon_button(Go::Neighbour(1), Icon::Next, tr!("next-level")), wide),
            level_heading(layout),
            (
                row(0.0),
                Displayed(wide.0 || is_way_back),
                children![bar_button(layout, go, icon, label)]
            ),
            more_button(),
        ],
    )
}

/// Ends a screen's own list with what the [`level_bar`] leaves out.
pub(in crate::screens) fn with_level_actions(
    more: MoreActions,
    layout: Layout,
    place: &Place,
) -> MoreActions {
    let (onward, narrow) = (onward(place), !layout.is_wide());
    let in_bar = (onward.is_way_back || !narrow).then_some(onward.screen);
    let others = [
        (Screen::Watch, Icon::Eye, tr!("watch")),
        (Screen::Play, Icon::Gamepad, tr!("play")),
        (Screen::Edit, Icon::Edit, tr!("edit")),
    ];
    let more = others.into_iter().fold(more, |more, (screen, icon, label)| {
        let is_here = screen == place.screen && !place.is_replay();
        more.with_if(!is_here && in_bar != Some(screen), Go::Screen(screen), icon, label)
    });
    more.with_if(narrow, Go::Neighbour(-1), Icon::Previous, tr!("previous-level"))
        .with_if(narrow, Go::Neighbour(1), Icon::Next, tr!("next-level"))
        .with(Sharing::Share, Icon::Share, tr!("share"))
        .with(PictureAction::Open, Icon::Image, tr!("picture"))
}

pub(in crate::screens) fn with_level_keys(keymap: Keymap) -> Keymap {
    let keymap = keymap
        .line(tr!("keys-neighbour"), [('[', Go::Neighbour(-1)), (']', Go::Neighbour(1))])
        .line(tr!("keys-edit-level"), [('E', Go::Screen(Screen::Edit))])
        .line(tr!("keys-share"), [('L', Sharing::Share)])
        .line(tr!("picture-title"), [('I', PictureAction::Open)])
        .line(tr!("keys-open-pasted"), [(Chord::control('V'), Sharing::Paste)]);
    with_more_and_help(with_camera_keys(keymap).line(tr!("menu"), [(Key::Escape, Go::MENU)]))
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
    shown_name(&open.level)
}

fn show_heading(
    mut lines: Query<(&Heading, &mut WholeText), Added<Heading>>,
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
