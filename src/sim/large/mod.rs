//! What keeps a level of a million fish quick.

pub(super) mod fast_forward;
#[cfg(feature = "window")]
pub(crate) mod gradual;
pub(super) mod lookout;
