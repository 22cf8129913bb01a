//! The screens under a headless `App`: real layout, real picking and real input events, with no
//! window and no renderer.

mod authoring;
mod campaign;
mod editor;
mod focus;
mod game;
mod keeping;
mod keys;
mod korean;
mod learning;
mod menu;
mod play;
mod puzzles;
mod room;
mod sharing;
mod storm;
mod touch;
mod two_tabs;
mod watch;
mod why;
