//! A screen's keys. Input, the buttons and the help all read this one table.

use bevy::prelude::*;

use super::chord::Chord;
use crate::{
    input::{Action, AnyAction},
    text::tr,
};

/// It sits on a screen's root entity, or with an [`Overlay`] on a dialog's.
#[derive(Component, Default)]
pub(crate) struct Keymap {
    bindings: Vec<Binding>,
    pub help: Vec<HelpLine>,
    /// The help for someone who has no keyboard.
    pub gestures: Vec<HelpLine>,
}

/// Something over the screen, whose keys come first and which keeps the pointer off the board.
#[derive(Component)]
pub(crate) struct Overlay {
    /// Whether the screen's own keys go on working.
    pub lets_keys_through: bool,
}

struct Binding {
    chord: Chord,
    action: AnyAction,
    while_typing: bool,
}

#[derive(Clone)]
pub(crate) struct HelpLine {
    pub keys: String,
    pub meaning: String,
}

impl Keymap {
    /// Binds keys, and lists them on one line of the help.
    pub fn line<C: Into<Chord>, A: Action>(
        mut self,
        meaning: String,
        keys: impl IntoIterator<Item = (C, A)>,
    ) -> Self {
        let mut labels = Vec::new();
        for (chord, action) in keys {
            let chord = chord.into();
            labels.push(chord.label());
            self = self.also(chord, action);
        }
        self.note(labels.join("  "), meaning)
    }

    pub fn undo_and_redo<A: Action>(self, undo: A, redo: A) -> Self {
        self.line(tr!("undo"), [('Z'.into(), undo.clone()), (Chord::control('Z'), undo)])
            .line(tr!("redo"), [(Chord::shift('Z'), redo.clone())])
            .also(Chord::control(Chord::shift('Z')), redo.clone())
            .also(Chord::control('Y'), redo)
    }

    /// Gives the latest line of the help a shorter name for its keys.
    pub fn called(mut self, keys: String) -> Self {
        if let Some(line) = self.help.last_mut() {
            line.keys = keys;
        }
        self
    }

    /// Makes every key so far repeat while it is held.
    pub fn repeating(mut self) -> Self {
        self.bindings.iter_mut().for_each(|binding| binding.action.repeats = true);
        self
    }

    /// Lets the latest key work in a text field too.
    pub fn even_while_typing(mut self) -> Self {
        if let Some(binding) = self.bindings.last_mut() {
            binding.while_typing = true;
        }
        self
    }

    /// Binds a key that the help leaves out.
    pub fn also(self, chord: impl Into<Chord>, action: impl Action) -> Self {
        self.bind(chord.into(), AnyAction::new(action))
    }

    pub fn bind(mut self, chord: Chord, action: AnyAction) -> Self {
        debug_assert!(self.action_for(&[chord], false).is_none(), "{chord:?} has two meanings");
        self.bindings.push(Binding { chord, action, while_typing: false });
        self
    }

    /// A line of the help with no key to bind, such as a use of the mouse.
    pub fn note(mut self, keys: String, meaning: String) -> Self {
        self.help.push(HelpLine { keys, meaning });
        self
    }

    pub fn gesture(mut self, gesture: String, meaning: String) -> Self {
        self.gestures.push(HelpLine { keys: gesture, meaning });
        self
    }

    /// The gestures that move the view of any board.
    pub fn camera_gestures(self) -> Self {
        self.gesture(tr!("input-pinch"), tr!("gesture-zoom"))
            .gesture(tr!("input-two-fingers"), tr!("keys-pan"))
    }

    /// The first key that was bound to an action.
    pub fn chord_for(&self, action: &AnyAction) -> Option<Chord> {
        self.bindings.iter().find(|binding| binding.action == *action).map(|binding| binding.chord)
    }

    /// The action of the first reading that has one.
    pub(crate) fn action_for(&self, readings: &[Chord], typing: bool) -> Option<AnyAction> {
        let binding = readings
            .iter()
            .find_map(|&chord| self.bindings.iter().find(|binding| binding.chord == chord))?;
        (binding.while_typing || !typing).then(|| binding.action.clone())
    }
}
