//! A file or a folder for each command.

pub(super) mod best;

pub(super) mod check;
pub(super) mod convert;
pub(super) mod generate;
pub(super) mod judge;
pub(super) mod list;
pub(super) mod render;
pub(super) mod solve;
pub(super) mod window;
