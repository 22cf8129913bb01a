//! The end of a chapter or a pack.

use bevy::prelude::*;

use super::actions::PlayAction;
use crate::{
    input::Key,
    level::built_in,
    library::Source,
    session::{Go, LevelOpened, Place, Saves, Screen},
    text::tr,
    theme::*,
    view::{Art, Icon, palette},
    words::cropped,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FirstFinish>().add_observer(celebrate);
    app.add_observer(|_: On<LevelOpened>, mut first: ResMut<FirstFinish>| first.0 = false);
}

/// Whether the open level had no record when it was opened, and has one now.
#[derive(Resource, Default)]
pub(super) struct FirstFinish(pub bool);

/// A chapter in which every level has a record.
pub(super) struct FinishedChapter {
    name: String,
    levels: Vec<Source>,
    stars: Vec<u8>,
}

impl FinishedChapter {
    pub fn around(place: &Place, saves: &Saves) -> Option<Self> {
        let source = place.source.as_ref().filter(|_| place.draft.is_none())?;
        let chapter = place.playlist.chapter(source)?;
        let name = cropped(&chapter.sound_pack()?.name, 40);
        let stars_of = |level: &Source| Some(saves.record(&level.load_for_window().ok()?)?.stars);
        let stars = chapter.levels.iter().map(stars_of).collect::<Option<_>>()?;
        Some(Self { name, levels: chapter.levels, stars })
    }

    pub fn ends_with(&self, place: &Place) -> bool {
        self.levels.last() == place.source.as_ref()
    }

    /// The first level of the campaign's next chapter.
    fn sequel(&self) -> Option<Source> {
        let campaign = built_in::campaign().map(Source::BuiltIn);
        campaign.skip_while(|level| Some(level) != self.levels.last()).nth(1)
    }
}

fn celebrate(action: On<PlayAction>, place: Res<Place>, saves: Res<Saves>, mut commands: Commands) {
    if *action != PlayAction::Celebrate {
        return;
    }
    let Some(chapter) = FinishedChapter::around(&place, &saves) else {
        return;
    };
    let play = |level: Source| {
        Go::from(Place { playlist: place.playlist.clone(), ..Place::of(Screen::Play, level) })
    };
    let improvable: Vec<_> =
        chapter.levels.iter().zip(&chapter.stars).filter(|(_, stars)| **stars < 3).collect();
    let mut choices = vec![Choice::new(tr!("menu"), Key::Escape, Go::MENU)];
    if let Some(&(level, _)) = improvable.first() {
        choices.push(Choice::new(tr!("ending-more-stars"), 'S', play(level.clone())));
    }
    if let Some(level) = chapter.sequel() {
        choices.push(Choice::new(tr!("next-chapter"), Key::Enter, play(level)));
    }
    let body = (
        stack(2.0),
        children![
            (
                row(18.0),
                children![picture(Art::SharkHappy, 96.0, Color::WHITE), tally(&chapter.stars)]
            ),
            paragraph(tr!("chapter-finished-body", improvable = improvable.len()))
        ],
    );
    commands.spawn(dialog(tr!("chapter-finished-title", name = chapter.name), body, choices));
}

/// The stars earned on some levels, out of all that they have.
pub(super) fn tally(stars: &[u8]) -> impl Bundle + use<> {
    let earned: usize = stars.iter().copied().map(usize::from).sum();
    let total = bold(format!("{earned} / {}", 3 * stars.len()), TITLE, palette::GOLD);
    (row(6.0), children![picture(Art::Icon(Icon::Star), 24.0, palette::GOLD), total])
}
