//! Ends the game with a reason when the graphics driver gives up.

use std::sync::{Arc, OnceLock};

use bevy::{
    prelude::*,
    render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy},
};

/// It is shared, because running an app consumes it.
#[derive(Resource, Clone, Default)]
pub(crate) struct RenderFailure(Arc<OnceLock<String>>);

impl RenderFailure {
    pub fn watch(app: &mut App) -> Self {
        let failure = Self::default();
        app.insert_resource(failure.clone()).insert_resource(RenderErrorHandler(quit));
        failure
    }

    pub fn reason(&self) -> Option<String> {
        self.0.get().cloned()
    }
}

fn quit(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    // wgpu lists the calls that led to an error, and then its cause.
    let cause = error.description.lines().map(str::trim).rfind(|line| !line.is_empty());
    let reason = cause.map_or_else(|| format!("{:?}", error.ty), str::to_owned);
    _ = world.resource::<RenderFailure>().0.set(reason);
    world.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}
