//! The judge's page. It is a program of its own, so that the page need not load the game.

mod outcome;
mod request;
mod runner;

pub use request::run_judge_page;
