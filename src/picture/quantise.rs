//! Chooses a frame's colours.
//!
//! The commonest colours are kept exactly. A general quantiser would shift the water's a little in
//! each frame, and the shark would leave a stain.

use rustc_hash::FxHashMap;

type Pixel = [u8; 4];

/// One of a GIF's 256 is kept for clear pixels.
const MOST_COLOURS: usize = 255;
/// Only this many very common colours may be nearly the same as another.
const ALWAYS_KEPT: usize = 24;
/// As a squared distance.
const NEARLY_THE_SAME: u32 = 200;

/// A palette of red, green and blue bytes, and each pixel's place in it.
pub(super) fn quantise(pixels: &[Pixel]) -> (Vec<u8>, Vec<u8>) {
    let mut counts = FxHashMap::<Pixel, usize>::default();
    for &pixel in pixels {
        *counts.entry(pixel).or_default() += 1;
    }
    let mut colours: Vec<_> = counts.keys().copied().collect();
    colours.sort_by_cached_key(|colour| (std::cmp::Reverse(counts[colour]), *colour));

    let mut palette: Vec<Pixel> = Vec::new();
    for &colour in &colours {
        let is_new = || palette.iter().all(|&kept| distance(kept, colour) > NEARLY_THE_SAME);
        if palette.len() < ALWAYS_KEPT || (palette.len() < MOST_COLOURS && is_new()) {
            palette.push(colour);
        }
    }
    let nearest = |colour| (0..palette.len()).min_by_key(|&place| distance(palette[place], colour));
    let places: FxHashMap<_, _> =
        colours.into_iter().map(|colour| (colour, nearest(colour).unwrap_or(0) as u8)).collect();
    let bytes = palette.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect();
    (bytes, pixels.iter().map(|pixel| places[pixel]).collect())
}

fn distance(a: Pixel, b: Pixel) -> u32 {
    let squared = |channel: usize| u32::from(a[channel].abs_diff(b[channel])).pow(2);
    squared(0) + squared(1) + squared(2)
}
