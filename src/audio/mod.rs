//! Sounds the sea. It reads the simulation and never writes it.

mod cues;
#[cfg(any(feature = "sound", windows, target_os = "macos"))]
mod speaker;
#[cfg(any(feature = "sound", windows, target_os = "macos", test))]
mod synth;

use bevy::prelude::*;
pub(crate) use cues::Loudness;
#[cfg(test)]
pub(crate) use cues::Sound;

/// Whether this build can make any. Linux needs the `sound` feature.
pub(crate) const HAS_SOUND: bool = cfg!(any(feature = "sound", windows, target_os = "macos"));

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(cues::plugin);
    #[cfg(any(feature = "sound", windows, target_os = "macos"))]
    app.add_plugins(speaker::plugin);
}
