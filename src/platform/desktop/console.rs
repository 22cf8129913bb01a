//! The console that Windows opens for a program that was double-clicked.
//!
//! A program built with no console would not print in a terminal, and the shell would not wait for
//! its status. So it is built with one, and lets go of it when nobody else is using it.

#[cfg(windows)]
#[expect(unsafe_code, reason = "these system calls have no safe wrapper")]
pub(crate) fn close_own_console() {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

    let mut processes = [0; 2];
    // SAFETY: the pointer and the length are those of one array.
    let sharing = unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) };
    if sharing == 1 {
        // SAFETY: it takes no arguments, and nothing here keeps a handle to the console.
        unsafe { FreeConsole() };
    }
}

#[cfg(not(windows))]
pub(crate) fn close_own_console() {}
