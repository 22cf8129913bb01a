//! The end of the campaign: the shark's mother comes at last.

use bevy::prelude::*;

use super::{actions::PlayAction, chapter_end::tally};
use crate::{
    input::Key,
    level::built_in,
    library::Source,
    puzzle::Difficulty,
    session::{Go, Place, PuzzleRequest, Saves, Screen},
    text::tr,
    theme::*,
    view::Art,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_ending);
}

pub(super) fn is_last_of_campaign(place: &Place) -> bool {
    built_in::campaign().last().map(Source::BuiltIn) == place.source && place.draft.is_none()
}

fn show_ending(action: On<PlayAction>, saves: Res<Saves>, mut commands: Commands) {
    if *action != PlayAction::Ending {
        return;
    }
    let stars_of = |level: built_in::BuiltIn| {
        let record = level.load().ok().and_then(|level| saves.record(&level).cloned());
        record.map_or(0, |record| record.stars)
    };
    let earned: Vec<_> = built_in::campaign().map(stars_of).collect();
    let count = |stars: &[u8]| earned.iter().filter(|earned| stars.contains(earned)).count();
    let words = tr!("ending-body", unfinished = count(&[0]), improvable = count(&[1, 2]));

    let mut choices = vec![Choice::new(tr!("menu"), Key::Escape, Go::MENU)];
    let weakest = built_in::campaign()
        .zip(&earned)
        .filter(|(_, stars)| **stars < 3)
        .min_by_key(|(_, stars)| **stars);
    if let Some((level, _)) = weakest {
        let go = Go::from(Place::of(Screen::Play, Source::BuiltIn(level)));
        choices.push(Choice::new(tr!("ending-more-stars"), 'S', go));
    }
    choices.push(Choice::new(tr!("todays-puzzle"), 'T', PuzzleRequest::Today));
    let hard = PuzzleRequest::Endless(Difficulty::Hard);
    choices.push(Choice::new(tr!("ending-hard-puzzles"), 'H', hard));

    let family = children![
        picture(Art::SharkHappy, 96.0, Color::WHITE),
        picture(Art::SharkHappy, 44.0, Color::WHITE)
    ];

    let body = (
        stack(2.0),
        children![(row(18.0), children![(row(0.0), family), tally(&earned)]), paragraph(words)],
    );
    commands.spawn(dialog(tr!("ending-title"), body, choices));
}
