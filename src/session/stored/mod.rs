//! What is kept between runs.

pub(super) mod data_folder;
pub(super) mod language;
pub(super) mod preferences;
pub(super) mod saves;
pub(super) mod writer;
