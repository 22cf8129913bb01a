//! ALSA prints to the terminal when it finds no device.
//!
//! For cpal 0.17: "Looking for a device lets ALSA write to standard error."

pub(crate) fn hush_audio_errors() {
    #[cfg(all(feature = "sound", target_os = "linux"))]
    drop(alsa::Output::local_error_handler());
}
