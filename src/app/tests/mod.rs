//! The screens under a headless `App`: real layout, real picking and real input events, with no
//! window and no renderer.

mod authoring;
mod campaign;
mod editor;
mod game;
mod keys;
mod korean;
mod learning;
mod menu;
mod play;
mod sharing;
mod storm;
mod touch;
mod watch;
mod why;
