//! Text, pictures, buttons and fields.

pub(crate) mod basic;
pub(crate) mod buttons;
pub(crate) mod field;
pub(crate) mod one_line;
