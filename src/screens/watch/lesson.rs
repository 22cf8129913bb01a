//! The hunt of a second shark: one with known mistakes, or that of the user's own program.

use std::sync::Arc;

use crate::{
    judge::{
        Difference, MistakenHunt, Mistakes, Model, Parting, Prediction, SeenEnd, SeenHunt, parting,
    },
    level::Level,
    rules::Cell,
    screens::hud::Track,
    steps::pause,
    text::{
        judge::{brief_advice, difference, total},
        judge_finding::first_difference,
        tr,
    },
};

pub(super) struct Lesson {
    pub track: Track,
    /// `None` if the two sharks never part on this level.
    pub fork: Option<Fork>,
    story: Story,
    model: Option<Model>,
    ending: Option<Prediction>,
}

pub(super) struct Fork {
    pub second: u64,
    /// The second shark's way from there; empty if it goes nowhere.
    pub wrong_path: Vec<Cell>,
}

enum Story {
    Modelled(Option<Parting>),
    Seen(Option<Difference>),
}

impl Lesson {
    pub async fn of_mistakes(mistakes: Mistakes, level: Arc<Level>) -> Self {
        let parting = parting(&mistakes, &level).await;
        let model =
            parting.as_ref().map_or(&mistakes.models()[0], |parting| &parting.model).clone();
        let mut hunt = MistakenHunt::new(&model, &level);
        let (mut track, mut has_room) = (Track(vec![hunt.shark]), true);
        while let Some(path) = hunt.next_path() {
            has_room = has_room && track.swim(path, hunt.shark);
            pause().await;
        }
        let ending = Some(hunt.prediction());
        let fork = parting
            .as_ref()
            .map(|at| Fork { second: at.second, wrong_path: at.wrong_path.clone() });
        Self { track, fork, story: Story::Modelled(parting), model: Some(model), ending }
    }

    /// The mistakes only add their advice.
    pub fn of_meals(seen: &SeenHunt, mistakes: Option<Mistakes>, level: &Level) -> Self {
        let (first, paths) = (Difference::first(level, seen), seen.paths(level));
        let fork = first.as_ref().map(|first| Fork {
            second: first.sea.seconds(),
            wrong_path: paths.get(first.meal - 1).map(|(path, _)| path.clone()).unwrap_or_default(),
        });
        let mut track = Track(vec![level.sea().shark()]);
        for (path, fed) in paths {
            track.swim(path, fed);
        }
        let ending = match seen.end {
            SeenEnd::Prints(seconds) => Some(Prediction::Prints(seconds)),
            SeenEnd::Hangs | SeenEnd::NoAnswer => Some(Prediction::NoAnswer),
            SeenEnd::Unsaid => None,
        };
        let model = mistakes.map(|mistakes| mistakes.models()[0].clone());
        Self { track, fork, story: Story::Seen(first), model, ending }
    }

    pub fn is_own(&self) -> bool {
        matches!(self.story, Story::Seen(_))
    }

    pub fn title(&self, right: u64) -> String {
        let total = self.ending.map(|ending| total(ending, right)).unwrap_or_default();
        match &self.story {
            Story::Modelled(parting) => {
                let difference =
                    parting.as_ref().map_or_else(|| tr!("parting-nowhere"), difference);
                let mistake = self.model.as_ref().map(Model::to_string).unwrap_or_default();
                tr!("lesson-title", mistake, difference, total)
            }
            Story::Seen(first) => {
                let difference =
                    first.as_ref().map_or_else(|| tr!("own-lesson-same"), first_difference);
                tr!("own-lesson-title", difference, total)
            }
        }
    }

    pub fn advice(&self) -> String {
        self.model.as_ref().map(brief_advice).unwrap_or_default()
    }
}
