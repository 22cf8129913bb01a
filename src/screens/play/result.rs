//! The card at the end of a hunt: the stars, the player's own route, and where time was lost.
//! It never shows the best route, which would spoil the puzzle.

use bevy::{ecs::system::SystemParam, prelude::*, window::WindowResized};

use super::{
    actions::PlayAction,
    chapter_end::{FinishedChapter, FirstFinish},
    ending::is_last_of_campaign,
    goals::{best_label, stars_for},
    review::Review,
    steering::Driver,
};
use crate::{
    input::{Key, Overlay},
    picture::Scene,
    platform::Background,
    puzzle::Series,
    route::{Slip, Trail},
    rules::Ending,
    session::{Analysis, Go, OpenLevel, Place, Playlist, Saves, Screen, Show, has_new_analysis},
    sim::Hunt,
    text::{time_or_dots, tr},
    theme::*,
    view::{Animation, palette, scene_image},
};

/// A longer board's route could not be made out on the card.
const LONGEST_PICTURED: usize = 48;

pub(super) fn plugin(app: &mut App) {
    let has_news = has_new_analysis
        .or_eager(resource_changed::<Background<Review>>)
        .or_eager(on_message::<WindowResized>);
    app.init_resource::<PutAway>().add_observer(open_or_close);
    app.add_systems(
        Update,
        (close_stale_result.run_if(has_news), offer_result, show_result)
            .chain()
            .in_set(Show(Screen::Play)),
    );
}

/// Whether the player has closed the card of this finish.
#[derive(Resource, Default)]
struct PutAway(bool);

/// The button that brings a closed card back takes the place of one that is of no more use.
#[derive(Component)]
#[require(Displayed(false))]
pub(super) struct ShownWhenPutAway(pub bool);

fn open_or_close(action: On<PlayAction>, mut put_away: ResMut<PutAway>) {
    if let PlayAction::ShowResult(is_shown) = *action {
        put_away.0 = !is_shown;
    }
}

fn offer_result(
    mut buttons: Query<(&ShownWhenPutAway, &mut Displayed)>,
    hunt: Res<Hunt>,
    mut put_away: ResMut<PutAway>,
) {
    put_away.0 &= !hunt.is_changed();
    for (when, mut displayed) in &mut buttons {
        displayed.set_if_neq(Displayed(when.0 == put_away.0));
    }
}

#[derive(Component)]
#[require(ForOneLayout)]
struct ResultCard;

/// It comes straight back, with what has arrived.
fn close_stale_result(card: Single<Entity, With<ResultCard>>, mut commands: Commands) {
    commands.entity(*card).despawn();
}

fn show_result(
    finish: Finish,
    put_away: Res<PutAway>,
    animation: Res<Animation>,
    dialogs: Query<(), With<Dialog>>,
    (layout, scale, window): (Res<Layout>, Res<UiScale>, Single<&Window>),
    text_scale: Res<TextScale>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let Finish { hunt, analysis, open, .. } = &finish;
    let Some(ending) = hunt.ending().filter(|_| open.board.is_some() && dialogs.is_empty()) else {
        return;
    };
    // The picture of the last bite starts after this system, and is waited for.
    if hunt.is_changed() || !animation.still || put_away.0 {
        return;
    }
    let (seconds, earned) = (hunt.seconds(), finish.stars());
    let time = |label, seconds, colour| {
        let time = bold(time_or_dots(seconds), BODY, colour);
        (row(5.0), children![text(label, SMALL, palette::MUTED), time])
    };
    let times = children![
        time(tr!("result-you"), Some(seconds), palette::GOLD),
        time(best_label(analysis), analysis.best_seconds(), palette::GREEN),
        time(tr!("goal-automatic"), analysis.automatic_seconds(), palette::TEXT),
    ];
    let score =
        children![stars(earned, if layout.is_wide() { 34.0 } else { 24.0 }), (stack(0.0), times)];
    let spare = match *layout {
        Layout::Wide => Vec2::new(400.0, 300.0),
        Layout::Short => Vec2::new(300.0, 200.0),
        Layout::Tall => Vec2::new(70.0, 430.0),
    };
    let room = (window.size() / scale.0 - spare * text_scale.0)
        .clamp(Vec2::splat(80.0), Vec2::splat(380.0));
    let summary = (
        if *layout == Layout::Tall { stack(4.0) } else { row(20.0) },
        children![
            route_picture(&finish, room, &mut images),
            (if *layout == Layout::Tall { row(14.0) } else { stack(6.0) }, score)
        ],
    );
    let body = (stack(6.0), children![summary, paragraph(finish.remark(ending))]);
    commands
        .spawn(dialog(title(earned, seconds, analysis), body, finish.choices()))
        .insert((ResultCard, Overlay { lets_keys_through: true }));
}

fn route_picture(finish: &Finish, room: Vec2, images: &mut Assets<Image>) -> impl Bundle + use<> {
    let board = finish.open.level.board.size();
    let image = (board.longest_side() <= LONGEST_PICTURED).then(|| {
        let trail = Trail::of(finish.open.level.sea(), &finish.hunt.history.directions());
        images.add(scene_image(&Scene::route(&trail), 720))
    });
    (Displayed(image.is_some()), board_picture(image.unwrap_or_default(), board, room))
}

/// All that is known of a run that has ended.
#[derive(SystemParam)]
struct Finish<'w> {
    hunt: Res<'w, Hunt>,
    analysis: Analysis<'w>,
    review: Res<'w, Background<Review>>,
    place: Res<'w, Place>,
    run: Res<'w, Driver>,
    open: Res<'w, OpenLevel>,
    saves: Res<'w, Saves>,
    first: Res<'w, FirstFinish>,
}

impl Finish<'_> {
    fn stars(&self) -> u8 {
        if *self.run == Driver::Own { stars_for(self.hunt.seconds(), &self.analysis) } else { 0 }
    }

    fn choices(&self) -> Vec<Choice> {
        let mut choices =
            vec![Choice::new(tr!("close"), Key::Escape, PlayAction::ShowResult(false))];
        if let Some(Review(Some(_))) = self.review.get() {
            choices.push(Choice::new(tr!("rewind"), 'U', PlayAction::Rewind));
        }
        if self.stars() < 3 {
            choices.push(Choice::new(tr!("try-again"), 'R', PlayAction::Restart));
            choices.push(Choice::new(tr!("best-route"), 'B', PlayAction::Replay));
        }
        if self.stars() > 0 && self.place.playlist.day().is_some() && self.place.draft.is_none() {
            choices.push(Choice::new(tr!("share-result"), 'L', PlayAction::ShareResult));
        }
        choices.push(self.way_on());
        choices
    }

    fn way_on(&self) -> Choice {
        let Self { place, open, .. } = self;
        let is_endless = matches!(place.playlist, Playlist::Puzzle(Series::Endless(..)))
            && place.draft.is_none();
        let has_next =
            is_endless || open.number.is_some_and(|number| number + 1 < open.playlist_length);
        let ends_chapter = FinishedChapter::around(place, &self.saves)
            .is_some_and(|chapter| self.first.0 || chapter.ends_with(place));
        if is_last_of_campaign(place) {
            Choice::new(tr!("the-end"), Key::Enter, PlayAction::Ending)
        } else if ends_chapter {
            Choice::new(tr!("chapter-finished"), Key::Enter, PlayAction::Celebrate)
        } else if has_next {
            Choice::new(tr!("next-level"), Key::Enter, Go::Neighbour(1))
        } else if place.draft.is_some() {
            Choice::new(tr!("edit"), Key::Enter, Go::Screen(Screen::Edit))
        } else {
            Choice::new(tr!("menu"), Key::Enter, Go::MENU)
        }
    }

    fn remark(&self, ending: Ending) -> String {
        let seconds = self.hunt.seconds();
        let mut sentences = Vec::new();
        if let Some(behind @ 1..) =
            self.analysis.best_seconds().map(|best| seconds.saturating_sub(best))
        {
            sentences.push(tr!("result-gap", seconds = behind));
        }
        sentences.push(match (self.analysis.best(), self.review.get()) {
            (Some(best), Some(Review(Some(Slip { second, meal, best_after })))) => {
                tr!("result-slip", meal, after = best_after, best = best.seconds, second)
            }
            (Some(best), _) if !best.proved => {
                tr!("result-not-proved", best = best.seconds, at_least = best.at_least)
            }
            (Some(best), _) if best.seconds == seconds => tr!("result-ending", ending),
            (_, Some(Review(None))) => tr!("result-slip-unknown"),
            _ => tr!("result-looking"),
        });
        let record = self.saves.record(&self.open.level);
        if self.stars() == 0 {
            sentences.push(tr!("result-no-stars"));
        } else if record.is_some_and(|record| record.helped && record.seconds() == seconds) {
            sentences.push(tr!("result-helped"));
        }
        sentences.join(" ")
    }
}

fn title(earned: u8, seconds: u64, analysis: &Analysis) -> String {
    match earned {
        3 if analysis.best().is_some_and(|best| best.proved) => tr!("result-best"),
        3 => tr!("result-best-found"),
        2 if Some(seconds) < analysis.automatic_seconds() => tr!("result-beat"),
        2 => tr!("result-matched"),
        1 => tr!("result-finished"),
        _ => tr!("result-taken-over"),
    }
}
