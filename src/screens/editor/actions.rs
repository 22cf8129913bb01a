//! What an author can ask for, and by which keys.

use bevy::prelude::*;

use crate::{
    input::{CameraAction, Chord, FirstField, Key, Keymap},
    level::reshape::Reshape,
    platform::IN_BROWSER,
    rules::{Direction, Tile},
    screens::hud::{NumberMeals, PictureAction, ShowReport},
    session::{Brush, FileRequest, Go, ReloadDraft, SaveDraft, Saving, Sharing},
    text::tr,
    theme::*,
};

pub(super) const SAVE: SaveDraft = SaveDraft { how: Saving::Carefully, then: None };

#[derive(Event, Component, Clone, Copy, Debug, PartialEq)]
pub(super) enum EditAction {
    Take(Brush),
    /// Makes a drag fill a rectangle, or paint a line again.
    Rectangles,
    Apply(Reshape),
    /// Chooses what [`Self::Towards`] does.
    Aim(Edge),
    Towards(Direction),
    Undo,
    Redo,
    Copy,
    Paste,
    ExpectTimes,
    Try,
    /// Shows this tray, or if it is shown, the brushes.
    Turn(Tray),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Edge {
    Grow,
    Trim,
    Shift,
}

/// What is under the board.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Tray {
    #[default]
    Brushes,
    Shape,
    Details,
}

/// Until a broken file is mended, there is only leaving.
pub(super) fn waiting_keymap() -> Keymap {
    let keymap = Keymap::default()
        .line(tr!("open-file"), [(Chord::control('O'), FileRequest::OpenLevel)])
        .line(tr!("menu"), [(Key::Escape, Go::MENU)]);
    with_more_and_help(keymap)
}

/// Each arrow moves one of two opposite sides.
fn side_keys(keymap: Keymap) -> Keymap {
    use Direction::*;
    use Reshape::*;
    let shift = |way| Chord::shift(Key::Arrow(way));
    let far = [(Up, Trim(Down)), (Down, Grow(Down)), (Left, Trim(Right)), (Right, Grow(Right))];
    let near = [(Up, Grow(Up)), (Down, Trim(Up)), (Left, Grow(Left)), (Right, Trim(Left))];
    keymap
        .line(
            tr!("keys-far-sides"),
            far.map(|(way, change)| (shift(way), EditAction::Apply(change))),
        )
        .called(tr!("input-shift-arrows"))
        .line(
            tr!("keys-near-sides"),
            near.map(|(way, change)| (Chord::control(shift(way)), EditAction::Apply(change))),
        )
        .called(tr!("input-both-arrows"))
        .line(
            tr!("keys-shift-board"),
            Direction::ALL
                .map(|way| (Chord::control(Key::Arrow(way)), EditAction::Apply(Shift(way)))),
        )
        .called(tr!("input-control-arrows"))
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
        .line(tr!("keys-brush-prize"), [('P', Take(Brush::Prize))])
        .note(tr!("input-drag"), tr!("keys-paint"));
    let keymap = side_keys(keymap)
        .line(
            tr!("keys-turn-board"),
            [('M', Reshape::Mirror), ('V', Reshape::Flip), ('R', Reshape::Rotate)]
                .map(|(key, change)| (key, Apply(change))),
        )
        .line(
            tr!("keys-pan-editor"),
            Direction::ALL.map(|way| (Key::Arrow(way), CameraAction::Pan(way))),
        )
        .called(tr!("input-arrows"))
        .undo_and_redo(Undo, Redo)
        .repeating()
        .line(tr!("keys-fill"), [('X', Rectangles)])
        .also('B', Turn(Tray::Shape))
        .line(tr!("keys-number"), [('N', NumberMeals)])
        .line(tr!("report-title"), [('A', ShowReport)])
        .line(tr!("expect-times"), [('T', ExpectTimes)])
        .line(tr!("keys-field"), [(Key::Tab, FirstField)])
        .line(tr!("keys-try"), [('E', EditAction::Try)])
        .line(tr!("keys-share"), [('L', Sharing::Share)])
        .gesture(tr!("input-drag"), tr!("gesture-paint"))
        .camera_gestures()
        .line(tr!("save"), [(Chord::control('S'), SAVE)])
        .even_while_typing()
        .line(
            tr!("keys-save-as", browser = IN_BROWSER),
            [(Chord::control(Chord::shift('S')), FileRequest::SaveAs)],
        )
        .even_while_typing()
        .line(tr!("open-file"), [(Chord::control('O'), FileRequest::OpenLevel)])
        .also('U', ReloadDraft)
        .line(tr!("picture-title"), [('I', PictureAction::Open)])
        .line(tr!("keys-clipboard"), [(Chord::control('C'), Copy), (Chord::control('V'), Paste)])
        .note(tr!("input-wheel"), tr!("keys-zoom"))
        .line(tr!("keys-fit"), [('F', CameraAction::Fit)])
        .line(tr!("menu"), [(Key::Escape, Go::MENU)]);
    with_more_and_help(keymap)
}
