//! A value that is worked out in the background.

use bevy::prelude::*;

use super::{job::Job, waker::Waker};

/// The resource is marked changed when the value arrives. Add it with [`Self::plugin`].
#[derive(Resource)]
pub(crate) struct Background<T> {
    waker: Waker,
    job: Option<Job<T>>,
    value: Option<T>,
}

/// Whether any [`Background`] was at work when this frame ended.
#[derive(Resource, Default)]
pub(crate) struct Working(pub bool);

impl<T> FromWorld for Background<T> {
    fn from_world(world: &mut World) -> Self {
        Self { waker: world.resource::<Waker>().clone(), job: None, value: None }
    }
}

impl<T: Send + Sync + 'static> Background<T> {
    pub fn plugin(app: &mut App) {
        app.init_resource::<Self>().init_resource::<Working>();
        app.add_systems(First, |mut this: ResMut<Self>, mut working: ResMut<Working>| {
            working.0 = false;
            if let Some(value) = Job::take_result(&mut this.bypass_change_detection().job) {
                this.value = Some(value);
            }
        });
        app.add_systems(PostUpdate, |this: Res<Self>, mut working: ResMut<Working>| {
            working.0 |= this.is_running();
        });
    }

    /// Cancels any earlier work. The last value stays until the next arrives.
    pub fn start(&mut self, work: impl Future<Output = T> + Send + 'static) {
        self.job = Some(Job::start(&self.waker, work));
    }

    pub fn clear(&mut self) {
        self.job = None;
        self.value = None;
    }

    pub fn get(&self) -> Option<&T> {
        self.value.as_ref()
    }

    pub fn take(&mut self) -> Option<T> {
        self.value.take()
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub fn is_unasked(&self) -> bool {
        self.job.is_none() && self.value.is_none()
    }
}
