//! A level as one word: a code, or a link.

pub(crate) mod code;
pub(crate) mod link;
#[cfg(test)]
mod tests;
