//! How a program stands on each rule.

use serde::{Serialize, Serializer};

use super::{
    Case, Rule,
    solution::trial::{Answer, Sighting},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Standing {
    #[default]
    Untested,
    Right,
    Wrong,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Standings([Standing; Rule::ALL.len()]);

impl Standings {
    /// A board speaks for the last rule that it needs, unless it also needs one that is wrong.
    pub(super) fn of(seen: &[Sighting]) -> Self {
        let known = seen.iter().filter(|seen| seen.answer != Answer::Unknown);
        let mut evidence: Vec<_> = known.map(|seen| (rule_shown_by(seen), seen)).collect();
        evidence.sort_by_key(|&(rule, _)| rule);
        let mut standings = Self::default();
        for (rule, seen) in evidence {
            let mut earlier = seen.case.needs().iter().filter(|&&needed| needed < rule);
            if !earlier.any(|&needed| standings.is_wrong(needed)) {
                let standing = if seen.is_right() { Standing::Right } else { Standing::Wrong };
                standings.0[rule as usize] = standing.max(standings.0[rule as usize]);
            }
        }
        standings
    }

    /// For a failure that no rule explains.
    pub(super) fn blaming_none(self) -> Self {
        Self(self.0.map(|standing| match standing {
            Standing::Wrong => Standing::Untested,
            other => other,
        }))
    }

    pub fn iter(self) -> impl Iterator<Item = (Rule, Standing)> {
        Rule::ALL.into_iter().zip(self.0)
    }

    pub fn first_wrong(self) -> Option<Rule> {
        Rule::ALL.into_iter().find(|&rule| self.is_wrong(rule))
    }

    pub(super) fn is_wrong(self, rule: Rule) -> bool {
        self.0[rule as usize] == Standing::Wrong
    }

    pub(super) fn can_test(self, case: &Case) -> bool {
        !case.needs().iter().any(|&rule| self.is_wrong(rule))
    }
}

fn rule_shown_by(seen: &Sighting) -> Rule {
    // It is a board's size that makes a slow program slow.
    let is_slow = seen.answer == Answer::Hang && seen.case.is_large() && seen.case.expected() > 0;
    seen.blames.unwrap_or(if is_slow { Rule::LargeBoards } else { seen.case.rule() })
}

impl Serialize for Standings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}
