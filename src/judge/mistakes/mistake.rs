//! The known mistakes.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(into = "&str")]
pub(crate) enum Mistake {
    DirectionOrder,
    StartLeftAsFish,
    EatsOwnMarker,
    UnreachableHangs,
    UnreachableStops,
    UnreachableZero,
    Manhattan,
    ManhattanCost,
    EatsEqual,
    CounterNotReset,
    StartsAt1,
    SmallerFirst,
    RowOnly,
    GrowsLate,
    OneMealOnly,
    DistanceCap,
    UnreachableDropped,
    UnreachableNoAnswer,
    RowAndColumn,
}

/// A part of a program that can be got wrong apart from the others, in one way at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Decision {
    Target,
    Cost,
    Reach,
    Appetite,
    FirstSize,
    Growth,
    Nine,
    Ending,
}

impl Mistake {
    /// Most common first.
    pub const ALL: [Self; 19] = [
        Self::DirectionOrder,
        Self::StartLeftAsFish,
        Self::EatsOwnMarker,
        Self::UnreachableHangs,
        Self::UnreachableStops,
        Self::UnreachableZero,
        Self::Manhattan,
        Self::ManhattanCost,
        Self::EatsEqual,
        Self::CounterNotReset,
        Self::StartsAt1,
        Self::SmallerFirst,
        Self::RowOnly,
        Self::GrowsLate,
        Self::OneMealOnly,
        Self::DistanceCap,
        Self::UnreachableDropped,
        Self::UnreachableNoAnswer,
        Self::RowAndColumn,
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter()
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|mistake| mistake.name() == name)
    }

    /// As flags, links and JSON have it.
    pub fn name(self) -> &'static str {
        match self {
            Self::DirectionOrder => "direction-order",
            Self::StartLeftAsFish => "start-left-as-fish",
            Self::EatsOwnMarker => "eats-own-marker",
            Self::UnreachableHangs => "unreachable-hangs",
            Self::UnreachableStops => "unreachable-stops",
            Self::UnreachableZero => "unreachable-zero",
            Self::Manhattan => "manhattan",
            Self::ManhattanCost => "manhattan-cost",
            Self::EatsEqual => "eats-equal",
            Self::CounterNotReset => "counter-not-reset",
            Self::StartsAt1 => "starts-at-1",
            Self::SmallerFirst => "smaller-first",
            Self::RowOnly => "row-only",
            Self::GrowsLate => "grows-late",
            Self::OneMealOnly => "one-meal-only",
            Self::DistanceCap => "distance-cap",
            Self::UnreachableDropped => "unreachable-dropped",
            Self::UnreachableNoAnswer => "unreachable-no-answer",
            Self::RowAndColumn => "row-and-column",
        }
    }

    pub(crate) fn choice(self) -> Decision {
        use Mistake::*;
        match self {
            DirectionOrder | SmallerFirst | RowOnly | RowAndColumn => Decision::Target,
            Manhattan | ManhattanCost => Decision::Cost,
            DistanceCap => Decision::Reach,
            EatsEqual => Decision::Appetite,
            StartsAt1 => Decision::FirstSize,
            CounterNotReset | GrowsLate => Decision::Growth,
            StartLeftAsFish | EatsOwnMarker => Decision::Nine,
            UnreachableHangs | UnreachableStops | UnreachableZero | UnreachableDropped
            | UnreachableNoAnswer | OneMealOnly => Decision::Ending,
        }
    }
}

impl From<Mistake> for &str {
    fn from(mistake: Mistake) -> Self {
        mistake.name()
    }
}

impl std::fmt::Display for Mistake {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.pad(self.name())
    }
}
