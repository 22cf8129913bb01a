//! X11's input methods, which can keep a syllable in a box of their own until the next key.
//!
//! A key that means nothing, sent to our own window, gets it out, and makes a switch take effect.
//! Another is due once the method is on: if it was switched off with a key still on its way back,
//! Xlib takes the next key for that one, and lets it through as a Latin letter.
//!
//! For winit 0.30: "No call commits the text that XIM holds, and `set_ime_allowed` waits for the
//! next event."

use std::ffi::c_ulong;

use bevy::window::RawHandleWrapper;
use winit::raw_window_handle::RawWindowHandle;

/// Returns whether there is such an input method, which may now answer.
pub(crate) fn nudge_input_method(window: &RawHandleWrapper) -> bool {
    let is_configured = std::env::var("XMODIFIERS").is_ok_and(|names| names.contains("@im="));
    match window.get_window_handle() {
        RawWindowHandle::Xlib(handle) if is_configured => tap_pause(handle.window).is_ok(),
        _ => false,
    }
}

#[cfg(not(target_os = "linux"))]
fn tap_pause(_: c_ulong) -> std::io::Result<()> {
    Err(std::io::ErrorKind::Unsupported.into())
}

#[cfg(target_os = "linux")]
fn tap_pause(window: c_ulong) -> Result<(), Box<dyn std::error::Error>> {
    use x11rb::{
        connection::Connection,
        protocol::xproto::{
            ConnectionExt, EventMask, KEY_PRESS_EVENT, KEY_RELEASE_EVENT, KeyPressEvent,
        },
    };
    let window = window as u32;
    const PAUSE_KEY: u8 = 127;

    let (connection, screen) = x11rb::connect(None)?;
    let root = connection.setup().roots.get(screen).map_or(0, |screen| screen.root);
    for response_type in [KEY_PRESS_EVENT, KEY_RELEASE_EVENT] {
        let key = KeyPressEvent {
            response_type,
            detail: PAUSE_KEY,
            root,
            event: window,
            same_screen: true,
            ..KeyPressEvent::default()
        };
        connection.send_event(false, window, EventMask::NO_EVENT, key)?.check()?;
    }
    Ok(())
}
