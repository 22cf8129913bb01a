//! What an author can ask for, and by which keys.

use bevy::prelude::*;

use crate::{
    input::{Action, CameraAction, Chord, FirstField, Key, Keymap},
    rules::{Direction, Tile},
    session::{Brush, Go, SaveDraft, Saving, Sharing},
    text::tr,
    theme::help::with_help,
};

pub(super) const SAVE: SaveDraft = SaveDraft { how: Saving::Carefully, then: None };
pub(super) const SAVE_COPY: SaveDraft = SaveDraft { how: Saving::AsCopy, then: None };

#[derive(Event, Component, Clone, Copy, Debug, PartialEq)]
pub(super) enum EditAction {
    Take(Brush),
    /// Moves the bottom or the right edge this way.
    Resize(Direction),
    Undo,
    Redo,
    Copy,
    Paste,
    /// Shows the fields in place of the brushes, or the reverse.
    Details,
}

impl Action for EditAction {
    fn repeats(&self) -> bool {
        matches!(self, Self::Resize(_) | Self::Undo | Self::Redo)
    }
}

pub(super) fn keymap() -> Keymap {
    use EditAction::*;
    let tile = |code| Take(Brush::Tile(Tile::from_code(code)));
    let keymap = Keymap::default()
        .line(tr!("keys-brush-fish"), ('0'..='6').zip((0..).map(tile)))
        .called(tr!("input-0-to-6"))
        .also('.', Take(Brush::Tile(Tile::Water)))
        .line(
            tr!("keys-brush-others"),
            [('7', Take(Brush::Tile(Tile::Rock))), ('9', Take(Brush::Shark))],
        )
        .also('#', Take(Brush::Tile(Tile::Rock)))
        .also('S', Take(Brush::Shark))
        .note(tr!("input-drag"), tr!("keys-paint"))
        .line(
            tr!("keys-resize"),
            Direction::ALL.map(|way| (Chord::shift(Key::Arrow(way)), Resize(way))),
        )
        .called(tr!("input-shift-arrows"))
        .line(tr!("keys-field"), [(Key::Tab, FirstField)])
        .line(tr!("keys-try"), [('E', Go::Try)])
        .line(tr!("keys-share"), [('L', Sharing::Share)])
        .gesture(tr!("input-drag"), tr!("gesture-paint"))
        .camera_gestures()
        .line(tr!("save"), [(Chord::control('S'), SAVE)])
        .even_while_typing()
        .line(tr!("keys-save-copy"), [(Chord::control(Chord::shift('S')), SAVE_COPY)])
        .even_while_typing()
        .line(tr!("keys-clipboard"), [(Chord::control('C'), Copy), (Chord::control('V'), Paste)])
        .line(
            tr!("keys-pan-editor"),
            Direction::ALL.map(|way| (Key::Arrow(way), CameraAction::Pan(way))),
        )
        .called(tr!("input-arrows"))
        .undo_and_redo(Undo, Redo)
        .note(tr!("input-wheel"), tr!("keys-zoom"))
        .line(tr!("keys-fit"), [('F', CameraAction::Fit)])
        .line(tr!("menu"), [(Key::Escape, Go::Menu)]);
    with_help(keymap)
}
