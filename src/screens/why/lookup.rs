//! "My program printed ___": the mistakes that give that number on the open level.

use bevy::prelude::*;

use super::{
    actions::WhyAction,
    page::{Lead, Page},
};
use crate::{
    judge::{LARGEST_EXPLAINED, Mistakes, Model, Run, explanations},
    platform::Background,
    session::{OpenLevel, Place, Present, Screen},
    text::{judge::mistake_names, shown_name, tr},
};

const MOST_LISTED: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Background::<Vec<Model>>::plugin).add_observer(ask_again);
    let is_shown = |place: Res<Place>| place.screen == Screen::Why && place.has_open_level();
    app.add_systems(Update, show.run_if(is_shown).before(Present));
}

fn ask_again(action: On<WhyAction>, mut place: ResMut<Place>) {
    if place.has_open_level()
        && matches!(*action, WhyAction::Back | WhyAction::Restart | WhyAction::Type(_))
    {
        place.answers.clear();
    }
}

fn show(
    mut found: ResMut<Background<Vec<Model>>>,
    place: Res<Place>,
    open: Res<OpenLevel>,
    mut page: ResMut<Page>,
) {
    let printed = place.answers.last().map_or("", String::as_str);
    if place.is_changed() {
        found.clear();
        if !printed.is_empty() {
            let (level, run) = (open.level.clone(), Run::reported(printed));
            found.start(async move { explanations(&level, &run).await });
        }
    }
    if !found.is_changed() {
        return;
    }
    let is_too_large = open.level.board.size().longest_side() > LARGEST_EXPLAINED;
    let questions =
        || vec![Lead { label: tr!("ask-me-more"), go: Place::new(Screen::Why, None).into() }];
    let ask_more = |title| (title, tr!("lookup-try-questions"), questions());
    let (title, body, leads) = match found.get().map(Vec::as_slice) {
        _ if is_too_large => ask_more(tr!("lookup-too-large", most = LARGEST_EXPLAINED)),
        None if found.is_running() => (tr!("question-thinking"), tr!("lookup-body"), Vec::new()),
        None => (tr!("lookup-title"), tr!("lookup-body"), Vec::new()),
        Some([]) => ask_more(tr!("lookup-none", printed)),
        Some([right, ..]) if right.mistakes().is_empty() => ask_more(tr!("lookup-right", printed)),
        Some(models) => {
            let listed = models.iter().take(MOST_LISTED).map(|model| lead(model, &place));
            let leads = listed.chain(questions()).collect();
            let title = tr!("lookup-found", printed, count = models.len());
            (title, tr!("lookup-found-body"), leads)
        }
    };
    *page = Page {
        place: shown_name(&open.level),
        is_asking: !is_too_large && found.is_unasked(),
        level: Some(open.level.clone()),
        title,
        body,
        leads,
    };
}

fn lead(model: &Model, here: &Place) -> Lead {
    let place =
        Place { mistake: Some(Mistakes::from(model)), meals: None, ..here.on(Screen::Watch) };
    Lead { label: mistake_names(model), go: place.into() }
}
