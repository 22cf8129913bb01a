//! Writes a level into its author's own RON, changing only what differs.

mod outline;
mod patch;
mod rewrite_rows;
mod whole;

pub(crate) use whole::rewrite;

#[cfg(test)]
mod tests;
