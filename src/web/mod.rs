//! The way in from a web page. The page's side is in `web/src/`.

mod files;
mod font;
mod judge;
mod messages;
mod mirror;
mod narration;
mod start;
mod widgets;

pub use judge::run_judge_page;
pub use start::run;
