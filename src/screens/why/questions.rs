//! The judge's questions. The answers are kept while the user watches a mistake and comes back.

use std::{mem::take, sync::Arc};

use bevy::prelude::*;

use super::{
    actions::WhyAction,
    page::{Lead, Page},
};
use crate::{
    judge::{Interview, Judgement, MOST_QUESTIONS, Mistakes, Run},
    platform::Background,
    session::{Go, Place, Present, Screen},
    text::{
        judge::brief_advice,
        judge_report::{diagnosis_title, first_wrong_rule},
        tr,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Background::<Interview>::plugin).init_resource::<Questions>();
    app.add_observer(go_back).add_observer(
        |_: On<AskQuestions>, questions: Res<Questions>, mut commands: Commands| {
            commands.trigger(Go::from(Place {
                answers: questions.answers.clone(),
                ..Place::new(Screen::Why, None)
            }));
        },
    );
    let is_shown = |place: Res<Place>| place.screen == Screen::Why && !place.has_open_level();
    app.add_systems(Update, ask.run_if(is_shown).before(Present));
}

/// Goes on from wherever the questions were left.
#[derive(Event, Component, Clone, Copy, PartialEq)]
pub(crate) struct AskQuestions;

#[derive(Resource, Default)]
struct Questions {
    answers: Vec<String>,
    /// The interview before any of those, and after each that has been thought about.
    steps: Vec<Interview>,
    /// The answers that a restart cleared away, for undo to bring back.
    cleared: Vec<String>,
}

fn go_back(action: On<WhyAction>, mut place: ResMut<Place>, mut questions: ResMut<Questions>) {
    match (*action, place.answers.is_empty()) {
        _ if place.has_open_level() => {}
        (WhyAction::Back, false) => _ = place.answers.pop(),
        (WhyAction::Back, true) => place.answers = take(&mut questions.cleared),
        (WhyAction::Restart, false) => questions.cleared = take(&mut place.answers),
        _ => {}
    }
}

fn ask(
    place: Res<Place>,
    mut questions: ResMut<Questions>,
    mut thinking: ResMut<Background<Interview>>,
    mut page: ResMut<Page>,
) {
    if place.is_changed() {
        let pairs = place.answers.iter().zip(&questions.answers);
        let same = pairs.take_while(|(new, old)| new == old).count();
        questions.steps.truncate(same + 1);
        questions.answers.clone_from(&place.answers);
        thinking.clear();
    } else if let Some(next) = thinking.take() {
        questions.steps.push(next);
    } else {
        return;
    }
    let latest = questions.steps.last();
    match (latest, place.answers.get(questions.steps.len().saturating_sub(1))) {
        (None, _) => thinking.start(Interview::begin()),
        (Some(interview), _) if interview.question().is_none() => {
            return *page = verdict(&interview.judgement());
        }
        (Some(interview), Some(answer)) => {
            thinking.start(interview.clone().answer(Run::reported(answer)))
        }
        (Some(_), None) => {}
    }
    *page = question(latest, !thinking.is_running());
}

fn question(interview: Option<&Interview>, is_ready: bool) -> Page {
    let number = interview.map_or(0, Interview::answered) + 1;
    Page {
        place: tr!("by-hand-board", number, most = MOST_QUESTIONS),
        title: if is_ready { tr!("question-title", number) } else { tr!("question-thinking") },
        body: tr!("question-body"),
        level: interview.and_then(Interview::question).map(|case| Arc::new(case.level().clone())),
        is_asking: is_ready,
        leads: Vec::new(),
    }
}

fn verdict(judgement: &Judgement) -> Page {
    let Some(trial) = &judgement.failure else {
        let words = tr!("judge-passed-by-hand", boards = judgement.passed);
        let (title, body) = words.split_once('\n').unwrap_or_default();
        return Page { title: title.to_owned(), body: body.to_owned(), ..default() };
    };
    let level = trial.case.level();
    let mistake = judgement.model().map(Mistakes::from);
    let place = Place { mistake, ..Place::of(Screen::Watch, level.clone()) };
    let advice = judgement.model().map(brief_advice);
    Page {
        place: tr!("verdict-place", seconds = trial.case.expected()),
        title: diagnosis_title(judgement).unwrap_or_else(|| tr!("verdict-unknown")),
        body: advice.or_else(|| first_wrong_rule(judgement)).unwrap_or_default(),
        level: Some(Arc::new(level.clone())),
        is_asking: false,
        leads: vec![Lead { label: tr!("watch-it"), go: place.into() }],
    }
}
