//! A program as independent choices, each made rightly or with one flaw.

use std::{fmt, str::FromStr};

use super::{
    flaw::{Flaw, FlawSetting},
    mistake::{Decision, Mistake},
};
use crate::words::cropped;

/// The default is the right program.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Model {
    /// In the order of their mistakes.
    flaws: Vec<Flaw>,
}

impl Model {
    /// Every model of up to so many mistakes, the likelier first, but none with a distance cap.
    pub(crate) fn uncapped(most: usize) -> Vec<Self> {
        let mut models = vec![Self::default()];
        for mistake in Mistake::all().filter(|&mistake| mistake != Mistake::DistanceCap) {
            let flaws = Flaw::all_for(mistake);
            let with_room = models.iter().filter(|model| model.count() < most);
            let more = with_room.flat_map(|model| flaws.iter().filter_map(|&flaw| model.and(flaw)));
            models.extend(more.collect::<Vec<_>>());
        }
        models.retain(|model| !model.only_fails_to_pass_equals());
        models.sort_by_cached_key(Self::unlikeliness);
        models
    }

    /// These three together are just a right shark that cannot pass a fish of its own size, which
    /// is the far likelier mistake, and has no name.
    fn only_fails_to_pass_equals(&self) -> bool {
        let all = [Mistake::StartsAt1, Mistake::EatsEqual, Mistake::GrowsLate];
        all.into_iter().all(|mistake| self.makes(mistake))
            && self.setting_in(Decision::Growth) == FlawSetting::None
    }

    /// `None` if that choice is made wrongly already.
    pub(crate) fn and(&self, flaw: Flaw) -> Option<Self> {
        if self.flaw_in(flaw.mistake.choice()).is_some() {
            return None;
        }
        let mut flaws = [self.flaws.as_slice(), &[flaw]].concat();
        flaws.sort_by_key(|flaw| flaw.mistake);
        Some(Self { flaws })
    }

    pub(crate) fn right_in(&self, choice: Decision) -> Self {
        let others = self.flaws.iter().filter(|flaw| flaw.mistake.choice() != choice);
        Self { flaws: others.copied().collect() }
    }

    pub(crate) fn flaw_in(&self, choice: Decision) -> Option<Flaw> {
        self.flaws.iter().find(|flaw| flaw.mistake.choice() == choice).copied()
    }

    pub(crate) fn makes(&self, mistake: Mistake) -> bool {
        self.flaws.iter().any(|flaw| flaw.mistake == mistake)
    }

    pub(crate) fn setting_in(&self, choice: Decision) -> FlawSetting {
        self.flaw_in(choice).map_or(FlawSetting::None, |flaw| flaw.setting)
    }

    pub fn mistakes(&self) -> Vec<Mistake> {
        self.flaws.iter().map(|flaw| flaw.mistake).collect()
    }

    pub(crate) fn count(&self) -> usize {
        self.flaws.len()
    }

    /// Fewer mistakes are likelier, and then commoner ones.
    pub(crate) fn unlikeliness(&self) -> (usize, Vec<Mistake>) {
        (self.count(), self.mistakes())
    }
}

/// As `--mistake` takes it.
impl fmt::Display for Model {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.flaws.iter().map(Flaw::to_string).collect::<Vec<_>>().join(","))
    }
}

/// What `--mistake` names. A mistake with no setting stands for every way of making it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mistakes {
    written: String,
    /// At least one, the commonest first.
    models: Vec<Model>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum BadMistakes {
    Unknown(String),
    BadSetting(Mistake, String),
    /// It is in the same choice as one before it.
    Clash(Mistake),
}

impl Mistakes {
    #[cfg_attr(not(feature = "window"), allow(dead_code))]
    pub fn models(&self) -> &[Model] {
        &self.models
    }
}

impl From<&Model> for Mistakes {
    fn from(model: &Model) -> Self {
        Self { written: model.to_string(), models: vec![model.clone()] }
    }
}

impl FromStr for Mistakes {
    type Err = BadMistakes;

    fn from_str(list: &str) -> Result<Self, BadMistakes> {
        let mut models = vec![Model::default()];
        for item in list.split(',').map(str::trim) {
            let (name, setting) = item.split_once(':').unzip();
            let name = name.unwrap_or(item);
            let mistake = Mistake::named(name).ok_or(BadMistakes::Unknown(cropped(name, 40)))?;
            let flaws = match setting {
                None => Flaw::all_for(mistake),
                Some(word) => vec![
                    Flaw::with_setting(mistake, word)
                        .ok_or(BadMistakes::BadSetting(mistake, cropped(word, 20)))?,
                ],
            };
            let ways = models.iter().flat_map(|model| flaws.iter().map(|&flaw| model.and(flaw)));
            models = ways.collect::<Option<_>>().ok_or(BadMistakes::Clash(mistake))?;
        }
        Ok(Self { written: list.replace(char::is_whitespace, ""), models })
    }
}

impl fmt::Display for Mistakes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.written)
    }
}
