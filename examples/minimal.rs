//! Loads a RON level, and shows the hunt.
//!
//! `cargo run --example minimal [FILE]`

use baby_shark::{Level, LoadLevel, Playback, SimulationPlugin, ViewPlugin};
use bevy::prelude::*;

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/levels/10-samples/04-sample-4.ron");

fn main() -> Result {
    let level = Level::load(std::env::args_os().nth(1).unwrap_or(SAMPLE.into()))?;

    let mut app = App::new();
    app.add_plugins((DefaultPlugins, SimulationPlugin, ViewPlugin));
    app.insert_resource(Playback::at_speed(4.0));
    app.world_mut().trigger(LoadLevel::new(level));
    app.run();
    Ok(())
}
