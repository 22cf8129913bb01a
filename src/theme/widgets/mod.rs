//! Text, pictures, buttons and fields.

pub(crate) mod basic;
pub(crate) mod buttons;
pub(crate) mod few_lines;
pub(crate) mod field;
pub(crate) mod scrolling;
