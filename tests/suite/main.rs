//! The product as its users meet it. One binary, so that Bevy is linked once.

mod authoring;
mod cli;
mod docs;
mod ecs;
mod imports;
#[cfg(unix)]
mod judge;
mod judge_anywhere;
mod korean;
mod properties;
mod reference;
mod rules;
#[cfg(unix)]
mod saved_programs;
#[cfg(unix)]
mod seen_meals;
mod steering;
mod support;
#[cfg(unix)]
mod user_files;
#[cfg(unix)]
mod verdicts;
#[cfg(feature = "window")]
mod view;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;
