//! The platform that this build is for. Both have the same items.

#[cfg(target_family = "wasm")]
pub(crate) use super::browser::*;
#[cfg(not(target_family = "wasm"))]
pub(crate) use super::desktop::*;

pub(crate) const IN_BROWSER: bool = cfg!(target_family = "wasm");
