//! Copying and pasting text.

use bevy::{clipboard::ClipboardError, ecs::system::SystemParam, prelude::*};

use super::{errors::PasteFailure, system::clipboard_access};

/// Stands in for the system's clipboard while it exists, so that a test leaves the user's alone.
#[derive(Resource, Default)]
pub(crate) struct Scratchpad(pub Option<String>);

/// The answer to [`Clipboard::paste`].
#[derive(Event)]
pub(crate) struct Pasted(pub Result<String, PasteFailure>);

#[derive(SystemParam)]
pub(crate) struct Clipboard<'w, 's> {
    system: ResMut<'w, bevy::clipboard::Clipboard>,
    scratchpad: Option<ResMut<'w, Scratchpad>>,
    commands: Commands<'w, 's>,
}

impl Clipboard<'_, '_> {
    pub fn copy(&mut self, text: String) -> Result<(), ClipboardError> {
        match &mut self.scratchpad {
            Some(scratchpad) => scratchpad.0 = Some(text),
            None => clipboard_access::copy(&mut self.system, text)?,
        }
        Ok(())
    }

    /// Asks for the clipboard's text, which comes as [`Pasted`].
    pub fn paste(&mut self) {
        let answer = match &self.scratchpad {
            Some(scratchpad) => Some(scratchpad.0.clone().ok_or(PasteFailure::Empty)),
            None => clipboard_access::paste(&mut self.system),
        };
        if let Some(text) = answer {
            self.commands.trigger(Pasted(text));
        }
    }
}
