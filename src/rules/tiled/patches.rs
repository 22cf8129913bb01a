//! What the tiled search keeps between meals.

use super::words::LEFT_EDGE;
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

/// A patch's tile codes as three words: one for each bit of a code, the lowest first.
#[derive(Clone, Copy)]
pub(super) struct Codes(pub [u64; 3]);

impl Codes {
    pub fn of(lines: [[u8; 8]; 8]) -> Self {
        // The multiplication gathers the lowest bit of each byte into the top byte.
        let gather = |bytes: u64| (bytes & LEFT_EDGE).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        let word = |bit: u32| {
            lines.iter().rfold(0, |word, &line| word << 8 | gather(u64::from_le_bytes(line) >> bit))
        };
        Self([word(0), word(1), word(2)])
    }

    /// The cells whose code is `least` or more, compared from the lowest bit up.
    pub fn at_least(self, least: u32) -> u64 {
        let compare = |so_far, (bit, word): (u32, u64)| {
            if least >> bit & 1 == 1 { word & so_far } else { word | so_far }
        };
        (0..).zip(self.0).fold(u64::MAX, compare)
    }
}

/// A search that follows one hunt forwards. It must be asked after every meal, or told of it.
pub(crate) struct TiledBfs {
    /// The board with a border of closed patches, so that every open patch has four neighbours.
    pub(super) patches: Vec<Patch>,
    /// For each patch, its tiles. There are none until a search needs them.
    pub(super) codes: Vec<Codes>,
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
