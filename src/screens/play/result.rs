//! The card at the end of a hunt: the stars, the run beside the best route, and where time was lost.

use bevy::{prelude::*, window::WindowResized};

use super::{
    actions::PlayAction,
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
    rules::{Direction, Ending},
    session::{Analysis, Go, OpenLevel, Place, Playlist, Screen, Show, has_new_analysis},
    sim::Hunt,
    text::{time_or_dots, tr},
    theme::*,
    view::{Animation, palette, scene_image},
};

/// A longer board's routes could not be made out on the card.
const LONGEST_PICTURED: usize = 48;

pub(super) fn plugin(app: &mut App) {
    let has_news = has_new_analysis
        .or_eager(resource_changed::<Background<Review>>)
        .or_eager(on_message::<WindowResized>);
    app.add_systems(
        Update,
        (close_stale_result.run_if(has_news), show_result).chain().in_set(Show(Screen::Play)),
    );
}

#[derive(Component)]
#[require(ForOneLayout)]
struct ResultCard;

/// It comes straight back, with what has arrived.
fn close_stale_result(card: Single<Entity, With<ResultCard>>, mut commands: Commands) {
    commands.entity(*card).despawn();
}

fn show_result(
    hunt: Res<Hunt>,
    analysis: Analysis,
    review: Res<Background<Review>>,
    place: Res<Place>,
    run: Res<Driver>,
    open: Res<OpenLevel>,
    animation: Res<Animation>,
    dialogs: Query<(), With<Dialog>>,
    (layout, scale, window): (Res<Layout>, Res<UiScale>, Single<&Window>),
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let Some(ending) = hunt.ending().filter(|_| open.board.is_some() && dialogs.is_empty()) else {
        return;
    };
    // The picture of the last bite starts after this system, and is waited for.
    if hunt.is_changed() || !animation.still {
        return;
    }
    let seconds = hunt.seconds();
    let earned = if *run == Driver::Own { stars_for(seconds, &analysis) } else { 0 };
    let (node, room) = arrangement(*layout, window.size() / scale.0);
    let mut route = |label, moves: Option<&[Direction]>, colour| {
        route_card(&open, label, moves, colour, room, &mut images)
    };
    let routes = children![
        route(tr!("result-you"), Some(&hunt.history.directions()), palette::GOLD),
        route(best_label(&analysis), analysis.best().map(|best| &best.moves[..]), palette::GREEN),
    ];
    let automatic = tr!("result-automatic", time = time_or_dots(analysis.automatic_seconds()));
    let score = children![
        stars(earned, if layout.is_wide() { 34.0 } else { 22.0 }),
        text(automatic, SMALL, palette::MUTED)
    ];
    let remark = paragraph(remark(earned, seconds, ending, &analysis, review.get()));
    let body = (
        stack(if layout.is_wide() { 8.0 } else { 2.0 }),
        children![(row(14.0), score), (node, routes), remark],
    );
    let (title, choices) =
        (title(earned, seconds, &analysis), choices(&place, &open, review.get(), *layout));
    commands
        .spawn(dialog(title, body, choices))
        .insert((ResultCard, Overlay { lets_keys_through: true }));
}

/// How the two pictures stand, and the room for each, in a window of this size.
fn arrangement(layout: Layout, window: Vec2) -> (Node, Vec2) {
    let side_by_side =
        |spare: Vec2| (row(10.0), ((window - spare) / Vec2::new(2.0, 1.0)).min(Vec2::splat(440.0)));
    match layout {
        Layout::Wide => side_by_side(Vec2::new(120.0, 300.0)),
        Layout::Short => side_by_side(Vec2::new(90.0, 230.0)),
        Layout::Tall if window.y < 760.0 => side_by_side(Vec2::new(60.0, 370.0)),
        Layout::Tall => (column(4.0), Vec2::new(window.x - 70.0, (window.y - 400.0) / 2.0)),
    }
}

fn route_card(
    open: &OpenLevel,
    label: String,
    moves: Option<&[Direction]>,
    colour: Color,
    room: Vec2,
    images: &mut Assets<Image>,
) -> impl Bundle + use<> {
    let board = open.level.board.size();
    let pictured = moves.filter(|_| board.longest_side() <= LONGEST_PICTURED);
    let image = pictured.map(|moves| {
        images.add(scene_image(&Scene::route(&Trail::of(open.level.sea(), moves)), 720))
    });
    let shown = Displayed(image.is_some());
    let time = time_or_dots(moves.map(|moves| moves.len() as u64));
    (
        stack(1.0),
        children![
            (row(6.0), children![text(label, BODY, palette::TEXT), bold(time, BODY, colour)]),
            (board_picture(image.unwrap_or_default(), board, room), shown),
        ],
    )
}

fn choices(
    place: &Place,
    open: &OpenLevel,
    review: Option<&Review>,
    layout: Layout,
) -> Vec<Choice> {
    let mut choices = vec![Choice::new(tr!("menu"), Key::Escape, Go::MENU)];
    if let Some(Review(Some(_))) = review {
        choices.push(Choice::new(tr!("rewind"), 'U', PlayAction::Rewind));
    }
    choices.push(Choice::new(tr!("try-again"), 'R', PlayAction::Restart));
    let replay = if layout.is_wide() { tr!("replay-best") } else { tr!("best-route") };
    choices.push(Choice::new(replay, 'B', PlayAction::Replay));
    let is_endless =
        matches!(place.playlist, Playlist::Puzzle(Series::Endless(..))) && place.draft.is_none();
    let has_next =
        is_endless || open.number.is_some_and(|number| number + 1 < open.playlist_length);
    if is_last_of_campaign(place) {
        choices.push(Choice::new(tr!("the-end"), Key::Enter, PlayAction::Ending));
    } else if has_next {
        choices.push(Choice::new(tr!("next-level"), Key::Enter, Go::Neighbour(1)));
    }
    choices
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

fn remark(
    earned: u8,
    seconds: u64,
    ending: Ending,
    analysis: &Analysis,
    review: Option<&Review>,
) -> String {
    let lesson = match (analysis.best(), review) {
        (Some(best), Some(Review(Some(Slip { second, meal, best_after })))) => {
            tr!("result-slip", meal, after = best_after, best = best.seconds, second)
        }
        (Some(best), _) if !best.proved => {
            tr!("result-not-proved", best = best.seconds, at_least = best.at_least)
        }
        (Some(best), _) if best.seconds == seconds => tr!("result-ending", ending),
        (_, Some(Review(None))) => tr!("result-slip-unknown"),
        _ => tr!("result-looking"),
    };
    if earned == 0 { format!("{} {lesson}", tr!("result-no-stars")) } else { lesson }
}
