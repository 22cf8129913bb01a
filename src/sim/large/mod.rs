//! What keeps a level of a million fish quick. The core does not depend on its size.

pub(super) mod fast_forward;
pub(super) mod gradual;
