//! The ways to change a tour. Each cuts two or three legs, and joins the pieces another way.

use super::tour::Tour;

/// The places from `first` to `last` are cut out, and parted before `middle`. The later part then
/// comes first.
///
/// With an empty later part and the earlier one turned round, this is a 2-opt move. With one short
/// part it is an Or-opt move.
#[derive(Clone, Copy)]
pub(crate) struct Splice {
    first: usize,
    middle: usize,
    last: usize,
    turns_earlier: bool,
    turns_later: bool,
}

impl Splice {
    /// Turns round what lies between the leg after one place and the leg after another.
    pub fn reversal(a: usize, b: usize) -> Self {
        let (first, last) = (a.min(b) + 1, a.max(b));
        Self { first, middle: last + 1, last, turns_earlier: true, turns_later: false }
    }

    /// Moves the places from `first` to `last` into the leg after `to`. `None` if that leg touches them.
    pub fn carry(first: usize, last: usize, to: usize, turned: bool) -> Option<Self> {
        if to > last {
            Some(Self {
                first,
                middle: last + 1,
                last: to,
                turns_earlier: turned,
                turns_later: false,
            })
        } else if to + 1 < first {
            Some(Self {
                first: to + 1,
                middle: first,
                last,
                turns_earlier: false,
                turns_later: turned,
            })
        } else {
            None
        }
    }

    pub fn first(self) -> usize {
        self.first
    }

    /// The place whose stop it puts at this one.
    pub fn source(self, place: usize) -> usize {
        let Self { first, middle, last, .. } = self;
        // Where the earlier part now begins.
        let seam = first + (last + 1 - middle);
        if place < first || place > last {
            place
        } else if place < seam {
            if self.turns_later { last - (place - first) } else { middle + (place - first) }
        } else if self.turns_earlier {
            middle - 1 - (place - seam)
        } else {
            first + (place - seam)
        }
    }

    /// The places that come just before a cut.
    pub fn cuts(self) -> impl Iterator<Item = usize> {
        let between = (self.middle <= self.last).then_some(self.middle - 1);
        [self.first - 1, self.last].into_iter().chain(between)
    }

    /// The new legs, as pairs of places in the old order.
    #[inline]
    pub fn joins(self) -> impl Iterator<Item = (usize, usize)> {
        let Self { first, middle, last, .. } = self;
        let between = (middle <= last).then_some(first + last - middle);
        let cuts = [first - 1, last].into_iter().chain(between);
        cuts.map(move |cut| (self.source(cut), self.source(cut + 1)))
    }

    pub fn apply(self, tour: &mut Tour) {
        let Self { first, middle, last, .. } = self;
        if !self.turns_earlier {
            tour.reverse(first..=middle - 1);
        }
        if !self.turns_later && middle <= last {
            tour.reverse(middle..=last);
        }
        tour.reverse(first..=last);
    }
}
