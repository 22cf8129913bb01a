//! The models that fit every answer so far, and the board that would best split them.

use rustc_hash::FxHashMap;

use super::{
    flaw::{Flaw, SMALLEST_CAP},
    hunt::MistakenHunt,
    model::Model,
};
use crate::{
    judge::{
        Case, Run,
        solution::trial::{Answer, tell_apart},
    },
    level::Level,
    steps::pause,
};

pub(crate) const MOST_MISTAKES: usize = 3;
/// On a board with a longer side, trying every model would keep the user waiting.
#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub(crate) const LARGEST_EXPLAINED: usize = 30;

#[derive(Clone)]
pub(crate) struct Suspects {
    /// The likelier first.
    suspects: Vec<Suspect>,
    most: usize,
}

/// There are too many caps to list with every model. So a suspect stands also for itself with any
/// cap from `least_cap` up, until a board has a leg that long.
#[derive(Clone)]
struct Suspect {
    model: Model,
    least_cap: u32,
}

impl Suspects {
    pub fn with_up_to(most: usize) -> Self {
        let suspect = |model| Suspect { model, least_cap: SMALLEST_CAP };
        Self { suspects: Model::uncapped(most).into_iter().map(suspect).collect(), most }
    }

    pub fn models(&self) -> impl ExactSizeIterator<Item = &Model> + Clone {
        self.suspects.iter().map(|suspect| &suspect.model)
    }

    pub fn likeliest(&self) -> Option<&Model> {
        self.models().next()
    }

    pub fn keep(&mut self, fits: impl Fn(&Model) -> bool) {
        self.suspects.retain(|suspect| fits(&suspect.model));
    }

    /// Drops the models that an answer rules out.
    pub async fn learn(&mut self, level: &Level, answer: Answer) {
        let (mut kept, mut has_new_caps) = (Vec::new(), false);
        for Suspect { model, least_cap } in std::mem::take(&mut self.suspects) {
            let mut hunt = MistakenHunt::new(&model, level);
            let (fits, longest_leg) = (answer.fits(hunt.prediction()), hunt.longest_leg);
            let caps = (least_cap..=longest_leg).filter(|_| model.count() < self.most);
            for capped in caps.filter_map(|cap| model.and(Flaw::capped_at(cap))) {
                if answer.fits(capped.predict(level)) {
                    kept.push(Suspect { model: capped, least_cap: u32::MAX });
                    has_new_caps = true;
                }
            }
            if fits {
                kept.push(Suspect { model, least_cap: least_cap.max(longest_leg + 1) });
            }
            pause().await;
        }
        if has_new_caps {
            kept.sort_by_cached_key(|suspect| suspect.model.unlikeliness());
        }
        self.suspects = kept;
    }
}

/// At most `count` of the models: the likeliest half of that, and the rest evenly spaced.
pub(crate) fn sample<'a>(models: &[&'a Model], count: usize) -> Vec<&'a Model> {
    let (likeliest, rest) = models.split_at(models.len().min(count / 2));
    let step = rest.len().div_ceil(count / 2).max(1);
    likeliest.iter().chain(rest.iter().step_by(step)).copied().collect()
}

/// The board whose answer would leave the fewest models, among the first `enough` that tell the
/// first model from any other.
pub(crate) async fn best_split<'a>(
    models: &[&Model],
    pool: impl Iterator<Item = &'a Case>,
    enough: usize,
) -> Option<&'a Case> {
    let mut splits = Vec::new();
    for case in pool {
        let predictions: Vec<_> = models.iter().map(|model| model.predict(case.level())).collect();
        if predictions.iter().any(|&other| tell_apart(predictions[0], other)) {
            let mut groups = FxHashMap::<_, usize>::default();
            for prediction in predictions {
                *groups.entry(prediction).or_default() += 1;
            }
            splits.push((groups.values().map(|size| size * size).sum::<usize>(), case));
        }
        if splits.len() == enough {
            break;
        }
        pause().await;
    }
    splits.into_iter().min_by_key(|&(left, case)| (left, case.complexity())).map(|(_, case)| case)
}

/// The smallest sets of mistakes, of one or else of two, that give this run on a level.
#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub(crate) async fn explanations(level: &Level, run: &Run) -> Vec<Model> {
    let mut found: Vec<Model> = Vec::new();
    for most in [1, 2] {
        let mut suspects = Suspects::with_up_to(most);
        suspects.learn(level, run.answer()).await;
        found = suspects.models().cloned().collect();
        found.dedup_by_key(|model| model.mistakes());
        if !found.is_empty() {
            break;
        }
    }
    found
}
