//! What must change in a program before the real judge takes it.

use serde::Serialize;

/// The wrappers in `assets/judge/` start a line of standard error with this to speak to the judge.
pub(crate) const NOTICE: &str = "baby-shark: ";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct SourceEdit {
    pub line: u32,
    pub kind: EditKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum EditKind {
    ReadsAFile,
    ClassName,
    Package,
    /// Imported while it runs.
    LocalModule,
    /// Needed to build it.
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    LocalSource,
}

impl SourceEdit {
    /// Those that a wrapper saw the need of.
    pub fn noticed(stderr: &str) -> Vec<Self> {
        let notices = stderr.split(NOTICE).skip(1).filter_map(|rest| rest.lines().next());
        let edits = notices.filter_map(|notice| {
            let (what, line) = notice.rsplit_once(" at ")?;
            let kind = match what {
                "reads a file" => EditKind::ReadsAFile,
                "needs a module" => EditKind::LocalModule,
                _ => return None,
            };
            Some(Self { kind, line: line.parse().ok()? })
        });
        edits.collect()
    }

    /// Whether the program may have a way round it, such as `try` or `#ifndef ONLINE_JUDGE`.
    pub fn may_be_guarded(self) -> bool {
        matches!(self.kind, EditKind::ReadsAFile | EditKind::LocalModule)
    }
}
