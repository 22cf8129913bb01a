//! One way of making one mistake.

use std::fmt;

use super::mistake::Mistake;
use crate::rules::Direction;

/// No smaller infinity gets past the samples and a learner's own tests.
pub(crate) const SMALLEST_CAP: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Flaw {
    pub mistake: Mistake,
    pub setting: FlawSetting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FlawSetting {
    None,
    /// The order in which the search tries neighbours.
    Order([Direction; 4]),
    /// Fish at this distance or more are not seen.
    Cap(u32),
    /// The 9 on the starting cell is never eaten, however big the shark grows.
    Stays,
    /// The meal at which the shark grows late counts towards its next size.
    Carried,
}

impl Flaw {
    /// The commonest way first. Of the caps, only those that were met.
    pub fn all_for(mistake: Mistake) -> Vec<Self> {
        use Mistake::*;
        let settings = match mistake {
            DirectionOrder | RowOnly | RowAndColumn => orders().map(FlawSetting::Order).collect(),
            DistanceCap => [100, 50, SMALLEST_CAP].map(FlawSetting::Cap).to_vec(),
            StartLeftAsFish => vec![FlawSetting::None, FlawSetting::Stays],
            GrowsLate => vec![FlawSetting::None, FlawSetting::Carried],
            _ => vec![FlawSetting::None],
        };
        settings.into_iter().map(|setting| Self { mistake, setting }).collect()
    }

    pub fn capped_at(distance: u32) -> Self {
        Self { mistake: Mistake::DistanceCap, setting: FlawSetting::Cap(distance) }
    }

    pub fn with_setting(mistake: Mistake, word: &str) -> Option<Self> {
        if mistake == Mistake::DistanceCap {
            return word.parse().ok().filter(|&cap| cap > 0).map(Self::capped_at);
        }
        let is_named = |flaw: &Self| flaw.setting.to_string().eq_ignore_ascii_case(word);
        Self::all_for(mistake).into_iter().find(is_named).filter(|_| !word.is_empty())
    }
}

fn orders() -> impl Iterator<Item = [Direction; 4]> {
    let sequences = (0..4_usize.pow(4))
        .map(|number| [64, 16, 4, 1].map(|place| Direction::ALL[number / place % 4]));
    sequences.filter(|order| Direction::ALL.iter().all(|way| order.contains(way)))
}

impl fmt::Display for FlawSetting {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::None => Ok(()),
            Self::Order(order) => f.write_str(&String::from_iter(order.map(Direction::letter))),
            Self::Cap(distance) => distance.fmt(f),
            Self::Stays => f.write_str("stays"),
            Self::Carried => f.write_str("carried"),
        }
    }
}

/// As `--mistake` takes it. The commonest way needs no setting.
impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.setting {
            FlawSetting::None | FlawSetting::Order(Direction::ALL) => self.mistake.fmt(f),
            setting => write!(f, "{}:{setting}", self.mistake),
        }
    }
}
