//! Ends the game with a reason when the graphics driver gives up.

use std::sync::OnceLock;

use bevy::{
    prelude::*,
    render::error_handler::{RenderError, RenderErrorPolicy},
};

/// Not a resource, because running an app consumes it.
pub(super) static REASON: OnceLock<String> = OnceLock::new();

pub(super) fn quit(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    // wgpu lists the calls that led to an error, and then its cause.
    let cause = error.description.lines().map(str::trim).rfind(|line| !line.is_empty());
    _ = REASON.set(cause.map_or_else(|| format!("{:?}", error.ty), str::to_owned));
    world.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}
