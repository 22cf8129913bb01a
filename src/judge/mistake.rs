//! The known mistakes.

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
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
}

impl Mistake {
    /// Most common first.
    pub const ALL: [Self; 13] = [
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
