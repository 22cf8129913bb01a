//! How large and how new a level may be.

/// The newest level format that this release reads.
pub(crate) const VERSION: u64 = 3;
pub(crate) const MAX_SIDE: usize = 4096;
/// The longest side for which a level is turned into entities.
pub(crate) const MAX_ENTITY_SIDE: usize = 1024;
pub(crate) const MAX_SHARK_SIZE: u32 = 1_000_000;
/// In each of a level's or a pack's texts, such as its description.
pub(crate) const MAX_CHARACTERS: usize = 20_000;
/// In a pack's list of levels. Any list in RON is held to this.
pub(crate) const MAX_ENTRIES: usize = MAX_SIDE;
pub(crate) const MAX_MEBIBYTES: u64 = 64;
/// How deep RON's brackets may be nested.
pub(crate) const MAX_DEPTH: usize = 8;
/// More faults than this are rarely separate mistakes.
pub(crate) const MAX_PROBLEMS: usize = 12;
