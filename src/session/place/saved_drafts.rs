//! The file that each new draft became. The history still has places from before it had one.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::model::DraftId;

/// It is triggered by each save.
#[derive(Event, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedDraft {
    pub id: DraftId,
    pub file: PathBuf,
}

#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct SavedDrafts(Vec<SavedDraft>);

impl SavedDrafts {
    /// A later save, of a copy, is not what those places showed.
    pub fn note(&mut self, saved: SavedDraft) {
        if self.file_of(saved.id).is_none() {
            self.0.push(saved);
        }
    }

    pub fn file_of(&self, id: DraftId) -> Option<&Path> {
        Some(&self.0.iter().find(|saved| saved.id == id)?.file)
    }
}
