//! A window at rest runs no systems, so background work has to ask for a frame.

use std::sync::Arc;

use bevy::prelude::*;

/// The default does nothing, which suits an app that is updated by hand.
#[derive(Resource, Clone, Default)]
pub(crate) struct Waker(Option<Arc<dyn Fn() + Send + Sync>>);

impl Waker {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(wake)))
    }

    pub fn wake(&self) {
        if let Some(wake) = &self.0 {
            wake();
        }
    }
}
