//! "My program printed ___": the mistakes that give that number on the open level.

use bevy::prelude::*;

use super::{
    actions::{Answered, WhyAction},
    page::{Lead, Page},
};
use crate::{
    judge::{LARGEST_EXPLAINED, Mistakes, Model, Run, explanations},
    platform::{Job, Waker},
    session::{Go, Inquiry, OpenLevel, Present, Screen},
    text::{judge::mistake_names, tr},
    words::cropped,
};

const MOST_LISTED: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lookup>().add_observer(look_up).add_observer(ask_again);
    app.add_systems(OnEnter(Screen::Why), |mut lookup: ResMut<Lookup>| *lookup = Lookup::default());
    app.add_systems(
        Update,
        show.run_if(in_state(Screen::Why))
            .run_if(resource_equals(Inquiry::OpenLevel))
            .before(Present),
    );
}

#[derive(Resource, Default)]
struct Lookup {
    thinking: Option<Job<Vec<Model>>>,
    found: Option<Vec<Model>>,
    printed: String,
}

fn look_up(
    answer: On<Answered>,
    inquiry: Res<Inquiry>,
    open: Res<OpenLevel>,
    waker: Res<Waker>,
    mut lookup: ResMut<Lookup>,
) {
    if *inquiry == Inquiry::OpenLevel {
        let (level, run) = (open.level.clone(), Run::reported(&answer.0));
        let job = Job::start(&waker, async move { explanations(&level, &run).await });
        *lookup = Lookup { thinking: Some(job), found: None, printed: answer.0.clone() };
    }
}

fn ask_again(action: On<WhyAction>, mut lookup: ResMut<Lookup>) {
    if matches!(*action, WhyAction::Back | WhyAction::Restart | WhyAction::Type(_)) {
        *lookup = Lookup::default();
    }
}

fn show(mut lookup: ResMut<Lookup>, open: Res<OpenLevel>, mut page: ResMut<Page>) {
    if let Some(found) = Job::take_result(&mut lookup.bypass_change_detection().thinking) {
        lookup.found = Some(found);
    }
    if !lookup.is_changed() {
        return;
    }
    let printed = &lookup.printed;
    let is_too_large = open.level.board.size().longest_side() > LARGEST_EXPLAINED;
    let questions = || vec![Lead { label: tr!("ask-me-more"), go: Go::Why(Inquiry::Questions) }];
    let (title, body, leads) = match lookup.found.as_deref() {
        _ if is_too_large => (
            tr!("lookup-too-large", most = LARGEST_EXPLAINED),
            tr!("lookup-try-questions"),
            questions(),
        ),
        None if lookup.thinking.is_some() => {
            (tr!("question-thinking"), tr!("lookup-body"), Vec::new())
        }
        None => (tr!("lookup-title"), tr!("lookup-body"), Vec::new()),
        Some([]) => {
            (tr!("lookup-none", printed = printed), tr!("lookup-try-questions"), questions())
        }
        Some([right, ..]) if right.mistakes().is_empty() => {
            (tr!("lookup-right", printed = printed), tr!("lookup-try-questions"), questions())
        }
        Some(models) => {
            let leads = models.iter().take(MOST_LISTED).map(lead).chain(questions()).collect();
            let title = tr!("lookup-found", printed = printed, count = models.len());
            (title, tr!("lookup-found-body"), leads)
        }
    };
    *page = Page {
        place: cropped(&open.level.name, 80),
        is_asking: !is_too_large && lookup.found.is_none() && lookup.thinking.is_none(),
        level: Some(open.level.clone()),
        title,
        body,
        leads,
    };
}

fn lead(model: &Model) -> Lead {
    Lead { label: mistake_names(model), go: Go::WatchMistake(Mistakes::from(model)) }
}
