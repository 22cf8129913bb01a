//! The problem's rules in the order that they build on each other, and which of them a board needs.

use serde::Serialize;

use crate::{
    level::Level,
    rules::{Bfs, Encounter, Sea, SharkState},
};

pub(crate) const LARGEST_SMALL_SIDE: usize = 10;
/// A leg this long, or a total this large, is where small arrays, infinities and integers give out.
const LONG_LEG: u32 = 20;
const LARGE_TOTAL: u64 = 250;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Rule {
    Reading,
    Distance,
    EqualFish,
    Growth,
    Ties,
    Unreachable,
    BigShark,
    LargeBoards,
    LongPaths,
}

impl Rule {
    pub const ALL: [Self; 9] = [
        Self::Reading,
        Self::Distance,
        Self::EqualFish,
        Self::Growth,
        Self::Ties,
        Self::Unreachable,
        Self::BigShark,
        Self::LargeBoards,
        Self::LongPaths,
    ];

    /// The rules that a program must have right to be sure of this board, in order.
    pub(crate) fn needed_for(level: &Level) -> Vec<Self> {
        let hunt = Survey::of(level.sea());
        let has_fish = |sizes: std::ops::RangeInclusive<u32>| {
            level.board.fish().any(|(_, fish)| sizes.contains(&fish.get()))
        };
        // With no fish, or one beside the shark, the answer is the number of fish.
        let is_plain =
            level.board.fish_count() == hunt.meals && hunt.meals <= 1 && hunt.seconds <= 1;
        let is_needed = |rule: &Self| match rule {
            Self::Reading => true,
            Self::Distance => !is_plain,
            Self::EqualFish => hunt.meets_equal_fish,
            Self::Growth => hunt.meals > 2 || (hunt.meals == 2 && has_fish(2..=4)),
            Self::Ties => hunt.has_tie,
            Self::Unreachable => hunt.has_walled_off_food,
            Self::BigShark => hunt.last_size >= SharkState::EATS_ALL,
            Self::LargeBoards => level.board.size().rows > LARGEST_SMALL_SIDE,
            Self::LongPaths => hunt.longest_leg >= LONG_LEG || hunt.seconds >= LARGE_TOTAL,
        };
        Self::ALL.into_iter().filter(is_needed).collect()
    }
}

/// What happens in the right hunt.
#[derive(Default)]
struct Survey {
    meals: usize,
    seconds: u64,
    longest_leg: u32,
    last_size: u32,
    has_tie: bool,
    meets_equal_fish: bool,
    has_walled_off_food: bool,
}

impl Survey {
    fn of(mut sea: Sea) -> Self {
        let (mut survey, mut bfs) = (Self::default(), Bfs::default());
        loop {
            if sea.shark().size != survey.last_size {
                survey.look_around(&sea, &mut bfs);
            }
            let Some(leg) = bfs.nearest_meal(&sea).filter(|&leg| sea.swim(leg).is_ok()) else {
                return survey;
            };
            survey.meals += 1;
            survey.seconds = sea.seconds();
            survey.longest_leg = survey.longest_leg.max(leg.distance);
            survey.has_tie |= bfs.tied().len() > 1;
        }
    }

    fn look_around(&mut self, sea: &Sea, bfs: &mut Bfs) {
        let (board, shark) = (sea.board(), sea.shark());
        self.last_size = shark.size;
        bfs.spread(board, shark, |_| false);
        for (cell, _) in board.fish() {
            match (shark.meets(board.tile(cell)), bfs.distance(cell)) {
                (Encounter::Edible, None) => self.has_walled_off_food = true,
                (Encounter::Passable, Some(_)) => self.meets_equal_fish = true,
                _ => {}
            }
        }
    }
}
