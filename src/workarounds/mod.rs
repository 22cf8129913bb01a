//! Fixes for other people's bugs. Each file ends its description with the report whose fix would
//! retire it.

#[allow(dead_code, reason = "a page has no use for it")]
pub(crate) mod alsa_noise;
pub(crate) mod held_syllable;
pub(crate) mod lost_modifiers;
pub(crate) mod quick_clicks;
pub(crate) mod rounded_text;
pub(crate) mod whole_words;
#[allow(dead_code, reason = "a page has no use for it")]
pub(crate) mod window_panics;
