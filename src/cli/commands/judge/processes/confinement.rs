//! Has the system keep a solution from changing any file outside its own folder.

use std::{io, path::Path};

/// Whether this system can do it.
pub(super) fn is_offered() -> bool {
    confined(&std::env::temp_dir(), || ()).is_ok()
}

/// Calls `start`, whose processes can then write only under `folder`.
#[cfg(target_os = "linux")]
pub(super) fn confined<T: Send>(folder: &Path, start: impl FnOnce() -> T + Send) -> io::Result<T> {
    use landlock::{
        ABI, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, RulesetStatus,
        path_beneath_rules,
    };
    let restrict = || -> Result<RulesetStatus, RulesetError> {
        let writing = AccessFs::from_write(ABI::V3);
        let allowed = [folder, Path::new("/dev/null")];
        let rules = Ruleset::default().handle_access(writing)?.create()?;
        Ok(rules.add_rules(path_beneath_rules(allowed, writing))?.restrict_self()?.ruleset)
    };
    // Landlock binds one thread for good, with whatever that thread starts.
    let work = || match restrict().map_err(io::Error::other)? {
        RulesetStatus::NotEnforced => Err(io::ErrorKind::Unsupported.into()),
        RulesetStatus::FullyEnforced | RulesetStatus::PartiallyEnforced => Ok(start()),
    };
    std::thread::scope(|scope| scope.spawn(work).join())
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

#[cfg(not(target_os = "linux"))]
pub(super) fn confined<T: Send>(_: &Path, _: impl FnOnce() -> T + Send) -> io::Result<T> {
    Err(io::ErrorKind::Unsupported.into())
}
