//! A level or a pack as one word: a code, or a link.

pub(crate) mod code;
pub(crate) mod link;
pub(crate) mod pack_code;
#[cfg(test)]
mod tests;
