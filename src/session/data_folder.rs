//! Where the user's progress and levels are kept.

use std::path::PathBuf;

use bevy::prelude::*;

/// With none, nothing is kept.
#[derive(Resource)]
pub(crate) struct DataFolder(pub Option<PathBuf>);

impl DataFolder {
    pub fn my_levels(&self) -> Option<PathBuf> {
        Some(self.0.as_ref()?.join("levels"))
    }
}
