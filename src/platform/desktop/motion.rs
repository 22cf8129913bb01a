//! Whether the system is set to reduce motion.

#[cfg(windows)]
#[expect(unsafe_code, reason = "this system call has no safe wrapper")]
pub(crate) fn system_reduces_motion() -> bool {
    use windows_sys::Win32::UI::WindowsAndMessaging::{
        SPI_GETCLIENTAREAANIMATION, SystemParametersInfoW,
    };

    let mut animates = 1_i32;
    // SAFETY: for this question it writes one BOOL, and the pointer is to one.
    unsafe { SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, (&raw mut animates).cast(), 0) };
    animates == 0
}

#[cfg(not(windows))]
pub(crate) fn system_reduces_motion() -> bool {
    let (program, question, yes) = if cfg!(target_os = "macos") {
        ("defaults", ["read", "com.apple.universalaccess", "reduceMotion"], "1")
    } else {
        ("gsettings", ["get", "org.gnome.desktop.interface", "enable-animations"], "false")
    };
    let answer = std::process::Command::new(program).args(question).output();
    answer.is_ok_and(|answer| answer.stdout.trim_ascii() == yes.as_bytes())
}
