//! The known mistakes, and what to tell someone who made one.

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

    /// The cause, then the cure.
    pub fn advice(self) -> &'static str {
        match self {
            Self::DirectionOrder => {
                "The program eats the first fish that its up-left-right-down BFS meets, but no order of neighbours gives topmost, then leftmost. Collect every edible fish at the nearest distance, and take the smallest (row, column)."
            }
            Self::StartLeftAsFish => {
                "The 9 stays on the board, so the starting cell acts as a big fish and the shark swims around it. Set that cell to 0 as soon as you have read the shark's position."
            }
            Self::EatsOwnMarker => {
                "The shark is kept on the board as a 9, so at size 10 it finds itself edible, at distance 0, for ever. Keep its position in variables and leave 0 in its cell."
            }
            Self::UnreachableHangs => {
                "The program goes on while an edible fish is on the board, even one that is walled off, so it never ends. Stop when a BFS reaches no edible fish."
            }
            Self::UnreachableStops => {
                "The program gives up as soon as one edible fish cannot be reached, though others can. Skip the fish that the BFS does not reach, and stop only when it reaches none."
            }
            Self::UnreachableZero => {
                "When edible fish remain but none can be reached, the program prints 0 and forgets the time already swum. That is an ordinary ending: print the seconds so far."
            }
            Self::Manhattan => {
                "The program measures by row plus column distance, which swims straight through bigger fish. Use a BFS that enters only cells no bigger than the shark, both to choose and to count."
            }
            Self::ManhattanCost => {
                "The program chooses the right fish but adds row plus column distance to the time, so detours cost nothing. Add the distance that the BFS found."
            }
            Self::EatsEqual => {
                "The program eats fish of the shark's own size. Those can be swum through but not eaten: move when fish <= size, and eat when 0 < fish < size."
            }
            Self::CounterNotReset => {
                "The meal count is kept when the shark grows, so from then on it grows at every meal. Set the count back to 0 each time the size goes up."
            }
            Self::StartsAt1 => {
                "The program always prints 0, as a shark that starts at size 1 does: no fish is smaller, so it never eats. Start it at size 2. If it does already, check that it finds the 9 and adds each distance to the time."
            }
            Self::SmallerFirst => {
                "Among equally near fish the program prefers the smaller one, often because size is in the sort key. Size plays no part in a tie: compare (distance, row, column)."
            }
            Self::RowOnly => {
                "The program takes the topmost of the nearest fish, but within a row it takes whichever the BFS met first. Compare the column too: the leftmost wins."
            }
        }
    }
}
