//! What the screen shows. The questions and the lookup each fill it in.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{level::Level, session::Go};

#[derive(Resource, Default, PartialEq)]
pub(super) struct Page {
    /// Under the screen's name.
    pub place: String,
    pub title: String,
    pub body: String,
    pub level: Option<Arc<Level>>,
    /// Whether an answer is wanted.
    pub is_asking: bool,
    pub leads: Vec<Lead>,
}

/// A button that shows a mistaken shark.
#[derive(Clone, PartialEq)]
pub(super) struct Lead {
    pub label: String,
    pub go: Go,
}
