//! What the user can ask for, and the one table of keys that input, buttons and help all read.

use bevy::prelude::*;

use super::Screen;
use crate::rules::{Direction, Tile};

/// Sent by a key, or by the button that carries it.
#[derive(Message, Component, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    Help,
    Dismiss,
    Menu,
    Edit,
    Watch,
    Play,
    PreviousLevel,
    NextLevel,
    Fit,
    Follow,
    /// Swims, pans or moves the selection.
    Arrow(Direction),
    Restart,
    Undo,
    Redo,

    Pause,
    StepBack,
    Step,
    PreviousMeal,
    NextMeal,
    ToStart,
    ToEnd,
    Slower,
    Faster,
    SearchView,
    TakeOver,
    Seek(u64),

    Hint,
    Ghost,
    ReplayBest,

    Chapter(usize),
    StepChapter(isize),
    Card(usize),
    Page(isize),
    Generate,
    NewLevel,
    MyLevels,

    /// Paints this tile from now on, or with `None` places the shark.
    Brush(Option<Tile>),
    Resize(Direction),
    Try,
    Save,
    SaveCopy,
    /// Goes ahead with the save that a dialog asked about.
    SaveAnyway,
    Discard,
    Copy,
    Paste,
    NextField,
    LeaveField,
}

pub(super) struct Binding {
    pub screens: &'static [Screen],
    /// Buttons show the first key for their action.
    pub keys: &'static [(&'static str, Action)],
    /// The keys as the help lists them, and what they do.
    pub help: (&'static str, &'static str),
}

const fn bind(
    screens: &'static [Screen],
    shown: &'static str,
    meaning: &'static str,
    keys: &'static [(&'static str, Action)],
) -> Binding {
    Binding { screens, keys, help: (shown, meaning) }
}

const fn brush(code: u8) -> Action {
    Action::Brush(Some(Tile::from_code(code)))
}

#[rustfmt::skip]
pub(super) const BINDINGS: &[Binding] = {
    use {Action::*, Direction::*};
    const MENU: &[Screen] = &[Screen::Menu];
    const WATCH: &[Screen] = &[Screen::Watch];
    const PLAY: &[Screen] = &[Screen::Play];
    const EDIT: &[Screen] = &[Screen::Edit];
    const LEVEL: &[Screen] = &[Screen::Watch, Screen::Play];
    const BOARD: &[Screen] = &[Screen::Watch, Screen::Play, Screen::Edit];
    const ARROWS: &[(&str, Action)] = &[("Up", Arrow(Up)), ("Left", Arrow(Left)), ("Down", Arrow(Down)), ("Right", Arrow(Right))];
    &[
        bind(MENU, "Arrows", "Choose a level", ARROWS),
        bind(MENU, "PgUp  PgDn", "Previous or next chapter", &[("PageUp", StepChapter(-1)), ("PageDown", StepChapter(1))]),
        bind(MENU, "Enter", "Play it", &[("Enter", Play), ("Space", Play)]),
        bind(MENU, "W", "Watch it", &[("W", Watch)]),
        bind(MENU, "E", "Edit it", &[("E", Edit)]),
        bind(MENU, "G", "Play a freshly generated level", &[("G", Generate)]),
        bind(MENU, "M", "Go to your own levels", &[("M", MyLevels)]),
        bind(MENU, "N", "Make a new level", &[("N", NewLevel)]),

        bind(WATCH, "Space", "Pause or go on", &[("Space", Pause)]),
        bind(WATCH, "Left  Right", "Back or forward a move", &[("Left", StepBack), ("Right", Step)]),
        bind(WATCH, "Up  Down", "Back or forward a meal", &[("Up", PreviousMeal), ("Down", NextMeal)]),
        bind(WATCH, "Home  End", "Go to the start or the end", &[("Home", ToStart), ("End", ToEnd)]),
        bind(WATCH, "-  +", "Slower or faster", &[("-", Slower), ("+", Faster), ("=", Faster)]),
        bind(WATCH, "V", "Show or hide the search", &[("V", SearchView)]),
        bind(WATCH, "T", "Take over from here", &[("T", TakeOver)]),
        bind(WATCH, "Tab", "Play this level", &[("Tab", Play)]),

        bind(PLAY, "Arrows", "Swim a cell", ARROWS),
        bind(PLAY, "W A S D", "Swim a cell", &[("W", Arrow(Up)), ("A", Arrow(Left)), ("S", Arrow(Down)), ("D", Arrow(Right))]),
        bind(PLAY, "Click", "Swim to a cell", &[]),
        bind(PLAY, "H", "Hint the next fish", &[("H", Hint)]),
        bind(PLAY, "G", "Show or hide the ghost", &[("G", Ghost)]),
        bind(PLAY, "B", "Replay the best route", &[("B", ReplayBest)]),
        bind(PLAY, "Tab", "Watch this level", &[("Tab", Watch)]),

        bind(EDIT, "0 to 6", "Brush: water, or a fish", &[("0", brush(0)), (".", brush(0)), ("1", brush(1)), ("2", brush(2)), ("3", brush(3)), ("4", brush(4)), ("5", brush(5)), ("6", brush(6))]),
        bind(EDIT, "7  9", "Brush: rock, or the shark", &[("7", brush(7)), ("#", brush(7)), ("9", Brush(None)), ("S", Brush(None))]),
        bind(EDIT, "Drag", "Left paints, right erases", &[]),
        bind(EDIT, "Shift+arrows", "Resize the board", &[("Shift+Up", Resize(Up)), ("Shift+Left", Resize(Left)), ("Shift+Down", Resize(Down)), ("Shift+Right", Resize(Right))]),
        bind(EDIT, "Tab", "Type in the next field", &[("Tab", NextField)]),
        bind(EDIT, "E", "Try the level, and come back", &[("E", Try)]),
        bind(EDIT, "Ctrl+S", "Save", &[("Ctrl+S", Save)]),
        bind(EDIT, "Ctrl+Shift+S", "Save a copy in My levels", &[("Ctrl+Shift+S", SaveCopy)]),
        bind(EDIT, "Ctrl+C  Ctrl+V", "Copy or paste the board", &[("Ctrl+C", Copy), ("Ctrl+V", Paste)]),
        bind(EDIT, "Arrows", "Pan; so does middle-drag", ARROWS),

        bind(&[Screen::Play, Screen::Edit], "Z  Ctrl+Z", "Undo", &[("Z", Undo), ("Ctrl+Z", Undo)]),
        bind(&[Screen::Play, Screen::Edit], "Shift+Z", "Redo", &[("Shift+Z", Redo), ("Ctrl+Shift+Z", Redo), ("Ctrl+Y", Redo)]),
        bind(LEVEL, "R", "Restart", &[("R", Restart)]),
        bind(LEVEL, "[  ]", "Previous or next level", &[("[", PreviousLevel), ("]", NextLevel)]),
        bind(LEVEL, "E", "Edit this level", &[("E", Edit)]),
        bind(BOARD, "Wheel", "Zoom at the cursor", &[]),
        bind(LEVEL, "Drag", "Pan", &[]),
        bind(BOARD, "F", "Fit the board", &[("F", Fit)]),
        bind(LEVEL, "C", "Follow the shark", &[("C", Follow)]),
        bind(BOARD, "Esc", "Menu", &[("Esc", Menu)]),
        bind(&[Screen::Menu, Screen::Watch, Screen::Play, Screen::Edit], "?", "These keys", &[("?", Help), ("F1", Help)]),
    ]
};

/// The only keys that a text field lets through.
pub(super) const WHILE_TYPING: &[(&str, Action)] = &[
    ("Enter", Action::LeaveField),
    ("Esc", Action::LeaveField),
    ("Tab", Action::NextField),
    ("Ctrl+S", Action::Save),
    ("Ctrl+Shift+S", Action::SaveCopy),
];

pub(super) fn keys_on(screen: Screen) -> impl Iterator<Item = &'static (&'static str, Action)> {
    BINDINGS
        .iter()
        .filter(move |binding| binding.screens.contains(&screen))
        .flat_map(|binding| binding.keys)
}

pub(crate) fn key_for(screen: Screen, action: Action) -> &'static str {
    keys_on(screen).find(|(_, bound)| *bound == action).map_or("", |(key, _)| key)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_does_two_things_on_one_screen() {
        for screen in [Screen::Menu, Screen::Watch, Screen::Play, Screen::Edit] {
            let keys: std::collections::HashSet<_> = keys_on(screen).map(|(key, _)| key).collect();
            assert_eq!(keys.len(), keys_on(screen).count(), "{screen:?}");
        }
    }
}
