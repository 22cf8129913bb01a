//! Where the user's progress and levels are kept.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::library::deleted::Bin;

/// With none, nothing is kept.
#[derive(Resource)]
pub(crate) struct DataFolder(pub Option<PathBuf>);

impl DataFolder {
    pub fn my_levels(&self) -> Option<PathBuf> {
        Some(self.0.as_ref()?.join("levels"))
    }

    pub fn bin(&self) -> Option<Bin> {
        Some(Bin { my_levels: self.my_levels()?, folder: self.0.as_ref()?.join("deleted") })
    }

    /// Where pictures go on a system with no file dialog.
    pub(crate) fn pictures(&self) -> Option<PathBuf> {
        Some(self.0.as_ref()?.join("pictures"))
    }

    pub(crate) fn drafts(&self) -> Option<PathBuf> {
        Some(self.0.as_ref()?.join("drafts"))
    }
}
