//! What a player can ask for, and by which keys.

use bevy::prelude::*;

use crate::{
    input::{Key, Keymap},
    rules::Direction,
    screens::hud::{ToggleGhost, with_level_keys},
    session::{Go, Screen},
    text::tr,
};

#[derive(Event, Component, Clone, Copy, Debug, PartialEq)]
pub(super) enum PlayAction {
    Swim(Direction),
    Undo,
    Redo,
    Restart,
    Hint,
    /// To just before the move that lost the best time.
    Rewind,
    Replay,
    /// Opens the result's card, or closes it.
    ShowResult(bool),
    ShareResult,
    /// Marks the end of a chapter or a pack.
    Celebrate,
    Ending,
}

pub(super) fn keymap() -> Keymap {
    use Direction::*;
    use PlayAction::*;
    let keymap = Keymap::default()
        .line(tr!("keys-swim"), Direction::ALL.map(|way| (Key::Arrow(way), Swim(way))))
        .called(tr!("input-arrows"))
        .line(
            tr!("keys-swim"),
            [('W', Swim(Up)), ('A', Swim(Left)), ('S', Swim(Down)), ('D', Swim(Right))],
        )
        .undo_and_redo(Undo, Redo)
        .repeating()
        .note(tr!("input-click"), tr!("keys-swim-to"))
        .gesture(tr!("input-tap"), tr!("keys-swim-to"))
        .gesture(tr!("input-swipe"), tr!("keys-swim"))
        .line(tr!("keys-hint"), [('H', Hint)])
        .line(tr!("keys-ghost"), [('G', ToggleGhost)])
        .line(tr!("keys-replay"), [('B', PlayAction::Replay)])
        .line(tr!("keys-watch-level"), [(Key::Tab, Go::Screen(Screen::Watch))])
        .line(tr!("keys-result"), [(Key::Enter, ShowResult(true))])
        .line(tr!("restart"), [('R', Restart)]);
    with_level_keys(keymap)
}
