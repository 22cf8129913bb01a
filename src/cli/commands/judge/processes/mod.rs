//! A solution as processes on this computer: building it, running it, and keeping what it failed on.

pub(crate) mod archive;
mod c_family;
mod confinement;
mod error;
mod gauge;
mod process;
mod process_tree;
mod program;
mod runner;
mod screening;
mod toolchains;
mod workshop;

pub(crate) use error::JudgeError;
pub(crate) use program::Solution;
pub(crate) use runner::{Onlooker, Processes, RunOptions};
