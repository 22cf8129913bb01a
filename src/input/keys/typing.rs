//! Keys in a text field.
//!
//! Bevy's own handling reads the modifiers and the focus once a frame, which turns a quick Ctrl+S
//! into an "s" and puts the letters after a Tab in the field before. So fields are fed from the
//! queue instead.

use bevy::{
    input_focus::{FocusCause, InputFocus, tab_navigation::TabIndex},
    prelude::*,
    text::{EditableText, PreeditCursor, TextEdit, apply_text_edits},
    ui_widgets::{ImeSystems, ScrollIntoView},
};

use super::chord::{Chord, Key};
use crate::{
    input::{
        Acted,
        queue::{FieldText, KeyPress},
    },
    platform::{Clipboard, Pasted},
    rules::Direction,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Typing>();
    app.configure_sets(PreUpdate, ImeSystems::HandleEvents.run_if(|| false));
    app.add_observer(|_: On<Acted>, mut commands: Commands| commands.queue(leave_field));
    app.add_observer(|_: On<FirstField>, mut commands: Commands| {
        commands.queue(|world: &mut World| tab_from(world, None, false));
    });
    app.add_observer(paste);
}

/// The field that the queue's keys go to. Bevy's `InputFocus` can be ahead of it by a click.
#[derive(Resource, Default)]
pub(crate) struct Typing {
    pub field: Option<Entity>,
}

/// Triggered on a field, with its text, when the user turns to anything else.
#[derive(EntityEvent)]
pub(crate) struct Typed {
    pub entity: Entity,
    pub text: String,
}

/// Starts typing in the field with the lowest `TabIndex`.
#[derive(Event, Component, Clone, Copy, PartialEq)]
pub(crate) struct FirstField;

pub(crate) fn press_key(world: &mut World, press: &KeyPress) {
    let Some(field) = world.resource::<Typing>().field else {
        return;
    };
    let chord = press.readings.first().copied();
    match chord.map(|chord| (chord.key, chord.held.control)) {
        Some((Key::Enter | Key::Escape, _)) => leave_field(world),
        Some((Key::Tab, _)) => tab_from(world, Some(field), chord == Some(Chord::shift(Key::Tab))),
        Some((Key::Character('C'), true)) => _ = world.run_system_cached_with(copy, field),
        Some((Key::Character('X'), true)) => {
            if let Ok(true) = world.run_system_cached_with(copy, field) {
                edit(world, TextEdit::Delete);
            }
        }
        Some((Key::Character('V'), true)) => {
            _ = world.run_system_cached(|mut clipboard: Clipboard| clipboard.paste());
        }
        _ => {
            let typed = press.text.as_ref().map(|text| TextEdit::Insert(text.into()));
            if let Some(change) = typed.or(chord.and_then(editing_key)) {
                edit(world, change);
            }
        }
    }
}

fn editing_key(Chord { key, held }: Chord) -> Option<TextEdit> {
    let (by_word, select) = (held.control || held.alt, held.shift);
    Some(match key {
        Key::Character('A') if held.control => TextEdit::SelectAll,
        Key::Backspace if by_word => TextEdit::BackspaceWord,
        Key::Backspace => TextEdit::Backspace,
        Key::Delete if by_word => TextEdit::DeleteWord,
        Key::Delete => TextEdit::Delete,
        Key::Arrow(Direction::Left) if by_word => TextEdit::WordLeft(select),
        Key::Arrow(Direction::Left) => TextEdit::Left(select),
        Key::Arrow(Direction::Right) if by_word => TextEdit::WordRight(select),
        Key::Arrow(Direction::Right) => TextEdit::Right(select),
        Key::Arrow(Direction::Up) => TextEdit::Up(select),
        Key::Arrow(Direction::Down) => TextEdit::Down(select),
        Key::Home if held.control => TextEdit::TextStart(select),
        Key::Home => TextEdit::LineStart(select),
        Key::End if held.control => TextEdit::TextEnd(select),
        Key::End => TextEdit::LineEnd(select),
        _ => return None,
    })
}

/// An input method builds a syllable over several keys, and then commits it.
pub(crate) fn compose(world: &mut World, ime: Ime) {
    match ime {
        Ime::Preedit { value, cursor, .. } => {
            let cursor = cursor.map(|(anchor, focus)| PreeditCursor { anchor, focus });
            edit(world, TextEdit::ImeSetCompose { value: value.into(), cursor });
        }
        Ime::Commit { value, .. } => edit(world, TextEdit::ImeCommit { value: value.into() }),
        Ime::Enabled { .. } | Ime::Disabled { .. } => {}
    }
}

pub(crate) fn take_text(world: &mut World, FieldText { field, text, done }: FieldText) {
    if world.resource::<Typing>().field != Some(field) {
        if done || world.get::<EditableText>(field).is_none() {
            return;
        }
        leave_field(world);
        enter_field(world, field);
    }
    if let Some(mut input) = world.get_mut::<EditableText>(field) {
        input.editor_mut().set_text(&text);
        edit(world, TextEdit::TextEnd(false));
    }
    if done {
        leave_field(world);
    }
}

/// Bevy has already given the focus to a field that was clicked. This is where the keys catch up.
pub(crate) fn follow_click(world: &mut World) {
    let focus = world.resource::<InputFocus>().get();
    let clicked = focus.filter(|&entity| world.get::<EditableText>(entity).is_some());
    if let Some(field) = clicked
        && world.resource::<Typing>().field != clicked
    {
        leave_field(world);
        enter_field(world, field);
    }
}

fn edit(world: &mut World, change: TextEdit) {
    let field = world.resource::<Typing>().field;
    if let Some(mut input) = field.and_then(|field| world.get_mut::<EditableText>(field)) {
        input.queue_edit(change);
        _ = world.run_system_cached(apply_text_edits);
    }
}

fn enter_field(world: &mut World, field: Entity) {
    world.resource_mut::<Typing>().field = Some(field);
    world.resource_mut::<InputFocus>().set(field, FocusCause::Navigated);
    world.trigger(ScrollIntoView { entity: field });
}

pub(crate) fn leave_field(world: &mut World) {
    let Some(entity) = world.resource_mut::<Typing>().field.take() else {
        return;
    };
    let mut focus = world.resource_mut::<InputFocus>();
    if focus.get() == Some(entity) {
        focus.clear();
    }
    if let Some(input) = world.get::<EditableText>(entity) {
        // Unlike `value()`, the raw text has the syllable that is still being composed.
        let text = input.editor().raw_text().to_owned();
        world.trigger(Typed { entity, text });
        world.flush();
    }
}

/// Goes to the next field or the one before. Past the last there is none, and typing ends.
fn tab_from(world: &mut World, current: Option<Entity>, backwards: bool) {
    leave_field(world);
    let mut query = world.query_filtered::<(&TabIndex, Entity), With<EditableText>>();
    let mut fields: Vec<_> = query.iter(world).map(|(index, field)| (index.0, field)).collect();
    fields.sort();
    if backwards {
        fields.reverse();
    }
    let place = fields.iter().position(|&(_, field)| Some(field) == current);
    if let Some(&(_, next)) = fields.get(place.map_or(0, |place| place + 1)) {
        enter_field(world, next);
        edit(world, TextEdit::SelectAll);
    }
}

/// Returns whether anything was copied.
fn copy(In(field): In<Entity>, fields: Query<&EditableText>, mut clipboard: Clipboard) -> bool {
    let selection = fields.get(field).ok().and_then(|input| input.editor().selected_text());
    selection.is_some_and(|text| clipboard.copy(text.to_owned()).is_ok())
}

fn paste(pasted: On<Pasted>, mut commands: Commands) {
    if let Ok(text) = &pasted.0 {
        let line = text.trim_end_matches(['\r', '\n']).replace(char::is_control, " ");
        commands.queue(move |world: &mut World| edit(world, TextEdit::Insert(line.into())));
    }
}
