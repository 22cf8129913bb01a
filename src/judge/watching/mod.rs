//! Which fish a program really eats, and the first meal at which it parts from the right shark.
//! Start with `observe.rs`.

pub(crate) mod difference;
pub(crate) mod instrument;
pub(super) mod observe;
#[cfg(feature = "window")]
mod replay;
pub(crate) mod seen;
pub(crate) mod told;
mod trace;
