//! The known mistakes.

/// Most common first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, clap::ValueEnum)]
#[serde(into = "String")]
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
    #[value(name = "starts-at-1")]
    StartsAt1,
    SmallerFirst,
    RowOnly,
}

impl From<Mistake> for String {
    fn from(mistake: Mistake) -> Self {
        mistake.to_string()
    }
}

impl std::fmt::Display for Mistake {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        clap::ValueEnum::to_possible_value(self).map_or(Ok(()), |value| f.pad(value.get_name()))
    }
}

impl Mistake {
    pub fn all() -> impl Iterator<Item = Self> {
        <Self as clap::ValueEnum>::value_variants().iter().copied()
    }
}
