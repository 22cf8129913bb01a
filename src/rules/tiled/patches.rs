//! What the tiled search keeps between meals.

use crate::rules::Size;

#[derive(Clone, Copy, Default)]
pub(super) struct Patch {
    pub(super) food: u64,
    /// Cells that the shark can enter and the running search has not reached. While the patch is on
    /// the front, its [`Wavelet`] holds them instead, and this is 0.
    pub(super) unseen: u64,
    /// Edge cells that face an open cell of the next patch.
    pub(super) exits: u64,
    /// Cells that the wave has entered from other patches.
    pub(super) entered: u64,
}

/// A search that follows one hunt forwards. It must be asked after every meal, or told of it.
pub(crate) struct TiledBfs {
    /// The board with a border of closed patches, so that every open patch has four neighbours.
    pub(super) patches: Vec<Patch>,
    /// For each patch, whether any rock or bigger fish is in it.
    pub(super) obstructed: Vec<bool>,
    pub(super) size: Size,
    /// Patches in a row of them.
    pub(super) stride: usize,
    /// The shark size that the patches were worked out for.
    pub(super) appetite: u32,
    pub(super) front: Vec<Wavelet>,
    /// Each wavelet as it began, from which the patches are put back after a search.
    pub(super) journal: Vec<Wavelet>,
}

/// The part of the wavefront that is in one patch.
#[derive(Clone, Copy)]
pub(super) struct Wavelet {
    pub(super) patch: usize,
    pub(super) ring: u64,
    pub(super) unseen: u64,
}
