//! Copying and pasting text.

use bevy::{clipboard::ClipboardError, ecs::system::SystemParam, prelude::*};

/// Stands in for the system's clipboard while it exists, so that a test leaves the user's alone.
#[derive(Resource, Default)]
pub(crate) struct Scratchpad(pub Option<String>);

/// The answer to [`Clipboard::paste`].
#[derive(Event)]
pub(crate) struct Pasted(pub Result<String, ClipboardError>);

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
            None => self.system.set_text(text)?,
        }
        Ok(())
    }

    /// Asks for the clipboard's text, which comes as [`Pasted`].
    pub fn paste(&mut self) {
        let text = match &self.scratchpad {
            Some(scratchpad) => scratchpad.0.clone().map(Ok),
            None => self.system.fetch_text().poll_result(),
        };
        self.commands.trigger(Pasted(text.unwrap_or(Err(ClipboardError::ContentNotAvailable))));
    }
}
