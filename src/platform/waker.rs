//! A window at rest runs no systems, so background work has to ask for a frame.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::prelude::*;

/// The default wakes nothing, which suits an app that is updated by hand.
#[derive(Resource, Clone, Default)]
pub(crate) struct Waker {
    wake: Option<Arc<dyn Fn() + Send + Sync>>,
    was_woken: Arc<AtomicBool>,
}

impl Waker {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Some(Arc::new(wake)), ..default() }
    }

    pub fn wake(&self) {
        self.was_woken.store(true, Ordering::Release);
        if let Some(wake) = &self.wake {
            wake();
        }
    }

    /// Since this was last asked.
    pub fn was_woken(&self) -> bool {
        self.was_woken.swap(false, Ordering::Acquire)
    }
}
