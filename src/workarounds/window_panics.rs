//! Catches the panic by which Bevy says that it cannot open a window.
//!
//! For Bevy 0.19: "`WinitPlugin` and `RenderPlugin` panic where they could return an error."

use std::panic::{self, AssertUnwindSafe};

/// An `Err` is the panic's message, which is not printed.
pub(crate) fn catch_failure(open: impl FnOnce()) -> Result<(), String> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(open));
    panic::set_hook(usual_hook);
    outcome.map_err(|panic| {
        let constant = panic.downcast_ref::<&str>().map(ToString::to_string);
        constant.or(panic.downcast_ref::<String>().cloned()).unwrap_or_default()
    })
}
