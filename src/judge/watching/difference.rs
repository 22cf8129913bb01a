//! The first meal at which a program's shark parts from the right one.

use serde::Serialize;

use super::seen::{SeenEnd, SeenHunt, SeenMeal};
use crate::{
    judge::{Case, Rule},
    level::Level,
    rules::{Bfs, Encounter, FishSize, Leg, Sea, SharkState, Tile},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum DifferenceKind {
    Farther,
    Tie,
    TooBig,
    WalledOff,
    /// Water, or a fish that was eaten before.
    NoFish,
    WrongCost,
    StoppedEarly,
    /// The hunt is over, and the program is not.
    WentOn,
}

#[derive(Clone, Debug)]
pub(crate) struct Difference {
    /// Counted from 1.
    pub meal: usize,
    pub kind: DifferenceKind,
    /// As it is for both sharks before this meal.
    pub sea: Sea,
    pub right: Option<Leg>,
    pub eaten: Option<SeenMeal>,
    /// How far that really is, if the shark can get there.
    pub distance: Option<u32>,
    pub end: SeenEnd,
}

impl Difference {
    /// `None` if it eats just what the right shark does, and ends.
    pub fn first(level: &Level, seen: &SeenHunt) -> Option<Self> {
        let (mut sea, mut bfs) = (level.sea(), Bfs::default());
        for meal in 1.. {
            let (right, eaten) = (bfs.nearest_meal(&sea), seen.meals.get(meal - 1).copied());
            let to = |eaten: SeenMeal| bfs.spread(sea.board(), sea.shark(), |at| at == eaten.cell);
            let distance = eaten.and_then(to).map(|leg| leg.distance);
            let kind = match (right, eaten) {
                (None, None) if seen.end == SeenEnd::Hangs => DifferenceKind::WentOn,
                (None, None) => break,
                (Some(_), None) => DifferenceKind::StoppedEarly,
                (Some(leg), Some(eaten)) if leg.to == eaten.cell => {
                    let arrival = sea.seconds() + u64::from(leg.distance);
                    if eaten.time.is_none_or(|time| time == arrival) {
                        sea.swim(leg).ok()?;
                        continue;
                    }
                    DifferenceKind::WrongCost
                }
                (_, Some(eaten)) => match sea.board().get(eaten.cell).and_then(Tile::fish) {
                    None if right.is_none() => DifferenceKind::WentOn,
                    None => DifferenceKind::NoFish,
                    Some(fish) if !sea.shark().can_eat(Tile::Fish(fish)) => DifferenceKind::TooBig,
                    Some(_) if distance.is_none() => DifferenceKind::WalledOff,
                    Some(_) if distance == right.map(|leg| leg.distance) => DifferenceKind::Tie,
                    Some(_) => DifferenceKind::Farther,
                },
            };
            return Some(Self { meal, kind, sea, right, eaten, distance, end: seen.end });
        }
        None
    }

    pub fn line(&self) -> Option<u32> {
        self.eaten?.line
    }

    pub fn fish_eaten(&self) -> Option<FishSize> {
        self.sea.board().get(self.eaten?.cell)?.fish()
    }

    /// The rule to blame: the board's own if that could cause this, or else the plainest that could.
    pub fn rule(&self, case: &Case) -> Option<Rule> {
        let causes = Rule::ALL.into_iter().filter(|&rule| self.may_come_from(rule));
        let causes: Vec<_> = causes.filter(|rule| case.needs().contains(rule)).collect();
        let plainest = causes.iter().find(|&&rule| rule != Rule::Reading).or(causes.first());
        causes.iter().find(|&&rule| rule == case.rule()).or(plainest).copied()
    }

    fn may_come_from(&self, rule: Rule) -> bool {
        use DifferenceKind::*;
        let (shark, kind) = (self.sea.shark(), self.kind);
        // Whether a shark of that size would have had another meal, or another way to it.
        let differs_at = |size| {
            let other = Sea::new(self.sea.board().clone(), SharkState { size, ..shark });
            Bfs::default().nearest_meal(&other) != self.right
        };
        let is_equal = |fish| shark.meets(Tile::Fish(fish)) == Encounter::Passable;
        let sizes = SharkState::USUAL_SIZE..=SharkState::EATS_ALL;
        match rule {
            _ if matches!(kind, NoFish | WentOn)
                || self.end == SeenEnd::Hangs && kind == StoppedEarly =>
            {
                false
            }
            Rule::Reading => self.meal == 1 && matches!(kind, StoppedEarly | WrongCost),
            Rule::Distance => !matches!(kind, Tie | TooBig),
            Rule::EqualFish if kind == TooBig => self.fish_eaten().is_some_and(is_equal),
            Rule::EqualFish => {
                kind != WalledOff && self.sea.board().fish().any(|(_, fish)| is_equal(fish))
            }
            Rule::Growth => self.meal > 1 && (kind == TooBig || sizes.into_iter().any(differs_at)),
            Rule::Ties => kind == Tie,
            Rule::Unreachable => matches!(kind, StoppedEarly | WalledOff | Farther),
            Rule::BigShark => shark.size >= SharkState::EATS_ALL,
            Rule::LargeBoards | Rule::LongPaths => true,
        }
    }
}
