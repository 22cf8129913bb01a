//! The judge's questions. The answers are kept while the user watches a mistake and comes back.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    actions::{Answered, WhyAction},
    page::{Lead, Page},
};
use crate::{
    judge::{Interview, Judgement, MOST_QUESTIONS, Mistakes, Run},
    platform::{Job, Waker},
    session::{Arrival, Go, Inquiry, Opening, Present, Screen},
    text::{
        judge::brief_advice,
        judge_report::{diagnosis_title, first_wrong_rule},
        tr,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Questions>().add_observer(take_answer).add_observer(go_back);
    app.add_systems(
        Update,
        ask.run_if(in_state(Screen::Why))
            .run_if(resource_equals(Inquiry::Questions))
            .before(Present),
    );
}

#[derive(Resource, Default)]
struct Questions {
    /// The interview as it was at each question.
    steps: Vec<Interview>,
    thinking: Option<Job<Interview>>,
}

fn take_answer(
    answer: On<Answered>,
    inquiry: Res<Inquiry>,
    waker: Res<Waker>,
    mut questions: ResMut<Questions>,
) {
    if let (Inquiry::Questions, Some(interview)) = (*inquiry, questions.steps.last().cloned()) {
        questions.thinking = Some(Job::start(&waker, interview.answer(Run::reported(&answer.0))));
    }
}

fn go_back(action: On<WhyAction>, inquiry: Res<Inquiry>, mut questions: ResMut<Questions>) {
    let kept = match (*inquiry, *action) {
        (Inquiry::Questions, WhyAction::Back) if questions.thinking.is_some() => {
            questions.steps.len()
        }
        (Inquiry::Questions, WhyAction::Back) => questions.steps.len().saturating_sub(1),
        (Inquiry::Questions, WhyAction::Restart) => 1,
        _ => return,
    };
    questions.steps.truncate(kept.max(1));
    questions.thinking = None;
}

fn ask(
    mut questions: ResMut<Questions>,
    inquiry: Res<Inquiry>,
    waker: Res<Waker>,
    mut page: ResMut<Page>,
) {
    if let Some(next) = Job::take_result(&mut questions.bypass_change_detection().thinking) {
        questions.steps.push(next);
    }
    if questions.steps.is_empty() && questions.thinking.is_none() {
        questions.thinking = Some(Job::start(&waker, Interview::begin()));
    }
    if !questions.is_changed() && !inquiry.is_changed() {
        return;
    }
    *page = match questions.steps.last() {
        Some(interview) if interview.question().is_none() => verdict(&interview.judgement()),
        interview => question(interview, questions.thinking.is_none()),
    };
}

fn question(interview: Option<&Interview>, is_ready: bool) -> Page {
    let number = interview.map_or(0, Interview::answered) + 1;
    Page {
        place: tr!("by-hand-board", number = number, most = MOST_QUESTIONS),
        title: if is_ready {
            tr!("question-title", number = number)
        } else {
            tr!("question-thinking")
        },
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
    let opening = Opening {
        source: level.clone().into(),
        screen: Screen::Watch,
        arrival: Arrival::FromStart,
        mistake: judgement.diagnosis.as_ref().map(Mistakes::from),
    };
    let advice = judgement.diagnosis.as_ref().map(brief_advice);
    Page {
        place: tr!("verdict-place", seconds = trial.case.expected()),
        title: diagnosis_title(judgement).unwrap_or_else(|| tr!("verdict-unknown")),
        body: [advice, first_wrong_rule(judgement)]
            .into_iter()
            .flatten()
            .next()
            .unwrap_or_default(),
        level: Some(Arc::new(level.clone())),
        is_asking: false,
        leads: vec![Lead { label: tr!("watch-it"), go: Go::Open(opening) }],
    }
}
