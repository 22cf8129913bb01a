//! The product as its users meet it. One binary, so that Bevy is linked once.

mod cli;
mod ecs;
mod properties;
mod reference;
mod rules;
mod support;
